#include "app/gui/wizard/review_steps.h"

#include "core/base/text.h"

namespace coregulon::gui {

MatchingStep::MatchingStep(ImportDraft& draft) : WizardStep("Genes", "Do the gene ids match?", draft) {
    setLayout(inColumn({makeScrolling(inColumn({m_cards, {}}))}));
}

void MatchingStep::enter() {
    clearLayout(*m_cards);
    m_isComplete = true;
    const Project& prepared = draft().prepared;
    if (const auto& match = prepared.data->motifMatch)
        addCard("Motifs: " + prepared.inputs.motifs->origin.file, *match, [this] {
            draft().inputs.promoters.reset();
            draft().inputs.dropMotifs();
        });
    if (const auto& match = prepared.data->regulatorMatch)
        addCard("Regulators: " + prepared.inputs.regulators->origin.file, *match,
                [this] { draft().inputs.regulators.reset(); });
    for (const auto& [file, match] : prepared.data->evidenceMatches)
        addCard("Evidence: " + file, match, [this, name = file] { draft().inputs.evidence.remove(name); });
    if (m_cards->count() == 0)
        m_cards->addWidget(makeParagraph("There is no other file to match with the expression table."));
    emit changed();
}

void MatchingStep::addCard(const QString& title, const IdMatch& match, const std::function<void()>& leaveOut) {
    auto* share = new QProgressBar;
    share->setAccessibleName("Ids that match");
    share->setTextVisible(false);
    share->setRange(0, std::max(1, match.listed));
    share->setValue(match.matched);
    const bool isFine = match.problem.isEmpty();
    std::vector<Part> parts{makeHeading((isFine ? "✓ " : "✕ ") + title), share,
                            isFine ? makeParagraph(match.describe(12))
                                   : makeParagraph(match.problem, TextRole::Problem)};
    if (!match.unmatched.isEmpty()) {
        QPushButton* names = makeButton("Add gene names…", isFine ? ButtonRole::Plain : ButtonRole::Primary);
        names->setToolTip("A GFF3, GTF or GAF file, or two columns, that links the two kinds of id");
        connect(names, &QPushButton::clicked, this, &MatchingStep::namesWanted);
        QPushButton* without = makeButton("Go on without this file");
        connect(without, &QPushButton::clicked, this, [this, leaveOut] {
            leaveOut();
            draft().prepare([this] { enter(); });
        });
        parts.emplace_back(inRow({names, without, {}}));
        if (isFine)
            without->hide();
    }
    m_cards->addWidget(makeCard(parts));
    m_isComplete = m_isComplete && isFine;
}

SummaryStep::SummaryStep(ImportDraft& draft) : WizardStep("Summary", "Ready", draft) {
    setLayout(inRow(
        {{makeCard({makeHeading("What was done"), makeScrolling(inColumn({m_report, {}}))}), 3},
         {makeCard(
              {makeHeading("What to run now"),
               inColumn({inColumn({m_modules, m_aboutModules}, 2), inColumn({m_network, m_aboutNetwork}, 2)}, 16, 4),
               {}}),
          2}}));
}

void SummaryStep::enter() {
    const Project& project = draft().prepared;
    m_report->setText(project.inputReport().join("\n\n"));
    const bool startsAfresh = draft().base.inputs.simulated && !project.inputs.simulated;

    const QString noModules = obstacleToModules(*project.data, project.moduleSettings);
    m_modules->setEnabled(noModules.isEmpty());
    m_modules->setChecked(noModules.isEmpty() && (startsAfresh || !project.modules || project.modulesOutOfDate()));
    m_aboutModules->setText(noModules.isEmpty() ? "Which motif combinations predict which pattern, and when."
                                                : noModules);

    const QString noNetwork = obstacleToNetwork(*project.data, project.networkSettings);
    const QString doubt = noNetwork.isEmpty() ? doubtAboutNetwork(*project.data, project.networkSettings) : noNetwork;
    m_network->setEnabled(noNetwork.isEmpty());
    m_network->setChecked(doubt.isEmpty() && (startsAfresh || !project.network || project.networkOutOfDate()));
    m_aboutNetwork->setText(doubt.isEmpty() ? "Which activators and inhibitors best explain each gene." : doubt);
}

void SummaryStep::leave(const std::function<void()>& proceed) {
    draft().runsModules = m_modules->isChecked();
    draft().runsNetwork = m_network->isChecked();
    proceed();
}

} // namespace coregulon::gui
