#include "widgets/plots/sample_plots.h"

#include "core/base/text.h"
#include "widgets/plots/plot_contents.h"

namespace coregulon {

template <>
struct cbor::Fields<Histogram> {
    static void list(Histogram& value, auto& field) {
        field("low", value.low);
        field("high", value.high);
        field("counts", value.counts);
    }
};

template <>
struct cbor::Fields<SampleLabel> {
    static void list(SampleLabel& value, auto& field) {
        field("name", value.name);
        field("series", value.series);
    }
};

HistogramPlot::HistogramPlot(const QString& name) : Plot(name) {
    yAxis->setVisible(false);
    addDrawing("main", [this](QPainter& painter) {
        const double step = (m_histogram.high - m_histogram.low) / double(m_histogram.counts.size());
        for (size_t bin = 0; bin < m_histogram.counts.size(); ++bin) {
            const double left = m_histogram.low + double(bin) * step;
            painter.fillRect(QRectF(pixelOf(left, m_histogram.counts[bin]), pixelOf(left + 0.88 * step, 0)),
                             colourAt(left + step / 2));
        }
    });
}

QColor HistogramPlot::colourAt(double value) const {
    if (!m_cuts)
        return plotStyle().category(0);
    return value <= m_cuts->first    ? plotStyle().fall()
           : value >= m_cuts->second ? plotStyle().rise()
                                     : plotStyle().theme.outline;
}

void HistogramPlot::setHistogram(Histogram histogram, const QString& axisLabel,
                                 std::optional<std::pair<double, double>> cuts) {
    m_cuts = cuts;
    m_histogram = std::move(histogram);
    xAxis->setLabel(axisLabel);
    setExtent({m_histogram.low, m_histogram.high},
              {0, m_histogram.counts.empty() ? 1 : 1.04 * std::ranges::max(m_histogram.counts)});
}

void SamplePlot::setSamples(std::shared_ptr<const SampleOverview> overview, std::vector<SampleLabel> labels) {
    m_overview = std::move(overview);
    m_labels = std::move(labels);
    m_marked = -1;
    setEmptyText(count() < 2 || m_overview->genes < 2 ? "This needs at least two genes and two samples." : "");
    fitAxes();
}

void SamplePlot::mark(int sample) {
    m_marked = sample;
    redraw();
}

QMarginsF SamplePlot::leastMargins() const {
    return {0, plotStyle().px(4), plotStyle().px(10), 0};
}

void SamplePlot::click(QPointF position, Qt::KeyboardModifiers /*modifiers*/) {
    if (const int sample = sampleAt(position); sample >= 0)
        emit sampleClicked(sample);
}

CorrelationMap::CorrelationMap() : SamplePlot("Correlation between samples") {
    yAxis->setRangeReversed(true);
    xAxis->setLabel("Sample");
    addDrawing("main", [this](QPainter& painter) { drawCells(painter); });
}

void CorrelationMap::drawCells(QPainter& painter) const {
    if (count() == 0)
        return;
    // Thousands of samples are thinned to about the pixels there are.
    const int cells = std::min(count(), 600);
    QImage image(cells, cells, QImage::Format_RGB32);
    for (int row = 0; row < cells; ++row)
        for (int column = 0; column < cells; ++column)
            image.setPixelColor(
                column, row,
                plotStyle().diverging(overview().correlations(row * count() / cells, column * count() / cells)));
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.drawImage(canvas(), image);
    if (marked() < 0)
        return;
    painter.setPen(plotStyle().pen(plotStyle().theme.ink));
    painter.drawRect(QRectF(pixelOf(0.5, marked() + 0.5), pixelOf(count() + 0.5, marked() + 1.5)));
}

int CorrelationMap::sampleAt(QPointF position) const {
    return area().contains(position) && count() > 0
               ? std::clamp(qRound(yAxis->pixelToCoord(position.y())) - 1, 0, count() - 1)
               : -1;
}

QString CorrelationMap::describe(QPointF position) const {
    const int row = sampleAt(position);
    if (row < 0)
        return {};
    const int column = std::clamp(qRound(xAxis->pixelToCoord(position.x())) - 1, 0, count() - 1);
    return QString("%1\n%2\nr = %3")
        .arg(labels()[row].name, labels()[column].name)
        .arg(overview().correlations(row, column), 0, 'f', 2);
}

ComponentPlot::ComponentPlot() : SamplePlot("Principal components") {
    addDrawing("main", [this](QPainter& painter) { drawSamples(painter); });
}

QStringList ComponentPlot::seriesNames() const {
    QStringList names;
    for (const SampleLabel& label : labels())
        names << label.series;
    names.removeDuplicates();
    return names;
}

QPointF ComponentPlot::positionOf(int sample) const {
    return pixelOf(overview().components(sample, 0), overview().components(sample, 1));
}

void ComponentPlot::fitAxes() {
    std::array<QCPRange, 2> ranges;
    for (int component = 0; component < 2; ++component) {
        QCPRange& range = ranges[component];
        for (int sample = 0; sample < count(); ++sample)
            range.expand(overview().components(sample, component));
        const double margin = 0.07 * range.size() + 1e-6;
        range = {range.lower - margin, range.upper + margin};
        (component == 0 ? xAxis : yAxis)
            ->setLabel(QString("PC%1 (%2%)").arg(component + 1).arg(qRound(100 * overview().explained[component])));
    }
    setExtent(ranges[0], ranges[1]);
}

void ComponentPlot::drawSamples(QPainter& painter) const {
    const PlotStyle& style = plotStyle();
    const QStringList names = seriesNames();
    const double pixels = count() > 100 ? 4 : 5.5;
    for (int sample = 0; sample < count(); ++sample) {
        const int series = int(names.indexOf(labels()[sample].series));
        drawSymbol(painter, Symbol(series % 4), positionOf(sample), withAlpha(style.category(series), 0.85), pixels);
    }
    if (marked() < 0)
        return;
    painter.setPen(style.pen(style.theme.ink, 1.6));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(positionOf(marked()), style.px(1.6 * pixels), style.px(1.6 * pixels));
}

int ComponentPlot::sampleAt(QPointF position) const {
    if (count() == 0)
        return -1;
    const auto distance = [&](int sample) { return QLineF(position, positionOf(sample)).length(); };
    const int nearest = std::ranges::min(indexRange(count()), {}, distance);
    return distance(nearest) < plotStyle().px(10) ? nearest : -1;
}

QString ComponentPlot::describe(QPointF position) const {
    const int sample = sampleAt(position);
    return sample < 0 ? QString() : labels()[sample].name;
}

std::vector<Plot::LegendEntry> CorrelationMap::legend() const {
    return {{"Alike, r = 1", plotStyle().rise()}, {"Opposite, r = −1", plotStyle().fall()}};
}

std::vector<Plot::LegendEntry> ComponentPlot::legend() const {
    std::vector<LegendEntry> entries;
    for (const QString& name : seriesNames())
        entries.push_back({name, plotStyle().category(int(entries.size())), Qt::NoPen, Symbol(entries.size() % 4)});
    return entries.size() > 1 ? entries : std::vector<LegendEntry>();
}

void HistogramPlot::exchange(PlotContents& field) {
    Plot::exchange(field);
    std::vector<double> cuts = m_cuts ? std::vector{m_cuts->first, m_cuts->second} : std::vector<double>();
    field("cuts", cuts);
    field("histogram", m_histogram);
    if (cuts.size() == 2)
        m_cuts = {cuts[0], cuts[1]};
}

void HistogramPlot::writeSourceData(const TableStart& start) const {
    const RowWriter write = start({numeric("from"), numeric("to"), numeric("count")});
    const double step = (m_histogram.high - m_histogram.low) / double(m_histogram.counts.size());
    for (int bin = 0; bin < std::ssize(m_histogram.counts); ++bin)
        write(tableNumbers(std::array{m_histogram.low + bin * step, m_histogram.low + (bin + 1) * step,
                                      double(m_histogram.counts[bin])}));
}

QString HistogramPlot::explanation() const {
    return "The height of a bar is proportional to its count.";
}

void SamplePlot::exchange(PlotContents& field) {
    Plot::exchange(field);
    SampleOverview own = m_overview ? *m_overview : SampleOverview();
    field("genes", own.genes);
    // These are millions of values for a large study.
    const bool isMap = dynamic_cast<CorrelationMap*>(this) != nullptr;
    if (isMap)
        field("correlations", own.correlations);
    field("components", own.components);
    field("labels", m_labels);
    field("marked", m_marked);
    if (!field.isReading())
        return;
    field.require(!isMap || (own.correlations.rows() == count() && own.correlations.columns() == count()));
    field.require(own.components.rows() == count() && own.components.columns() == 2 && m_marked < count());
    m_overview = std::make_shared<const SampleOverview>(std::move(own));
}

void CorrelationMap::writeSourceData(const TableStart& start) const {
    std::vector<Heading> headings{"sample"};
    for (const SampleLabel& label : labels())
        headings.push_back(numeric(label.name));
    const RowWriter write = start(headings);
    for (int sample = 0; sample < count(); ++sample)
        write(QStringList{labels()[sample].name} + tableNumbers(overview().correlations.row(sample)));
}

QString CorrelationMap::explanation() const {
    return "Pearson correlation over the " + counted(overview().genes, "gene") +
           " that vary most, each centred on its mean.";
}

void ComponentPlot::writeSourceData(const TableStart& start) const {
    const RowWriter write = start({"sample", "series", numeric("pc1"), numeric("pc2")});
    for (int sample = 0; sample < count(); ++sample)
        write(QStringList{labels()[sample].name, labels()[sample].series} +
              tableNumbers(overview().components.row(sample)));
}

QString ComponentPlot::explanation() const {
    return "Each point is a sample, placed by the " + counted(overview().genes, "gene") + " that vary most.";
}

} // namespace coregulon
