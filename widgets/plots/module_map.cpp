#include "widgets/plots/module_map.h"

#include "core/base/text.h"

namespace coregulon {

ModuleMap::ModuleMap() : TimePlot("Modules in time") {
    yAxis->setVisible(false);
    addDrawing("main", [this](QPainter& painter) {
        for (const int place : shownPlaces())
            drawRow(painter, place);
    });
    addDrawing("legend", [this](QPainter& painter) { drawLabels(painter); });
}

void ModuleMap::setModules(std::shared_ptr<const RuleCatalogue> catalogue, std::vector<int> modules) {
    m_catalogue = std::move(catalogue);
    m_modules = std::move(modules);
    m_firstPlace = 0;
    setSeries(m_catalogue->part().series, {0, 1});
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

QString ModuleMap::labelOf(int module) const {
    return m_catalogue->name(module, " + ");
}

QMarginsF ModuleMap::leastMargins() const {
    QMarginsF margins = TimePlot::leastMargins();
    double widest = 0;
    for (const int module : std::span(m_modules).first(std::min<size_t>(m_modules.size(), 60)))
        widest = std::max(widest, plotStyle().widthOf(labelOf(module)));
    margins.setLeft(std::min(widest + plotStyle().px(12), 0.3 * viewport().width()));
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
    const std::vector<ModuleStep> steps = m_catalogue->steps(module);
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
    const Window window = m_catalogue->cluster(module).window;
    painter.setPen(style.pen(style.theme.ink, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(boxOf(window.start, window.last()));
}

void ModuleMap::drawLabels(QPainter& painter) const {
    const PlotStyle& style = plotStyle();
    const std::vector<int> places = shownPlaces();
    for (const int place : places) {
        const QRectF box(0, rowBox(place).top(), area().left(), rowBox(place).height());
        if (!isOnPage() && std::ranges::count(m_marked, m_modules[place]) > 0)
            painter.fillRect(box, style.theme.selection);
        drawText(painter, box.adjusted(style.px(2), 0, -style.px(4), 0), Qt::AlignRight | Qt::AlignVCenter,
                 labelOf(m_modules[place]), style.theme.ink);
    }
    if (!places.empty() && places.size() < m_modules.size())
        drawText(painter, QRectF(viewport()).adjusted(0, 0, 0, -style.px(1)), Qt::AlignBottom,
                 QString("%1–%2 of %3%4")
                     .arg(places.front() + 1)
                     .arg(places.back() + 1)
                     .arg(groupedNumber(std::ssize(m_modules)), isOnPage() ? "" : ", scroll for more"),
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
    return module >= 0 ? m_catalogue->sentence(module) : QString();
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
    return {{"▲ Rises", style.rise()},
            {"▼ Falls", style.fall()},
            {"Window of the best rule", style.theme.ink, Qt::SolidLine}};
}

} // namespace coregulon
