#pragma once

#include "app/gui/document/document.h"
#include "app/gui/document/job_lane.h"
#include "app/gui/windows/window_context.h"
#include "widgets/controls/building_blocks.h"
#include "widgets/plots/overlap_diagram.h"

namespace coregulon::gui {

/// The pinned windows, and how the representative's partners in them overlap.
class PinnedPanel : public QWidget {
    Q_OBJECT

public:
    explicit PinnedPanel(Document& document);
    void setContext(const WindowContext& context);
    void refresh() { setContext(m_context); }
    /// Those of the series in hand.
    [[nodiscard]] std::vector<Window> windows() const;

signals:
    void windowPicked(coregulon::Window window);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    Document& m_document;
    WindowContext m_context;
    QLabel* m_heading = new LineLabel(TextRole::Heading);
    QComboBox* m_goTo = makeChoice("Go to a pinned window");
    OverlapDiagram* m_overlap = new OverlapDiagram("Partners in the pinned windows");
    JobLane m_lane;
};

} // namespace coregulon::gui
