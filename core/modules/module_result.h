#pragma once

#include "core/modules/clusters.h"
#include "core/stats/item_sets.h"

namespace coregulon {

/// IF a gene carries a module's motifs THEN it follows a cluster's pattern.
struct Rule {
    int cluster = -1;
    int hits = 0;
    double logP = 0;

    [[nodiscard]] bool exists() const { return cluster >= 0; }
    /// Clusters are numbered in the order that breaks ties.
    [[nodiscard]] bool beats(const Rule& other) const {
        return !other.exists() || logP < other.logP || (logP == other.logP && cluster < other.cluster);
    }
    bool operator==(const Rule&) const = default;
};

struct Module {
    Combination motifs;
    int matching = 0;
    Rule best;
    double conditionalP = 1;
    double moduleP = 1;
    double q = 1;
    std::vector<Rule> rules; ///< Those that the preset lists, best first.

    bool operator==(const Module&) const = default;
};

/// Genes and motifs are numbered as in the input of the search.
struct ModuleResult {
    std::vector<Cluster> clusters;
    qint64 candidates = 0;
    qint64 candidatesWithRule = 0;
    std::vector<Module> modules; ///< Those that the preset reports, best first.

    [[nodiscard]] qint64 listedRules() const {
        qint64 count = 0;
        for (const Module& module : modules)
            count += qint64(module.rules.size());
        return count;
    }
    bool operator==(const ModuleResult&) const = default;
};

} // namespace coregulon
