#pragma once

#include "app/gui/document/workbench.h"

class QWidget;

namespace coregulon {
class Plot;
}

namespace coregulon::gui {

/// What can be done with a plot or a figure, from whichever page.
class FigureActions : public QObject {
public:
    FigureActions(Workbench& workbench, QWidget& window);

    /// The project's figure that new panels go to; −1 if it has none.
    [[nodiscard]] int current() const { return std::min(m_current, int(m_workbench.project().figures.size()) - 1); }
    void setCurrent(int figure) { m_current = figure; }

    void copyPlot(Plot& plot);
    void exportPlot(Plot& plot);
    void addToFigure(Plot& plot);
    void addEmptyFigure() { addFigure({{}, preferredPage(), {}}, "add a figure"); }
    void addOverview();
    void exportFigure(const Figure& figure, QWidget* parent);
    void showMethods();
    void exportEverything();

private:
    /// The journal of the last export.
    [[nodiscard]] static PageSettings preferredPage();
    [[nodiscard]] static Figure figureOf(Plot& plot);
    void addFigure(Figure figure, const QString& action);

    Workbench& m_workbench;
    QWidget& m_window;
    int m_current = 0;
    JobLane m_copyLane;
};

} // namespace coregulon::gui
