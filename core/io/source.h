#pragma once

#include "core/base/job_control.h"

#include <QByteArray>
#include <QString>

#include <string_view>

namespace coregulon {

enum class Encoding { Unicode, Western };

/// A file, or text that was pasted.
struct Source {
    QString path;
    QString pasted;
    Encoding encoding = Encoding::Unicode;

    static Source ofFile(const QString& path) { return {path, {}, Encoding::Unicode}; }
    static Source ofText(const QString& text) { return {{}, text, Encoding::Unicode}; }

    /// For messages: the file's name without its folder.
    [[nodiscard]] QString name() const;
    bool operator==(const Source&) const = default;
};

enum class Container { Text, Xlsx, Xls };

/// Goes by the first bytes, never by the extension. Refuses what is missing, empty or plainly no table.
Container containerOf(const Source& source);

/// Hands over the text, unpacked if need be, in pieces of UTF-8 with "\n" for every kind of line end, until `take`
/// returns false. Reports its progress as a phase of `job`.
void readText(const Source& source, JobControl& job, const std::function<bool(std::string_view)>& take);

/// Whole lines, numbered from 1, until `take` returns false.
void readLines(const Source& source, JobControl& job, const std::function<bool(std::string_view, int)>& take);

inline QString toText(std::string_view utf8) {
    // macOS writes an accent as a character of its own.
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size())).normalized(QString::NormalizationForm_C);
}

} // namespace coregulon
