#include "core/io/output_files.h"

#include "core/base/errors.h"
#include "core/io/numbers.h"

#include <QDir>
#include <QFileInfo>

namespace coregulon {

namespace {

/// Qt takes a write that a full disk cut short for a success, and would put the cut-off file in place.
class WholeFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        const qint64 written = QSaveFile::writeData(data, size);
        if (written != size) {
            cancelWriting();
            setErrorString("the disk may be full.");
        }
        return written;
    }
};

[[noreturn]] void throwUnwritable(const QSaveFile& file) {
    throw InputError(QDir::toNativeSeparators(file.fileName()), 0, "the file cannot be written: " + file.errorString());
}

} // namespace

QString tsvCell(const QString& text) {
    const bool breaksRow =
        std::ranges::any_of(text, [](QChar c) { return c == '\t' || c == '\n' || c == '\r' || c == '"'; });
    return breaksRow ? '"' + QString(text).replace('"', "\"\"") + '"' : text;
}

QString inertCell(const QString& text) {
    const bool isFormula = text.size() > 1 && QStringView(u"=+-@").contains(text[0]) && !couldBeNumber(text);
    return isFormula ? '\'' + text : text;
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
    QSaveFile& file = *m_files.emplace_back(std::make_unique<WholeFile>(path));
    if (!file.open(QIODevice::WriteOnly))
        throwUnwritable(file);
    return file;
}

void OutputFiles::commit() {
    // Qt 6.4's commit() also overlooks a failure in its own last flush.
    for (const auto& file : m_files)
        if (file->error() != QFile::NoError || !file->flush())
            throwUnwritable(*file);
    for (const auto& file : m_files)
        if (!file->commit())
            throwUnwritable(*file);
    m_files.clear();
}

} // namespace coregulon
