#pragma once

#include "core/explore/sample_overview.h"
#include "widgets/plots/plot.h"

namespace coregulon {

class HistogramPlot : public Plot {
public:
    explicit HistogramPlot(const QString& name);
    /// With `cuts`, what lies below the first and above the second takes the colours of down and up.
    void setHistogram(Histogram histogram, const QString& axisLabel,
                      std::optional<std::pair<double, double>> cuts = {});

    void exchange(PlotContents& field) override;
    void writeSourceData(const TableStart& start) const override;
    [[nodiscard]] QString explanation() const override;

protected:
    [[nodiscard]] QMarginsF leastMargins() const override { return QMarginsF(12, 4, 12, 0) * plotStyle().scale; }

private:
    [[nodiscard]] QColor colourAt(double value) const;

    Histogram m_histogram;
    std::optional<std::pair<double, double>> m_cuts;
};

struct SampleLabel {
    QString name;
    QString series;
};

/// A picture of how samples relate, in which one can be clicked and marked.
class SamplePlot : public Plot {
    Q_OBJECT

public:
    using Plot::Plot;
    using Plot::setEmptyText;

    void setSamples(std::shared_ptr<const SampleOverview> overview, std::vector<SampleLabel> labels);
    void mark(int sample);
    [[nodiscard]] virtual QPointF positionOf(int sample) const = 0;

    void exchange(PlotContents& field) override;

signals:
    void sampleClicked(int sample);

protected:
    virtual void fitAxes() = 0;
    [[nodiscard]] virtual int sampleAt(QPointF position) const = 0;
    [[nodiscard]] QMarginsF leastMargins() const override;
    void click(QPointF position, Qt::KeyboardModifiers modifiers) override;

    [[nodiscard]] const SampleOverview& overview() const { return *m_overview; }
    [[nodiscard]] const std::vector<SampleLabel>& labels() const { return m_labels; }
    [[nodiscard]] int count() const { return int(m_labels.size()); }
    [[nodiscard]] int marked() const { return m_marked; }

private:
    std::shared_ptr<const SampleOverview> m_overview;
    std::vector<SampleLabel> m_labels;
    int m_marked = -1;
};

class CorrelationMap : public SamplePlot {
public:
    CorrelationMap();
    [[nodiscard]] QPointF positionOf(int sample) const override { return pixelOf(sample + 1, sample + 1); }

    void writeSourceData(const TableStart& start) const override;
    [[nodiscard]] QString explanation() const override;

protected:
    [[nodiscard]] std::vector<LegendEntry> legend() const override;
    void fitAxes() override { setExtent({0.5, count() + 0.5}, {0.5, count() + 0.5}); }
    [[nodiscard]] int sampleAt(QPointF position) const override;
    [[nodiscard]] QString describe(QPointF position) const override;

private:
    void drawCells(QPainter& painter) const;
};

class ComponentPlot : public SamplePlot {
public:
    ComponentPlot();
    [[nodiscard]] QPointF positionOf(int sample) const override;

    void writeSourceData(const TableStart& start) const override;
    [[nodiscard]] QString explanation() const override;

protected:
    [[nodiscard]] std::vector<LegendEntry> legend() const override;
    void fitAxes() override;
    [[nodiscard]] int sampleAt(QPointF position) const override;
    [[nodiscard]] QString describe(QPointF position) const override;

private:
    [[nodiscard]] QStringList seriesNames() const;
    void drawSamples(QPainter& painter) const;
};

} // namespace coregulon
