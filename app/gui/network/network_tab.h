#pragma once

#include "app/gui/document/workbench.h"
#include "core/project/network_insights.h"

#include <QWidget>

namespace coregulon::gui {

/// A network with all that its tabs share. It never changes.
struct NetworkContext {
    std::shared_ptr<const NetworkAnalysis> analysis;
    std::shared_ptr<const Dataset> data;
    NetworkInsights insights;
    QStringList labels;
    /// Those behind the states; empty once the inputs have changed.
    Matrix values;

    [[nodiscard]] QString teamOf(const Combination& genes) const;
    [[nodiscard]] QStringList idsOf(std::span<const int> genes) const;
};

NetworkContext contextOf(const Project& project, JobControl& job);

/// One tab of the Network page. It is filled only once it is seen.
class NetworkTab : public QWidget {
public:
    explicit NetworkTab(Workbench& workbench) : m_workbench(workbench) {}
    void setContext(std::shared_ptr<const NetworkContext> context);

protected:
    static constexpr auto kNeedsCurrentData = "The data have changed. Infer the network again first.";

    virtual void fill() = 0;
    /// The tab has come into view, or the selection has changed while it is.
    virtual void follow() {}
    void followIfShown();
    void showEvent(QShowEvent* event) override;

    [[nodiscard]] const std::shared_ptr<const NetworkContext>& context() const { return m_filled; }
    [[nodiscard]] const NetworkAnalysis& analysis() const { return *m_filled->analysis; }
    [[nodiscard]] Workbench& workbench() const { return m_workbench; }
    [[nodiscard]] Document& document() const { return m_workbench.document(); }

private:
    Workbench& m_workbench;
    std::shared_ptr<const NetworkContext> m_offered;
    std::shared_ptr<const NetworkContext> m_filled;
};

} // namespace coregulon::gui
