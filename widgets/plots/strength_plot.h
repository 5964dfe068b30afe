#pragma once

#include "core/validation/strength.h"
#include "widgets/plots/plot.h"

namespace coregulon {

struct StrengthLine {
    enum class Role { Own, Control, Rival };

    StrengthCurve curve;
    Role role = Role::Own;
    /// Names a point's gene and group.
    std::function<QString(const StrengthCurve::Point&)> describe;
};

/// Genes in the order of their p, on a log axis, with the line at 0.01. The first curve is the user's own.
class StrengthPlot : public Plot {
    Q_OBJECT

public:
    StrengthPlot();

    using Plot::setEmptyText;
    void setLines(std::vector<StrengthLine> lines);
    /// Stresses the stretches of the first curve that come from this group.
    void markGroup(int group);
    [[nodiscard]] const std::vector<StrengthLine>& lines() const { return m_lines; }
    [[nodiscard]] QPointF positionOf(int line, int rank) const;

    void exchange(PlotContents& field) override;
    void writeSourceData(const TableStart& start) const override;
    [[nodiscard]] QString explanation() const override;

signals:
    void pointClicked(int line, coregulon::StrengthCurve::Point point);

protected:
    [[nodiscard]] std::vector<LegendEntry> legend() const override;
    [[nodiscard]] QMarginsF leastMargins() const override { return QMarginsF(0, 6, 10, 0) * plotStyle().scale; }
    void click(QPointF position, Qt::KeyboardModifiers modifiers) override;
    [[nodiscard]] QString describe(QPointF position) const override;

private:
    [[nodiscard]] QPen penOf(int line) const;
    /// A line and a rank on it.
    [[nodiscard]] std::optional<std::pair<int, int>> pointNear(QPointF position) const;
    void drawLines(QPainter& painter) const;
    void drawKey(QPainter& painter) const;

    std::vector<StrengthLine> m_lines;
    std::vector<QStringList> m_genes; ///< For the source data, by line and rank.
    int m_markedGroup = -1;
};

} // namespace coregulon
