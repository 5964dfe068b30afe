#include "widgets/plots/strength_plot.h"

#include "core/base/text.h"
#include "widgets/plots/plot_contents.h"

#include <numbers>

namespace coregulon {

template <>
struct cbor::Fields<StrengthCurve::Point> {
    static constexpr bool packed = true;
    static void list(StrengthCurve::Point& value, auto& field) {
        field("logP", value.logP);
        field("gene", value.gene);
        field("group", value.group);
    }
};

template <>
struct cbor::Fields<StrengthCurve> {
    static void list(StrengthCurve& value, auto& field) {
        field("name", value.name);
        field("points", value.points);
    }
};

template <>
struct cbor::Fields<StrengthLine> {
    static void list(StrengthLine& value, auto& field) {
        field("curve", value.curve);
        field("role", value.role);
    }
};

StrengthPlot::StrengthPlot() : Plot("Predictive strength") {
    yAxis->setLabel("log10 p");
    xAxis->setLabel("Genes, strongest first");
    addDrawing("main", [this](QPainter& painter) {
        drawLines(painter);
        if (!isOnPage())
            drawKey(painter);
    });
}

void StrengthPlot::setLines(std::vector<StrengthLine> lines) {
    m_lines = std::move(lines);
    double genes = 10;
    double lowest = -4;
    for (const StrengthLine& line : m_lines) {
        genes = std::max(genes, double(line.curve.points.size()));
        lowest = std::min(lowest, line.curve.points.empty() ? 0 : line.curve.points[0].logP / std::numbers::ln10);
    }
    setEmptyText({});
    setExtent({0, 1.02 * genes}, {1.04 * lowest, -0.02 * lowest});
}

void StrengthPlot::markGroup(int group) {
    m_markedGroup = group;
    redraw();
}

QPointF StrengthPlot::positionOf(int line, int rank) const {
    return pixelOf(rank + 0.5, m_lines[line].curve.points[rank].logP / std::numbers::ln10);
}

QPen StrengthPlot::penOf(int line) const {
    const PlotStyle& style = plotStyle();
    const StrengthLine::Role role = m_lines[line].role;
    const int earlier = int(std::count_if(m_lines.begin(), m_lines.begin() + line,
                                          [&](const StrengthLine& each) { return each.role == role; }));
    if (role == StrengthLine::Role::Control)
        return style.pen(style.theme.muted, 1.5, earlier == 0 ? Qt::DotLine : Qt::DashLine);
    return role == StrengthLine::Role::Own
               ? style.pen(style.category(0), 2.2)
               : style.pen(style.category(1 + earlier), 1.6, earlier % 2 == 0 ? Qt::DashDotLine : Qt::SolidLine);
}

void StrengthPlot::drawLines(QPainter& painter) const {
    const PlotStyle& style = plotStyle();
    const double limit = yAxis->coordToPixel(std::log10(kEnrichedP));
    painter.setPen(style.pen(style.category(4), 1));
    painter.drawLine(QPointF(area().left(), limit), QPointF(area().right(), limit));

    for (int line = int(m_lines.size()) - 1; line >= 0; --line) {
        const std::vector<StrengthCurve::Point>& points = m_lines[line].curve.points;
        QPolygonF steps;
        for (size_t first = 0, last = 0; first < points.size(); first = last) {
            while (last < points.size() && points[last].group == points[first].group)
                ++last;
            const double y = points[first].logP / std::numbers::ln10;
            const QLineF step(pixelOf(double(first), y), pixelOf(double(last), y));
            // Thousands of groups would make thousands of steps too small to see.
            if (steps.isEmpty() || last == points.size() || (step.p2() - steps.back()).manhattanLength() > style.px(1))
                steps << step.p1() << step.p2();
            if (line == 0 && points[first].group == m_markedGroup) {
                painter.setPen(QPen(withAlpha(style.category(0), 0.3), style.px(10), Qt::SolidLine, Qt::RoundCap));
                painter.drawLine(step);
            }
        }
        painter.setPen(penOf(line));
        painter.drawPolyline(steps);
    }
}

void StrengthPlot::drawKey(QPainter& painter) const {
    // Curves rise to the right, which leaves the lower right corner free.
    const PlotStyle& style = plotStyle();
    double widest = style.widthOf("Genes below the line, p = 0.01") - style.px(70);
    for (const StrengthLine& line : m_lines)
        widest = std::max(widest, style.widthOf(line.curve.name));
    const double keyWidth = std::min(widest + style.px(72), 0.6 * area().width());
    QRectF row(area().right() - keyWidth,
               area().bottom() - style.px(4) - double(m_lines.size() + 1) * style.lineHeight(), keyWidth,
               style.lineHeight());
    painter.fillRect(QRectF(row.topLeft(), area().bottomRight()).adjusted(-style.px(4), 0, 0, -style.px(1)),
                     withAlpha(style.theme.paper, 0.85));
    drawText(painter, row, Qt::AlignRight | Qt::AlignVCenter, "Genes below the line, p = 0.01", style.theme.muted);
    for (int line = 0; line < int(m_lines.size()); ++line) {
        row.translate(0, style.lineHeight());
        painter.setPen(penOf(line));
        painter.drawLine(QPointF(row.left(), row.center().y()), QPointF(row.left() + style.px(20), row.center().y()));
        drawText(painter, row.adjusted(style.px(26), 0, -style.px(42), 0), Qt::AlignVCenter, m_lines[line].curve.name,
                 style.theme.ink);
        drawText(painter, row, Qt::AlignRight | Qt::AlignVCenter, groupedNumber(m_lines[line].curve.genesBelowLine()),
                 style.theme.ink);
    }
}

std::optional<std::pair<int, int>> StrengthPlot::pointNear(QPointF position) const {
    const int rank = int(std::floor(xAxis->pixelToCoord(position.x())));
    std::optional<std::pair<int, int>> nearest;
    double least = plotStyle().px(14);
    for (int line = 0; line < int(m_lines.size()) && rank >= 0; ++line) {
        const double distance =
            rank < std::ssize(m_lines[line].curve.points) ? std::abs(positionOf(line, rank).y() - position.y()) : least;
        if (distance < least) {
            least = distance;
            nearest = {line, rank};
        }
    }
    return nearest;
}

void StrengthPlot::click(QPointF position, Qt::KeyboardModifiers /*modifiers*/) {
    if (const auto found = pointNear(position))
        emit pointClicked(found->first, m_lines[found->first].curve.points[found->second]);
}

QString StrengthPlot::describe(QPointF position) const {
    const auto found = pointNear(position);
    if (!found)
        return {};
    const StrengthLine& line = m_lines[found->first];
    const StrengthCurve::Point& point = line.curve.points[found->second];
    return (line.describe ? line.describe(point) : line.curve.name) + "\np = " + readableProbability(point.logP);
}

void StrengthPlot::exchange(PlotContents& field) {
    Plot::exchange(field);
    // The first line of a point's description names its gene.
    m_genes.resize(m_lines.size());
    for (size_t line = 0; line < m_lines.size(); ++line) {
        m_genes[line].clear();
        for (size_t rank = 0; m_lines[line].describe && rank < m_lines[line].curve.points.size(); ++rank)
            m_genes[line] << m_lines[line].describe(m_lines[line].curve.points[rank]).section('\n', 0, 0);
    }
    field("lines", m_lines);
    field("genes", m_genes);
    field("markedGroup", m_markedGroup);
    field.require(m_genes.size() == m_lines.size());
}

void StrengthPlot::writeSourceData(const TableStart& start) const {
    const RowWriter write = start({"curve", numeric("rank"), "gene", numeric("p")});
    for (size_t line = 0; line < m_lines.size(); ++line) {
        const StrengthCurve& curve = m_lines[line].curve;
        for (int rank = 0; rank < std::ssize(curve.points); ++rank)
            write({curve.name, QString::number(rank + 1), m_genes[line].value(rank),
                   tableProbability(curve.points[rank].logP)});
    }
}

QString StrengthPlot::explanation() const {
    return "Each gene takes the p of its best module, and genes are sorted by it. Grey curves are controls. The "
           "horizontal line is p = 0.01, and the key counts the genes below it.";
}

/// In a small panel the key would hide the curves.
std::vector<Plot::LegendEntry> StrengthPlot::legend() const {
    std::vector<LegendEntry> entries;
    for (int line = 0; isOnPage() && line < std::ssize(m_lines); ++line)
        entries.push_back(
            {QString("%1 (%2)").arg(m_lines[line].curve.name, groupedNumber(m_lines[line].curve.genesBelowLine())),
             penOf(line).color(), penOf(line).style()});
    if (isOnPage())
        entries.push_back({"p = 0.01", plotStyle().category(4), Qt::SolidLine});
    return entries;
}

} // namespace coregulon
