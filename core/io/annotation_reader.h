#pragma once

#include "core/base/job_control.h"
#include "core/data/inputs.h"
#include "core/io/source.h"

namespace coregulon {

/// GAF 1 or 2, or any table with a gene and one or more GO ids in each row. Annotations marked NOT are passed over.
Annotations readAnnotations(const Source& source, JobControl& job);

} // namespace coregulon
