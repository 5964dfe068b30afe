#pragma once

#include "app/gui/windows/pinned_panel.h"
#include "app/gui/windows/whole_series_panel.h"
#include "widgets/controls/notices.h"
#include "widgets/plots/cluster_grid.h"
#include "widgets/tables/table_view.h"

namespace coregulon::gui {

/// The lower half of the Windows page: a window's clusters, its rules, and the comparisons.
class WindowFindings : public QWidget {
    Q_OBJECT

public:
    explicit WindowFindings(Document& document);

    /// Keeps following a module that the user picked, if the new window has a rule for it.
    void setView(const WindowContext& context, std::shared_ptr<const WindowView> view);
    /// Stands in for the rules where there is no module search to draw them from.
    void explainMissingRules(const QString& message, const std::vector<Offer>& offers);
    void refreshPins(bool bringsForward);

    /// Both may be null.
    [[nodiscard]] const LiveCluster* markedCluster() const {
        return m_marked >= 0 ? &m_view->clusters[m_marked] : nullptr;
    }
    [[nodiscard]] const LiveRule* markedRule() const;
    [[nodiscard]] const WindowView* view() const { return m_view.get(); }
    [[nodiscard]] const WindowContext& context() const { return m_context; }

signals:
    void markChanged(bool byUser);
    void windowPicked(coregulon::Window window);

private:
    void fillRules();
    void mark(int cluster, bool byUser);

    WindowContext m_context;
    std::shared_ptr<const WindowView> m_view;
    int m_marked = -1;
    const Module* m_followed = nullptr;
    QLabel* m_heading = new LineLabel(TextRole::Heading);
    ClusterGrid* m_grid = new ClusterGrid;
    QTabWidget* m_tabs = new QTabWidget;
    TableView* m_rules = new TableView("Rules in this window");
    Notice* m_noRules = new Notice(Notice::Shape::Placeholder);
    WholeSeriesPanel* m_whole = new WholeSeriesPanel;
    PinnedPanel* m_pinned;
};

} // namespace coregulon::gui
