#include "app/gui/evidence/evidence_page.h"

#include "app/gui/wizard/sources.h"
#include "core/base/text.h"
#include "core/project/evidence_tables.h"
#include "core/project/rule_text.h"
#include "widgets/controls/parameter_form.h"
#include "widgets/figures/views.h"

namespace coregulon::gui {

EvidencePage::EvidencePage(Workbench& workbench)
    : Page("Evidence", workbench), m_enrichment(new EnrichmentPanel(document())) {
    EvidenceSettings defaults;
    const Parameter genes = named(defaults.parameters(), "genes");
    for (const Parameter::Choice& choice : genes.choices)
        m_genes->addItem("Genes " + choice.label.toLower());
    m_genes->setToolTip(genes.description.help);
    QPushButton* settings = makeButton("Settings…");
    QWidget* upper =
        makeSplit(Qt::Horizontal, {{makeCard({m_verdict, {m_strength, 1}}), 1}, {makeCard({m_checks}), 1}});
    setContents(inColumn({inRow({makeLabel("Judge by"), m_source, m_genes, {}, makeAddMenu(), settings}),
                          {makeSplit(Qt::Vertical, {{upper, 6}, {m_enrichment, 5}}), 1}}));

    connect(settings, &QPushButton::clicked, this, &EvidencePage::editSettings);
    connect(m_source, &QComboBox::activated, this, &EvidencePage::showSource);
    connect(m_genes, &QComboBox::activated, this, [this](int kind) {
        document().change("judge other genes",
                          [&](Project& changed) { changed.evidenceSettings.genes = GroupGenes(kind); });
    });
    connect(m_enrichment, &EnrichmentPanel::groupChanged, this,
            [this] { m_strength->markGroup(m_enrichment->group()); });
    connect(m_strength, &StrengthPlot::pointClicked, this, &EvidencePage::pickPoint);
    connect(&workbench.evidence(), &EvidenceKeeper::changed, this, &EvidencePage::catchUp);
}

Page::Progress EvidencePage::progress() const {
    if (!project().modules || !project().inputs.evidence.hasSource())
        return Progress::NotYet;
    return project().modulesOutOfDate() ? Progress::OutOfDate : Progress::Done;
}

QPushButton* EvidencePage::makeAddMenu() {
    QPushButton* button = makeButton("Add evidence");
    auto* menu = new QMenu(button);
    for (const FileKind kind : {FileKind::Binding, FileKind::Annotations, FileKind::Ontology, FileKind::Slim,
                                FileKind::OtherSets, FileKind::Known, FileKind::Interactions, FileKind::Rivals})
        menu->addAction(nameOf(kind) + "…", this, importOffer({}, kind).take);
    QMenu* removal = menu->addMenu("Remove");
    connect(menu, &QMenu::aboutToShow, this, [this, removal] {
        removal->clear();
        for (const QString& file : project().inputs.evidence.files())
            removal->addAction(QString(file).replace('&', "&&"), this,
                               [this, file] { workbench().removeEvidence(file); });
        removal->setEnabled(!removal->isEmpty());
    });
    button->setMenu(menu);
    return button;
}

void EvidencePage::editSettings() {
    EvidenceSettings settings = project().evidenceSettings;
    if (editParameters(this, "Evidence settings", settings.parameters(), "Apply", [&] { settings = {}; }))
        document().change("change the evidence settings",
                          [&](Project& changed) { changed.evidenceSettings = settings; });
}

void EvidencePage::refresh() {
    if (!requireData() || !requireModules({"Go to Rules", [this] { emit workbench().pageWanted("Rules"); }}))
        return;
    const EvidenceKeeper& keeper = workbench().evidence();
    if (project().modules->moduleCount() == 0) {
        showPlaceholder("No modules to judge", describeOutcome(*project().modules), {});
    } else if (!keeper.problem().isEmpty()) {
        showPlaceholder("The evidence does not fit", keeper.problem(),
                        {{"Check the files…", [this] { emit workbench().preparationWanted(); }},
                         {"Settings…", [this] { editSettings(); }}});
    } else if (!keeper.evidence()) {
        showPlaceholder({}, "Weighing the evidence…", {});
    } else {
        showContents();
        if (banner().isHidden() && !project().inputs.evidence.hasSource())
            banner().say(
                "These checks use only your own data. Outside evidence says more.",
                {importOffer("Add binding…", FileKind::Binding), importOffer("Add GO…", FileKind::Annotations)});
        startSelfChecks();
        if (std::exchange(m_shown, keeper.evidence()) == keeper.evidence())
            return;
        QStringList titles;
        for (const EvidenceSource& each : m_shown->sources)
            titles << each.title;
        // Having been the only choice does not make it the chosen one.
        if (m_source->count() == 1)
            m_source->clear();
        setChoices(m_source, titles << "The rules’ own p-values");
        m_genes->setCurrentIndex(int(project().evidenceSettings.genes));
        m_checks->setEvidence(project(), m_shown);
        showSource();
    }
}

void EvidencePage::startSelfChecks() {
    if (std::exchange(m_checked, project().modules) == project().modules)
        return;
    m_selfChecks.reset();
    m_checks->setSelfChecks(nullptr);
    m_lane.start(
        [modules = m_checked, seed = project().seed](JobControl& job) {
            return std::make_shared<const SelfChecks>(checkOnOwnData(*modules, seed, job));
        },
        [this](std::shared_ptr<const SelfChecks> checks) {
            m_selfChecks = std::move(checks);
            m_checks->setSelfChecks(m_selfChecks);
            if (source() < 0)
                showSource();
        });
}

int EvidencePage::source() const {
    return m_source->currentIndex() < std::ssize(m_shown->sources) ? m_source->currentIndex() : -1;
}

void EvidencePage::showSource() {
    m_enrichment->setEvidence(m_shown, source());
    m_genes->setEnabled(!m_shown->sources.empty());
    const auto ownPoint = [evidence = m_shown, modules = m_checked,
                           dataset = project().data](const StrengthCurve::Point& point) {
        const auto [part, module] = moduleOfGroup(*modules, point.group);
        return dataset->labelOf(evidence->genes[point.gene]) + '\n' +
               describeRule(*modules, *part, *module, module->best, *dataset);
    };
    if (source() >= 0) {
        showStrength(*m_strength, *m_shown, source(), ownPoint, [&](const GroupFamily& rival) {
            return [evidence = m_shown, groups = &rival.groups,
                    dataset = project().data](const StrengthCurve::Point& point) {
                return dataset->labelOf(evidence->genes[point.gene]) + '\n' + (*groups)[point.group].name;
            };
        });
        m_verdict->setText(describeVerdict(m_shown->own.verdicts[source()], "module"));
    } else if (m_selfChecks) {
        showStrength(*m_strength, *m_selfChecks, ownPoint);
        m_verdict->setText(
            QString("%1 in a rule that stands out from the whole search. With promoters shuffled it is %2.")
                .arg(counted(m_selfChecks->own.genesBelowLine(), "gene is", "genes are"),
                     groupedNumber(m_selfChecks->shuffled.genesBelowLine())));
    } else {
        m_strength->setEmptyText("Searching shuffled promoters…");
        m_verdict->clear();
    }
}

void EvidencePage::pickPoint(int line, const StrengthCurve::Point& point) {
    const StrengthLine& picked = m_strength->lines()[line];
    // The points of a shuffled control are no real genes.
    if (!picked.describe)
        return;
    if (picked.role != StrengthLine::Role::Rival)
        m_enrichment->pickGroup(point.group);
    document().focusGene(m_shown->genes[point.gene]);
}

} // namespace coregulon::gui
