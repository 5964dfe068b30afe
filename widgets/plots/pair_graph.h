#pragma once

#include "widgets/plots/plot.h"

namespace coregulon {

struct PairLink {
    QString first;
    QString second;
    int sharedTargets = 0;
    bool interact = false;
};

/// Cooperating regulators on a ring, with those that are linked side by side.
class PairGraph : public Plot {
public:
    PairGraph();
    void setLinks(std::vector<PairLink> links, bool knowsInteractions);

    [[nodiscard]] double tallness() const override { return 1.35; }
    void exchange(PlotContents& field) override;
    void writeSourceData(const TableStart& start) const override;
    [[nodiscard]] QString explanation() const override;

protected:
    [[nodiscard]] std::vector<LegendEntry> legend() const override;
    [[nodiscard]] QMarginsF leastMargins() const override { return {0, plotStyle().px(4), 0, 0}; }

private:
    void visit(const QString& name);
    void drawRing(QPainter& painter) const;

    std::vector<PairLink> m_links;
    QStringList m_ring;
    bool m_knowsInteractions = false;
};

} // namespace coregulon
