#pragma once

#include "app/cli/arguments.h"

namespace coregulon::cli {

/// Needs a QApplication, though no display.
void runExport(Arguments& arguments);

} // namespace coregulon::cli
