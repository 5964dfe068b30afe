#include "widgets/tables/table_view.h"

#include "core/io/output_files.h"
#include "widgets/controls/notices.h"
#include "widgets/style/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTimer>

namespace coregulon {

namespace {

class RoomyRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 8};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        // Keeps a number under its heading, and away from the text of the next column.
        if (option->displayAlignment.testFlag(Qt::AlignRight))
            option->text += QString(2, QChar::Nbsp);
    }
};

} // namespace

QLineEdit* makeSearchBox(const QString& placeholder) {
    auto* box = new QLineEdit;
    box->setPlaceholderText(placeholder + "…");
    box->setAccessibleName(placeholder);
    box->setClearButtonEnabled(true);
    box->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    box->setMinimumWidth(110);
    return box;
}

QWidget* withFilter(TableView* view, const std::vector<Part>& controls, QLabel* heading) {
    QLineEdit* box = makeSearchBox("Filter");
    box->setAccessibleName("Filter " + view->accessibleName().toLower());
    box->setMaximumWidth(200);
    QObject::connect(box, &QLineEdit::textChanged, &view->table(), &TableModel::setSearch);
    QLayout* top =
        heading != nullptr ? inRow({{heading, 1}, inRow(controls), box}) : inRow({box, {}, inRow(controls)}, 4);
    QWidget* whole = asWidget(inColumn({top, {view, 1}}, 2));
    whole->layout()->setContentsMargins(0, heading != nullptr ? 0 : 6, 0, 0);
    return whole;
}

TableView::TableView(const QString& name, int wideColumn, int wideLetters)
    : m_wideColumn(wideColumn), m_wideLetters(wideLetters) {
    setAccessibleName(name);
    setModel(m_model);
    setItemDelegate(new RoomyRows(this));
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIndentation(16);
    setSelectionMode(ExtendedSelection);
    setMinimumSize(120, 60);
    header()->setStretchLastSection(false);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    header()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] { selectItems(std::vector(m_selected)); });
}

void TableView::setContents(TableContents contents, const std::vector<int>& selected) {
    m_selected = selected;
    setRootIsDecorated(!contents.firstChildren.empty());
    m_model->setContents(std::move(contents));
    measureColumns();
}

void TableView::measureColumns() {
    constexpr int kSampledRows = 30;
    constexpr int kPadding = 18;
    const int rows = m_model->rowCount();
    const int widest = 28 * fontMetrics().averageCharWidth();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        int needed = header()->sectionSizeHint(column) - kPadding;
        for (int row = 0; row < rows; row += row < 10 ? 1 : 1 + rows / kSampledRows)
            needed = std::max(needed, fontMetrics().horizontalAdvance(m_model->index(row, column).data().toString()));
        const bool hasBox = m_model->flags(m_model->index(0, column)).testFlag(Qt::ItemIsUserCheckable);
        setColumnWidth(
            column,
            std::min(needed, column == m_wideColumn ? m_wideLetters * fontMetrics().averageCharWidth() : widest) +
                kPadding + (hasBox ? 24 : 0));
    }
    m_leastWideWidth = columnWidth(m_wideColumn);
    fitWideColumn();
}

void TableView::fitWideColumn() {
    const int others = header()->length() - columnWidth(m_wideColumn);
    setColumnWidth(m_wideColumn, std::max(m_leastWideWidth, viewport()->width() - others));
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    fitWideColumn();
}

void TableView::selectItems(const std::vector<int>& items) {
    const QScopedValueRollback restoring(m_isRestoring, true);
    // After a Select All, finding each item again would take longer than anyone waits.
    constexpr size_t kMostKept = 200;
    m_selected.assign(items.begin(), items.begin() + std::ptrdiff_t(std::min(items.size(), kMostKept)));
    QItemSelection selection;
    for (const int item : m_selected)
        if (const QModelIndex index = m_model->indexOf(item); index.isValid())
            selection.select(index, index);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (!selection.isEmpty() && !selection.contains(currentIndex())) {

        setAutoScroll(false);
        selectionModel()->setCurrentIndex(selection[0].topLeft(), QItemSelectionModel::NoUpdate);
        setAutoScroll(true);
    }
}

void TableView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    if (m_isRestoring)
        return;
    std::vector<int> now;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            now.push_back(m_model->itemAt(m_model->index(row, 0, range.parent())));
    m_selected = now;
    emit picked();
}

void TableView::copy(const std::vector<int>& items) const {
    QApplication::clipboard()->setText(QString::fromUtf8(m_model->asTsv(items)));
}

void TableView::exportTable() {
    saveAs(this, accessibleName(), {"Tab-separated table (*.tsv)"}, [this](const QString& path) {
        OutputFiles files;
        // Without the mark, Excel does not take the file for UTF-8.
        files.add(path).write("\xEF\xBB\xBF" + m_model->asTsv(m_model->shownItems()));
        files.commit();
    });
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        copy(m_selected);
    else
        QTreeView::keyPressEvent(event);
}

void TableView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction("Copy selected rows", this, [this] { copy(m_selected); })->setEnabled(!m_selected.empty());
    menu->addAction("Copy table", this, [this] { copy(m_model->shownItems()); });
    menu->addAction("Export table…", this, [this] { QTimer::singleShot(0, this, &TableView::exportTable); })
        ->setEnabled(m_model->rowCount() > 0);
    menu->popup(event->globalPos());
}

} // namespace coregulon
