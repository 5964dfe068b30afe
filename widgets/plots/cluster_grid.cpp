#include "widgets/plots/cluster_grid.h"

#include "widgets/plots/plot_contents.h"

namespace coregulon {

template <>
struct cbor::Fields<ClusterTile> {
    static void list(ClusterTile& value, auto& field) {
        field("title", value.title);
        field("size", value.size);
        field("rule", value.rule);
        field("description", value.description);
        field("times", value.times);
        field("shape", value.shape);
    }
};

ClusterGrid::ClusterGrid() : Plot("Clusters") {
    hideAxes();
    addDrawing("main", [this](QPainter& painter) {
        for (const int tile : shownTiles())
            drawTile(painter, tile);
    });
}

void ClusterGrid::setTiles(int count, std::function<ClusterTile(int)> tileOf) {
    m_count = count;
    m_tileOf = std::move(tileOf);
    m_firstRow = 0;
    redraw();
}

void ClusterGrid::mark(int tile) {
    m_marked = tile;
    if (tile >= 0)
        m_firstRow = std::clamp(m_firstRow, std::max(0, tile / columns() - rows() + 1), tile / columns());
    redraw();
}

int ClusterGrid::columns() const {
    return std::max(1, int(area().width() / plotStyle().px(140)));
}

int ClusterGrid::rows() const {
    return std::max(1, int(area().height() / plotStyle().px(92)));
}

std::vector<int> ClusterGrid::shownTiles() const {
    const int first = m_firstRow * columns();
    return indexRange(std::clamp(m_count - first, 0, rows() * columns()), first);
}

QRectF ClusterGrid::boxOf(int tile) const {
    const QSizeF size(canvas().width() / columns(), canvas().height() / rows());
    const auto [row, column] = std::div(tile, columns());
    const double gap = plotStyle().px(3);
    return QRectF(canvas().topLeft() + QPointF(column * size.width(), (row - m_firstRow) * size.height()), size)
        .adjusted(gap, gap, -gap, -gap);
}

void ClusterGrid::drawTile(QPainter& painter, int index) const {
    const PlotStyle& style = plotStyle();
    const ClusterTile tile = m_tileOf(index);
    const bool isMarked = index == m_marked;
    painter.setPen(style.pen(isMarked ? style.theme.accent : style.theme.border, isMarked ? 1.8 : 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(boxOf(index), style.px(5), style.px(5));

    const QRectF inner = boxOf(index).marginsRemoved(QMarginsF(7, 4, 7, 4) * style.scale);
    drawText(painter, inner, Qt::AlignTop | Qt::AlignRight, tile.size, style.theme.muted);
    drawText(painter, inner, Qt::AlignBottom, tile.rule, style.theme.ink);
    painter.setFont(style.boldFont());
    drawText(painter, inner.adjusted(0, 0, -style.widthOf(tile.size + ' '), 0), Qt::AlignTop, tile.title,
             style.theme.ink);
    painter.setFont(style.font);
    if (isMissing(tile.shape.middle[0]))
        return;

    const QRectF box = inner.adjusted(0, style.lineHeight() + style.px(2), 0, -style.lineHeight() - style.px(2));
    const double low = std::ranges::min(tile.shape.low);
    const double high = std::ranges::max(tile.shape.high);
    const auto lineOf = [&](const std::vector<double>& values) {
        QPolygonF line;
        for (size_t point = 0; point < values.size(); ++point)
            line << QPointF(box.left() + box.width() * (tile.times[point] - tile.times.front()) /
                                             (tile.times.back() - tile.times.front()),
                            box.bottom() - box.height() * (values[point] - low) / (high - low));
        return line;
    };
    const QColor colour = tile.rule.isEmpty() ? style.theme.muted : style.category(0);
    QPolygonF band = lineOf(tile.shape.high);
    std::ranges::reverse(band);
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.tint(colour, 0.22));
    painter.drawPolygon(band + lineOf(tile.shape.low));
    painter.setPen(style.pen(colour, 1.6));
    painter.drawPolyline(lineOf(tile.shape.middle));
}

int ClusterGrid::tileAt(QPointF position) const {
    for (const int tile : shownTiles())
        if (boxOf(tile).contains(position))
            return tile;
    return -1;
}

void ClusterGrid::click(QPointF position, Qt::KeyboardModifiers /*modifiers*/) {
    if (const int tile = tileAt(position); tile >= 0)
        emit tilePicked(tile);
}

QString ClusterGrid::describe(QPointF position) const {
    const int tile = tileAt(position);
    return tile >= 0 ? m_tileOf(tile).description : QString();
}

void ClusterGrid::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        Plot::wheelEvent(event);
        return;
    }
    // A trackpad sends a notch in many small parts.
    const auto [notches, rest] = std::div(m_wheelAngle + event->angleDelta().y(), 120);
    m_wheelAngle = rest;
    m_firstRow = std::clamp(m_firstRow - notches, 0, std::max(0, (m_count - 1) / columns() - rows() + 1));
    redraw();
}

void ClusterGrid::keyPressEvent(QKeyEvent* event) {
    const QHash<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns()}, {Qt::Key_Down, columns()}};
    if (steps.contains(event->key()) && m_count > 0)
        emit tilePicked(std::clamp(m_marked + steps[event->key()], 0, m_count - 1));
    else
        Plot::keyPressEvent(event);
}

void ClusterGrid::exchange(PlotContents& field) {
    Plot::exchange(field);
    constexpr int kMostInFigure = 48;
    const int first = m_firstRow * columns();
    std::vector<ClusterTile> tiles;
    for (int tile = first; tile < std::min(m_count, first + kMostInFigure); ++tile)
        tiles.push_back(m_tileOf(tile));
    int marked = m_marked - first;
    field("tiles", tiles);
    field("marked", marked);
    if (!field.isReading())
        return;
    for (const ClusterTile& tile : tiles)
        field.require(!tile.times.empty() && tile.shape.low.size() == tile.times.size() &&
                      tile.shape.middle.size() == tile.times.size() && tile.shape.high.size() == tile.times.size());
    setTiles(int(tiles.size()), [tiles](int tile) { return tiles[tile]; });
    m_marked = marked;
}

void ClusterGrid::writeSourceData(const TableStart& start) const {
    const RowWriter write =
        start({"cluster", "size", "rule", numeric("time"), numeric("low"), numeric("median"), numeric("high")});
    for (const int index : shownTiles()) {
        const ClusterTile tile = m_tileOf(index);
        for (size_t point = 0; point < tile.times.size(); ++point)
            write(QStringList{tile.title, tile.size, tile.rule} +
                  tableNumbers(std::array{tile.times[point], tile.shape.low[point], tile.shape.middle[point],
                                          tile.shape.high[point]}));
    }
}

QString ClusterGrid::explanation() const {
    return "Each tile is a cluster within the time window: the median and the middle 80% of its genes, each scaled to "
           "the same spread.";
}

} // namespace coregulon
