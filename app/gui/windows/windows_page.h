#pragma once

#include "app/gui/page/page.h"
#include "app/gui/windows/window_findings.h"
#include "widgets/controls/step_slider.h"
#include "widgets/plots/profile_heat_map.h"
#include "widgets/plots/signal_strip.h"

#include <QCheckBox>

namespace coregulon::gui {

class WindowsPage : public Page {
public:
    explicit WindowsPage(Workbench& workbench);
    [[nodiscard]] Progress progress() const override {
        return project().pinnedWindows.empty() ? Progress::NotYet : Progress::Done;
    }

protected:
    void refresh() override;

private:
    void connectControls();
    void loadSeries();
    void showSeries(std::shared_ptr<const WindowExplorer> explorer);
    void explainRules();
    void moveWindow(Window window);
    void explore();
    void showMarked();
    void shareMarked();
    void togglePin();
    void updateControls();
    [[nodiscard]] PinnedWindow pin() const { return {m_explorer->series().name, m_window}; }

    std::shared_ptr<const Dataset> m_data;
    std::shared_ptr<const ModuleAnalysis> m_modules;
    std::vector<Series> m_allSeries;
    std::shared_ptr<const WindowExplorer> m_explorer;
    Window m_window;
    bool m_userMovedWindow = false;
    JobLane m_seriesLane;
    JobLane m_signalLane;
    JobLane m_liveLane;

    QComboBox* m_series = makeChoice("Series");
    QComboBox* m_style = makeChoice("Show as", {"Curves", "Heat map"});
    StepSlider* m_threshold;
    QCheckBox* m_showsReplicates = new QCheckBox("Replicates");
    QCheckBox* m_showsSelection = new QCheckBox("Selected genes");
    QPushButton* m_pin = makeButton("Pin window");
    QPushButton* m_release = makeButton({}, ButtonRole::Link);
    QLabel* m_span = makeLabel({}, TextRole::Heading);
    QLabel* m_chance = new LineLabel(TextRole::Muted);
    QStackedWidget* m_plots = new QStackedWidget;
    ProfilePlot* m_curves = new ProfilePlot("All profiles");
    ProfileHeatMap* m_heatMap = new ProfileHeatMap("Heat map of all profiles");
    SignalStrip* m_strip = new SignalStrip;
    WindowFindings* m_findings;
};

} // namespace coregulon::gui
