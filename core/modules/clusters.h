#pragma once

#include "core/base/job_control.h"
#include "core/data/matrix.h"
#include "core/modules/module_settings.h"
#include "core/stats/bit_set.h"

namespace coregulon {

/// Consecutive points of a series, counted from 0.
struct Window {
    int start = 0;
    int length = 0;

    [[nodiscard]] int last() const { return start + length - 1; }
    auto operator<=>(const Window&) const = default;
};

/// Shortest first, then earliest.
std::vector<Window> windowsOf(int points, const ModuleSettings& settings);

/// All genes that correlate with a representative above a threshold, within a window.
struct Cluster {
    Window window;
    double threshold = 0;
    int representative = 0;
    int size = 0;

    bool operator==(const Cluster&) const = default;
};

struct Clustering {
    std::vector<Cluster> clusters;
    std::vector<BitSet> members;
};

/// Complete profiles, standardised within one window so that a correlation is a dot product.
class WindowProfiles {
public:
    WindowProfiles(const Matrix& profiles, Window window);

    /// Empty for a representative that is flat in the window.
    [[nodiscard]] BitSet correlatedWith(int representative, double threshold) const;
    /// Appends the clusters of at least kMinGenes genes, in the order of their representatives.
    void cluster(double threshold, Clustering& out, const JobControl& job) const;

private:
    [[nodiscard]] size_t place(int gene, int point) const;

    Window m_window;
    int m_genes;
    std::vector<double> m_standardised;
    std::vector<int> m_byVariation; ///< Without the flat genes.
};

/// For asking about one gene, where WindowProfiles would prepare them all.
bool isInCluster(const Matrix& profiles, int gene, const Cluster& cluster);

/// In the order that breaks ties between rules: by window, threshold and representative.
Clustering clusterAllWindows(const Matrix& profiles, const ModuleSettings& settings, JobControl& job);

} // namespace coregulon
