#pragma once

#include "app/cli/arguments.h"

namespace coregulon::cli {

struct Command {
    QString name;
    QString description;
    void (*run)(Arguments&);
    bool draws = false;
};

std::vector<Command> commands();

} // namespace coregulon::cli
