#pragma once

#include <QStringList>

namespace coregulon {

struct Origin {
    QString file;
    QStringList notes; ///< What the reader guessed or passed over.

    bool operator==(const Origin&) const = default;
};

} // namespace coregulon
