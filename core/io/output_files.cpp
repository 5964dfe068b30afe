#include "core/io/output_files.h"

#include "core/base/errors.h"

#include <QDir>
#include <QFileInfo>

namespace coregulon {

namespace {

[[noreturn]] void throwUnwritable(const QSaveFile& file) {
    throw InputError(QDir::toNativeSeparators(file.fileName()), 0, "the file cannot be written: " + file.errorString());
}

} // namespace

QString tsvCell(const QString& text) {
    const bool breaksRow =
        std::ranges::any_of(text, [](QChar c) { return c == '\t' || c == '\n' || c == '\r' || c == '"'; });
    return breaksRow ? '"' + QString(text).replace('"', "\"\"") + '"' : text;
}

QByteArray tsvRow(const QStringList& cells) {
    QByteArray row;
    for (const QString& cell : cells)
        row += tsvCell(cell).toUtf8() + '\t';
    row.chop(1);
    return row + '\n';
}

QIODevice& OutputFiles::add(const QString& path) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    QSaveFile& file = *m_files.emplace_back(std::make_unique<QSaveFile>(path));
    if (!file.open(QIODevice::WriteOnly))
        throwUnwritable(file);
    return file;
}

void OutputFiles::commit() {
    // Qt 6.4's commit() overlooks a failure in its own last flush, and would put a cut-off file in place.
    for (const auto& file : m_files)
        if (file->error() != QFile::NoError || !file->flush())
            throwUnwritable(*file);
    for (const auto& file : m_files)
        if (!file->commit())
            throwUnwritable(*file);
    m_files.clear();
}

} // namespace coregulon
