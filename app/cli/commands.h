#pragma once

#include "app/cli/arguments.h"

namespace coregulon::cli {

struct Command {
    QString name;
    QString description;
    void (*run)(Arguments&);
};

std::vector<Command> commands();

} // namespace coregulon::cli
