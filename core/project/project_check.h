#pragma once

#include "core/project/project.h"

namespace coregulon {

/// Whether all sizes agree and every index points at something, as the rest of the program takes for granted.
bool isConsistent(const Project& project);

} // namespace coregulon
