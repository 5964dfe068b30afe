#pragma once

#include "core/project/project.h"

namespace coregulon {

/// One paragraph on what was run, with the settings that the results were made with, and then its references.
QString methodsText(const Project& project);
/// The papers behind the modules and the network.
QStringList methodReferences();

} // namespace coregulon
