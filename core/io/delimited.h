#pragma once

#include "core/io/rows.h"

namespace coregulon {

char characterOf(Separator separator);

void readDelimited(const Source& source, Separator separator, JobControl& job, const RowSink& take);

} // namespace coregulon
