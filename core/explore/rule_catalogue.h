#pragma once

#include "core/project/analyses.h"

namespace coregulon {

/// Hides rows. It never changes a best rule or a q.
struct RuleFilter {
    QString search; ///< Each word is part of a motif's name, or a gene that the rule holds for.
    double maxQ = 1;
    double minAccuracy = 0;
    int minHits = 0;
};

/// Numbered as in the search.
struct RuleGenes {
    BitSet matching;
    BitSet cluster;
    BitSet hits;
};

/// What a module's genes do from one time point to the next.
struct ModuleStep {
    double change = 0;   ///< From −1 to 1, the module's steepest fall to its steepest rise.
    double strength = 0; ///< That of the best rule here, as a share of the module's best; 0 where it has none.
};

/// The rules of one series as numbered items: first each module with its best rule, then each module's listed rules.
class RuleCatalogue {
public:
    RuleCatalogue(std::shared_ptr<const ModuleAnalysis> analysis, int series, std::shared_ptr<const Dataset> data);

    [[nodiscard]] const ModuleAnalysis& analysis() const { return *m_analysis; }
    [[nodiscard]] const SeriesModules& part() const { return *m_part; }
    [[nodiscard]] const Dataset& data() const { return *m_data; }
    [[nodiscard]] int moduleCount() const { return int(m_part->result.modules.size()); }
    /// Module m has the items from entry m up to entry m + 1.
    [[nodiscard]] const std::vector<int>& firstRules() const { return m_firstRules; }

    [[nodiscard]] int moduleNumber(int item) const { return m_items[item].module; }
    [[nodiscard]] const Module& module(int item) const { return m_part->result.modules[moduleNumber(item)]; }
    [[nodiscard]] const Rule& rule(int item) const { return *m_items[item].rule; }
    [[nodiscard]] const Cluster& cluster(int item) const { return m_part->result.clusters[rule(item).cluster]; }
    [[nodiscard]] double accuracy(int item) const { return double(rule(item).hits) / module(item).matching; }
    /// Orders items by their motifs and then by time.
    [[nodiscard]] double alphabeticalKey(int item) const;

    /// "MCB AND SCB"
    [[nodiscard]] QString name(int item, const QString& joint = " AND ") const {
        return m_analysis->labelOf(module(item), joint);
    }
    [[nodiscard]] QString pattern(int item) const;
    /// "rises 10–40 min like CLN2"
    [[nodiscard]] QString shortPattern(int item) const;
    [[nodiscard]] QString sentence(int item) const;

    [[nodiscard]] RuleGenes genes(int item) const;
    [[nodiscard]] QStringList idsOf(const BitSet& genes) const;
    /// Every gene of the motif table that carries the module, measured or not, numbered as in the analysis.
    [[nodiscard]] BitSet generalised(int item) const { return m_analysis->generalised(module(item).motifs); }
    [[nodiscard]] const QString& idOf(int row) const { return m_analysis->genes[m_part->genes[row]]; }
    /// A gene's number in the search, or −1.
    [[nodiscard]] int rowOf(const QString& id) const;
    [[nodiscard]] std::vector<ModuleStep> steps(int moduleNumber) const;
    /// Whether each item passes.
    [[nodiscard]] std::vector<char> apply(const RuleFilter& filter) const;

private:
    struct Item {
        int module;
        const Rule* rule;
    };

    void requireWord(const QString& word, std::vector<char>& passes) const;

    std::shared_ptr<const ModuleAnalysis> m_analysis;
    const SeriesModules* m_part;
    std::shared_ptr<const Dataset> m_data;
    std::vector<Item> m_items;
    std::vector<int> m_firstRules;
    std::vector<int> m_alphabeticalRank;
    QHash<QString, int> m_geneOfId;
};

} // namespace coregulon
