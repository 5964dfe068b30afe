#include "core/modules/module_search.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/base/work_estimate.h"
#include "core/modules/motif_gain.h"
#include "core/modules/rule_scanner.h"
#include "core/stats/descriptive.h"
#include "core/stats/kernels.h"
#include "core/stats/multiple_testing.h"

#include <map>

namespace coregulon {

namespace {

constexpr qint64 kMostListedRules = 40'000'000;

SupportRule candidateRule(const ModuleSettings& settings) {
    return {settings.maxMotifs, kMinGenes};
}

class ModuleSearch {
public:
    ModuleSearch(const ModuleInput& input, const ModuleSettings& settings, JobControl& job)
        : m_input(input), m_settings(settings), m_job(job),
          m_clustering(clusterAllWindows(input.profiles, settings, job)),
          m_correction(input.profiles.rows(), m_clustering.clusters),
          m_scanner(input, m_clustering, m_correction, settings.preset) {}

    /// Without `strongest`, the modules that the preset reports.
    ModuleResult run(std::optional<size_t> strongest = {}) {
        m_job.beginPhase("Listing motif combinations");
        m_candidates = mineFrequentSets(m_input.motifs, candidateRule(m_settings), m_job);
        allowForSites();
        findBestRules();
        ModuleResult result;
        result.candidates = qint64(m_candidates.size());
        result.candidatesWithRule = std::ranges::count_if(m_best, &Rule::exists);
        result.modules = strongest ? rankModules(*strongest) : testModules();
        if (!strongest)
            listRules(result.modules);
        result.clusters = std::move(m_clustering.clusters);
        return result;
    }

private:
    [[nodiscard]] bool isPaper() const { return m_settings.preset == Preset::Paper; }

    [[nodiscard]] Urn urnOf(int matching, int cluster) const {
        return {m_correction.genes(), matching, m_clustering.clusters[cluster].size};
    }

    /// Drops the genes whose motifs share one site, and notes those that share one promoter.
    void allowForSites() {
        m_repeats.resize(m_candidates.size());
        if (m_input.clashes.empty() && m_input.twins.empty())
            return;
        m_job.parallelFor(m_candidates.size(), [&](size_t index, int) {
            const BitSet carriers = m_input.matching(m_candidates[index].items);
            m_candidates[index].support = carriers.count();
            m_repeats[index] = m_input.repeatsAmong(carriers);
        });
        size_t kept = 0;
        for (size_t index = 0; index < m_candidates.size(); ++index) {
            if (m_candidates[index].support >= kMinGenes) {
                m_candidates[kept] = m_candidates[index];
                m_repeats[kept++].swap(m_repeats[index]);
            }
        }
        m_candidates.resize(kept);
    }

    [[nodiscard]] std::vector<int> repeatsOf(const Combination& motifs) const {
        return m_input.twins.empty() ? std::vector<int>() : m_input.repeatsAmong(m_input.matching(motifs));
    }

    [[nodiscard]] double logPOf(int hits, int matching, int cluster, std::span<const int> repeats) const {
        return m_correction.ruleLogP(hits, urnOf(matching, cluster), m_clustering.members[cluster], repeats);
    }

    /// Discovered motifs were picked from many words for fitting these same profiles.
    [[nodiscard]] double allowingForDiscovery(const Combination& motifs, double moduleP) const {
        double p = moduleP * m_input.triedPerMotif;
        for (const int motif : m_input.motifQ.empty() ? Combination() : motifs)
            p = std::max(p, m_input.motifQ[motif]);
        return std::min(1.0, p);
    }

    void findBestRules() {

        m_best.resize(m_candidates.size());
        // Most rules lose to an earlier one on their first term alone. The bound is read without the lock.
        std::vector<std::atomic<double>> bounds(m_candidates.size());
        std::array<std::mutex, 64> locks;
        const Hypergeometric& distribution = m_correction.distribution();
        m_scanner.scan(m_candidates, "Matching motifs with patterns", m_job, [&](std::span<const RuleHit> found, int) {
            for (const RuleHit& hit : found) {
                const Urn urn = urnOf(m_candidates[hit.module].support, hit.cluster);
                if (distribution.logMass(hit.hits, urn) > bounds[hit.module].load(std::memory_order_relaxed) + 1e-6)
                    continue;
                const Rule rule{hit.cluster, hit.hits, logPOf(hit.hits, urn.drawn, hit.cluster, m_repeats[hit.module])};
                if (!m_repeats[hit.module].empty() && rule.logP >= (isPaper() ? 0 : std::log(kRuleP)))
                    continue;
                const std::scoped_lock lock(locks[hit.module % locks.size()]);
                if (rule.beats(m_best[hit.module])) {
                    m_best[hit.module] = rule;
                    bounds[hit.module].store(rule.logP, std::memory_order_relaxed);
                }
            }
        });
    }

    /// A module p above the limit on q can neither be reported nor change the q of a module that is.
    [[nodiscard]] std::vector<int> candidatesWorthTesting() const {
        std::map<int, std::vector<int>> byMatching;
        for (int candidate = 0; candidate < int(m_best.size()); ++candidate)
            if (m_best[candidate].exists())
                byMatching[m_candidates[candidate].support].push_back(candidate);
        std::vector<int> worthwhile;
        for (auto& entry : byMatching) {
            std::vector<int>& group = entry.second;
            m_job.throwIfCancelled();
            std::ranges::sort(group, {}, [&](int candidate) { return m_best[candidate].logP; });
            const auto end = std::ranges::partition_point(group, [&](int candidate) {
                return isPaper() || m_correction.corrected(entry.first, m_best[candidate].logP) <= kModuleQ;
            });
            worthwhile.insert(worthwhile.end(), group.begin(), end);
        }
        return worthwhile;
    }

    [[nodiscard]] std::vector<Module> testModules() const {
        const std::vector<int> tested = candidatesWorthTesting();
        m_job.beginPhase("Testing each motif’s contribution", qint64(tested.size()));
        const MotifGain gain(m_input, m_clustering, m_correction, m_candidates, m_best);
        std::vector<MotifGain::Verdict> verdicts(m_candidates.size());
        m_job.parallelFor(tested.size(), [&](size_t index, int) {
            verdicts[tested[index]] = gain.test(tested[index], isPaper() ? 1 : kModuleQ);
            m_job.advance();
        });

        std::vector<Module> modules;
        for (int size = 1; size <= m_settings.maxMotifs; ++size) {
            std::vector<int> family;
            std::vector<double> p;
            for (int candidate = 0; candidate < int(m_candidates.size()); ++candidate) {
                if (m_candidates[candidate].items.size() == size) {
                    family.push_back(candidate);
                    p.push_back(allowingForDiscovery(m_candidates[candidate].items, verdicts[candidate].moduleP));
                }
            }
            const std::vector<double> q = benjaminiHochberg(p);
            for (size_t index = 0; index < family.size(); ++index) {
                const int candidate = family[index];
                if (m_best[candidate].exists() && (isPaper() || q[index] <= kModuleQ))
                    modules.push_back({m_candidates[candidate].items,
                                       m_candidates[candidate].support,
                                       m_best[candidate],
                                       verdicts[candidate].conditionalP,
                                       p[index],
                                       q[index],
                                       {}});
            }
        }
        std::ranges::stable_sort(modules, {}, [](const Module& module) {
            return std::tuple(module.q, module.motifs.size(), module.moduleP, module.best.logP);
        });
        return modules;
    }

    [[nodiscard]] std::vector<Module> rankModules(size_t count) const {
        std::vector<Module> modules;
        for (size_t candidate = 0; candidate < m_candidates.size(); ++candidate)
            if (m_best[candidate].exists())
                modules.push_back({m_candidates[candidate].items, m_candidates[candidate].support, m_best[candidate]});
        std::ranges::stable_sort(modules, {}, [](const Module& module) { return module.best.logP; });
        modules.resize(std::min(count, modules.size()));
        return modules;
    }

    void listRules(std::vector<Module>& modules) const {
        std::vector<FrequentSet> reported;
        reported.reserve(modules.size());
        for (const Module& module : modules)
            reported.push_back({module.motifs, module.matching});
        std::mutex lock;
        qint64 total = 0;
        m_scanner.scan(reported, "Listing rules", m_job, [&](std::span<const RuleHit> found, int) {
            const std::scoped_lock guard(lock);
            total += qint64(found.size());
            if (total > kMostListedRules)
                throw InputError(QString("This search gives more than %1 rules. Lower %2, or change %3.")
                                     .arg(groupedNumber(kMostListedRules), mentionSetting<ModuleSettings>("max-motifs"),
                                          mentionSetting<ModuleSettings>("preset")));
            for (const RuleHit& hit : found)
                modules[hit.module].rules.push_back({hit.cluster, hit.hits, 0});
        });
        m_job.parallelFor(modules.size(), [&](size_t index, int) {
            Module& module = modules[index];
            const std::vector<int> repeats = repeatsOf(module.motifs);
            for (Rule& rule : module.rules)
                rule.logP = logPOf(rule.hits, module.matching, rule.cluster, repeats);
            std::ranges::sort(module.rules, &Rule::beats);
            const auto end = std::ranges::partition_point(module.rules, [&](const Rule& rule) {
                return isPaper() ? repeats.empty() || rule.logP < 0
                                 : m_correction.corrected(module.matching, rule.logP) <= kListedRuleP;
            });
            module.rules.erase(end, module.rules.end());
        });
    }

    const ModuleInput& m_input;
    const ModuleSettings& m_settings;
    JobControl& m_job;
    Clustering m_clustering;
    SearchCorrection m_correction;
    RuleScanner m_scanner;
    std::vector<FrequentSet> m_candidates;
    std::vector<std::vector<int>> m_repeats;
    std::vector<Rule> m_best;
};

} // namespace

void requireModuleSearchFits(const ModuleInput& input, const ModuleSettings& settings) {
    const double genes = input.profiles.rows();
    WorkEstimate work;
    double clusters = 0;
    std::map<int, int> windowsOfLength;
    for (const Window window : windowsOf(input.profiles.columns(), settings))
        ++windowsOfLength[window.length];
    for (const auto& [length, windows] : windowsOfLength) {
        for (const double threshold : settings.thresholds) {
            // Noise is the worst case: each representative takes this share of the genes that are left.
            const double share = std::max(1e-12, chanceOfCorrelation(length, threshold));
            const double representatives = windows * std::log1p(genes * share) / share;
            clusters += representatives * std::min(1.0, 0.05 + genes * share / kMinGenes);
            work.coreSeconds += representatives * genes * length * 1e-10;
        }
    }
    work.bytes = clusters * genes / 8;
    work.requireFit(QString("Narrow %1, use fewer or lower %2, or leave out genes that do not change.")
                        .arg(mentionSetting<ModuleSettings>("windows"), mentionSetting<ModuleSettings>("thresholds")));

    constexpr double kBytesPerCandidate = 130;
    for (const SampledSet& sampled : sampleFrequentSets(input.motifs, candidateRule(settings))) {
        work.bytes += sampled.weight * kBytesPerCandidate;
        work.coreSeconds += sampled.weight * (sampled.set.support + 20) * clusters / kernels::kLanes * 1e-9;
    }
    work.requireFit(QString("Lower %1, or use a table with fewer motifs for each gene.")
                        .arg(mentionSetting<ModuleSettings>("max-motifs")));
}

ModuleResult strongestModules(const ModuleInput& input, const ModuleSettings& settings, size_t count, JobControl& job) {
    return ModuleSearch(input, settings, job).run(count);
}

ModuleResult findModules(const ModuleInput& input, const ModuleSettings& settings, JobControl& job) {
    requireModuleSearchFits(input, settings);
    return ModuleSearch(input, settings, job).run();
}

} // namespace coregulon
