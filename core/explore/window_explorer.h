#pragma once

#include "core/modules/search_correction.h"
#include "core/project/analyses.h"

namespace coregulon {

/// A significant module's fit to one cluster of the window in hand.
struct LiveRule {
    const Module* module = nullptr;
    int cluster = 0;
    int hits = 0;
    double logP = 0;
    double q = 1;
};

struct LiveCluster {
    Cluster cluster;
    BitSet members;
    std::optional<LiveRule> best;
};

struct WindowView {
    Window window;
    /// The chosen gene's cluster, then each module's best, then others with a rule, then the rest by size.
    std::vector<LiveCluster> clusters;
    std::vector<LiveRule> rules; ///< The best of each module, best first.
};

/// Every row once: those of `first` (which may be null), then cluster by cluster, then the rest.
std::vector<int> rowsByCluster(const WindowView& view, const LiveCluster* first, int rows);

struct WindowSignal {
    Window window;
    double strength = 0;
};

/// Answers for one series while the user drags a window over it. It never changes, so any thread may ask.
///
/// Dragging cannot manufacture a finding: only modules that were significant in the whole search are tried, and each
/// rule's q is corrected for all of that search's clusters and combinations.
class WindowExplorer {
public:
    /// `modules` is null, or was found on these data.
    WindowExplorer(std::shared_ptr<const Dataset> data, Series series, std::shared_ptr<const ModuleAnalysis> modules);

    [[nodiscard]] const Series& series() const { return m_series; }
    /// Complete profiles, each centred on its mean. "Rows" below are the rows of this.
    [[nodiscard]] const std::shared_ptr<const Matrix>& profiles() const { return m_profiles; }
    [[nodiscard]] const Dataset& data() const { return *m_data; }
    [[nodiscard]] int geneOf(int row) const { return m_genes[row]; }
    [[nodiscard]] QString idOf(int row) const { return m_data->ids[m_genes[row]]; }
    [[nodiscard]] QString labelOf(int row) const { return m_data->labelOf(idOf(row)); }
    [[nodiscard]] QStringList idsOf(const BitSet& rows) const;
    /// −1 for a gene without a complete profile.
    [[nodiscard]] int rowOf(const QString& id) const;
    [[nodiscard]] bool hasModules() const { return m_part != nullptr; }
    [[nodiscard]] QString nameOf(const Module& module, const QString& joint = " AND ") const {
        return m_modules->labelOf(module, joint);
    }
    [[nodiscard]] BitSet carriersOf(const Module& module) const { return m_part->input.matching(module.motifs); }

    /// `chosenRow` may be −1.
    [[nodiscard]] WindowView explore(Window window, double threshold, int chosenRow, const JobControl& job) const;
    /// One gene's cluster, with its best rule.
    [[nodiscard]] LiveCluster partnersOf(int row, Window window, double threshold) const;
    /// With modules, −log10 p of each window's strongest rule. Without, the share of gene pairs that correlate above
    /// 0.7, beyond what chance gives.
    [[nodiscard]] std::vector<WindowSignal> signalByWindow(const ModuleSettings& settings, const JobControl& job) const;

private:
    /// Gives each cluster its best rule, and returns each module's.
    std::vector<LiveRule> findRules(std::vector<LiveCluster>& clusters, const JobControl& job) const;

    std::shared_ptr<const Dataset> m_data;
    Series m_series;
    std::shared_ptr<const ModuleAnalysis> m_modules;
    std::vector<int> m_genes;
    Matrix m_values; ///< Not centred, so that clusters equal the search's to the last bit.
    std::shared_ptr<const Matrix> m_profiles;
    const SeriesModules* m_part = nullptr;
    std::optional<SearchCorrection> m_correction;
};

} // namespace coregulon
