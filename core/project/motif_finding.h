#pragma once

#include "core/project/project.h"

namespace coregulon {

/// Whether the inputs' motifs are to be discovered, instead of scanned from a library.
bool discoversMotifs(const Inputs& inputs);

/// Brings the scan and the motif table of inputs with promoters up to date. `profiles` serve discovery alone.
void findMotifs(Inputs& inputs, const Profiles& profiles, const ModuleSettings& moduleSettings, JobControl& job);

} // namespace coregulon
