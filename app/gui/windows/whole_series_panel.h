#pragma once

#include "app/gui/document/job_lane.h"
#include "app/gui/windows/window_context.h"
#include "widgets/controls/building_blocks.h"
#include "widgets/plots/profile_plot.h"

namespace coregulon::gui {

/// The representative's partners and their best rule in the window, beside those over the whole series.
class WholeSeriesPanel : public QWidget {
public:
    WholeSeriesPanel();
    void setContext(const WindowContext& context);

protected:
    void showEvent(QShowEvent* /*event*/) override { setContext(m_context); }

private:
    struct Side {
        QLabel* heading = new LineLabel(TextRole::Heading);
        QLabel* rule = makeParagraph();
        ProfilePlot* plot = nullptr;
    };

    void fill(const Side& side, const QString& title, const LiveCluster& partners) const;

    WindowContext m_context;
    Side m_local{.plot = new ProfilePlot("Partners in the window")};
    Side m_whole{.plot = new ProfilePlot("Partners over the whole series")};
    JobLane m_lane;
};

} // namespace coregulon::gui
