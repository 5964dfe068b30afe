#include "app/gui/network/network_tab.h"

namespace coregulon::gui {

QString NetworkContext::teamOf(const Combination& genes) const {
    QStringList names;
    for (const int gene : genes)
        names << labels[gene];
    return names.join(" + ");
}

QStringList NetworkContext::idsOf(std::span<const int> genes) const {
    QStringList ids;
    for (const int gene : genes)
        ids << analysis->genes[gene];
    return ids;
}

NetworkContext contextOf(const Project& project, JobControl& job) {
    return {project.network, project.data, insightsOf(project, job), project.data->labelsOf(project.network->genes),
            project.networkInputChanged ? Matrix()
                                        : networkValuesOf(project.data->profiles, project.network->settings).values};
}

void NetworkTab::setContext(std::shared_ptr<const NetworkContext> context) {
    m_offered = std::move(context);
    followIfShown();
}

void NetworkTab::followIfShown() {
    if (!isVisible() || !m_offered)
        return;
    if (std::exchange(m_filled, m_offered) != m_offered)
        fill();
    follow();
}

void NetworkTab::showEvent(QShowEvent* /*event*/) {
    followIfShown();
}

} // namespace coregulon::gui
