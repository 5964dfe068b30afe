#include "widgets/plots/module_map.h"

#include "core/base/text.h"
#include "widgets/plots/plot_contents.h"

namespace coregulon {

template <>
struct cbor::Fields<ModuleStep> {
    static constexpr bool packed = true;
    static void list(ModuleStep& value, auto& field) {
        field("change", value.change);
        field("strength", value.strength);
    }
};

template <>
struct cbor::Fields<ModuleRow> {
    static void list(ModuleRow& value, auto& field) {
        field("label", value.label);
        field("sentence", value.sentence);
        field("window", value.window);
        field("steps", value.steps);
    }
};

namespace {

constexpr size_t kMostInFigure = 60;

} // namespace

ModuleMap::ModuleMap() : TimePlot("Modules in time") {
    yAxis->setVisible(false);
    addDrawing("main", [this](QPainter& painter) {
        for (const int place : shownPlaces())
            drawRow(painter, place);
    });
    addDrawing("legend", [this](QPainter& painter) { drawLabels(painter); });
}

void ModuleMap::setModules(const std::shared_ptr<const RuleCatalogue>& catalogue, std::vector<int> modules) {
    m_rowOf = [catalogue](int module) {
        return ModuleRow{catalogue->name(module, " + "), catalogue->sentence(module), catalogue->cluster(module).window,
                         catalogue->steps(module)};
    };
    m_modules = std::move(modules);
    m_firstLabels.clear();
    for (const int module : std::span(m_modules).first(std::min(m_modules.size(), kMostInFigure)))
        m_firstLabels << catalogue->name(module, " + ");
    m_firstPlace = 0;
    setSeries(catalogue->part().series, {0, 1});
    setEmptyText(m_modules.empty() ? "No module passes the filters." : "");
}

void ModuleMap::mark(std::vector<int> modules) {
    m_marked = std::move(modules);
    const auto found = std::ranges::find(m_modules, m_marked.empty() ? -1 : m_marked.back());
    const double place = double(found - m_modules.begin());
    scrollTo(found == m_modules.end() ? m_firstPlace : std::clamp(m_firstPlace, place - rowsThatFit() + 1, place));
}

void ModuleMap::scrollTo(double firstPlace) {
    m_firstPlace = std::clamp(firstPlace, 0.0, double(std::max(0, int(m_modules.size()) - rowsThatFit())));
    redraw();
}

int ModuleMap::rowsThatFit() const {
    return std::max(1, int(area().height() / (plotStyle().lineHeight() * 0.95)));
}

std::vector<int> ModuleMap::shownPlaces() const {
    return indexRange(std::clamp(int(m_modules.size()) - int(m_firstPlace), 0, rowsThatFit()), int(m_firstPlace));
}

QRectF ModuleMap::rowBox(int place) const {
    const double rowHeight =
        std::min(2 * plotStyle().lineHeight(), area().height() / std::clamp(int(m_modules.size()), 1, rowsThatFit()));
    return {area().left(), area().top() + (place - int(m_firstPlace)) * rowHeight, area().width(), rowHeight};
}

QMarginsF ModuleMap::leastMargins() const {
    QMarginsF margins = TimePlot::leastMargins();
    margins.setLeft(std::max(margins.left(), marginFor(m_firstLabels)));
    return margins;
}

void ModuleMap::drawRow(QPainter& painter, int place) const {
    const PlotStyle& style = plotStyle();
    const int module = m_modules[place];
    const QRectF row = rowBox(place).adjusted(0, style.px(1.2), 0, -style.px(1.2));
    const auto boxOf = [&](int first, int last) {
        return QRectF(QPointF(pixelOfPoint(first), row.top()), QPointF(pixelOfPoint(last), row.bottom()));
    };
    painter.fillRect(boxOf(0, series().size() - 1), style.tint(style.theme.border, 0.3));
    const auto [label, sentence, window, steps] = m_rowOf(module);
    for (int step = 0; step < int(steps.size()); ++step) {
        const auto [change, strength] = steps[step];
        if (strength <= 0)
            continue;
        const double shade = (0.15 + 0.85 * std::sqrt(std::abs(change))) * (0.15 + 0.85 * strength * strength);
        const QRectF box = boxOf(step, step + 1);
        painter.fillRect(box, style.diverging(std::copysign(shade, change)));
        // An arrowhead says the same as the colour.
        const double size = style.px(2.6);
        if (shade < 0.3 || box.width() < 3 * size)
            continue;
        const double tip = std::copysign(size, -change);
        painter.setPen(Qt::NoPen);
        painter.setBrush(style.theme.paper);
        painter.drawPolygon(QPolygonF({{0, tip}, {-1.2 * size, -tip}, {1.2 * size, -tip}}).translated(box.center()));
    }

    painter.setPen(style.pen(style.theme.ink, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(boxOf(window.start, window.last()));
}

void ModuleMap::drawLabels(QPainter& painter) const {
    const PlotStyle& style = plotStyle();
    const std::vector<int> places = shownPlaces();
    for (const int place : places) {
        const QRectF box(0, rowBox(place).top(), area().left(), rowBox(place).height());
        if (std::ranges::count(m_marked, m_modules[place]) > 0)
            painter.fillRect(box, style.theme.selection);
        drawText(painter, box.adjusted(style.px(2), 0, -style.px(4), 0), Qt::AlignRight | Qt::AlignVCenter,
                 m_rowOf(m_modules[place]).label, style.theme.ink);
    }
    if (!isOnPage() && !places.empty() && places.size() < m_modules.size())
        drawText(painter, QRectF(viewport()).adjusted(0, 0, 0, -style.px(1)), Qt::AlignBottom,
                 QString("%1–%2 of %3, scroll for more")
                     .arg(places.front() + 1)
                     .arg(places.back() + 1)
                     .arg(groupedNumber(std::ssize(m_modules))),
                 style.theme.muted);
}

int ModuleMap::moduleAt(QPointF position) const {
    for (const int place : shownPlaces())
        if (position.y() >= rowBox(place).top() && position.y() < rowBox(place).bottom())
            return m_modules[place];
    return -1;
}

void ModuleMap::click(QPointF position, Qt::KeyboardModifiers modifiers) {
    if (const int module = moduleAt(position); module >= 0)
        emit moduleClicked(module, modifiers);
}

QString ModuleMap::describe(QPointF position) const {
    const int module = moduleAt(position);
    return module >= 0 ? m_rowOf(module).sentence : QString();
}

void ModuleMap::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier))
        Plot::wheelEvent(event);
    else
        scrollTo(m_firstPlace - event->angleDelta().y() / 40.0);
}

void ModuleMap::keyPressEvent(QKeyEvent* event) {
    const int step = int(event->key() == Qt::Key_Down) - int(event->key() == Qt::Key_Up);
    if (step == 0 || m_modules.empty()) {
        TimePlot::keyPressEvent(event);
        return;
    }
    const int place = m_marked.empty() ? -step : int(std::ranges::find(m_modules, m_marked.back()) - m_modules.begin());
    emit moduleClicked(m_modules[std::clamp(place + step, 0, int(m_modules.size()) - 1)], {});
}

std::vector<Plot::LegendEntry> ModuleMap::legend() const {
    const PlotStyle& style = plotStyle();
    return {{"Rises ▲", style.rise()}, {"Falls ▼", style.fall()}, {"Best window", style.theme.ink, Qt::SolidLine}};
}

void ModuleMap::exchange(PlotContents& field) {
    TimePlot::exchange(field);
    // From the top row in view on.
    std::vector<ModuleRow> rows;
    std::vector<int> marked;
    for (size_t place = size_t(m_firstPlace); place < m_modules.size() && rows.size() < kMostInFigure; ++place) {
        if (std::ranges::count(m_marked, m_modules[place]) > 0)
            marked.push_back(int(rows.size()));
        rows.push_back(m_rowOf(m_modules[place]));
    }
    field("rows", rows);
    field("marked", marked);
    if (!field.isReading())
        return;
    for (const ModuleRow& row : rows) {
        field.require(fits(row.window) && std::ssize(row.steps) < series().size());
        m_firstLabels << row.label;
    }
    m_modules = indexRange(int(rows.size()));
    m_marked = marked;
    m_rowOf = [rows](int module) { return rows[module]; };
}

void ModuleMap::writeSourceData(const TableStart& start) const {
    const RowWriter write =
        start({"module", "rule", "from", "to", numeric("relative_change"), numeric("relative_strength")});
    for (const int place : shownPlaces()) {
        const ModuleRow row = m_rowOf(m_modules[place]);
        for (int step = 0; step < std::ssize(row.steps); ++step)
            write({row.label, row.sentence, series().labels[step], series().labels[step + 1],
                   tableNumber(row.steps[step].change), tableNumber(row.steps[step].strength)});
    }
}

QString ModuleMap::explanation() const {
    return QString("Each of the %1 rows is a module, coloured wherever it has a rule by whether the mean of its genes "
                   "rises or falls. Paler steps have a smaller change or a weaker rule. The window of its best rule is "
                   "outlined.")
        .arg(shownPlaces().size());
}

} // namespace coregulon
