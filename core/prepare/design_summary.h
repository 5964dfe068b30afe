#pragma once

#include "core/data/inputs.h"

namespace coregulon {

/// "2 series × 6 times × 3 replicates, and 4 samples without a time"
QString describeDesign(const Design& design);

} // namespace coregulon
