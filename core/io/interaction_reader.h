#pragma once

#include "core/base/job_control.h"
#include "core/data/inputs.h"
#include "core/io/rows.h"

namespace coregulon {

bool headsInteractions(const TextRow& row);

/// BioGRID tab2 or tab3, STRING at medium confidence or above, SIF, or two columns. Each gene is a set of its partners.
GeneSets readInteractions(const Source& source, JobControl& job);

} // namespace coregulon
