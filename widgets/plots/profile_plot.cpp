#include "widgets/plots/profile_plot.h"

#include "core/stats/descriptive.h"
#include "widgets/plots/plot_contents.h"

namespace coregulon {

template <>
struct cbor::Fields<CurveGroup> {
    static void list(CurveGroup& value, auto& field) {
        field("label", value.label);
        field("rows", value.rows);
        field("colour", value.colour);
    }
};

template <>
struct cbor::Fields<LeadCurve> {
    static void list(LeadCurve& value, auto& field) {
        field("label", value.label);
        field("values", value.values);
        field("colour", value.colour);
        field("dashes", value.dashes);
        field("bridgedPoints", value.bridgedPoints);
    }
};

template <>
struct cbor::Fields<Logo> {
    static void list(Logo& value, auto& field) {
        field("name", value.name);
        field("frequencies", value.frequencies);
    }
};

namespace {

/// Up to here, lines are quick to paint and keep a vector file small.
constexpr size_t kMostLinesOnScreen = 12;
constexpr size_t kMostLinesOnPage = 600;
/// 360 dpi, where journals ask for 300.
constexpr double kCloudPixelsPerUnit = 1.25;

} // namespace

LeadCurve leadCurve(const QString& label, std::span<const double> values, int colour, Qt::PenStyle dashes) {
    return {label, {{}, {values.begin(), values.end()}, {}}, colour, dashes, {}};
}

ProfilePlot::ProfilePlot(const QString& name) : TimePlot(name) {
    yAxis->setLabel("Expression (centred)");
    addDrawing("main", [this](QPainter& painter) {
        for (size_t index = 0; index < m_groups.size(); ++index)
            drawGroup(painter, m_groups[index], m_clouds[index]);
        for (const LeadCurve& lead : m_leads)
            drawLead(painter, lead);
    });
    addDrawing("legend", [this](QPainter& painter) { drawLogos(painter); });
}

void ProfilePlot::setProfiles(const Series& series, std::shared_ptr<const Matrix> profiles,
                              std::function<QString(int)> labelOf) {
    m_profiles = std::move(profiles);
    m_labelOf = std::move(labelOf);
    m_groups.clear();
    m_leads.clear();
    setEmptyText({});
    setSeries(series, {-1, 1});
}

void ProfilePlot::setCurves(std::vector<CurveGroup> groups, std::vector<LeadCurve> leads, bool rescale) {
    m_clouds.resize(groups.size());
    for (size_t index = 0; index < groups.size(); ++index)
        if (index >= m_groups.size() || groups[index].rows != m_groups[index].rows)
            m_clouds[index] = {};
    m_groups = std::move(groups);
    m_leads = std::move(leads);
    if (rescale)
        setSeries(series(), rangeOfCurves());
    redraw();
}

QCPRange ProfilePlot::rangeOfCurves() const {
    std::vector<double> values;
    for (const CurveGroup& group : m_groups) {
        const size_t stride = 1 + group.rows.size() * series().size() / 100'000;
        for (size_t index = 0; index < group.rows.size(); index += stride)
            std::ranges::copy(m_profiles->row(group.rows[index]), std::back_inserter(values));
    }
    // A few wild values must not flatten all the rest.
    const double spared = values.size() > 20000 ? 0.0001 : 0;
    values = {quantileOf(values, spared), quantileOf(values, 1 - spared)};
    for (const LeadCurve& lead : m_leads)
        for (const auto* part : {&lead.values.low, &lead.values.middle, &lead.values.high})
            values.insert(values.end(), part->begin(), part->end());
    const double low = quantileOf(values, 0);
    const double high = quantileOf(values, 1);
    const double margin = high > low ? 0.07 * (high - low) : 1;
    return isMissing(low) ? QCPRange(-1, 1) : QCPRange(low - margin, high + margin);
}

QColor ProfilePlot::colourOf(const CurveGroup& group) const {
    return group.colour == CurveGroup::kMuted ? withAlpha(plotStyle().theme.muted, 0.55)
                                              : plotStyle().category(group.colour);
}

QColor ProfilePlot::colourOf(const LeadCurve& lead) const {
    return lead.colour == LeadCurve::kInk ? plotStyle().theme.ink : plotStyle().category(lead.colour);
}

QPainterPath ProfilePlot::pathOf(std::span<const double> values) const {
    QPainterPath path;
    for (int point = 0; point < series().size(); ++point) {
        if (isMissing(values[point]))
            continue;
        const QPointF position = pixelOf(positions()[point], values[point]);
        if (point == 0 || isMissing(values[point - 1]))
            path.moveTo(position);
        else
            path.lineTo(position);
    }
    return path;
}

void ProfilePlot::drawGroup(QPainter& painter, const CurveGroup& group, Cloud& cloud) const {
    const QColor colour = colourOf(group);
    if (group.rows.size() <= (isOnPage() ? kMostLinesOnPage : kMostLinesOnScreen)) {
        const double alpha = colour.alphaF() * std::clamp(3 / std::sqrt(double(group.rows.size() + 1)), 0.25, 0.8);
        for (const int row : group.rows)
            painter.strokePath(pathOf(m_profiles->row(row)),
                               plotStyle().pen(withAlpha(colour, alpha), isOnPage() ? 0.6 : 1));
        return;
    }
    const double ratio = isOnPage() ? kCloudPixelsPerUnit : devicePixelRatio();
    const double zero = yAxis->coordToPixel(0);
    CloudFrame frame{(area().size() * ratio).toSize(),
                     {},
                     (zero - area().top()) * ratio,
                     (yAxis->coordToPixel(1) - zero) * ratio,
                     plotStyle().px(0.9) * ratio};
    // The grey crowd is painted once. A coloured group changes as the user drags, and must fit into a frame.
    frame.mostCurves = isOnPage() || group.colour == CurveGroup::kMuted ? 6000 : 600;
    for (int point = 0; point < series().size(); ++point)
        frame.x.push_back((pixelOfPoint(point) - area().left()) * ratio);
    if (cloud.frame != frame || cloud.colour != colour)
        cloud = {frame, colour, paintCurveCloud(*m_profiles, group.rows, frame, colour)};
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.drawImage(area(), cloud.image);
}

void ProfilePlot::drawLead(QPainter& painter, const LeadCurve& lead) const {
    const PlotStyle& style = plotStyle();
    const QColor colour = colourOf(lead);
    const ProfileBand& values = lead.values;
    const double cap = style.px(3);
    painter.setPen(style.pen(colour));
    for (int point = 0; point < std::ssize(values.low); ++point) {
        const QPointF low = pixelOf(positions()[point], values.low[point]);
        const QPointF high = pixelOf(positions()[point], values.high[point]);
        if (values.high[point] > values.low[point])
            painter.drawLines({QLineF(low, high), QLineF(low - QPointF(cap, 0), low + QPointF(cap, 0)),
                               QLineF(high - QPointF(cap, 0), high + QPointF(cap, 0))});
    }
    const bool isDense = area().width() < style.px(9) * series().size();
    const QPainterPath path = pathOf(values.middle);
    if (!m_groups.empty())
        painter.strokePath(path, style.pen(withAlpha(style.theme.paper, 0.8), 4.2));
    painter.strokePath(path, style.pen(colour, isDense ? 1.4 : 2.2, lead.dashes));
    for (int point = 0; point < series().size(); ++point) {
        const bool isBridged = std::ranges::count(lead.bridgedPoints, point) > 0;
        if (isMissing(values.middle[point]) ||
            (!isBridged && lead.dashes != Qt::NoPen && (isDense || lead.dashes != Qt::SolidLine)))
            continue;
        painter.setBrush(isBridged ? style.theme.paper : colour);
        const double radius = style.px(isBridged ? 3.2 : isDense ? 1.2 : 2);
        painter.drawEllipse(pixelOf(positions()[point], values.middle[point]), radius, radius);
    }
}

int ProfilePlot::rowNear(QPointF position) const {
    const std::vector<double>& times = positions();
    if (times.size() < 2 || !area().contains(position))
        return -1;
    const double time = xAxis->pixelToCoord(position.x());
    const int after = std::clamp(int(std::ranges::upper_bound(times, time) - times.begin()), 1, series().size() - 1);
    const double share = (time - times[after - 1]) / (times[after] - times[after - 1]);
    int nearest = -1;
    double least = plotStyle().px(6);
    for (const CurveGroup& group : m_groups) {
        // A coloured curve wins over a grey one that is a hair closer.
        const double bonus = group.colour == CurveGroup::kMuted ? 0 : 1;
        for (const int row : group.rows) {
            const double y =
                yAxis->coordToPixel(std::lerp((*m_profiles)(row, after - 1), (*m_profiles)(row, after), share));
            if (const double distance = std::abs(y - position.y()) - bonus; distance < least) {
                least = distance;
                nearest = row;
            }
        }
    }
    return nearest;
}

void ProfilePlot::click(QPointF position, Qt::KeyboardModifiers /*modifiers*/) {
    if (const int row = rowNear(position); row >= 0)
        emit rowClicked(row);
}

QString ProfilePlot::describe(QPointF position) const {
    if (const int row = rowNear(position); row >= 0 && m_labelOf)
        return m_labelOf(row);
    return !series().timed && area().contains(position) ? series().labels.value(pointNear(position.x())) : QString();
}

std::vector<Plot::LegendEntry> ProfilePlot::legend() const {
    std::vector<LegendEntry> entries;
    for (const LeadCurve& lead : m_leads)
        entries.push_back({lead.label, colourOf(lead), lead.dashes});
    for (const CurveGroup& group : m_groups)
        entries.insert(entries.begin() + std::ssize(m_leads), {group.rows.empty() ? "" : group.label, colourOf(group)});
    std::erase_if(entries, [](const LegendEntry& entry) { return entry.text.isEmpty(); });
    return entries;
}

QMarginsF ProfilePlot::leastMargins() const {
    const double logos = m_logos.empty() ? 0 : std::min(plotStyle().px(110), 0.26 * viewport().width());
    return TimePlot::leastMargins() + QMarginsF(0, 0, logos, 0);
}

void ProfilePlot::drawLogos(QPainter& painter) const {
    const PlotStyle& style = plotStyle();
    const double left = area().right() + style.px(12);
    const double each = std::min(style.px(64), (viewport().height() - area().top()) / double(m_logos.size()));
    double top = area().top();
    for (const Logo& logo : m_logos) {
        const QRectF box(left, std::exchange(top, top + each), viewport().width() - left, each);
        // One motif is named by the plot's title.
        const double nameHeight = m_logos.size() > 1 ? style.lineHeight() : 0;
        if (m_logos.size() > 1)
            drawText(painter, box, Qt::AlignTop, logo.name, style.theme.ink);
        drawLogo(painter,
                 {left, box.top() + nameHeight, std::min(box.width(), style.px(14) * logo.frequencies.rows()),
                  std::min(style.px(40), each - nameHeight - style.px(4))},
                 logo.frequencies, style);
    }
}

void ProfilePlot::exchange(PlotContents& field) {
    TimePlot::exchange(field);
    // Only the rows that are drawn go along.
    std::vector<int> rows;
    for (const CurveGroup& group : m_groups)
        rows.insert(rows.end(), group.rows.begin(), group.rows.end());
    sortAndDropRepeats(rows);
    std::vector<CurveGroup> groups = m_groups;
    for (CurveGroup& group : groups)
        for (int& row : group.rows)
            row = positionIn(rows, row);
    Matrix profiles = m_profiles ? m_profiles->select(rows, indexRange(series().size())) : Matrix(0, series().size());
    QStringList labels;
    for (const int row : rows)
        labels << (m_labelOf ? m_labelOf(row) : QString::number(row + 1));
    field("groups", groups);
    field("profiles", profiles);
    field("labels", labels);
    field("leads", m_leads);
    field("logos", m_logos);
    if (!field.isReading())
        return;
    field.require(profiles.columns() == series().size());
    for (const CurveGroup& group : groups)
        field.require(allBelow(group.rows, profiles.rows()));
    for (const LeadCurve& lead : m_leads)
        field.require(std::ssize(lead.values.middle) == series().size() &&
                      lead.values.low.size() == lead.values.high.size() &&
                      std::ssize(lead.values.low) <= series().size() && lead.dashes >= Qt::NoPen &&
                      lead.dashes <= Qt::DashDotLine);
    for (const Logo& logo : m_logos)
        field.require(logo.frequencies.columns() == 4);
    m_profiles = std::make_shared<const Matrix>(std::move(profiles));
    m_labelOf = [labels](int row) { return labels.value(row); };
    m_groups = groups;
    m_clouds.resize(groups.size());
}

void ProfilePlot::writeSourceData(const TableStart& start) const {
    const RowWriter write = start(withPoints({"group", "curve"}));
    for (const LeadCurve& lead : m_leads) {
        write(QStringList{"", lead.label} + tableNumbers(lead.values.middle));
        if (!lead.values.low.empty()) {
            write(QStringList{"lowest replicate", lead.label} + tableNumbers(lead.values.low));
            write(QStringList{"highest replicate", lead.label} + tableNumbers(lead.values.high));
        }
    }
    for (const CurveGroup& group : m_groups)
        for (const int row : group.rows)
            write(QStringList{group.label, m_labelOf(row)} + tableNumbers(m_profiles->row(row)));
}

QString ProfilePlot::explanation() const {
    return QString(m_groups.empty() ? "" : "Each thin line is one gene’s expression, centred on its mean. ") +
           (std::ranges::any_of(m_leads, [](const LeadCurve& lead) { return !lead.values.low.empty(); })
                ? "Whiskers span the replicates. "
                : "") +
           (shownWindow() ? "The time window is outlined. " : "") +
           (m_logos.empty() ? "" : "Logos show the motifs, with letters up to two bits high.");
}

} // namespace coregulon
