#include "app/gui/network/network_page.h"

#include "app/gui/network/graph_tab.h"
#include "app/gui/network/state_preview.h"
#include "app/gui/network/structure_tabs.h"
#include "app/gui/network/targets_tab.h"
#include "app/gui/network/trust_tabs.h"
#include "core/base/text.h"
#include "widgets/controls/parameter_form.h"

namespace coregulon::gui {

namespace {

QString describeReadiness(const Project& project) {
    const Dataset& data = *project.data;
    QStringList names;
    for (const int gene : data.regulators)
        names << data.labelOf(data.ids[gene]);
    return QString("It will try %1 (%2). %3")
        .arg(counted(names.size(), "regulator"), examplesOf(names, 5), doubtAboutNetwork(data, project.networkSettings))
        .trimmed();
}

} // namespace

NetworkPage::NetworkPage(Workbench& workbench) : Page("Network", workbench) {
    auto* tabs = new QTabWidget;
    const auto add = [&](NetworkTab* tab, const QString& title) { tabs->addTab(m_tabs.emplace_back(tab), title); };
    add(new GraphTab(workbench), "Graph");
    add(new TargetsTab(workbench), "Targets");
    add(new RegulatorsTab(workbench), "Regulators");
    add(new PairsTab(workbench), "Pairs");
    add(new ActivityTab(workbench), "Activity");
    add(new AgreementTab(workbench), "Agreement");
    add(new CrossValidationTab(workbench), "Cross-validation");
    QPushButton* settings = makeButton("Settings…");
    setContents(inColumn({inRow({{m_outcome, 1}, settings}), {makeCard({tabs}), 1}}));
    connect(settings, &QPushButton::clicked, this, &NetworkPage::editSettings);
    connect(&m_lane, &JobLane::failed, this, [this](const QString& message) {
        showPlaceholder("The evidence does not fit", message,
                        {{"Check the files…", [this] { emit this->workbench().preparationWanted(); }}});
    });
}

Page::Progress NetworkPage::progress() const {
    return !project().network ? Progress::NotYet : project().networkOutOfDate() ? Progress::OutOfDate : Progress::Done;
}

void NetworkPage::editSettings() {
    NetworkSettings settings = project().networkSettings;
    int seed = project().seed;
    Parameters parameters = settings.parameters();
    parameters.push_back(seedParameter(seed));
    auto* states = new StatePreview(project().data);
    const auto restoreDefaults = [&] {
        settings = {};
        seed = Project().seed;
    };
    if (!editParameters(this, "Network settings", parameters, "Infer the network", restoreDefaults,
                        {states, [&] { states->preview(settings); }}))
        return;
    document().change("change the network settings", [&](Project& changed) {
        changed.networkSettings = settings;
        changed.seed = seed;
    });
    workbench().inferNetwork();
}

void NetworkPage::offerRegulators() {
    const Inputs& inputs = project().inputs;
    std::vector<Offer> offers{importOffer("Add regulators…", FileKind::Regulators)};
    for (const auto& [isPossible, text, source] :
         {std::tuple(inputs.motifs != nullptr, "Take the motifs’ factors", RegulatorSource::Motifs),
          {inputs.evidence.annotations != nullptr, "Take them from GO", RegulatorSource::Go},
          {inputs.names != nullptr, "Take them from gene descriptions", RegulatorSource::Descriptions}})
        if (isPossible)
            offers.push_back({text, [this, from = source] { workbench().proposeRegulators(from); }});
    banner().say({});
    showPlaceholder("No network yet", obstacleToNetwork(*project().data, project().networkSettings), offers);
}

void NetworkPage::refresh() {
    if (!requireData())
        return;
    const Project& now = project();
    const Offer settings{"Settings…", [this] { editSettings(); }};
    if (!now.inputs.regulators && !now.network) {
        offerRegulators();
        return;
    }
    if (!requireResult({"network",
                        now.network != nullptr,
                        now.networkOutOfDate(),
                        workbench().isInferringNetwork(),
                        obstacleToNetwork(*now.data, now.networkSettings),
                        {},
                        {"Infer the network", [this] { workbench().inferNetwork(); }},
                        settings,
                        describeReadiness(now)}))
        return;
    if (banner().isHidden() && !now.network->notes.isEmpty())
        banner().say(now.network->notes.join(' '), {importOffer("Pool tables…", FileKind::Expression)});
    if (now.network->result.programs.empty()) {
        showPlaceholder("No network", describeOutcome(*now.network), {settings});
        return;
    }
    const auto partsOf = [](const Project& project) {
        return std::tie(project.network, project.modules, project.data, project.evidenceSettings);
    };
    if (partsOf(m_basis) == partsOf(now)) {
        if (m_isReady)
            showContents();
        return;
    }
    m_basis = now;
    m_isReady = false;
    showPlaceholder({}, "Laying out the network…", {});
    m_lane.start(
        [basis = now](JobControl& job) { return std::make_shared<const NetworkContext>(contextOf(basis, job)); },
        [this](const std::shared_ptr<const NetworkContext>& context) {
            for (NetworkTab* tab : m_tabs)
                tab->setContext(context);
            m_outcome->setText(describeOutcome(*context->analysis));
            m_isReady = true;
            catchUp();
        });
}

} // namespace coregulon::gui
