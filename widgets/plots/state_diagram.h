#pragma once

#include "core/project/analyses.h"
#include "widgets/plots/plot.h"

namespace coregulon {

/// One program sample by sample: its regulators' states, the states they predict, and those the target has.
class StateDiagram : public Plot {
public:
    struct Track {
        QString label;
        std::vector<State> states;
    };

    StateDiagram();

    using Plot::setEmptyText;
    void setProgram(const NetworkAnalysis& analysis, const Program& program, const Dataset& dataset);

    void exchange(PlotContents& field) override;
    void writeSourceData(const TableStart& start) const override;
    [[nodiscard]] QString explanation() const override;

protected:
    [[nodiscard]] std::vector<LegendEntry> legend() const override;
    [[nodiscard]] QMarginsF leastMargins() const override;
    [[nodiscard]] QString describe(QPointF position) const override;

private:
    [[nodiscard]] QStringList labels() const;
    void drawTracks(QPainter& painter) const;

    std::vector<Track> m_tracks;
    QStringList m_samples;
    std::vector<int> m_order;
};

} // namespace coregulon
