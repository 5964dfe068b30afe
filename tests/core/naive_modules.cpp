#include "tests/core/naive_modules.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace coregulon::tests {

namespace {

using Genes = std::set<int>;

double choose(int n, int k) {
    return k < 0 || k > n ? 0 : std::exp(std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1));
}

std::vector<double> masses(int total, int drawn, int marked) {
    std::vector<double> mass;
    for (int hits = 0; hits <= std::min(drawn, marked); ++hits)
        mass.push_back(choose(marked, hits) * choose(total - marked, drawn - hits) / choose(total, drawn));
    return mass;
}

double tailFrom(const std::vector<double>& mass, int hits) {
    return std::accumulate(mass.begin() + std::min(hits, int(mass.size())), mass.end(), 0.0);
}

class NaiveSearch {
public:
    NaiveSearch(const ModuleInput& input, const ModuleSettings& settings)
        : m_input(input), m_settings(settings), m_genes(input.profiles.rows()) {}

    NaiveModules run() {
        for (int length = m_settings.minWindow; length <= m_settings.maxWindow; ++length)
            for (int start = 0; start + length <= m_input.profiles.columns(); ++start)
                for (const double threshold : m_settings.thresholds)
                    cluster({start, length}, threshold);
        for (int size = 1; size <= m_settings.maxMotifs; ++size)
            testFamily(size);
        return m_out;
    }

private:
    void cluster(Window window, double threshold) {
        std::vector<std::vector<double>> centred;
        for (int gene = 0; gene < m_genes; ++gene) {
            const auto values = m_input.profiles.row(gene).subspan(window.start, window.length);
            const double mean = std::accumulate(values.begin(), values.end(), 0.0) / window.length;
            for (double& value : centred.emplace_back(values.begin(), values.end()))
                value -= mean;
        }
        const auto dot = [&](int a, int b) {
            return std::inner_product(centred[a].begin(), centred[a].end(), centred[b].begin(), 0.0);
        };
        std::vector<int> order = indexRange(m_genes);
        std::erase_if(order, [&](int gene) { return dot(gene, gene) < 1e-12; });
        std::ranges::stable_sort(order, std::greater(), [&](int gene) { return std::round(dot(gene, gene) * 1e9); });
        Genes clustered;
        for (const int first : order) {
            if (clustered.contains(first))
                continue;
            Genes members;
            for (const int gene : order)
                if (dot(first, gene) / std::sqrt(dot(first, first) * dot(gene, gene)) > threshold + 1e-9)
                    members.insert(gene);
            clustered.insert(members.begin(), members.end());
            if (members.size() >= 5) {
                m_out.clusters.push_back({window, threshold, first, int(members.size())});
                m_members.push_back(members);
            }
        }
    }

    [[nodiscard]] Genes carriers(const std::vector<int>& motifs) const {
        Genes genes;
        for (int gene = 0; gene < m_genes; ++gene)
            if (std::ranges::all_of(motifs, [&](int motif) { return m_input.motifs[motif].contains(gene); }))
                genes.insert(gene);
        return genes;
    }

    [[nodiscard]] double unionBound(int matching, double p) const {
        if (p > 0.001)
            return 1;
        double sum = 0;
        for (const Cluster& each : m_out.clusters) {
            const std::vector<double> mass = masses(m_genes, matching, each.size);
            for (int hits = 5; hits < int(mass.size()); ++hits)
                sum += tailFrom(mass, hits) <= p * (1 + 1e-9) ? mass[hits] : 0;
        }
        return std::clamp(sum, p, 1.0);
    }

    /// Returns the number of the best rule's cluster, or −1.
    int findBest(const Genes& genes, NaiveModule& module) const {
        const bool isPaper = m_settings.preset == Preset::Paper;
        int best = -1;
        module.matching = int(genes.size());
        for (int index = 0; index < int(m_members.size()); ++index) {
            const int hits =
                int(std::ranges::count_if(genes, [&](int gene) { return m_members[index].contains(gene); }));
            const double p = tailFrom(masses(m_genes, module.matching, m_out.clusters[index].size), hits);
            if (hits < 5 || (isPaper ? 3 * hits < 2 * module.matching : p > 0.001))
                continue;
            module.listedRules += int(isPaper || unionBound(module.matching, p) <= 0.01);
            if (best < 0 || p < module.p * (1 - 1e-11)) {
                best = index;
                module.cluster = m_out.clusters[index];
                module.hits = hits;
                module.p = p;
            }
        }
        return best;
    }

    [[nodiscard]] double conditionalTail(const std::vector<int>& parent, int motif, int clusterIndex) const {
        std::map<int, std::array<int, 3>> strata;
        int hits = 0;
        for (const int gene : carriers(parent)) {
            const bool carries = m_input.motifs[motif].contains(gene);
            const bool follows = m_members[clusterIndex].contains(gene);
            const auto all =
                std::ranges::count_if(m_input.motifs, [&](const BitSet& set) { return set.contains(gene); });
            auto& [total, drawn, marked] = strata[int(std::sqrt(2 * (all - std::ssize(parent) - int(carries))))];
            ++total;
            drawn += int(carries);
            marked += int(follows);
            hits += int(carries && follows);
        }
        std::vector<double> sum{1};
        for (const auto& [stratum, counts] : strata) {
            const std::vector<double> mass = masses(counts[0], counts[1], counts[2]);
            std::vector<double> next(sum.size() + mass.size());
            for (size_t a = 0; a < sum.size(); ++a)
                for (size_t b = 0; b < mass.size(); ++b)
                    next[a + b] += sum[a] * mass[b];
            sum = next;
        }
        return tailFrom(sum, hits);
    }

    double moduleP(const std::vector<int>& motifs, int best, NaiveModule& module) const {
        double p = unionBound(module.matching, module.p);
        module.conditionalP = 0;
        for (const int motif : motifs) {
            std::vector<int> parent = motifs;
            std::erase(parent, motif);
            const double own = conditionalTail(parent, motif, best);
            module.conditionalP = std::max(module.conditionalP, own);
            double gain = unionBound(module.matching, own);
            if (const auto found = m_bestCluster.find(parent); found != m_bestCluster.end())
                gain = std::min(1.0, 2 * std::min(gain, conditionalTail(parent, motif, found->second)));
            p = std::max(p, gain);
        }
        return p;
    }

    void testFamily(int size) {
        std::vector<std::pair<double, std::vector<int>>> family;
        std::map<std::vector<int>, NaiveModule> withRule;
        for (Word mask = 1; mask < Word{1} << m_input.motifs.size(); ++mask) {
            std::vector<int> motifs;
            forEachBit({&mask, 1}, [&](int motif) { motifs.push_back(motif); });
            if (std::ssize(motifs) != size || carriers(motifs).size() < 5)
                continue;
            NaiveModule module;
            const int best = findBest(carriers(motifs), module);
            family.emplace_back(best < 0 ? 1 : moduleP(motifs, best, module), motifs);
            if (best >= 0) {
                m_bestCluster[motifs] = best;
                withRule[motifs] = module;
            }
        }
        m_out.candidates += int(family.size());
        std::ranges::sort(family);
        double q = 1;
        for (size_t rank = family.size(); rank > 0; --rank) {
            const auto& [p, motifs] = family[rank - 1];
            q = std::min(q, p * double(family.size()) / double(rank));
            if (withRule.contains(motifs) && (q <= 0.05 || m_settings.preset == Preset::Paper))
                (m_out.reported[motifs] = withRule[motifs]).q = q;
        }
    }

    const ModuleInput& m_input;
    const ModuleSettings& m_settings;
    int m_genes;
    std::vector<Genes> m_members;
    std::map<std::vector<int>, int> m_bestCluster;
    NaiveModules m_out;
};

} // namespace

NaiveModules findModulesNaively(const ModuleInput& input, const ModuleSettings& settings) {
    return NaiveSearch(input, settings).run();
}

} // namespace coregulon::tests
