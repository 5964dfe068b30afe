#pragma once

#include "core/explore/network_graph.h"
#include "widgets/plots/plot.h"

namespace coregulon {

/// The bipartite view: regulators above, bundles of targets below, and an AND node where regulators cooperate.
class NetworkView : public Plot {
    Q_OBJECT

public:
    NetworkView();

    using Plot::setEmptyText;
    /// `labels` are by gene number. `marked` is a gene to stress, or −1.
    void setGraph(NetworkGraph graph, QStringList labels, int marked);
    [[nodiscard]] const NetworkGraph& graph() const { return m_graph; }
    [[nodiscard]] QPointF regulatorAt(int place) const {
        return {xAxis->coordToPixel(m_graph.regulators[place].x), topRow()};
    }
    [[nodiscard]] QPointF bundleAt(int place) const {
        return {xAxis->coordToPixel(m_graph.bundles[place].x), bottomRow()};
    }

    [[nodiscard]] double tallness() const override { return 1.35; }
    void exchange(PlotContents& field) override;
    void writeSourceData(const TableStart& start) const override;
    [[nodiscard]] QString explanation() const override;

signals:
    void regulatorClicked(int gene);
    void bundleClicked(const std::vector<int>& targets);

protected:
    [[nodiscard]] std::vector<LegendEntry> legend() const override;
    [[nodiscard]] QMarginsF leastMargins() const override { return {0, plotStyle().px(2), 0, 0}; }
    bool beginDrag(QPointF position) override;
    void drag(QPointF position) override;
    void click(QPointF position, Qt::KeyboardModifiers modifiers) override;
    void hover(QPointF position) override;
    [[nodiscard]] QString describe(QPointF position) const override;

private:
    struct Node {
        bool isRegulator = false;
        int place = -1;

        bool operator==(const Node&) const = default;
    };

    [[nodiscard]] double topRow() const { return area().top() + plotStyle().px(66); }
    [[nodiscard]] double bottomRow() const { return area().bottom() - plotStyle().px(80); }
    [[nodiscard]] Node nodeAt(QPointF position) const;
    [[nodiscard]] QString labelOf(const NetworkGraph::Bundle& bundle) const;
    [[nodiscard]] bool isStressed(int bundle) const;
    [[nodiscard]] QColor colourOf(int sign) const { return sign > 0 ? plotStyle().rise() : plotStyle().fall(); }
    void drawGraph(QPainter& painter) const;
    void drawClouds(QPainter& painter, std::span<const int> bundles) const;
    void drawTeam(QPainter& painter, int bundle, int sign, double opacity) const;
    void drawName(QPainter& painter, QPointF node, const QString& name, double room, bool isAbove) const;

    NetworkGraph m_graph;
    QStringList m_labels;
    int m_marked = -1;
    Node m_hovered;
    Node m_dragged;
};

} // namespace coregulon
