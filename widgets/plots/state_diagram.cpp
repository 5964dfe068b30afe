#include "widgets/plots/state_diagram.h"

#include "widgets/plots/plot_contents.h"

namespace coregulon {

template <>
struct cbor::Fields<StateDiagram::Track> {
    static void list(StateDiagram::Track& value, auto& field) {
        field("label", value.label);
        field("states", value.states);
    }
};

StateDiagram::StateDiagram() : Plot("States") {
    yAxis->setVisible(false);
    yAxis->setRangeReversed(true);
    xAxis->setTicks(false);
    xAxis->setLabel("Samples, sorted by the predicted state");
    addDrawing("main", [this](QPainter& painter) { drawTracks(painter); });
    addDrawing("legend", [this](QPainter& painter) { drawRowLabels(painter, labels()); });
}

void StateDiagram::setProgram(const NetworkAnalysis& analysis, const Program& program, const Dataset& dataset) {
    const StateTable& table = analysis.input.states;
    const auto trackOf = [&](int gene, const QString& role) {
        return Track{dataset.labelOf(analysis.genes[gene]) + role, {table.of(gene).begin(), table.of(gene).end()}};
    };
    m_tracks.clear();
    for (const int gene : program.activators)
        m_tracks.push_back(trackOf(gene, " activates"));
    for (const int gene : program.inhibitors)
        m_tracks.push_back(trackOf(gene, " inhibits"));
    Track predicted{"Predicted", {}};
    for (int sample = 0; sample < table.samples; ++sample)
        predicted.states.push_back(predictedState(table, program, sample));
    m_tracks.push_back(predicted);
    m_tracks.push_back(trackOf(program.target, " observed"));
    m_samples = analysis.samples;
    m_order = indexRange(table.samples);
    std::ranges::stable_sort(m_order, {}, [&](int sample) {
        std::vector<State> key{predicted.states[sample]};
        for (const Track& track : m_tracks)
            key.push_back(track.states[sample]);
        return key;
    });
    setEmptyText({});
    setExtent({0, double(table.samples)}, {0, double(m_tracks.size())});
}

QStringList StateDiagram::labels() const {
    QStringList all;
    for (const Track& track : m_tracks)
        all << track.label;
    return all;
}

QMarginsF StateDiagram::leastMargins() const {
    const double line = plotStyle().lineHeight() + plotStyle().px(5);
    return {marginFor(labels()), plotStyle().px(5), plotStyle().px(4), line};
}

void StateDiagram::drawTracks(QPainter& painter) const {
    const PlotStyle& style = plotStyle();
    for (int track = 0; track < int(m_tracks.size()); ++track) {
        const std::vector<State>& states = m_tracks[track].states;
        const double middle = track + 0.5;
        painter.fillRect(QRectF(pixelOf(0, middle - 0.4), pixelOf(double(states.size()), middle + 0.4)),
                         style.tint(style.theme.border, 0.35));
        painter.setPen(style.pen(style.theme.outline));
        painter.drawLine(pixelOf(0, middle), pixelOf(double(states.size()), middle));
        // Up stands above the line and down hangs below it. A run of like states is one bar, which leaves no seams.
        for (int first = 0, last = 0; first < int(states.size()); first = last) {
            const State state = states[m_order[first]];
            while (last < int(states.size()) && states[m_order[last]] == state)
                ++last;
            const bool isGap = state == State::Missing;
            const QRectF bar(pixelOf(first, isGap ? middle - 0.12 : middle),
                             pixelOf(last, isGap ? middle + 0.12 : middle - 0.33 * int(state)));
            painter.fillRect(bar.normalized(), style.diverging(isGap ? kMissing : int(state)));
        }
    }
}

QString StateDiagram::describe(QPointF position) const {
    const int place = int(xAxis->pixelToCoord(position.x()));
    return area().contains(position) && place < std::ssize(m_order) ? m_samples.value(m_order[place]) : QString();
}

std::vector<Plot::LegendEntry> StateDiagram::legend() const {
    const PlotStyle& style = plotStyle();
    return {{"Up", style.rise()}, {"Down", style.fall()}, {"Missing", style.diverging(kMissing)}};
}

void StateDiagram::exchange(PlotContents& field) {
    Plot::exchange(field);
    field("tracks", m_tracks);
    field("samples", m_samples);
    field("order", m_order);
    for (const Track& track : m_tracks)
        field.require(track.states.size() == m_order.size() && allBelow(m_order, std::ssize(m_order)));
}

void StateDiagram::writeSourceData(const TableStart& start) const {
    std::vector<Heading> headings{"sample"};
    for (const Track& track : m_tracks)
        headings.push_back(numeric(track.label));
    const RowWriter write = start(headings);
    for (const int sample : m_order) {
        QStringList cells{m_samples.value(sample)};
        for (const Track& track : m_tracks)
            cells << tableNumber(track.states[sample] == State::Missing ? kMissing : int(track.states[sample]));
        write(cells);
    }
}

QString StateDiagram::explanation() const {
    return "The regulators’ states in each sample, the target’s state that they predict, and the one observed.";
}

} // namespace coregulon
