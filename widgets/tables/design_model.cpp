#include "widgets/tables/design_model.h"

#include "core/base/text.h"
#include "core/io/sample_labels.h"
#include "widgets/style/theme.h"

namespace coregulon {

void DesignModel::setDesign(const QStringList& samples, const Design& design) {
    beginResetModel();
    m_samples = samples;
    m_design = design;
    endResetModel();
}

void DesignModel::setTimeUnit(const QString& unit) {
    m_design.timeUnit = unit;
    emit headerDataChanged(Qt::Horizontal, TimeField, TimeField);
}

int DesignModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_samples.size());
}

int DesignModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FieldCount;
}

Qt::ItemFlags DesignModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    const bool isOverruled = index.column() == ConditionField && m_design.samples[index.row()].time;
    return QAbstractTableModel::flags(index) | (index.column() == SampleField ? Qt::ItemIsUserCheckable
                                                : isOverruled                 ? Qt::NoItemFlags
                                                                              : Qt::ItemIsEditable);
}

QVariant DesignModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const SamplePlace& place = m_design.samples[index.row()];
    if (role == Qt::CheckStateRole && index.column() == SampleField)
        return place.included ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::ForegroundRole && !place.included)
        return Theme::current().muted;
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    return QStringList{m_samples[index.row()], place.series, place.time ? exactNumber(*place.time) : "",
                       place.time ? "" : place.condition, QString::number(place.replicate)}[index.column()];
}

QVariant DesignModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || role != Qt::DisplayRole)
        return QAbstractTableModel::headerData(section, orientation, role);
    return QStringList{"Sample", "Series", m_design.timeUnit.isEmpty() ? "Time" : "Time (" + m_design.timeUnit + ')',
                       "Condition", "Replicate"}
        .value(section);
}

bool DesignModel::setTime(int sample, const QString& text) {
    SamplePlace& place = m_design.samples[sample];
    if (text.isEmpty()) {
        place.time.reset();
        place.condition = plainDesign(m_samples).samples[sample].condition;
        return true;
    }
    const std::optional<Duration> duration = parseDuration(text);
    if (!duration) {
        emit refused(QString("“%1” is not a time. Type a number, with or without a unit: 15, 0.5 h, day 3.").arg(text));
        return false;
    }
    if (m_design.timeUnit.isEmpty())
        setTimeUnit(duration->unit);
    place.time = convertDuration(*duration, m_design.timeUnit);
    return true;
}

bool DesignModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!flags(index).testFlag(role == Qt::CheckStateRole ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable))
        return false;
    SamplePlace& place = m_design.samples[index.row()];
    const QString text = value.toString().trimmed();
    switch (index.column()) {
    case SampleField:
        place.included = value.toInt() == Qt::Checked;
        break;
    case SeriesField:
        place.series = text;
        break;
    case TimeField:
        if (!setTime(index.row(), text))
            return false;
        break;
    case ConditionField:
        // A blank would make replicates of all blank samples.
        place.condition = text.isEmpty() ? plainDesign(m_samples).samples[index.row()].condition : text;
        break;
    default:
        if (text.toInt() < 1) {
            emit refused(QString("“%1” is not a replicate’s number. Count them from 1.").arg(text));
            return false;
        }
        place.replicate = text.toInt();
    }
    emit dataChanged(index.siblingAtColumn(0), index.siblingAtColumn(FieldCount - 1));
    return true;
}

} // namespace coregulon
