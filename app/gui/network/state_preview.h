#pragma once

#include "app/gui/document/job_lane.h"
#include "core/project/analyses.h"
#include "widgets/controls/building_blocks.h"
#include "widgets/plots/sample_plots.h"

namespace coregulon::gui {

/// Beside the settings: how they cut the values into three states, and how long the run would take.
class StatePreview : public QWidget {
public:
    explicit StatePreview(std::shared_ptr<const Dataset> dataset);
    void preview(const NetworkSettings& settings);

private:
    std::shared_ptr<const Dataset> m_dataset;
    JobLane m_lane;
    HistogramPlot* m_histogram = new HistogramPlot("The three states");
    QLabel* m_summary = makeParagraph();
};

} // namespace coregulon::gui
