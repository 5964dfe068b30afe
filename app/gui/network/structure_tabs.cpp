#include "app/gui/network/structure_tabs.h"

#include "core/base/text.h"
#include "core/explore/network_details.h"
#include "widgets/figures/views.h"

namespace coregulon::gui {

RegulatorsTab::RegulatorsTab(Workbench& workbench) : NetworkTab(workbench) {
    QWidget* plots = makeSplit(Qt::Vertical, {{m_outDegrees, 3}, {m_partners, 3}, {m_inDegrees, 2}});
    setLayout(
        inRow({makeSplit(Qt::Horizontal, {{asWidget(inColumn({{withFilter(m_table), 1}, m_hint})), 3}, {plots, 2}})}));
    connect(m_table, &TableView::picked, this, [this] {
        if (m_table->selectedItems().size() == 1)
            document().focusGene(analysis().genes[context()->insights.regulators[m_table->selectedItems()[0]].gene]);
    });
    connect(&document(), &Document::selectionChanged, this, &RegulatorsTab::followIfShown);
}

void RegulatorsTab::fill() {
    const NetworkInsights& insights = context()->insights;
    std::vector<Dot> ranks;
    std::vector<Dot> partners;
    for (const RegulatorSummary& regulator : insights.regulators) {
        ranks.push_back({QPointF(regulator.targets(), double(ranks.size() + 1)), context()->labels[regulator.gene]});
        partners.push_back({QPointF(regulator.targets(), regulator.partners), context()->labels[regulator.gene]});
    }
    const PowerLaw& law = insights.outDegrees;
    std::optional<QLineF> fit;
    if (!isMissing(law.exponent)) {
        const double inTail =
            double(std::ranges::count_if(ranks, [&](const Dot& dot) { return dot.value.x() >= law.from; }));
        fit = QLineF(law.from, inTail, ranks[0].value.x(),
                     inTail * std::pow((ranks[0].value.x() - 0.5) / (law.from - 0.5), 1 - law.exponent));
    }
    m_outDegrees->setDots(
        ranks, fit, QString("Power law from %1 targets on, exponent %2").arg(law.from).arg(law.exponent, 0, 'f', 2));
    m_partners->setDots(partners);
    std::vector<Bar> bars;
    for (int degree = 1; degree < std::ssize(insights.targetsByInDegree); ++degree)
        bars.push_back({counted(degree, "regulator"), double(insights.targetsByInDegree[degree])});
    m_inDegrees->setBars(bars, "Targets");
}

void RegulatorsTab::follow() {
    const auto shown = context();
    const auto at = [shown](int row) -> const RegulatorSummary& { return shown->insights.regulators[row]; };
    std::vector<Column> columns{
        {"Regulator", {}, [=](int row) { return shown->labels[at(row).gene]; }},
        countColumn("Activates", {}, [=](int row) { return std::ssize(at(row).activated); }),
        countColumn("Inhibits", {}, [=](int row) { return std::ssize(at(row).inhibited); }),
        countColumn("Partners", "Regulators that it shares a team with", [=](int row) { return at(row).partners; })};
    const QStringList& selected = document().selection().genes;
    if (!selected.isEmpty()) {
        const auto explained =
            std::make_shared<const std::vector<ListExplanation>>(explainList(analysis(), shown->insights, selected));
        columns.push_back(countColumn("Selected", "How many of the selected genes are its targets",
                                      [=](int row) { return (*explained)[row].shared; }));
        columns.push_back(probabilityColumn("p", "Hypergeometric tail, times the number of regulators",
                                            [=](int row) { return (*explained)[row].logP; }));
    }
    m_table->setContents({columns, int(shown->insights.regulators.size())});
    m_table->sortByColumn(selected.isEmpty() ? -1 : 5, Qt::AscendingOrder);
    m_hint->setText(selected.isEmpty()
                        ? "Paste a list into Find a gene to see which regulators explain it."
                        : "Those that best explain the " + counted(selected.size(), "selected gene") + " come first.");
}

PairsTab::PairsTab(Workbench& workbench) : NetworkTab(workbench) {
    setLayout(inRow(
        {makeSplit(Qt::Horizontal, {{asWidget(inColumn({{withFilter(m_table), 1}, m_summary})), 3}, {m_graph, 2}})}));
    connect(m_table, &TableView::picked, this, [this] {
        if (m_table->selectedItems().size() != 1)
            return;
        const RegulatorPair& pair = context()->insights.pairs[m_table->selectedItems()[0]];
        document().select(
            {"Targets of " + context()->labels[pair.genes.first] + " with " + context()->labels[pair.genes.second],
             context()->idsOf(pair.targets)},
            Document::Reveal::Yes);
    });
}

void PairsTab::fill() {
    const auto shown = context();
    const std::vector<RegulatorPair>& pairs = shown->insights.pairs;
    const auto at = [shown](int row) -> const RegulatorPair& { return shown->insights.pairs[row]; };
    const bool knowsInteractions = !isMissing(shown->insights.interactingByChance);
    std::vector<Column> columns{
        {"Pair",
         {},
         [=](int row) { return shown->labels[at(row).genes.first] + " + " + shown->labels[at(row).genes.second]; }},
        countColumn("Targets", "Targets that have both in one team",
                    [=](int row) { return std::ssize(at(row).targets); }),
        decimalColumn(
            "By chance", {}, [=](int row) { return at(row).expected; }, 1),
        probabilityColumn(
            "p", "Fisher’s test, times the number of all pairs. Regulators that are merely co-expressed pass it too.",
            [=](int row) { return at(row).logP; })};
    if (knowsInteractions)
        columns.push_back({"Interact", "In the loaded protein interactions",
                           [=](int row) { return QString(at(row).interact ? "yes" : ""); }});
    const auto inModules =
        std::ranges::count_if(pairs, [](const RegulatorPair& pair) { return !pair.module.isEmpty(); });
    if (inModules > 0)
        columns.push_back(
            {"Module", "Their motifs also form a significant module", [=](int row) { return at(row).module; }});
    if (std::ranges::any_of(pairs, [](const RegulatorPair& pair) { return !pair.sharedTerm.isEmpty(); }))
        columns.push_back({"Their targets share", "The most enriched term, of the GO slim if one is loaded",
                           [=](int row) { return at(row).sharedTerm; }});
    m_table->setContents({columns, int(pairs.size())});

    const std::vector<PairLink> links = showPairs(*m_graph, shown->insights, shown->labels);
    m_summary->setText(knowsInteractions
                           ? QString("%1 of the first %2 pairs are known to interact. Chance gives %3.")
                                 .arg(std::ranges::count_if(links, &PairLink::interact))
                                 .arg(links.size())
                                 .arg(shown->insights.interactingByChance * double(links.size()), 0, 'f', 1)
                           : "Add protein interactions, on the Agreement tab, to see which pairs are known.");
    if (inModules > 0)
        m_summary->setText(counted(inModules, "pair also forms", "pairs also form") + " a module of motifs. " +
                           m_summary->text());
}

ActivityTab::ActivityTab(Workbench& workbench) : NetworkTab(workbench) {
    setLayout(inColumn({makeParagraph("A regulator is active where the genes that it activates stand above those that "
                                      "it inhibits. Zoom in for every name.",
                                      TextRole::Muted),
                        {m_map, 1}},
                       4, 6));
    connect(m_map, &ActivityMap::rowClicked, this,
            [this](int row) { document().focusGene(analysis().genes[m_regulators[row]]); });
}

void ActivityTab::fill() {
    m_lane.cancel();
    m_map->setEmptyText(context()->values.rows() > 0 ? "Working…" : kNeedsCurrentData);
    if (context()->values.rows() == 0)
        return;
    m_lane.start([shown = context()](JobControl& job) { return activityOf(shown->values, shown->insights, job); },
                 [this](Activity activity) {
                     m_regulators = activity.regulators;
                     m_map->setScores(std::move(activity.scores),
                                      context()->data->labelsOf(context()->idsOf(m_regulators)), analysis().samples);
                 });
}

} // namespace coregulon::gui
