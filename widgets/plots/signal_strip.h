#pragma once

#include "core/explore/window_explorer.h"
#include "widgets/plots/time_plot.h"

namespace coregulon {

/// How much signal each window holds: a row for each length, and a cell at each window's middle.
class SignalStrip : public TimePlot {
    Q_OBJECT

public:
    SignalStrip();

    /// `wording` says a strength in words.
    void setSignals(const Series& series, std::vector<WindowSignal> windows, std::function<QString(double)> wording);
    void mark(Window window);
    [[nodiscard]] QRectF cellOf(Window window) const;

    [[nodiscard]] QSize sizeHint() const override { return {300, qRound(plotStyle().px(54))}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {120, sizeHint().height()}; }

    void exchange(PlotContents& field) override;
    void writeSourceData(const TableStart& start) const override;
    [[nodiscard]] QString explanation() const override;

protected:
    [[nodiscard]] QMarginsF leastMargins() const override;
    void click(QPointF position, Qt::KeyboardModifiers modifiers) override;
    [[nodiscard]] QString describe(QPointF position) const override;

private:
    [[nodiscard]] const WindowSignal* signalAt(QPointF position) const;

    std::vector<WindowSignal> m_windows;
    std::function<QString(double)> m_wording;
    Window m_marked;
};

} // namespace coregulon
