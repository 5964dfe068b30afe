#include "widgets/tables/preview_model.h"

#include "widgets/style/theme.h"

#include <QFont>

namespace coregulon {

void PreviewModel::setLayout(TableLayout layout) {
    beginResetModel();
    m_layout = std::move(layout);
    m_columns = int(m_layout.roles.size());
    for (const TextRow& row : m_layout.head)
        m_columns = std::max(m_columns, int(row.cells.size()));
    endResetModel();
}

QString PreviewModel::nameOf(ColumnRole role) const {
    const bool isTurned = m_layout.genesInColumns;
    return QStringList{isTurned ? "Sample name" : "Gene id", "Gene name", isTurned ? "Gene" : "Sample",
                       "Not used"}[int(role)];
}

ColumnRole PreviewModel::roleOf(int column) const {
    return size_t(column) < m_layout.roles.size() ? m_layout.roles[column] : ColumnRole::Ignore;
}

int PreviewModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_layout.head.size());
}

int PreviewModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_columns;
}

QVariant PreviewModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const TextRow& row = m_layout.head[index.row()];
    const bool isHeader = row.line == m_layout.headerLine;
    if (role == Qt::DisplayRole)
        return isHeader ? m_layout.headers.value(index.column()) : row[index.column()].left(200);
    if (m_layout.roles.empty())
        return {};
    const bool isUsed =
        roleOf(index.column()) != ColumnRole::Ignore && (isHeader || row.line >= m_layout.firstDataLine);
    if (role == Qt::ForegroundRole && !isUsed)
        return Theme::current().muted;
    if (role == Qt::BackgroundRole && (!isUsed || isHeader))
        return isUsed ? Theme::current().notice : Theme::current().canvas;
    if (role != Qt::FontRole)
        return {};
    QFont font;
    font.setBold(isUsed && (isHeader || roleOf(index.column()) == ColumnRole::Id));
    font.setItalic(!isUsed);
    return font;
}

QVariant PreviewModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || section < 0)
        return {};
    if (orientation == Qt::Vertical)
        return section < rowCount() ? QVariant(lineOf(section)) : QVariant();
    return columnLetters(section) + (m_layout.roles.empty() ? "" : ": " + nameOf(roleOf(section)));
}

} // namespace coregulon
