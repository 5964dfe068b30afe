#include "widgets/tables/table_model.h"

#include "core/base/text.h"
#include "core/data/matrix.h"
#include "core/io/output_files.h"
#include "widgets/controls/building_blocks.h"
#include "widgets/style/theme.h"

namespace coregulon {

namespace {

/// A column of numbers, in which a missing one is blank and sorts last.
Column numberColumn(const QString& title, const QString& help, const std::function<double(int)>& value,
                    const std::function<QString(double)>& shown, const std::function<QString(double)>& copied) {
    const auto written = [value](const std::function<QString(double)>& write) {
        return [value, write](int item) {
            const double number = value(item);
            return isMissing(number) ? QString() : write(number);
        };
    };
    return {title, help, written(shown), value, written(copied)};
}

QString sixDigits(double value) {
    return QString::number(value, 'g', 6);
}

} // namespace

Column countColumn(const QString& title, const QString& help, const std::function<qint64(int)>& count) {
    return numberColumn(title, help, count, groupedNumber, [](double value) { return QString::number(qint64(value)); });
}

Column decimalColumn(const QString& title, const QString& help, const std::function<double(int)>& value, int decimals) {
    return numberColumn(
        title, help, value, [decimals](double number) { return QString::number(number, 'f', decimals); }, sixDigits);
}

Column percentColumn(const QString& title, const QString& help, const std::function<double(int)>& share) {
    return numberColumn(
        title, help, share, [](double number) { return QString("%1%").arg(qRound(100 * number)); }, sixDigits);
}

Column probabilityColumn(const QString& title, const QString& help, const std::function<double(int)>& logP) {
    return numberColumn(title, help, logP, readableProbability, tableProbability);
}

void TableModel::setContents(TableContents contents) {
    beginResetModel();
    m_contents = std::move(contents);
    m_passes.clear();
    arrange();
    endResetModel();
}

void TableModel::setPassing(std::vector<char> passes) {
    beginResetModel();
    m_passes = std::move(passes);
    chooseShown();
    endResetModel();
}

void TableModel::setSearch(const QString& text) {
    m_search = text.trimmed();
    setPassing(m_passes);
}

void TableModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    m_sortColumn = column;
    m_sortOrder = order;
    arrange();
    endResetModel();
}

void TableModel::arrange() {
    const std::vector<int>& firsts = m_contents.firstChildren;
    m_order = indexRange(firsts.empty() ? m_contents.rows : firsts.back());
    const auto sortBy = [&](const auto& isBefore) {
        std::sort(m_order.begin(), m_order.begin() + m_contents.rows, isBefore);
        for (size_t row = 0; row + 1 < firsts.size(); ++row)
            std::sort(m_order.begin() + firsts[row], m_order.begin() + firsts[row + 1], isBefore);
    };
    const int sign = m_sortOrder == Qt::AscendingOrder ? 1 : -1;
    if (m_sortColumn >= 0 && m_sortColumn < columnCount()) {
        const Column& column = m_contents.columns[m_sortColumn];
        if (column.key) {
            std::vector<double> keys(m_order.size());
            std::ranges::transform(m_order, keys.begin(), [&](int item) { return sign * column.key(item); });
            std::ranges::replace_if(keys, isMissing, std::numeric_limits<double>::infinity());
            sortBy([&](int a, int b) { return std::pair(keys[a], a) < std::pair(keys[b], b); });
        } else {
            std::vector<QString> keys(m_order.size());
            std::ranges::transform(m_order, keys.begin(), [&](int item) { return column.text(item).toLower(); });
            sortBy([&](int a, int b) { return std::pair(sign * keys[a].compare(keys[b]), a) < std::pair(0, b); });
        }
    }
    chooseShown();
}

void TableModel::chooseShown() {
    const std::vector<int>& firsts = m_contents.firstChildren;
    m_shownRows.clear();
    m_shownChildren.clear();
    m_firstShownChild = {0};
    for (const int row : std::span(m_order).first(m_contents.rows)) {
        const auto hasText = [&](const Column& column) {
            return !column.plain && column.text(row).contains(m_search, Qt::CaseInsensitive);
        };
        if (!m_search.isEmpty() && std::ranges::none_of(m_contents.columns, hasText))
            continue;
        if (!firsts.empty())
            std::copy_if(m_order.begin() + firsts[row], m_order.begin() + firsts[row + 1],
                         std::back_inserter(m_shownChildren), [&](int item) { return passes(item); });
        if (passes(row) || shownChildren() > m_firstShownChild.back()) {
            m_shownRows.push_back(row);
            m_firstShownChild.push_back(shownChildren());
        }
    }
}

// An index's id is 0 for a row, and for a child one more than its parent's place.
int TableModel::itemAt(const QModelIndex& index) const {
    return index.internalId() == 0 ? m_shownRows[index.row()]
                                   : m_shownChildren[m_firstShownChild[index.internalId() - 1] + index.row()];
}

QModelIndex TableModel::indexOf(int item) const {
    const std::vector<int>& among = item < m_contents.rows ? m_shownRows : m_shownChildren;
    const int place = int(std::ranges::find(among, item) - among.begin());
    if (place == std::ssize(among))
        return {};
    if (item < m_contents.rows)
        return createIndex(place, 0);
    const auto after = std::ranges::upper_bound(m_firstShownChild, place);
    return createIndex(place - *(after - 1), 0, quintptr(after - m_firstShownChild.begin()));
}

std::vector<int> TableModel::shownItems() const {
    std::vector<int> items;
    for (size_t place = 0; place < m_shownRows.size(); ++place) {
        items.push_back(m_shownRows[place]);
        items.insert(items.end(), m_shownChildren.begin() + m_firstShownChild[place],
                     m_shownChildren.begin() + m_firstShownChild[place + 1]);
    }
    return items;
}

QByteArray TableModel::asTsv(const std::vector<int>& items) const {
    const auto line = [&](const auto& cellOf) {
        QStringList cells;
        for (const auto* columns : {&m_contents.columns, &m_contents.exportedColumns})
            for (const Column& column : *columns)
                cells << inertCell(cellOf(column));
        return tsvRow(cells);
    };
    QByteArray text = line([](const Column& column) { return column.title; });
    for (const int item : items)
        text += line([&](const Column& column) { return column.plain ? column.plain(item) : column.text(item); });
    return text;
}

QModelIndex TableModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row()) + 1) : QModelIndex();
}

QModelIndex TableModel::parent(const QModelIndex& child) const {
    return child.internalId() == 0 ? QModelIndex() : createIndex(int(child.internalId()) - 1, 0);
}

int TableModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return int(m_shownRows.size());
    return parent.internalId() == 0 && parent.column() == 0
               ? m_firstShownChild[parent.row() + 1] - m_firstShownChild[parent.row()]
               : 0;
}

int TableModel::columnCount(const QModelIndex& /*parent*/) const {
    return int(m_contents.columns.size());
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                                    index.column() == 0 && m_contents.isChecked);
}

Qt::Alignment TableModel::alignmentOf(int column) const {
    return Qt::AlignVCenter |
           (column > 0 && m_contents.columns[column].key && !m_contents.columns[column].isWords ? Qt::AlignRight
                                                                                                : Qt::AlignLeft);
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const int item = itemAt(index);
    const Column& column = m_contents.columns[index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return column.text(item);
    case Qt::ToolTipRole:
        return plainToolTip(m_contents.toolTip && index.column() == 0 ? m_contents.toolTip(item) : column.text(item));
    case Qt::TextAlignmentRole:
        return int(alignmentOf(index.column()));
    case Qt::ForegroundRole:
        return passes(item) ? QVariant() : Theme::current().muted;
    case Qt::CheckStateRole:
        return index.column() == 0 && m_contents.isChecked
                   ? QVariant(m_contents.isChecked(item) ? Qt::Checked : Qt::Unchecked)
                   : QVariant();
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return int(alignmentOf(section));
    if (role == Qt::ToolTipRole)
        return plainToolTip(m_contents.columns[section].help);
    return role == Qt::DisplayRole ? m_contents.columns[section].title : QVariant();
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role == Qt::CheckStateRole && index.isValid())
        emit checkClicked(itemAt(index), value.toInt() == Qt::Checked);
    return false;
}

} // namespace coregulon
