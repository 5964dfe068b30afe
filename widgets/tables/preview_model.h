#pragma once

#include "core/io/table_layout.h"

#include <QAbstractTableModel>

namespace coregulon {

/// The start of a file, cell by cell. For an expression table it shows the header row and each column's role.
class PreviewModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// A layout without roles is shown as plain rows.
    void setLayout(TableLayout layout);
    [[nodiscard]] QString nameOf(ColumnRole role) const;
    [[nodiscard]] int lineOf(int row) const { return m_layout.head[row].line; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] ColumnRole roleOf(int column) const;

    TableLayout m_layout;
    int m_columns = 0;
};

} // namespace coregulon
