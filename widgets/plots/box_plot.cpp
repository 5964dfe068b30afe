#include "widgets/plots/box_plot.h"

#include "core/stats/descriptive.h"
#include "widgets/plots/plot_contents.h"

namespace coregulon {

BoxPlot::BoxPlot(const QString& name, const QString& axisLabel) : Plot(name) {
    yAxis->setVisible(false);
    yAxis->setRangeReversed(true);
    xAxis->setLabel(axisLabel);
    xAxis->grid()->setVisible(true);
    addDrawing("main", [this](QPainter& painter) {
        for (int row = 0; row < m_values.rows(); ++row)
            drawRow(painter, row);
    });
    addDrawing("legend", [this](QPainter& painter) { drawRowLabels(painter, m_labels); });
}

void BoxPlot::setRows(QStringList labels, Matrix values) {
    m_labels = std::move(labels);
    m_values = std::move(values);
    setEmptyText({});
    setExtent({quantileOf(m_values.values(), 0) - 0.02, quantileOf(m_values.values(), 1) + 0.02},
              {0, double(m_values.rows())});
}

void BoxPlot::drawRow(QPainter& painter, int row) const {
    const PlotStyle& style = plotStyle();
    const auto values = m_values.row(row);
    const double middle = row + 0.5;
    const auto at = [&](double share, double offset) { return pixelOf(quantileOf(values, share), middle + offset); };
    if (isMissing(meanOf(values)))
        return;
    painter.setPen(style.pen(style.theme.ink));
    painter.drawLine(at(0, 0), at(1, 0));
    painter.setBrush(style.tint(style.category(0), 0.25));
    painter.drawRect(QRectF(at(0.25, -0.22), at(0.75, 0.22)));
    painter.setPen(style.pen(style.theme.ink, 2));
    painter.drawLine(at(0.5, -0.22), at(0.5, 0.22));
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.category(0));
    for (int column = 0; column < m_values.columns(); ++column)
        if (!isMissing(values[column]))
            painter.drawEllipse(pixelOf(values[column], middle + 0.3 * ((column + 0.5) / m_values.columns() - 0.5)),
                                style.px(2.4), style.px(2.4));
}

void BoxPlot::exchange(PlotContents& field) {
    Plot::exchange(field);
    field("labels", m_labels);
    field("values", m_values);
}

void BoxPlot::writeSourceData(const TableStart& start) const {
    const RowWriter write = start({"row", numeric("number"), numeric("value")});
    for (int row = 0; row < m_values.rows(); ++row)
        for (int column = 0; column < m_values.columns(); ++column)
            write({m_labels.value(row), QString::number(column + 1), tableNumber(m_values(row, column))});
}

QString BoxPlot::explanation() const {
    return QString("Boxes show the median and quartiles, whiskers the range, and dots the single values (n = %1).")
        .arg(m_values.columns());
}

} // namespace coregulon
