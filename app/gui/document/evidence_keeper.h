#pragma once

#include "app/gui/document/document.h"
#include "app/gui/document/job_lane.h"
#include "core/project/evidence.h"

namespace coregulon::gui {

/// Keeps the evidence for the project's modules up to date, in the background.
class EvidenceKeeper : public QObject {
    Q_OBJECT

public:
    explicit EvidenceKeeper(const Document& document);

    /// Null until it is ready, and if there are no modules or it failed.
    [[nodiscard]] const std::shared_ptr<const Evidence>& evidence() const { return m_evidence; }
    [[nodiscard]] const QString& problem() const { return m_problem; }

signals:
    void changed();

private:
    void update();

    const Document& m_document;
    Project m_basis;
    std::shared_ptr<const Evidence> m_evidence;
    QString m_problem;
    JobLane m_lane;
};

} // namespace coregulon::gui
