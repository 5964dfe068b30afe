#pragma once

#include "core/modules/clusters.h"
#include "core/prepare/profiles.h"
#include "widgets/plots/plot.h"

namespace coregulon {

/// A plot along the times of a series, with a window marked on it that the user may be allowed to move.
class TimePlot : public Plot {
    Q_OBJECT

public:
    explicit TimePlot(const QString& name);

    [[nodiscard]] const Series& series() const { return m_series; }
    [[nodiscard]] std::optional<Window> shownWindow() const { return m_window; }
    /// Does not emit windowMoved().
    void showWindow(std::optional<Window> window);
    void setWindowMovable(bool isMovable) { m_isMovable = isMovable; }
    [[nodiscard]] double pixelOfPoint(int point) const { return xAxis->coordToPixel(m_positions[point]); }
    [[nodiscard]] double xOf(double time) const override;

    void exchange(PlotContents& field) override;

signals:
    void windowMoved(coregulon::Window window);

protected:
    void setSeries(const Series& series, QCPRange yExtent);
    /// The true times or, where those would crowd the first points together, 0, 1, 2 …
    [[nodiscard]] const std::vector<double>& positions() const { return m_positions; }
    [[nodiscard]] bool fits(Window window) const {
        return window.start >= 0 && window.length > 0 && window.length <= m_series.size() - window.start;
    }
    /// Those given, and then one for each point.
    [[nodiscard]] std::vector<Heading> withPoints(std::vector<Heading> headings) const;
    [[nodiscard]] int pointNear(double x) const;

    [[nodiscard]] QMarginsF leastMargins() const override;
    bool beginDrag(QPointF position) override;
    void drag(QPointF position) override;
    void hover(QPointF position) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Grip { Outside, Inside, Start, End };

    [[nodiscard]] Grip gripAt(double x) const;
    void moveWindow(Window window);
    void drawWindow(QPainter& painter) const;

    void placePoints();

    Series m_series;
    bool m_isEvenlySpaced = false;
    std::vector<double> m_positions;
    QSharedPointer<QCPAxisTicker> m_trueTicker = xAxis->ticker();
    std::optional<Window> m_window;
    bool m_isMovable = false;
    Grip m_grip = Grip::Outside;
    int m_anchor = 0; ///< The point that stays put or, when moving, the grabbed point's place in the window.
};

} // namespace coregulon
