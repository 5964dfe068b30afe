#pragma once

#include <QSaveFile>
#include <QStringList>

#include <functional>
#include <memory>
#include <vector>

namespace coregulon {

/// A cell for a TSV file or the clipboard, quoted where it would otherwise break its row.
QString tsvCell(const QString& text);
QByteArray tsvRow(const QStringList& cells);
/// For text that is bound for a spreadsheet, which would run a cell such as =A1 as a formula.
QString inertCell(const QString& text);

/// Files that replace their old versions only once all of them are written in full. Without commit() nothing changes,
/// so a crash, a full disk or a cancel leaves the old ones whole.
class OutputFiles {
public:
    /// Throws an InputError if the file cannot be made. The device lives as long as this object.
    QIODevice& add(const QString& path);
    void commit();

private:
    std::vector<std::unique_ptr<QSaveFile>> m_files;
};

} // namespace coregulon
