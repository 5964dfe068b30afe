#include "app/gui/windows/windows_page.h"

#include "core/base/text.h"
#include "core/stats/descriptive.h"

namespace coregulon::gui {

WindowsPage::WindowsPage(Workbench& workbench)
    : Page("Windows", workbench), m_threshold(new StepSlider(
                                      "Correlation threshold", {0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95},
                                      [](double r) { return QString("Alike at r > %1").arg(r); }, Qt::Horizontal)),
      m_findings(new WindowFindings(document())) {
    m_threshold->setValue(0.8);
    m_threshold->setToolTip("The Pearson correlation, within the window, above which a gene joins a cluster");
    m_threshold->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    m_showsReplicates->setToolTip("The range of the representative’s replicates");
    m_showsReplicates->setChecked(true);
    m_pin->setIcon(themedIcon("pin"));
    m_pin->setToolTip("Keep this window, to compare a gene’s partners in it with those in others");
    m_curves->setAccessibleDescription(
        "Drag to draw, move or resize the window. Arrow keys move it, and with Shift resize it.");
    m_plots->addWidget(m_curves);
    m_plots->addWidget(m_heatMap);
    QWidget* upper = makeCard({inRow({m_span, {m_chance, 1}, m_release}, 10), {m_plots, 1}, m_strip});
    setContents(inColumn({inRow({m_series, m_style, m_threshold, m_showsReplicates, m_showsSelection, {}, m_pin}, 12),
                          {makeSplit(Qt::Vertical, {{upper, 4}, {m_findings, 3}}), 1}}));
    connectControls();
}

void WindowsPage::connectControls() {
    const auto userMoved = [this](Window window) {
        m_userMovedWindow = true;
        moveWindow(window);
    };
    for (TimePlot* plot : std::array<TimePlot*, 3>{m_curves, m_heatMap, m_strip}) {
        plot->setWindowMovable(plot != m_strip);
        connect(plot, &TimePlot::windowMoved, this, userMoved);
        if (plot != m_strip)
            connect(plot->xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), m_strip,
                    [this](const QCPRange& range) {
                        m_strip->xAxis->setRange(range);
                        m_strip->replot(QCustomPlot::rpQueuedReplot);
                    });
    }
    connect(m_findings, &WindowFindings::windowPicked, this, userMoved);
    const auto choose = [this](int row) { document().focusGene(m_explorer->idOf(row), Document::Reveal::No); };
    connect(m_curves, &ProfilePlot::rowClicked, this, choose);
    connect(m_heatMap, &ProfileHeatMap::rowClicked, this, choose);
    connect(m_release, &QPushButton::clicked, this, [this] { document().focusGene({}, Document::Reveal::No); });
    connect(m_series, &QComboBox::activated, this, &WindowsPage::loadSeries);
    connect(m_style, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_plots->setCurrentIndex(index);
        updateControls();
        showMarked();
    });
    connect(m_threshold, &StepSlider::changed, this, &WindowsPage::explore);
    connect(m_showsReplicates, &QCheckBox::toggled, this, &WindowsPage::showMarked);
    connect(m_showsSelection, &QCheckBox::toggled, this, &WindowsPage::showMarked);
    connect(m_pin, &QPushButton::clicked, this, &WindowsPage::togglePin);
    connect(m_findings, &WindowFindings::markChanged, this, [this](bool byUser) {
        if (byUser) {
            shareMarked();
            return;
        }
        // In a frame of its own, as the clusters and rules fill this one.
        QTimer::singleShot(std::chrono::milliseconds(10), this, &WindowsPage::showMarked);
    });
    connect(&document(), &Document::focusChanged, this, &WindowsPage::explore);
    connect(&document(), &Document::selectionChanged, this, [this](Document::Reveal reveal) {
        m_showsSelection->setChecked(reveal == Document::Reveal::Yes);
        updateControls();
        showMarked();
    });
    connect(&document(), &Document::replaced, this, [this] { m_userMovedWindow = false; });
}

void WindowsPage::refresh() {
    if (!requireData())
        return;
    if (m_data == project().data && m_modules == project().currentModules()) {
        explainRules();
        m_findings->refreshPins(false);
        explore();
        return;
    }
    m_data = project().data;
    m_modules = project().currentModules();
    m_explorer.reset();
    for (JobLane* lane : {&m_seriesLane, &m_signalLane, &m_liveLane})
        lane->cancel();
    m_allSeries = m_data->profiles.orderedSeries();
    std::erase_if(m_allSeries, [](const Series& series) { return series.size() < kMinWindowLength; });
    if (m_allSeries.empty()) {
        showPlaceholder("No time course",
                        QString("A window needs a series of %1 or more time points.").arg(kMinWindowLength),
                        {{"Check the samples…", [this] { emit workbench().preparationWanted(); }}});
        return;
    }
    QStringList names;
    for (const Series& series : m_allSeries)
        names << series.name;
    setChoices(m_series, names);
    m_series->setVisible(names.size() > 1);
    showPlaceholder({}, "Gathering the profiles…", {});
    loadSeries();
}

void WindowsPage::loadSeries() {
    m_seriesLane.start([data = m_data, modules = m_modules, series = m_allSeries[m_series->currentIndex()]](
                           JobControl&) { return std::make_shared<const WindowExplorer>(data, series, modules); },
                       [this](std::shared_ptr<const WindowExplorer> explorer) { showSeries(std::move(explorer)); });
}

void WindowsPage::showSeries(std::shared_ptr<const WindowExplorer> explorer) {
    m_explorer = std::move(explorer);
    const Series& series = m_explorer->series();
    const auto labelOf = [owner = m_explorer](int row) { return owner->labelOf(row); };
    m_heatMap->setProfiles(series, m_explorer->profiles(), labelOf);
    m_curves->setProfiles(series, m_explorer->profiles(), labelOf);
    m_curves->setCurves({{{}, indexRange(m_explorer->profiles()->rows())}}, {});
    m_strip->setSignals(series, {}, {});
    document().viewSeries(series.name);
    showContents();
    explainRules();
    m_userMovedWindow = m_userMovedWindow && m_window.last() < series.size();
    moveWindow(m_userMovedWindow ? m_window : Window{0, std::min(5, series.size())});
    m_signalLane.start(
        [owner = m_explorer, settings = m_modules ? m_modules->settings : project().moduleSettings](JobControl& job) {
            return owner->signalByWindow(settings, job);
        },
        [this](const std::vector<WindowSignal>& windows) {
            m_strip->setSignals(m_explorer->series(), windows, [ofRules = m_explorer->hasModules()](double strength) {
                if (!ofRules)
                    return QString("%1% more gene pairs are alike than by chance").arg(100 * strength, 0, 'f', 1);
                return strength > 0 ? "Strongest rule: p = " + readableProbability(-strength * std::log(10))
                                    : QString("No rule");
            });
            if (!m_userMovedWindow && !windows.empty())
                moveWindow(std::ranges::max(windows, {}, &WindowSignal::strength).window);
        });
}

void WindowsPage::explainRules() {
    if (!m_explorer || m_explorer->hasModules())
        return;
    if (!project().inputs.motifs)
        m_findings->explainMissingRules("Rules need a table of which genes have which promoter motifs.",
                                        {importOffer("Add motifs…", FileKind::Motifs)});
    else if (workbench().isFindingModules())
        m_findings->explainMissingRules("Finding modules…", {});
    else if (m_modules)
        m_findings->explainMissingRules("This series could not be searched. " + m_modules->notes.join(' '), {});
    else
        m_findings->explainMissingRules(
            "Rules are shown once the whole search has run on these data, so that their q allows for it.",
            {{"Find modules", [this] { workbench().findModules(); }}});
}

void WindowsPage::moveWindow(Window window) {
    m_window = window;
    static_cast<TimePlot*>(m_plots->currentWidget())->showWindow(window);
    m_strip->mark(window);
    explore();
}

void WindowsPage::updateControls() {
    if (!m_explorer)
        return;
    static_cast<TimePlot*>(m_plots->currentWidget())->showWindow(m_window);
    const double chance = 100 * chanceOfCorrelation(m_window.length, m_threshold->value());
    for (Plot* plot : std::array<Plot*, 2>{m_curves, m_heatMap})
        plot->setSubject("Genes " + m_explorer->series().span(m_window.start, m_window.last()),
                         QString("Clusters hold the genes that correlate above %1 with a representative.")
                             .arg(m_threshold->value()));
    m_span->setText(m_explorer->series().shortSpan(m_window.start, m_window.last()));
    m_chance->setText(QString("With %1 points, %2% of gene pairs reach r > %3 by chance alone.%4")
                          .arg(m_window.length)
                          .arg(chance < 0.1 ? "under 0.1" : QString::number(chance, 'g', 2))
                          .arg(m_threshold->value())
                          .arg(m_userMovedWindow ? "" : " Drag to move the window, or click a curve."));
    const bool isPinned = std::ranges::count(project().pinnedWindows, pin()) > 0;
    m_pin->setText(isPinned ? "Unpin window" : "Pin window");
    const int chosen = m_explorer->rowOf(document().focusedGene());
    m_release->setText(chosen < 0 ? "" : "Stop following " + m_explorer->labelOf(chosen).left(20).replace('&', "&&"));
    m_release->setVisible(chosen >= 0);
    const bool showsCurves = m_plots->currentWidget() == m_curves;
    m_showsReplicates->setVisible(showsCurves &&
                                  std::ssize(m_data->profiles.samples) > m_data->profiles.values.columns());
    m_showsSelection->setVisible(showsCurves && !document().selection().genes.isEmpty());
}

void WindowsPage::explore() {
    if (!m_explorer || !isVisible())
        return;
    updateControls();
    const WindowContext context{m_explorer, m_window, m_threshold->value(),
                                m_explorer->rowOf(document().focusedGene())};
    if (context == m_findings->context()) {
        m_liveLane.cancel();
        showMarked();
        return;
    }
    m_liveLane.start(
        [context](JobControl& job) {
            return std::make_shared<const WindowView>(
                context.explorer->explore(context.window, context.threshold, context.representative, job));
        },
        [this, context](std::shared_ptr<const WindowView> view) {
            const bool isNewSeries = context.explorer != m_findings->context().explorer;
            m_findings->setView(context, std::move(view));
            if (isNewSeries)
                m_findings->refreshPins(false);
        });
}

void WindowsPage::showMarked() {
    if (!m_explorer || m_findings->context().explorer != m_explorer || !isVisible())
        return;
    const Matrix& profiles = *m_explorer->profiles();
    const LiveCluster* marked = m_findings->markedCluster();
    if (m_plots->currentWidget() == m_heatMap) {
        m_heatMap->setOrder(rowsByCluster(*m_findings->view(), marked, profiles.rows()),
                            marked != nullptr ? marked->cluster.size : 0);
        return;
    }
    std::vector<CurveGroup> groups{{"All " + groupedNumber(profiles.rows()), indexRange(profiles.rows())}, {}, {}, {}};
    std::vector<LeadCurve> leads;
    if (marked != nullptr) {
        const int row = marked->cluster.representative;
        groups[2] = {groupedNumber(marked->cluster.size) + " like it here", marked->members.members(), 0};
        if (const LiveRule* rule = m_findings->markedRule())
            groups[3] = {groupedNumber(rule->hits) + " with " + m_explorer->nameOf(*rule->module),
                         (marked->members & m_explorer->carriersOf(*rule->module)).members(), 1};
        LeadCurve& lead = leads.emplace_back(leadCurve(m_explorer->labelOf(row), profiles.row(row)));
        const int gene = m_explorer->geneOf(row);
        if (m_showsReplicates->isChecked())
            lead.values =
                replicateSpread(m_data->profiles, gene, m_explorer->series(),
                                m_data->profiles.values(gene, m_explorer->series().firstPoint) - profiles(row, 0));
    }
    if (m_showsSelection->isChecked()) {
        groups[1] = {"Selected", {}, 2};
        for (const QString& id : document().selection().genes)
            if (const int row = m_explorer->rowOf(id); row >= 0)
                groups[1].rows.push_back(row);
    }
    m_curves->setCurves(groups, leads, false);
}

void WindowsPage::shareMarked() {
    const WindowExplorer& explorer = *m_findings->context().explorer;
    const Cluster& cluster = m_findings->markedCluster()->cluster;
    document().select({QString("Like %1 %2")
                           .arg(explorer.labelOf(cluster.representative),
                                explorer.series().span(cluster.window.start, cluster.window.last())),
                       explorer.idsOf(m_findings->markedCluster()->members)},
                      Document::Reveal::No);
}

void WindowsPage::togglePin() {
    const bool isPinned = std::ranges::count(project().pinnedWindows, pin()) > 0;
    document().change(isPinned ? "unpin the window" : "pin the window", [&](Project& changed) {
        if (std::erase(changed.pinnedWindows, pin()) == 0)
            changed.pinnedWindows.push_back(pin());
    });
    m_findings->refreshPins(!isPinned);
}

} // namespace coregulon::gui
