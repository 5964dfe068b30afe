#pragma once

#include "core/data/inputs.h"

#include <QAbstractTableModel>

namespace coregulon {

/// The design as an editable table, with a row for each sample.
class DesignModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field { SampleField, SeriesField, TimeField, ConditionField, ReplicateField, FieldCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setDesign(const QStringList& samples, const Design& design);
    void setTimeUnit(const QString& unit);
    [[nodiscard]] const Design& design() const { return m_design; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void refused(const QString& reason);

private:
    bool setTime(int sample, const QString& text);

    QStringList m_samples;
    Design m_design;
};

} // namespace coregulon
