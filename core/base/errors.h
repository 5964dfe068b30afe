#pragma once

#include <QString>

#include <stdexcept>

namespace coregulon {

/// Something the user can mend: a file, a setting, or a search that is too large. The text is shown as it stands.
class InputError : public std::runtime_error {
public:
    explicit InputError(const QString& message) : std::runtime_error(message.toUtf8().constData()) {}
    /// `line` counts from 1; 0 blames the file as a whole.
    InputError(const QString& file, qint64 line, const QString& cause)
        : InputError(line > 0 ? QString("%1, line %2: %3").arg(file, QString::number(line), cause)
                              : QString("%1: %2").arg(file, cause)) {}

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// Unwinds a job whose user asked it to stop.
class Cancelled : public std::exception {};

} // namespace coregulon
