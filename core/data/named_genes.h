#pragma once

#include <QStringList>

namespace coregulon {

struct NamedGenes {
    QString name;
    QStringList genes;
};

} // namespace coregulon
