#pragma once

#include "core/data/inputs.h"
#include "core/modules/clusters.h"

namespace coregulon {

struct PlantedModule {
    QStringList motifs;
    Window window;
    QStringList genes;
};

struct PlantedProgram {
    QStringList activators;
    QStringList inhibitors;
    QStringList targets;
};

/// A made-up yeast-like organism, and the truth behind its data.
struct Organism {
    Inputs inputs;
    std::vector<PlantedModule> modules;
    std::vector<PlantedProgram> programs;
};

Organism simulateOrganism(int seed);

} // namespace coregulon
