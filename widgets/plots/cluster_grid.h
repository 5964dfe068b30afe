#pragma once

#include "core/explore/profile_summary.h"
#include "widgets/plots/plot.h"

namespace coregulon {

struct ClusterTile {
    QString title;
    QString size;
    QString rule; ///< Empty if it has none.
    QString description;
    std::vector<double> times;
    ProfileBand shape;
};

/// Clusters as small multiples, in rows that scroll.
class ClusterGrid : public Plot {
    Q_OBJECT

public:
    ClusterGrid();

    using Plot::setEmptyText;
    /// Tiles are asked for only once they are seen.
    void setTiles(int count, std::function<ClusterTile(int)> tileOf);
    void mark(int tile);
    [[nodiscard]] int count() const { return m_count; }
    [[nodiscard]] QRectF boxOf(int tile) const;

    void exchange(PlotContents& field) override;
    void writeSourceData(const TableStart& start) const override;
    [[nodiscard]] QString explanation() const override;

signals:
    void tilePicked(int tile);

protected:
    void click(QPointF position, Qt::KeyboardModifiers modifiers) override;
    [[nodiscard]] QString describe(QPointF position) const override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int columns() const;
    [[nodiscard]] int rows() const;
    [[nodiscard]] std::vector<int> shownTiles() const;
    [[nodiscard]] int tileAt(QPointF position) const;
    void drawTile(QPainter& painter, int index) const;

    int m_count = 0;
    std::function<ClusterTile(int)> m_tileOf;
    int m_marked = -1;
    int m_firstRow = 0;
    int m_wheelAngle = 0;
};

} // namespace coregulon
