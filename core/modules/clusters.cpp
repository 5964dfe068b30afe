#include "core/modules/clusters.h"

#include "core/stats/descriptive.h"
#include "core/stats/kernels.h"

#include <algorithm>

namespace coregulon {

namespace {

constexpr double kFlat = 1e-12;
/// Keeps a correlation that equals the threshold out, whichever way it was rounded.
constexpr double kThresholdMargin = 1e-9;

} // namespace

std::vector<Window> windowsOf(int points, const ModuleSettings& settings) {
    if (settings.wholeSeries)
        return points >= kMinWindowLength ? std::vector<Window>{{0, points}} : std::vector<Window>{};
    std::vector<Window> windows;
    for (int length = settings.minWindow; length <= std::min(points, settings.maxWindow); ++length)
        for (int start = 0; start + length <= points; ++start)
            windows.push_back({start, length});
    return windows;
}

WindowProfiles::WindowProfiles(const Matrix& profiles, Window window)
    : m_window(window), m_genes(profiles.rows()),
      m_standardised(size_t(wordsFor(m_genes)) * kWordBits * window.length) {
    std::vector<std::pair<double, int>> order;
    order.reserve(m_genes);
    for (int gene = 0; gene < m_genes; ++gene) {
        const auto values = profiles.row(gene).subspan(window.start, window.length);
        double mean = 0;
        for (const double value : values)
            mean += value / window.length;
        double squares = 0;
        for (const double value : values)
            squares += (value - mean) * (value - mean);
        if (squares < kFlat)
            continue;
        const double norm = std::sqrt(squares);
        for (int point = 0; point < window.length; ++point)
            m_standardised[place(gene, point)] = (values[point] - mean) / norm;
        order.emplace_back(-std::round(squares * 1e9), gene);
    }
    std::ranges::sort(order);
    m_byVariation.reserve(order.size());
    for (const auto& entry : order)
        m_byVariation.push_back(entry.second);
}

size_t WindowProfiles::place(int gene, int point) const {
    return (size_t(gene / kWordBits) * m_window.length + point) * kWordBits + gene % kWordBits;
}

BitSet WindowProfiles::correlatedWith(int representative, double threshold) const {
    std::vector<double> pattern(m_window.length);
    for (int point = 0; point < m_window.length; ++point)
        pattern[point] = m_standardised[place(representative, point)];
    BitSet members(m_genes);
    kernels::markCorrelated(m_standardised.data(), pattern, threshold + kThresholdMargin, members.words());
    return members;
}

void WindowProfiles::cluster(double threshold, Clustering& out, const JobControl& job) const {
    BitSet clustered(m_genes);
    for (const int gene : m_byVariation) {
        if (clustered.contains(gene))
            continue;
        job.throwIfCancelled();
        BitSet members = correlatedWith(gene, threshold);
        clustered |= members;
        if (const int size = members.count(); size >= kMinGenes) {
            out.clusters.push_back({m_window, threshold, gene, size});
            out.members.push_back(std::move(members));
        }
    }
}

bool isInCluster(const Matrix& profiles, int gene, const Cluster& cluster) {
    const auto within = [&](int row) { return profiles.row(row).subspan(cluster.window.start, cluster.window.length); };
    return correlationOf(within(gene), within(cluster.representative)) > cluster.threshold + kThresholdMargin;
}

Clustering clusterAllWindows(const Matrix& profiles, const ModuleSettings& settings, JobControl& job) {
    const std::vector<Window> windows = windowsOf(profiles.columns(), settings);
    job.beginPhase("Grouping genes in each time window", qint64(windows.size()));
    std::vector<Clustering> parts(windows.size());
    job.parallelFor(windows.size(), [&](size_t turn, int) {
        // Long windows take longest, so they go first.
        const size_t index = windows.size() - 1 - turn;
        const WindowProfiles standardised(profiles, windows[index]);
        for (const double threshold : settings.thresholds)
            standardised.cluster(threshold, parts[index], job);
        job.advance();
    });
    Clustering all;
    for (Clustering& part : parts) {
        all.clusters.insert(all.clusters.end(), part.clusters.begin(), part.clusters.end());
        std::ranges::move(part.members, std::back_inserter(all.members));
    }
    return all;
}

} // namespace coregulon
