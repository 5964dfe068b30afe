#pragma once

#include "widgets/controls/building_blocks.h"
#include "widgets/tables/table_model.h"

#include <QLineEdit>
#include <QTreeView>

namespace coregulon {

/// A table that sorts, filters, copies and exports. Its selection is by item, and outlasts sorting and filtering.
class TableView : public QTreeView {
    Q_OBJECT

public:
    /// `wideColumn` takes the spare width, and keeps room for `wideLetters` where there is none.
    explicit TableView(const QString& name, int wideColumn = 0, int wideLetters = 18);

    [[nodiscard]] TableModel& table() const { return *m_model; }
    void setContents(TableContents contents, const std::vector<int>& selected = {});

    /// In the order in which they were selected.
    [[nodiscard]] const std::vector<int>& selectedItems() const { return m_selected; }
    /// Does not emit picked().
    void selectItems(const std::vector<int>& items);

signals:
    /// The user changed the selection.
    void picked();

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void measureColumns();
    void fitWideColumn();
    void copy(const std::vector<int>& items) const;
    void exportTable();

    TableModel* m_model = new TableModel(this);
    int m_wideColumn;
    int m_wideLetters;
    int m_leastWideWidth = 0;
    std::vector<int> m_selected;
    bool m_isRestoring = false;
};

QLineEdit* makeSearchBox(const QString& placeholder);
/// The table under a box that filters it, with further controls beside the box.
QWidget* withFilter(TableView* view, const std::vector<Part>& controls = {}, QLabel* heading = nullptr);

} // namespace coregulon
