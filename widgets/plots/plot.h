#pragma once

#include "core/io/tables.h"
#include "widgets/plots/plot_host.h"
#include "widgets/style/plot_style.h"

#include <qcustomplot.h>

#include <functional>

namespace coregulon {

class PlotContents;

/// The base of every plot and diagram: style, zoom, tooltips, and a menu to copy and export.
///
/// A subclass draws in functions that it hands to addDrawing(), and takes all sizes from plotStyle(). That is what
/// lets paintInto() lay the same picture out again on a page.
class Plot : public QCustomPlot {
    Q_OBJECT

public:
    explicit Plot(const QString& name);

    /// Lays the plot out on a page, after which it is of no more use on the screen.
    void paintInto(QCPPainter& painter, QSize size, const PlotStyle& style);
    void resetZoom();
    /// The title of its panel in a figure, and what the legend should say of these particular data.
    void setSubject(const QString& subject, const QString& details = {}) {
        m_subject = subject;
        m_details = details;
    }
    [[nodiscard]] QString subject() const { return m_subject.isEmpty() ? accessibleName() : m_subject; }
    [[nodiscard]] QString draftLegend() const {
        return (subject() + ". " + m_details + ' ' + explanation()).simplified();
    }
    [[nodiscard]] bool isEmpty() const { return !m_emptyText.isEmpty(); }

    /// See Panel::tallness.
    [[nodiscard]] virtual double tallness() const { return 1; }
    /// Where a value that the user would read off the x axis lies on it.
    [[nodiscard]] virtual double xOf(double value) const { return value; }
    virtual void exchange(PlotContents& field);
    /// The numbers behind a plot that was made from a panel, once it has been painted.
    virtual void writeSourceData(const TableStart& start) const = 0;
    /// How to read this kind of plot.
    [[nodiscard]] virtual QString explanation() const = 0;

    [[nodiscard]] QSize sizeHint() const override { return {300, 200}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {120, 80}; }

protected:
    using Draw = std::function<void(QPainter&)>;
    enum class Symbol { Circle, Triangle, Diamond, Square };
    struct LegendEntry {
        QString text;
        QColor colour;
        Qt::PenStyle line = Qt::NoPen;
        Symbol symbol = Symbol::Square; ///< If there is no line.
    };

    /// "main" is drawn over the grid. "overlay" is buffered, and can be redrawn alone. Both are clipped to the axes,
    /// and "legend" is not.
    void addDrawing(const QString& layerName, Draw draw);
    /// What the axes show before any zoom, and what zoom is kept within.
    void setExtent(QCPRange x, QCPRange y);
    /// For a diagram: no axes, and a canvas() to lay out in.
    void hideAxes();
    /// Shown in place of a picture.
    void setEmptyText(const QString& text);
    void redraw() { replot(rpQueuedReplot); }

    [[nodiscard]] const PlotStyle& plotStyle() const { return m_style; }
    [[nodiscard]] bool isOnPage() const { return m_isOnPage; }
    [[nodiscard]] QRectF area() const { return axisRect()->rect(); }
    [[nodiscard]] QPointF pixelOf(double x, double y) const { return {xAxis->coordToPixel(x), yAxis->coordToPixel(y)}; }
    /// The whole extent in pixels, which is larger than area() when zoomed in.
    [[nodiscard]] QRectF canvas() const;
    void drawSymbol(QPainter& painter, Symbol symbol, QPointF centre, const QColor& colour, double pixels = 5.5) const;
    void drawText(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
                  const QColor& colour) const;

    /// In the left margin, for rows that are one unit high from 0 on. marginFor() is the room that they need.
    void drawRowLabels(QPainter& painter, const QStringList& labels) const;
    [[nodiscard]] double marginFor(const QStringList& labels) const;

    /// Stands above the least margins, in as many lines as it needs.
    [[nodiscard]] virtual std::vector<LegendEntry> legend() const { return {}; }
    /// The least room around the axes, in the style's units.
    [[nodiscard]] virtual QMarginsF leastMargins() const;
    /// Return true to take over a drag, which otherwise pans.
    virtual bool beginDrag(QPointF /*position*/) { return false; }
    virtual void drag(QPointF /*position*/) {}
    virtual void click(QPointF /*position*/, Qt::KeyboardModifiers /*modifiers*/) {}
    virtual void hover(QPointF /*position*/) {}
    [[nodiscard]] virtual QString describe(QPointF /*position*/) const { return {}; }
    /// Called before each layout, on screen or on a page.
    virtual void prepare() {}

    void updateLayout() override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

    void zoom(double factor, QPointF centre);
    void pan(QPointF pixels);

private:
    enum class Gesture { None, Pressed, Dragging, Panning };

    void wear(const PlotStyle& style);
    void keepWithinExtent();
    /// Returns the legend’s height.
    double placeLegend();
    void drawLegend(QPainter& painter) const;
    void askHost(void (PlotHost::*request)(Plot&));
    void showButtons();

    PlotStyle m_style;
    bool m_isOnPage = false;
    QCPRange m_xExtent{0, 1};
    QCPRange m_yExtent{0, 1};
    QString m_emptyText;
    QString m_subject;
    QString m_details;
    QWidget* m_buttons = nullptr;
    std::vector<std::pair<LegendEntry, QRectF>> m_legend;
    Gesture m_gesture = Gesture::None;
    QPointF m_lastPosition;
};

} // namespace coregulon
