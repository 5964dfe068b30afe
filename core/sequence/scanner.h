#pragma once

#include "core/base/job_control.h"
#include "core/data/bases.h"
#include "core/sequence/scan_kernels.h"

namespace coregulon {

/// A motif's log-odds against a background, in whole hundredths of a bit.
struct ScoreMatrix {
    std::vector<kernels::ScoreColumn> columns;
    int best = 0;
    double chanceOfBest = 1;
    int least = 0; ///< The lowest score of a site.

    ScoreMatrix(const Motif& motif, const Background& background, double siteP);
};

/// All promoters end to end, prepared once for any number of motifs.
class Scanner {
public:
    explicit Scanner(std::span<const Promoter> promoters);

    [[nodiscard]] const Background& background() const { return m_background; }
    /// On both strands, in order, all of family 0.
    [[nodiscard]] std::vector<Site> sitesOf(const ScoreMatrix& matrix) const;
    /// Where a family's members, or a palindrome's strands, overlap, the best site stands for all.
    [[nodiscard]] std::vector<Site> sitesOf(std::span<const MotifFamily> families, const ScanSettings& settings,
                                            JobControl& job) const;

private:
    Background m_background;
    std::vector<std::int16_t> m_selectors;
    std::vector<int> m_starts; ///< Of each promoter, and of the padding after the last.
};

MotifScan scanLibrary(std::span<const Promoter> promoters, const MotifLibrary& library, const ScanSettings& settings,
                      JobControl& job);

} // namespace coregulon
