#include "app/gui/network/network_page.h"

#include "core/explore/gene_report.h"
#include "widgets/controls/parameter_form.h"

namespace coregulon::gui {

NetworkPage::NetworkPage(Workbench& workbench) : Page("Network", workbench) {
    QPushButton* settings = makeButton("Settings…");
    m_significantOnly->setChecked(true);
    m_significantOnly->setToolTip("q ≤ 0.05");
    QWidget* plots =
        makeSplit(Qt::Vertical, {{makeCard({m_sentence, {m_profiles, 1}}), 1},
                                 {makeCard({makeHeading("Predicted and observed states"), {m_states, 1}}), 1}});
    setContents(inColumn(
        {inRow({{m_outcome, 1}, settings}),
         {makeSplit(Qt::Horizontal, {{makeCard({withFilter(m_table, {m_significantOnly})}), 1}, {plots, 1}}), 1}}));
    connect(settings, &QPushButton::clicked, this, &NetworkPage::editSettings);
    connect(m_significantOnly, &QCheckBox::toggled, this, &NetworkPage::applyFilter);
    connect(m_table, &TableView::picked, this, [this] {
        showProgram();
        if (m_table->selectedItems().size() == 1)
            document().focusGene(m_shown->genes[m_programs[m_table->selectedItems()[0]]->target], Document::Reveal::No);
    });
    connect(&document(), &Document::focusChanged, this, &NetworkPage::followFocus);
}

Page::Progress NetworkPage::progress() const {
    return !project().network ? Progress::NotYet : project().networkOutOfDate() ? Progress::OutOfDate : Progress::Done;
}

void NetworkPage::editSettings() {
    NetworkSettings settings = project().networkSettings;
    int seed = project().seed;
    Parameters parameters = settings.parameters();
    parameters.push_back(seedParameter(seed));
    if (!editParameters(this, "Network settings", parameters, "Infer the network", [&] {
            settings = {};
            seed = Project().seed;
        }))
        return;
    document().change("change the network settings", [&](Project& changed) {
        changed.networkSettings = settings;
        changed.seed = seed;
    });
    workbench().inferNetwork();
}

void NetworkPage::refresh() {
    if (!requireData())
        return;
    const Project& now = project();
    const Offer settings{"Settings…", [this] { editSettings(); }};
    if (!requireResult({"network",
                        now.network != nullptr,
                        now.networkOutOfDate(),
                        workbench().isInferringNetwork(),
                        obstacleToNetwork(*now.data, now.networkSettings),
                        now.inputs.regulators ? Offer() : importOffer("Add regulators…", FileKind::Regulators),
                        {"Infer the network", [this] { workbench().inferNetwork(); }},
                        settings}))
        return;
    if (banner().isHidden() && !now.network->notes.isEmpty())
        banner().say(now.network->notes.join(' '), {importOffer("Pool tables…", FileKind::Expression)});
    if (now.network->result.programs.empty()) {
        showPlaceholder("No network", describeOutcome(*now.network), {settings});
        return;
    }
    showContents();
    if (m_shown != now.network || m_data != now.data)
        fillTable();
    followFocus();
}

void NetworkPage::fillTable() {
    m_shown = project().network;
    m_data = project().data;
    m_programs.clear();
    for (const Program& program : m_shown->result.programs)
        m_programs.push_back(&program);
    std::ranges::stable_sort(m_programs, {},
                             [](const Program* program) { return std::pair(program->q, program->errors); });
    const auto teamColumn = [this](const QString& title, Combination Program::* team) {
        return Column{title, "They act only when all of them are up, or all are down.", [this, team](int row) {
                          return m_data->labelsOf(m_shown->idsOf(m_programs[row]->*team)).join(" + ");
                      }};
    };
    const bool tested = m_shown->result.permutations > 0;
    m_table->setContents(
        {{{"Target", {}, [this](int row) { return m_data->labelOf(m_shown->genes[m_programs[row]->target]); }},
          teamColumn("Activators", &Program::activators),
          teamColumn("Inhibitors", &Program::inhibitors),
          countColumn("Errors", "The summed distance between predicted and observed states.",
                      [this](int row) { return m_programs[row]->errors; }),
          countColumn("Ties", "How many programs fit exactly as well, this one included.",
                      [this](int row) { return m_programs[row]->ties; }),
          probabilityColumn("q",
                            "False discovery rate, against rearranged samples. It says that the fit beats chance, not "
                            "that the regulation is direct.",
                            [this, tested](int row) { return tested ? std::log(m_programs[row]->q) : kMissing; })},
         int(m_programs.size())});
    m_outcome->setText(describeOutcome(*m_shown));
    m_significantOnly->setEnabled(tested);
    applyFilter();
    const std::vector<int>& shown = m_table->table().shownRows();
    m_table->selectItems(shown.empty() ? shown : std::vector{shown[0]});
    showProgram();
}

void NetworkPage::applyFilter() {
    const bool filters = m_significantOnly->isChecked() && m_significantOnly->isEnabled();
    std::vector<char> passes(m_programs.size());
    std::ranges::transform(m_programs, passes.begin(),
                           [&](const Program* program) { return char(!filters || program->q <= kProgramQ); });
    m_table->table().setPassing(passes);
}

void NetworkPage::followFocus() {
    if (!isVisible() || !m_shown || m_table->hasFocus())
        return;
    const auto found =
        std::ranges::find(m_programs, int(m_shown->genes.indexOf(document().focusedGene())), &Program::target);
    if (found == m_programs.end())
        return;
    m_table->selectItems({int(found - m_programs.begin())});
    m_table->scrollTo(m_table->currentIndex());
    showProgram();
}

void NetworkPage::showProgram() {
    if (m_table->selectedItems().empty()) {
        const QString hint =
            m_table->table().shownRows().empty() ? "No target is explained better than by chance." : "Select a target.";
        m_sentence->clear();
        m_profiles->setEmptyText(hint);
        m_states->setEmptyText(hint);
        return;
    }
    const Program& program = *m_programs[m_table->selectedItems().back()];
    m_sentence->setText(m_data->labelOf(m_shown->genes[program.target]) + ": " +
                        describeProgram(*m_shown, program, *m_data) +
                        (program.q > kProgramQ && m_significantOnly->isEnabled() ? " (within chance)" : ""));
    m_states->setProgram(*m_shown, program, *m_data);

    plotGenes(program);
}

void NetworkPage::plotGenes(const Program& program) {
    const Profiles& profiles = m_data->profiles;
    const auto rowOf = [&](int gene) { return m_data->geneOfId.value(m_shown->genes[gene], -1); };
    const int target = rowOf(program.target);
    if (!m_data->isMeasured(target)) {
        m_profiles->setEmptyText("This gene is no longer in the data.");
        return;
    }
    // Unrelated samples have no order of their own, so the target's values give them one.
    Series series = profiles.allPoints();
    std::vector<int> order = indexRange(series.size());
    if (!series.timed) {
        std::ranges::stable_sort(order, {}, [&](int point) {
            return std::fmin(profiles.values(target, point), std::numeric_limits<double>::max());
        });
        std::ranges::transform(order, series.labels.begin(),
                               [labels = series.labels](int point) { return labels[point]; });
    }
    std::vector<LeadCurve> curves;
    const auto add = [&](int row, int colour, Qt::PenStyle dashes) {
        if (m_data->isMeasured(row))
            curves.push_back(leadCurve(m_data->labelOf(m_data->ids[row]),
                                       centred(profiles.values.select(std::array{row}, order)).row(0), colour, dashes));
    };
    for (const int gene : program.activators)
        add(rowOf(gene), int(curves.size()), series.timed ? Qt::SolidLine : Qt::NoPen);
    for (const int gene : program.inhibitors)
        add(rowOf(gene), int(curves.size()), series.timed ? Qt::DotLine : Qt::NoPen);
    add(target, LeadCurve::kInk, Qt::SolidLine);
    m_profiles->setProfiles(series);
    m_profiles->setCurves({}, curves);
    if (!series.timed)
        m_profiles->xAxis->setLabel("Samples, sorted by the target’s expression");
}

} // namespace coregulon::gui
