#pragma once

#include <QAbstractItemModel>

#include <functional>

namespace coregulon {

struct Column {
    QString title;
    QString help;
    std::function<QString(int item)> text;
    /// What to sort by, if not the text. Such a column is set flush right, unless it is the first.
    std::function<double(int item)> key;
    /// What to copy and export, if not the text: a number that a spreadsheet can read.
    std::function<QString(int item)> plain;
    bool isWords = false; ///< Set flush left although it has a key.
};

Column countColumn(const QString& title, const QString& help, const std::function<qint64(int)>& count);
Column decimalColumn(const QString& title, const QString& help, const std::function<double(int)>& value,
                     int decimals = 2);
Column percentColumn(const QString& title, const QString& help, const std::function<double(int)>& share);
Column probabilityColumn(const QString& title, const QString& help, const std::function<double(int)>& logP);

/// A table is functions over numbered items, so nothing is copied or formatted until it is seen.
struct TableContents {
    std::vector<Column> columns;
    int rows = 0;
    /// If rows fold out: row r has the items from entry r up to entry r + 1, which are numbered after the rows.
    std::vector<int> firstChildren;
    std::function<QString(int item)> toolTip;
    /// If rows have a check box.
    std::function<bool(int item)> isChecked;
    /// Copied and exported after the others, but not shown.
    std::vector<Column> exportedColumns;
};

/// Sorts and filters by itself, as Qt's proxy model takes seconds for a few hundred thousand items.
class TableModel : public QAbstractItemModel {
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    /// Keeps the sort order and the search text.
    void setContents(TableContents contents);
    /// One entry for each item, or none to show all. A row stays, muted, while one of its children does.
    void setPassing(std::vector<char> passes);
    /// Keeps the rows with this text in some column.
    void setSearch(const QString& text);

    [[nodiscard]] const std::vector<int>& shownRows() const { return m_shownRows; }
    [[nodiscard]] int shownChildren() const { return int(m_shownChildren.size()); }
    [[nodiscard]] int itemAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(int item) const;
    /// Every shown item, each row before its children.
    [[nodiscard]] std::vector<int> shownItems() const;
    [[nodiscard]] QByteArray asTsv(const std::vector<int>& items) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    /// Column −1 gives the items' own order.
    void sort(int column, Qt::SortOrder order) override;

signals:
    /// The box changes only once the contents say so.
    void checkClicked(int item, bool isChecked);

private:
    void arrange();
    void chooseShown();
    [[nodiscard]] bool passes(int item) const { return m_passes.empty() || m_passes[item] != 0; }
    [[nodiscard]] Qt::Alignment alignmentOf(int column) const;

    TableContents m_contents;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    std::vector<char> m_passes;
    QString m_search;
    std::vector<int> m_order; ///< The rows in order, then each row's children in order, where its numbers are.
    std::vector<int> m_shownRows;
    std::vector<int> m_shownChildren;
    std::vector<int> m_firstShownChild;
};

} // namespace coregulon
