#include "app/gui/genes/side_panel.h"

#include "app/gui/genes/site_panel.h"
#include "core/base/text.h"
#include "core/explore/gene_report.h"
#include "core/io/output_files.h"

namespace coregulon::gui {

SidePanel::SidePanel(Document& document)
    : m_document(document), m_genes(new GeneTable("Selected genes", document, Document::Reveal::No)) {
    setObjectName("sidePanel");
    setAccessibleName("Gene panel");
    setFixedWidth(std::max(270, 17 * fontMetrics().height()));
    QPushButton* dismiss = makeButton({}, ButtonRole::Link);
    dismiss->setIcon(themedIcon("close"));
    dismiss->setAccessibleName("Close the gene panel");
    dismiss->setShortcut(Qt::Key_Escape);
    m_back->setIcon(themedIcon("back"));
    m_plot->setFixedHeight(175);
    QPushButton* copy = makeButton("Copy ids");
    QPushButton* details = makeButton("Details");
    details->setToolTip("All about the marked gene");
    m_details->addWidget(makeScrolling(inColumn({m_facts, {}})));
    m_details->addWidget(asWidget(inColumn({m_genes, inRow({copy, details, {}})})));
    setLayout(inColumn(
        {inRow({m_back, {}}), inRow({{m_title, 1}, dismiss}), m_subtitle, m_series, m_plot, {m_details, 1}}, 6, 12));
    hide();

    connect(dismiss, &QPushButton::clicked, this, [this] { m_document.focusGene({}, Document::Reveal::No); });
    connect(m_back, &QPushButton::clicked, this, [this] { present(Subject::Selection, Document::Reveal::Yes); });
    connect(copy, &QPushButton::clicked, this, [this] {
        QStringList lines;
        for (const QString& id : m_genes->ids())
            lines << inertCell(id);
        QApplication::clipboard()->setText(lines.join('\n'));
    });
    connect(details, &QPushButton::clicked, this, [this] {
        const std::vector<int>& marked = m_genes->selectedItems();
        m_document.focusGene(m_genes->ids().value(marked.empty() ? 0 : marked[0]));
    });
    connect(m_series, &QComboBox::textActivated, this, [this](const QString& name) {
        m_document.viewSeries(name);
        refresh();
    });
    connect(&document, &Document::selectionChanged, this,
            [this](Document::Reveal reveal) { present(Subject::Selection, reveal); });
    connect(&document, &Document::focusChanged, this, [this](Document::Reveal reveal) {
        present(m_genes->hasFocus() && !m_document.focusedGene().isEmpty() && reveal == Document::Reveal::No
                    ? m_subject
                    : Subject::Gene,
                reveal);
    });
    connect(&document, &Document::projectChanged, this, &SidePanel::refresh);
}

void SidePanel::present(Subject subject, Document::Reveal reveal) {
    m_subject = subject;
    if (reveal == Document::Reveal::Yes)
        show();
    refresh();
}

const Series& SidePanel::series() const {
    return m_document.project().data->profiles.series[m_series->currentIndex()];
}

void SidePanel::refresh() {
    const bool showsGene = m_subject == Subject::Gene;
    if (showsGene ? m_document.focusedGene().isEmpty() : m_document.selection().name.isEmpty())
        hide();
    if (isHidden())
        return;
    QStringList names;
    for (const Series& each : m_document.project().data->profiles.series)
        names << each.name;
    setChoices(m_series, names);
    m_series->setCurrentText(names.contains(m_document.seriesInView())
                                 ? m_document.seriesInView()
                                 : m_document.project().data->profiles.orderedSeries()[0].name);
    m_series->setVisible(names.size() > 1);
    m_back->setVisible(showsGene && m_document.selection().genes.contains(m_document.focusedGene()));
    m_details->setCurrentIndex(int(m_subject));
    showsGene ? showGene() : showSelection();
}

void SidePanel::showGene() {
    const QString& id = m_document.focusedGene();
    const Dataset& dataset = *m_document.project().data;
    const GeneReport report = reportOn(m_document.project(), id);
    m_title->setText(report.label);
    m_subtitle->setText(report.label == id ? "" : id);
    m_subtitle->setVisible(report.label != id);

    const int gene = dataset.geneOfId.value(id, -1);
    m_plot->setProfiles(report.prediction && !dataset.isMeasured(gene) ? report.prediction->series : series());
    m_plot->showWindow({});
    m_plot->yAxis->setLabel("Expression");
    m_plot->setSubject(report.label);
    if (dataset.isMeasured(gene)) {
        const bool hasReplicates = dataset.profiles.replicatesAt(gene, series().firstPoint).size() > 1;
        LeadCurve curve{hasReplicates ? "With the range of its replicates" : "",
                        replicateSpread(dataset.profiles, gene, series())};
        for (int point = 0; point < series().size(); ++point)
            if (std::ranges::binary_search(dataset.profiles.interpolated, std::pair(gene, series().firstPoint + point)))
                curve.bridgedPoints.push_back(point);
        m_plot->setCurves({}, {curve});
    } else if (report.prediction) {
        m_series->hide();
        m_plot->setCurves(
            {}, {leadCurve("Predicted by " + report.prediction->module, report.prediction->values, 0, Qt::DashLine)});
        m_plot->showWindow(report.prediction->window);
    } else {
        m_plot->setEmptyText("No profile, and no significant module to predict one from.");
    }

    clearLayout(*m_facts);
    const auto addSection = [&](const QString& heading, const QStringList& lines) {
        if (lines.join("").isEmpty())
            return;
        if (!heading.isEmpty()) {
            m_facts->addSpacing(6);
            m_facts->addWidget(makeLabel(heading, TextRole::Heading));
        }
        for (const QString& line : lines)
            m_facts->addWidget(makeParagraph(line));
    };
    addSection({}, report.remarks);
    addSection("Regulation", report.regulation);
    addSection("Modules", report.modules);
    if (const PromoterView view = viewOfPromoter(dataset, id); view.tracks.empty()) {
        addSection("Motifs in its promoter",
                   {report.motifs.isEmpty() && dataset.motifMatch ? "None" : examplesOf(report.motifs, 40)});
    } else {
        auto* sites = new SitePanel;
        sites->setView(m_document.project().data, view, "Promoter of " + report.label);
        sites->setFixedHeight((int(view.tracks.size()) + 5) * fontMetrics().height());
        m_facts->addSpacing(6);
        m_facts->addWidget(makeLabel("Motifs in its promoter", TextRole::Heading));
        m_facts->addWidget(sites);
    }
    addSection("About", {report.description});
}

void SidePanel::showSelection() {
    const auto& [name, ids] = m_document.selection();
    const auto dataset = m_document.project().data;
    m_title->setText(counted(ids.size(), "gene"));
    m_subtitle->setText(name.size() > 200 ? name.left(200) + "…" : name);
    m_subtitle->show();
    if (m_genes->ids() != ids || !m_genes->hasFocus())
        m_genes->setGenes(ids);

    std::vector<int> genes;
    for (const QString& id : ids)
        if (const int gene = dataset->geneOfId.value(id, -1); dataset->isMeasured(gene))
            genes.push_back(gene);
    const auto profiles = std::make_shared<const Matrix>(
        centred(dataset->profiles.values.select(genes, indexRange(series().size(), series().firstPoint))));
    const std::vector<int> rows = indexRange(profiles->rows());
    std::vector<LeadCurve> leads{leadCurve("Mean", meanProfile(*profiles, rows))};
    if (const auto focused = std::ranges::find(genes, dataset->geneOfId.value(m_document.focusedGene(), -1));
        focused != genes.end())
        leads.push_back(
            leadCurve(dataset->labelOf(m_document.focusedGene()), profiles->row(int(focused - genes.begin())), 1));
    m_plot->setProfiles(series(), profiles,
                        [dataset, genes](int row) { return dataset->labelOf(dataset->ids[genes[row]]); });
    m_plot->showWindow({});
    m_plot->yAxis->setLabel("Expression (centred)");
    m_plot->setSubject(name.left(80));
    m_plot->setCurves({{{}, rows, 0}}, leads);
    if (genes.empty())
        m_plot->setEmptyText("None of these genes has a profile.");
}

} // namespace coregulon::gui
