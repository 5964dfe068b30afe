#pragma once

#include "app/gui/figures/figure_preview.h"

namespace coregulon::gui {

/// A preview on which panels are picked, moved and resized.
class FigureCanvas : public FigurePreview {
    Q_OBJECT

public:
    FigureCanvas();

    void mark(int panel);
    [[nodiscard]] QRectF boxOf(const Panel::Place& place) const;

signals:
    void picked(int panel);
    void placed(const coregulon::Panel::Place& place);
    void removalWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] bool hasMark() const { return m_marked >= 0 && m_marked < std::ssize(figure().panels); }
    /// The marked panel's edges under the pointer.
    [[nodiscard]] Qt::Edges edgesAt(QPointF position) const;
    /// With no edges the whole panel moves. `shift` is in shares of the page.
    [[nodiscard]] Panel::Place shifted(Qt::Edges edges, QPointF shift) const;

    int m_marked = -1;
    QPointF m_pressedAt;
    Qt::Edges m_edges;
    std::optional<Panel::Place> m_dragged;
};

} // namespace coregulon::gui
