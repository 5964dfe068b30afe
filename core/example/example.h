#pragma once

#include "core/example/simulator.h"
#include "core/io/output_files.h"
#include "core/project/project.h"

#include <QDir>

namespace coregulon {

/// The organism as a project, with every analysis run.
Project analyseExample(const Organism& organism, int seed, JobControl& job);

/// The organism as the files that a user would bring, and what was planted in it.
void addExampleFiles(const Organism& organism, const QDir& folder, OutputFiles& files);

} // namespace coregulon
