#include "widgets/plots/profile_heat_map.h"

#include "core/prepare/scale.h"
#include "core/stats/descriptive.h"
#include "widgets/plots/plot_contents.h"

namespace coregulon {

ProfileHeatMap::ProfileHeatMap(const QString& name) : TimePlot(name) {
    yAxis->setRangeReversed(true);
    yAxis->setTicks(false);
    yAxis->setLabel("Genes, by cluster\n");
    addDrawing("main", [this](QPainter& painter) { drawCells(painter); });
    addDrawing("legend", [this](QPainter& painter) {
        const PlotStyle& style = plotStyle();
        const QRectF bar(QPointF(area().left() - style.px(4), area().top()),
                         QPointF(area().left() - style.px(1),
                                 std::clamp(yAxis->coordToPixel(m_marked), area().top(), area().bottom())));
        painter.fillRect(bar, style.theme.ink);
    });
}

void ProfileHeatMap::setProfiles(const Series& series, std::shared_ptr<const Matrix> profiles,
                                 std::function<QString(int)> labelOf) {
    m_profiles = std::move(profiles);
    m_labelOf = std::move(labelOf);
    m_fullColour = std::max(1e-9, quantileOf(sampleOfValues(*m_profiles, 20'000), 0.975));
    setOrder(indexRange(m_profiles->rows()), 0);
    setSeries(series, {0, double(std::max(1, m_profiles->rows()))});
}

void ProfileHeatMap::setOrder(std::vector<int> rows, int marked) {
    m_rows = std::move(rows);
    m_marked = marked;
    redraw();
}

void ProfileHeatMap::drawCells(QPainter& painter) const {
    if (m_rows.empty() || area().isEmpty())
        return;
    // A line of pixels is the mean of the genes that fall on it.
    const int points = series().size();
    QImage image(points, qRound(area().height() * (isOnPage() ? 1 : devicePixelRatio())), QImage::Format_RGB32);
    const QCPRange shown = yAxis->range();
    const int count = int(m_rows.size());
    for (int y = 0; y < image.height(); ++y) {
        const int first = std::clamp(int(shown.lower + shown.size() * y / image.height()), 0, count - 1);
        const int last = std::clamp(int(shown.lower + shown.size() * (y + 1) / image.height()), first + 1, count);
        for (int point = 0; point < points; ++point) {
            double sum = 0;
            for (int place = first; place < last; ++place)
                sum += (*m_profiles)(m_rows[place], point);
            image.setPixelColor(point, y, plotStyle().diverging(sum / (last - first) / m_fullColour));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    const auto edge = [&](int point) {
        return std::round(point == 0        ? canvas().left()
                          : point == points ? canvas().right()
                                            : (pixelOfPoint(point - 1) + pixelOfPoint(point)) / 2);
    };
    for (int point = 0; point < points; ++point)
        painter.drawImage(QRectF(edge(point), area().top(), edge(point + 1) - edge(point), area().height()),
                          image.copy(point, 0, 1, image.height()));
}

int ProfileHeatMap::rowAt(QPointF position) const {
    const int place = int(yAxis->pixelToCoord(position.y()));
    return area().contains(position) && place >= 0 && place < std::ssize(m_rows) ? m_rows[place] : -1;
}

void ProfileHeatMap::click(QPointF position, Qt::KeyboardModifiers /*modifiers*/) {
    if (const int row = rowAt(position); row >= 0)
        emit rowClicked(row);
}

QString ProfileHeatMap::describe(QPointF position) const {
    const int row = rowAt(position);
    return row >= 0 ? m_labelOf(row) : QString();
}

std::vector<Plot::LegendEntry> ProfileHeatMap::legend() const {
    const PlotStyle& style = plotStyle();
    return {{"Chosen cluster", style.theme.ink, Qt::SolidLine},
            {QString("%1 above the gene’s mean").arg(m_fullColour, 0, 'g', 2), style.rise()},
            {QString("%1 below it").arg(m_fullColour, 0, 'g', 2), style.fall()}};
}

void ProfileHeatMap::exchange(PlotContents& field) {
    TimePlot::exchange(field);
    Matrix profiles = m_profiles ? m_profiles->select(m_rows, indexRange(series().size())) : Matrix();
    QStringList labels;
    std::ranges::transform(m_rows, std::back_inserter(labels), std::cref(m_labelOf));
    field("profiles", profiles);
    field("labels", labels);
    field("marked", m_marked);
    field("fullColour", m_fullColour);
    if (!field.isReading())
        return;
    field.require(profiles.columns() == series().size());
    m_rows = indexRange(profiles.rows());
    m_profiles = std::make_shared<const Matrix>(std::move(profiles));
    m_labelOf = [labels](int row) { return labels.value(row); };
}

void ProfileHeatMap::writeSourceData(const TableStart& start) const {
    const RowWriter write = start(withPoints({"gene"}));
    for (const int row : m_rows)
        write(QStringList{m_labelOf(row)} + tableNumbers(m_profiles->row(row)));
}

QString ProfileHeatMap::explanation() const {
    return "Each row is one gene’s expression, centred on its mean. Rows are ordered by their clusters in the outlined "
           "window.";
}

} // namespace coregulon
