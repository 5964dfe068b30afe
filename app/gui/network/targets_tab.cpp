#include "app/gui/network/targets_tab.h"

#include "core/explore/gene_report.h"

namespace coregulon::gui {

namespace {

constexpr auto kAboutTeams = "They act only when all of them are up, or all are down.";
constexpr auto kAboutErrors = "The summed distance between predicted and observed states.";

} // namespace

TargetsTab::TargetsTab(Workbench& workbench) : NetworkTab(workbench) {
    m_significantOnly->setChecked(true);
    m_significantOnly->setToolTip("q ≤ 0.05");
    auto* tabs = new QTabWidget;
    tabs->addTab(m_edges, "Likely regulators");
    tabs->addTab(m_best, "Best programs");
    tabs->addTab(m_profiles, "Values");
    QWidget* right = makeSplit(Qt::Vertical, {{asWidget(inColumn({m_sentence, {m_states, 1}}, 2, 6)), 1}, {tabs, 1}});
    setLayout(inRow({makeSplit(Qt::Horizontal, {{withFilter(m_table, {m_significantOnly}), 1}, {right, 1}})}));
    connect(m_significantOnly, &QCheckBox::toggled, this, &TargetsTab::applyFilter);
    connect(m_table, &TableView::picked, this, [this] {
        showTarget();
        if (m_table->selectedItems().size() == 1)
            document().focusGene(analysis().genes[m_programs[m_table->selectedItems()[0]]->target],
                                 Document::Reveal::No);
    });
    connect(m_best, &TableView::picked, this, [this] {
        if (!m_best->selectedItems().empty())
            showProgram(m_ranked[m_best->selectedItems().back()].program,
                        QString(" (number %1)").arg(m_best->selectedItems().back() + 1));
    });
    connect(&document(), &Document::focusChanged, this, &TargetsTab::followIfShown);
}

void TargetsTab::fill() {
    m_table->setContents({});
    m_programs.clear();
    for (const Program& program : analysis().result.programs)
        m_programs.push_back(&program);
    std::ranges::stable_sort(m_programs, {},
                             [](const Program* program) { return std::pair(program->q, program->errors); });
    const auto shown = context();
    const bool tested = analysis().result.permutations > 0;
    m_table->setContents(
        {{{"Target", {}, [this, shown](int row) { return shown->labels[m_programs[row]->target]; }},
          {"Activators", kAboutTeams, [this, shown](int row) { return shown->teamOf(m_programs[row]->activators); }},
          {"Inhibitors", kAboutTeams, [this, shown](int row) { return shown->teamOf(m_programs[row]->inhibitors); }},
          countColumn("Errors", kAboutErrors, [this](int row) { return m_programs[row]->errors; }),
          countColumn("Ties", "How many programs fit exactly as well, this one included.",
                      [this](int row) { return m_programs[row]->ties; }),
          probabilityColumn("q",
                            "False discovery rate, against rearranged samples. It says that the fit beats chance, not "
                            "that the regulation is direct.",
                            [this, tested](int row) { return tested ? std::log(m_programs[row]->q) : kMissing; })},
         int(m_programs.size())});
    m_significantOnly->setEnabled(tested);
    applyFilter();
    const std::vector<int>& rows = m_table->table().shownRows();
    m_table->selectItems(rows.empty() ? rows : std::vector{rows[0]});
    showTarget();
}

void TargetsTab::applyFilter() {
    std::vector<char> passes(m_programs.size());
    std::ranges::transform(m_programs, passes.begin(), [&](const Program* program) {
        return char(!m_significantOnly->isChecked() || analysis().result.accepts(*program));
    });
    m_table->table().setPassing(passes);
}

void TargetsTab::follow() {
    const auto found =
        std::ranges::find(m_programs, int(analysis().genes.indexOf(document().focusedGene())), &Program::target);
    const std::vector<int> row{int(found - m_programs.begin())};
    if (found == m_programs.end() || row == m_table->selectedItems())
        return;
    m_table->selectItems(row);
    m_table->scrollTo(m_table->currentIndex());
    showTarget();
}

void TargetsTab::showTarget() {
    m_lane.cancel();
    m_best->setContents({});
    m_edges->setContents({});
    if (m_table->selectedItems().empty()) {
        const QString hint =
            m_table->table().shownRows().empty() ? "No target is explained better than by chance." : "Select a target.";
        m_sentence->clear();
        m_profiles->setEmptyText(hint);
        m_states->setEmptyText(hint);
        return;
    }
    const Program& program = *m_programs[m_table->selectedItems().back()];
    showProgram(program, analysis().result.accepts(program) ? "" : " (within chance)");
    listEdges(program.target);
    if (context()->values.rows() > 0)
        m_lane.start(
            [shown = context(), target = program.target](JobControl& job) {
                return bestProgramsOf(*shown->analysis, shown->values, shown->insights, target, job);
            },
            [this](std::vector<RankedProgram> ranked) { listBestPrograms(std::move(ranked)); });
}

void TargetsTab::listEdges(int target) {
    const std::span<const Edge> own = analysis().result.edgesOf(target);
    const std::vector<Edge> edges = mostConfident(own, own.size());
    const auto shown = context();
    m_edges->setContents(
        {{{"Regulator",
           {},
           [=](int row) {
               return shown->labels[edges[row].regulator] + (edges[row].sign > 0 ? " activates" : " inhibits");
           }},
          decimalColumn(
              "Confidence",
              "From 0 to 1, from the continuous values and any motif. It ranks edges, and is not a probability.",
              [=](int row) { return shown->analysis->settings.scoresConfidence ? edges[row].confidence : kMissing; }),
          {"In program", {}, [=](int row) { return QString(edges[row].inProgram != 0 ? "yes" : ""); }},
          {"Evidence", "Its motif is in the promoter, or the loaded binding data or known regulation confirm it",
           [=](int row) {
               QStringList kinds;
               if (shown->insights.hasMotif(edges[row].regulator, target))
                   kinds << "motif";
               if (shown->insights.isSupported(edges[row].regulator, target))
                   kinds << "confirmed";
               return kinds.join(", ");
           }}},
         int(edges.size())});
}

void TargetsTab::listBestPrograms(std::vector<RankedProgram> ranked) {
    m_ranked = std::move(ranked);
    const auto shown = context();
    m_best->setContents(
        {{{"Activators", kAboutTeams,
           [this, shown](int row) { return shown->teamOf(m_ranked[row].program.activators); }},
          {"Inhibitors", kAboutTeams,
           [this, shown](int row) { return shown->teamOf(m_ranked[row].program.inhibitors); }},
          countColumn("Errors", kAboutErrors, [this](int row) { return m_ranked[row].program.errors; }),
          decimalColumn("Fit", "Adjusted R² of the continuous values. Click to rank by it.",
                        [this](int row) { return m_ranked[row].fit; }),
          percentColumn(
              "Evidence",
              "The share of its regulators that the loaded evidence links to this target. Click to rank by it.",
              [this, shown](int row) { return shown->insights.outside.empty() ? kMissing : m_ranked[row].supported; })},
         int(m_ranked.size())});
}

void TargetsTab::showProgram(const Program& program, const QString& remark) {
    m_sentence->setText(context()->labels[program.target] + ": " +
                        describeProgram(analysis(), program, *context()->data) + remark);
    m_states->setProgram(analysis(), program, *context()->data);
    plotGenes(program);
    for (Plot* plot : std::array<Plot*, 2>{m_states, m_profiles})
        plot->setSubject(context()->labels[program.target], m_sentence->text() + '.');
}

void TargetsTab::plotGenes(const Program& program) {
    const Matrix& values = context()->values;
    if (values.rows() == 0) {
        m_profiles->setEmptyText(kNeedsCurrentData);
        return;
    }
    Series series = context()->data->profiles.allPoints();
    series.timed = series.timed && series.size() == values.columns();
    std::vector<int> order = indexRange(values.columns());
    if (!series.timed) {
        // Unrelated samples have no order of their own, so the target's values give them one.
        std::ranges::stable_sort(order, {}, [&](int point) {
            return std::fmin(values(program.target, point), std::numeric_limits<double>::max());
        });
        series = {};
        for (const int point : order) {
            series.labels << analysis().samples[point];
            series.times.push_back(double(series.labels.size()));
        }
    }
    std::vector<LeadCurve> curves;
    const auto add = [&](int gene, const QString& role, int colour, Qt::PenStyle dashes) {
        curves.push_back(leadCurve(context()->labels[gene] + role,
                                   centred(values.select(std::array{gene}, order)).row(0), colour, dashes));
    };
    for (const int gene : program.activators)
        add(gene, " (+)", int(curves.size()), series.timed ? Qt::SolidLine : Qt::NoPen);
    for (const int gene : program.inhibitors)
        add(gene, " (−)", int(curves.size()), series.timed ? Qt::DotLine : Qt::NoPen);
    add(program.target, {}, LeadCurve::kInk, Qt::SolidLine);
    m_profiles->setProfiles(series);
    m_profiles->setCurves({}, curves);
    if (!series.timed)
        m_profiles->xAxis->setLabel("Samples, sorted by the target’s value");
}

} // namespace coregulon::gui
