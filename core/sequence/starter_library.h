#pragma once

#include "core/data/sequences.h"

namespace coregulon {

/// Well-known consensus sequences of budding yeast, each with the paper that describes it.
MotifLibrary starterLibrary();

} // namespace coregulon
