#include "app/gui/wizard/import_wizard.h"

#include "app/gui/page/job_bar.h"
#include "app/gui/wizard/files_step.h"
#include "app/gui/wizard/motifs_step.h"
#include "app/gui/wizard/review_steps.h"
#include "app/gui/wizard/samples_step.h"
#include "app/gui/wizard/sources.h"
#include "app/gui/wizard/values_step.h"

namespace coregulon::gui {

ImportWizard::ImportWizard(QWidget* parent, const Project& base)
    : QDialog(parent), m_draft{base, base.inputs, base.preparation, true, base}, m_files(new FilesStep(m_draft)) {
    setWindowTitle("Import data");
    setAcceptDrops(true);
    auto* matching = new MatchingStep(m_draft);
    for (WizardStep* each : std::array<WizardStep*, 6>{m_files, new SamplesStep(m_draft), new ValuesStep(m_draft),
                                                       new MotifsStep(m_draft), matching, new SummaryStep(m_draft)}) {
        m_steps->addWidget(each);
        connect(each, &WizardStep::changed, this, [this] {
            showProblem({});
            updateControls();
        });
        connect(each, &WizardStep::problem, this, &ImportWizard::showProblem);
    }
    setLayout(inColumn({inRow({m_question, {}, m_place}),
                        {m_steps, 1},
                        m_problem,
                        inRow({{new JobBar({&m_draft.lane}), 1}, m_cancel, m_back, m_next})},
                       10, 16));
    m_cancel->setAutoDefault(false);
    m_next->setDefault(true);
    m_next->setMinimumWidth(90);
    connect(m_cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_back, &QPushButton::clicked, this, [this] { goTo(neighbour(-1)); });
    connect(m_next, &QPushButton::clicked, this, &ImportWizard::advance);
    connect(matching, &MatchingStep::namesWanted, this, [this, matching] {
        addFiles(chooseSources(this), FileKind::Names);
        m_resumeAt = m_steps->indexOf(matching);
    });
    connect(&m_draft.lane, &JobLane::busyChanged, this, &ImportWizard::updateControls);
    connect(&m_draft.lane, &JobLane::failed, this, &ImportWizard::showProblem);
    resize(QSize(1040, 660).boundedTo(screen()->availableSize() * 0.92));
    goTo(0);
}

ImportWizard::~ImportWizard() {
    // The steps refer to the draft, which would otherwise go before them.
    delete m_steps;
}

void ImportWizard::addFiles(const std::vector<Source>& sources, std::optional<FileKind> wanted) {
    m_draft.lane.cancel();
    m_resumeAt = -1;
    m_files->add(sources, wanted);
    goTo(0);
}

void ImportWizard::skipToSamples() {
    setWindowTitle("Samples and preparation");
    m_draft.reviewsExpression = m_draft.isEditing = true;
    goTo(1);
}

int ImportWizard::neighbour(int direction) const {
    for (int index = m_steps->currentIndex() + direction; index >= 0 && index < m_steps->count(); index += direction)
        if (step(index)->applies())
            return index;
    return -1;
}

void ImportWizard::goTo(int index) {
    showProblem({});
    m_steps->setCurrentIndex(index);
    step(index)->enter();
    updateControls();
}

void ImportWizard::advance() {
    showProblem({});
    step(m_steps->currentIndex())->leave([this] {
        // Whoever only went back for gene names has seen the steps between, unless the tables changed meanwhile.
        const int resumeAt = std::exchange(m_resumeAt, -1);
        const int next =
            resumeAt >= 0 && m_draft.inputs.expression == m_draft.prepared.inputs.expression ? resumeAt : neighbour(1);
        if (next < 0)
            accept();
        else if (step(next)->needsPreparedData())
            m_draft.prepare([this, next] { goTo(next); });
        else
            goTo(next);
    });
}

void ImportWizard::updateControls() {
    const WizardStep* current = step(m_steps->currentIndex());
    const bool isBusy = m_draft.lane.isBusy();
    m_question->setText(current->accessibleDescription());
    QStringList trail;
    for (int index = 0; index < m_steps->count(); ++index)
        if (step(index)->applies() || step(index) == current)
            trail << (step(index) == current ? "● " : "") + step(index)->accessibleName();
    m_place->setText(trail.join("  ›  "));
    m_steps->setEnabled(!isBusy);
    m_cancel->setVisible(!isBusy);
    m_back->setEnabled(!isBusy && neighbour(-1) >= 0);
    const bool wasBlocked = !m_next->isEnabled();
    m_next->setEnabled(!isBusy && current->isComplete());
    // So that Enter goes on, unless the user is in the middle of a form.
    if (wasBlocked && m_next->isEnabled() && (focusWidget() == nullptr || focusWidget()->inherits("QPushButton")))
        m_next->setFocus();
    m_next->setText(neighbour(1) < 0 ? "Finish" : "Next");
}

void ImportWizard::showProblem(const QString& message) {
    m_problem->setText(message);
    m_problem->setVisible(!message.isEmpty());
}

void ImportWizard::dragEnterEvent(QDragEnterEvent* event) {
    acceptSources(*event);
}

void ImportWizard::dropEvent(QDropEvent* event) {
    acceptSources(*event);
    addFiles(sourcesIn(event->mimeData()));
}

} // namespace coregulon::gui
