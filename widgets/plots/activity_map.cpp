#include "widgets/plots/activity_map.h"

#include "core/stats/descriptive.h"
#include "widgets/plots/plot_contents.h"

namespace coregulon {

ActivityMap::ActivityMap() : Plot("Regulator activity") {
    yAxis->setVisible(false);
    yAxis->setRangeReversed(true);
    xAxis->setLabel("Sample");
    addDrawing("main", [this](QPainter& painter) {
        QImage image(m_scores.columns(), m_scores.rows(), QImage::Format_RGB32);
        for (int row = 0; row < m_scores.rows(); ++row)
            for (int column = 0; column < m_scores.columns(); ++column)
                image.setPixelColor(column, row, plotStyle().diverging(m_scores(row, column) / m_fullColour));
        painter.setRenderHint(QPainter::LosslessImageRendering);
        painter.drawImage(canvas(), image);
    });
    addDrawing("legend", [this](QPainter& painter) { drawRowLabels(painter, m_regulators); });
}

void ActivityMap::setScores(Matrix scores, QStringList regulators, QStringList samples) {
    m_scores = std::move(scores);
    m_regulators = std::move(regulators);
    m_samples = std::move(samples);
    m_fullColour = std::fmax(1, std::round(quantileOf(m_scores.values(), 0.97)));
    setEmptyText(m_regulators.isEmpty() ? "No regulator has five targets on one side." : "");
    setExtent({0.5, m_scores.columns() + 0.5}, {0, double(std::max(1, m_scores.rows()))});
}

std::optional<QPoint> ActivityMap::cellAt(QPointF position) const {
    const QPoint cell(std::max(0, qRound(xAxis->pixelToCoord(position.x())) - 1),
                      int(std::floor(yAxis->pixelToCoord(position.y()))));
    return QRect(0, 0, m_scores.columns(), m_scores.rows()).contains(cell) ? std::optional(cell) : std::nullopt;
}

void ActivityMap::click(QPointF position, Qt::KeyboardModifiers /*modifiers*/) {
    if (const auto cell = cellAt(position))
        emit rowClicked(cell->y());
}

QString ActivityMap::describe(QPointF position) const {
    const auto cell = cellAt(position);
    return cell ? QString("%1 in %2\nt = %3")
                      .arg(m_regulators[cell->y()], m_samples.value(cell->x()),
                           QString::number(m_scores(cell->y(), cell->x()), 'f', 1))
                : QString();
}

std::vector<Plot::LegendEntry> ActivityMap::legend() const {
    return {{QString("Active, t ≥ %1").arg(m_fullColour), plotStyle().rise()},
            {QString("Inactive, t ≤ −%1").arg(m_fullColour), plotStyle().fall()}};
}

void ActivityMap::exchange(PlotContents& field) {
    Plot::exchange(field);
    field("scores", m_scores);
    field("regulators", m_regulators);
    field("samples", m_samples);
    field("fullColour", m_fullColour);
    field.require(m_scores.columns() == m_samples.size());
}

void ActivityMap::writeSourceData(const TableStart& start) const {
    std::vector<Heading> headings{"regulator"};
    std::ranges::transform(m_samples, std::back_inserter(headings), numeric);
    const RowWriter write = start(headings);
    for (int row = 0; row < m_scores.rows(); ++row)
        write(QStringList{m_regulators.value(row)} + tableNumbers(m_scores.row(row)));
}

QString ActivityMap::explanation() const {
    return "Activity is Welch’s t of a regulator’s activated against its inhibited targets, in each sample.";
}

} // namespace coregulon
