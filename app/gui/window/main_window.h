#pragma once

#include "app/gui/figures/figure_actions.h"
#include "app/gui/start/project_actions.h"
#include "widgets/controls/notices.h"
#include "widgets/plots/plot_host.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace coregulon::gui {

class GeneSearch;
class Page;
class Sidebar;

class MainWindow : public QMainWindow, public PlotHost {
public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Workbench& workbench() { return m_workbench; }
    /// A project is opened, and anything else goes to the wizard.
    void openPaths(const QStringList& paths);
    void showPage(const QString& title);

    void copyPlot(Plot& plot) override { m_figures.copyPlot(plot); }
    void exportPlot(Plot& plot) override { m_figures.exportPlot(plot); }
    void addToFigure(Plot& plot) override { m_figures.addToFigure(plot); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPages();
    void addFileMenu();
    void addOtherMenus();
    void updateHeader();
    void offerRecovery();

    Workbench m_workbench;
    ProjectActions m_actions{m_workbench, *this};
    FigureActions m_figures{m_workbench, *this};
    Sidebar* m_sidebar = nullptr;
    GeneSearch* m_search = nullptr;
    QStackedWidget* m_pages = new QStackedWidget;
    QLabel* m_heading = makeLabel({}, TextRole::Title);
    QLabel* m_simulated = makeLabel("Simulated data", TextRole::Badge);
    Notice* m_recoveryOffer = new Notice(Notice::Shape::Banner);
    bool m_mayClose = false;
};

} // namespace coregulon::gui
