#include "core/explore/window_explorer.h"

#include "core/explore/profile_summary.h"
#include "core/stats/descriptive.h"

#include <map>
#include <numbers>

namespace coregulon {

namespace {

double excessOfCorrelatedPairs(const Matrix& profiles, Window window) {
    constexpr double kThreshold = 0.7;
    constexpr int kProbes = 200;
    const WindowProfiles standardised(profiles, window);
    const int genes = profiles.rows();
    double partners = 0;
    double pairs = 1;
    for (int gene = 0; gene < genes; gene += 1 + genes / kProbes) {
        partners += std::max(0, standardised.correlatedWith(gene, kThreshold).count() - 1);
        pairs += genes - 1;
    }
    return std::max(0.0, partners / pairs - chanceOfCorrelation(window.length, kThreshold));
}

} // namespace

std::vector<int> rowsByCluster(const WindowView& view, const LiveCluster* first, int rows) {
    std::vector<int> order;
    BitSet placed(rows);
    const auto place = [&](const BitSet& members) {
        forEachBit(members.words(), [&](int row) {
            if (!placed.contains(row))
                order.push_back(row);
        });
        placed |= members;
    };
    if (first != nullptr)
        place(first->members);
    for (const LiveCluster& cluster : view.clusters)
        place(cluster.members);
    place(BitSet::full(rows));
    return order;
}

WindowExplorer::WindowExplorer(std::shared_ptr<const Dataset> data, Series series,
                               std::shared_ptr<const ModuleAnalysis> modules)
    : m_data(std::move(data)), m_series(std::move(series)), m_modules(std::move(modules)),
      m_genes(genesToSearch(*m_data, m_series, m_modules ? m_modules->settings : ModuleSettings())),
      m_values(m_data->profiles.values.select(m_genes, indexRange(m_series.size(), m_series.firstPoint))),
      m_profiles(std::make_shared<const Matrix>(centred(m_values))) {
    if (!m_modules)
        return;
    const auto part = std::ranges::find(m_modules->series, m_series, &SeriesModules::series);
    if (part != m_modules->series.end() && part->genes == m_genes) {
        m_part = &*part;
        m_correction.emplace(m_values.rows(), part->result.clusters);
    }
}

QStringList WindowExplorer::idsOf(const BitSet& rows) const {
    QStringList ids;
    forEachBit(rows.words(), [&](int row) { ids << idOf(row); });
    return ids;
}

int WindowExplorer::rowOf(const QString& id) const {
    return positionIn(m_genes, m_data->geneOfId.value(id, -1));
}

std::vector<LiveRule> WindowExplorer::findRules(std::vector<LiveCluster>& clusters, const JobControl& job) const {
    std::vector<LiveRule> rules;
    if (!m_correction)
        return rules;
    const SearchCorrection& correction = *m_correction;
    const auto passes = [&](LiveRule& rule) {
        // The factor by which the module's own p was raised for the number of combinations tried.
        const double forCombinations = m_part->input.triedPerMotif * rule.module->q / rule.module->moduleP;
        rule.q = std::max(rule.module->q, forCombinations * correction.corrected(rule.module->matching, rule.logP));
        return rule.q <= kModuleQ;
    };
    for (const Module& module : m_part->result.modules) {
        if (module.q > kModuleQ)
            break;
        job.throwIfCancelled();
        const BitSet carriers = carriersOf(module);
        const std::vector<int> repeats = m_part->input.repeatsAmong(carriers);
        LiveRule best{&module};
        for (int index = 0; index < int(clusters.size()); ++index) {
            LiveCluster& cluster = clusters[index];
            LiveRule rule{&module, index, carriers.countShared(cluster.members)};
            const Urn urn{correction.genes(), module.matching, cluster.cluster.size};
            if (rule.hits < kMinGenes || correction.distribution().logMass(rule.hits, urn) > std::log(kRuleP))
                continue;
            rule.logP = correction.ruleLogP(rule.hits, urn, cluster.members, repeats);
            best = rule.logP < best.logP ? rule : best;
            if (rule.logP < (cluster.best ? cluster.best->logP : std::log(kRuleP)) && passes(rule))
                cluster.best = rule;
        }
        if (best.hits > 0 && passes(best))
            rules.push_back(best);
    }
    std::ranges::stable_sort(rules, {}, &LiveRule::q);
    return rules;
}

LiveCluster WindowExplorer::partnersOf(int row, Window window, double threshold) const {
    const BitSet members = WindowProfiles(m_values, window).correlatedWith(row, threshold);
    std::vector<LiveCluster> alone{{{window, threshold, row, members.count()}, members, {}}};
    findRules(alone, JobControl(1));
    return alone[0];
}

WindowView WindowExplorer::explore(Window window, double threshold, int chosenRow, const JobControl& job) const {
    Clustering clustering;
    WindowProfiles(m_values, window).cluster(threshold, clustering, job);
    std::vector<LiveCluster> clusters;
    if (chosenRow >= 0)
        clusters.push_back(partnersOf(chosenRow, window, threshold));
    for (size_t index = 0; index < clustering.clusters.size(); ++index)
        if (clustering.clusters[index].representative != chosenRow)
            clusters.push_back({clustering.clusters[index], std::move(clustering.members[index]), {}});
    WindowView view{window, {}, findRules(clusters, job)};

    std::vector<int> order = indexRange(int(clusters.size()));
    std::ranges::stable_sort(order, {}, [&](int index) {
        const LiveCluster& each = clusters[index];
        const bool isSomeModulesBest = std::ranges::count(view.rules, index, &LiveRule::cluster) > 0;
        return std::tuple(each.cluster.representative != chosenRow, !isSomeModulesBest, each.best ? each.best->logP : 0,
                          -each.cluster.size);
    });
    std::vector<int> place(order.size());
    for (const int index : order) {
        place[index] = int(view.clusters.size());
        if (auto& best = view.clusters.emplace_back(std::move(clusters[index])).best)
            best->cluster = place[index];
    }
    for (LiveRule& rule : view.rules)
        rule.cluster = place[rule.cluster];
    return view;
}

std::vector<WindowSignal> WindowExplorer::signalByWindow(const ModuleSettings& settings, const JobControl& job) const {
    std::map<Window, double> strongest;
    for (size_t index = 0; hasModules() && index < m_part->result.modules.size(); ++index) {
        const Module& module = m_part->result.modules[index];
        for (const Rule& rule : module.rules) {
            double& strength = strongest[m_part->result.clusters[rule.cluster].window];
            strength = std::max(strength, module.q <= kModuleQ ? -rule.logP / std::numbers::ln10 : 0);
        }
    }
    std::vector<int> probed;
    for (int row = 0; row < m_values.rows(); row += 1 + m_values.rows() / 3000)
        probed.push_back(row);
    const Matrix sample = m_values.select(probed, indexRange(m_values.columns()));
    std::vector<WindowSignal> all;
    for (const Window window : windowsOf(m_series.size(), settings)) {
        job.throwIfCancelled();
        all.push_back({window, hasModules() ? strongest[window] : excessOfCorrelatedPairs(sample, window)});
    }
    return all;
}

} // namespace coregulon
