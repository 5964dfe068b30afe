#include "app/gui/network/graph_tab.h"

#include "core/base/text.h"
#include "core/io/output_files.h"
#include "core/project/network_export.h"
#include "widgets/controls/notices.h"

namespace coregulon::gui {

GraphTab::GraphTab(Workbench& workbench)
    : NetworkTab(workbench),
      m_confidence(new StepSlider(
          "Least confidence", {0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6},
          [](double least) { return least == 0 ? QString("Any confidence") : QString("Confidence ≥ %1").arg(least); })),
      m_maxQ(new StepSlider("Highest q", {1, 0.2, 0.1, 0.05, 0.02, 0.01},
                            [](double q) { return q == 1 ? QString("Any q") : QString("q ≤ %1").arg(q); })) {
    m_maxQ->setValue(kProgramQ);
    m_back->setIcon(themedIcon("back"));
    m_supported->setToolTip(
        "Only edges with a motif in the target’s promoter, or that binding data or known regulation confirm");
    m_kind->setToolTip("A program is the team that best fits a target’s states. Likely regulators are its most "
                       "confident edges, which also weigh motifs and are more often right.");
    QPushButton* saveShown = makeButton("Export this view…");
    saveShown->setToolTip("The edges that are drawn, for Cytoscape");
    QPushButton* save = makeButton("Export all…");
    save->setToolTip("Every edge that passes the filters, for Cytoscape");
    setLayout(inColumn({inRow({m_back, m_all, m_kind, {}, m_confidence, m_maxQ, m_sign, m_supported}),
                        {m_view, 1},
                        inRow({{m_shown, 1}, saveShown, save})},
                       4, 4));

    for (StepSlider* slider : {m_confidence, m_maxQ})
        connect(slider, &StepSlider::changed, this, &GraphTab::filter);
    connect(m_sign, &QComboBox::activated, this, &GraphTab::filter);
    connect(m_supported, &QCheckBox::clicked, this, &GraphTab::filter);
    connect(m_kind, &QComboBox::activated, this, [this] {
        // What was opened among the other edges would mean little here.
        const int target = m_history.back().target;
        m_history = {{.showsAll = m_history.back().showsAll}};
        filter();
        if (target >= 0)
            goTo(around(target));
    });
    connect(save, &QPushButton::clicked, this, [this] { exportEdges(m_edges); });
    connect(saveShown, &QPushButton::clicked, this, [this] { exportEdges(m_view->graph().shownAmong(m_edges)); });
    connect(m_all, &QPushButton::clicked, this, [this] { goTo({.showsAll = !m_history.back().showsAll}); });
    connect(m_back, &QPushButton::clicked, this, [this] {
        m_history.pop_back();
        layOut();
    });
    connect(m_view, &NetworkView::regulatorClicked, this, [this](int gene) {
        GraphFocus focus = m_history.back().showsAll ? GraphFocus{{gene, gene}} : m_view->graph().focus;
        focus.opened.push_back(gene);
        document().focusGene(m_followed = analysis().genes[gene], Document::Reveal::No);
        goTo(focus);
    });
    connect(m_view, &NetworkView::bundleClicked, this, [this](const std::vector<int>& targets) {
        if (targets.size() == 1)
            document().focusGene(m_followed = analysis().genes[targets[0]]);
        else
            document().select({"Targets with the same regulators", context()->idsOf(targets)}, Document::Reveal::Yes);
    });
    connect(&document(), &Document::focusChanged, this, &GraphTab::followIfShown);
}

void GraphTab::fill() {
    m_history = {GraphFocus()};
    m_followed.clear();
    const bool hasEvidence = !context()->insights.outside.empty() || !analysis().motifCarriers.empty();
    m_supported->setChecked(hasEvidence && m_supported->isChecked());
    m_supported->setEnabled(hasEvidence);
    m_kind->setEnabled(analysis().settings.scoresConfidence);
    if (!m_kind->isEnabled())
        m_kind->setCurrentIndex(int(EdgeKind::Programs));
    m_confidence->setEnabled(analysis().settings.scoresConfidence);
    filter();
}

void GraphTab::follow() {
    const int gene = int(analysis().genes.indexOf(document().focusedGene()));
    if (std::exchange(m_followed, document().focusedGene()) == document().focusedGene() || gene < 0)
        return;
    goTo(around(gene));
}

GraphFocus GraphTab::around(int gene) const {
    GraphFocus focus{std::vector(4, gene), gene};
    for (const Edge& edge : m_edges)
        if (edge.target == gene)
            focus.opened.push_back(edge.regulator);
    return focus;
}

void GraphTab::filter() {
    const auto kind = EdgeKind(m_kind->currentIndex());
    m_maxQ->setEnabled(kind == EdgeKind::Programs && analysis().result.permutations > 0);
    const EdgeFilter chosen{kind, m_confidence->isEnabled() ? m_confidence->value() : 0, m_maxQ->value(),
                            std::array{0, 1, -1}[m_sign->currentIndex()], m_supported->isChecked()};
    m_edges = filterEdges(analysis().result, context()->insights, chosen);
    layOut();
}

void GraphTab::goTo(const GraphFocus& focus) {
    m_history.push_back(focus);
    layOut();
}

void GraphTab::layOut() {
    const GraphFocus& focus = m_history.back();
    NetworkGraph laidOut = layOutNetwork(m_edges, context()->insights, focus);
    laidOut.kind = EdgeKind(m_kind->currentIndex());
    m_view->setGraph(std::move(laidOut), context()->labels, int(analysis().genes.indexOf(document().focusedGene())));
    const NetworkGraph& graph = m_view->graph();
    m_view->setSubject(focus.target >= 0 ? "The network around " + context()->labels[focus.target] : "");
    m_back->setEnabled(m_history.size() > 1);
    m_all->setText(focus.showsAll ? "Main regulators" : "Show all");
    m_shown->setText(QString("%1 of %2 and %3 of %4 are shown. %5")
                         .arg(groupedNumber(std::ssize(graph.regulators)), counted(graph.allRegulators, "regulator"),
                              groupedNumber(graph.shownTargets()), counted(graph.allTargets, "target"),
                              focus.showsAll
                                  ? "The most confident edges are coloured. Click a regulator to see it close up."
                                  : "Click an open circle for more of its targets, or find a gene."));
    if (m_edges.empty())
        m_view->setEmptyText(analysis().result.significant() == 0 && m_maxQ->value() <= kProgramQ && m_maxQ->isEnabled()
                                 ? "No target is explained better than by chance."
                                 : "No edge passes the filters.");
    else if (graph.bundles.empty())
        m_view->setEmptyText((focus.target >= 0 ? context()->labels[focus.target] : "This view") +
                             " has no edge that passes the filters.");
}

void GraphTab::exportEdges(const std::vector<Edge>& edges) {
    saveAs(this, "network", {"GraphML (*.graphml)", "Simple interaction format (*.sif)", "Tab-separated table (*.tsv)"},
           [&](const QString& path) {
               const QString suffix = QFileInfo(path).suffix().toLower();
               OutputFiles files;
               writeEdges(analysis(), *context()->data, edges,
                          suffix == "sif"       ? NetworkFormat::Sif
                          : suffix == "graphml" ? NetworkFormat::GraphMl
                                                : NetworkFormat::Tsv,
                          files.add(path));
               files.commit();
           });
}

} // namespace coregulon::gui
