#include "app/gui/document/evidence_keeper.h"

namespace coregulon::gui {

EvidenceKeeper::EvidenceKeeper(const Document& document) : m_document(document) {
    // Connected before any page is, so that none sees the evidence of other modules.
    connect(&document, &Document::projectChanged, this, &EvidenceKeeper::update);
    connect(&m_lane, &JobLane::failed, this, [this](const QString& message) {
        m_problem = message;
        emit changed();
    });
}

void EvidenceKeeper::update() {
    const auto partsOf = [](const Project& project) {
        return std::tie(project.modules, project.data, project.evidenceSettings, project.seed);
    };
    if (partsOf(m_basis) == partsOf(m_document.project()))
        return;
    m_basis = m_document.project();
    m_evidence.reset();
    m_problem.clear();
    m_lane.cancel();
    if (!m_basis.modules)
        return;
    m_lane.start(
        [project = m_basis](JobControl& job) { return std::make_shared<const Evidence>(assessModules(project, job)); },
        [this](std::shared_ptr<const Evidence> ready) {
            m_evidence = std::move(ready);
            emit changed();
        });
}

} // namespace coregulon::gui
