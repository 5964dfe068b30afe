#include "widgets/tables/sheet_view.h"

#include "core/io/output_files.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>

namespace coregulon {

SheetView::SheetView(const QString& name) {
    setAccessibleName(name);
    setWordWrap(false);
    setTabKeyNavigation(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->setHighlightSections(false);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
}

void SheetView::commitData(QWidget* editor) {
    QTableView::commitData(editor);
    for (const QModelIndex& index : selectedIndexes())
        if (index.column() == currentIndex().column() && index != currentIndex())
            model()->setData(index, editor->property("text"));
}

void SheetView::copy() const {
    QMap<int, QStringList> rows;
    QModelIndexList cells = selectedIndexes();
    std::ranges::sort(cells, std::less());
    for (const QModelIndex& cell : cells)
        rows[cell.row()] << inertCell(cell.data().toString());
    QByteArray text;
    for (const QStringList& row : rows)
        text += tsvRow(row);
    QApplication::clipboard()->setText(QString::fromUtf8(text));
}

void SheetView::paste() {
    const QModelIndexList cells = selectedIndexes();
    QString text = QApplication::clipboard()->text().replace("\r\n", "\n");
    if (text.endsWith('\n'))
        text.chop(1);
    if (cells.isEmpty())
        return;
    const QModelIndex corner = *std::ranges::min_element(cells, std::less());
    const QStringList lines = text.split('\n');
    for (int row = 0; row < lines.size(); ++row) {
        const QStringList values = lines[row].split('\t');
        for (int column = 0; column < values.size(); ++column)
            model()->setData(corner.sibling(corner.row() + row, corner.column() + column), values[column]);
    }
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->matches(QKeySequence::Paste) && editTriggers() != NoEditTriggers) {
        paste();
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        for (const QModelIndex& index : selectedIndexes())
            model()->setData(index, QString());
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace coregulon
