#pragma once

#include "core/data/named_genes.h"

#include <QPointF>

#include <array>
#include <vector>

namespace coregulon {

/// The genes that are in exactly the sets whose bits are set in `sets`.
struct OverlapRegion {
    unsigned sets = 0;
    QStringList genes;
};

inline constexpr int kMaxOverlapSets = 12;

/// The regions that hold a gene, largest first.
std::vector<OverlapRegion> regionsOf(const std::vector<NamedGenes>& sets);
/// "In A and B, not in C"
QString describeRegion(const std::vector<NamedGenes>& sets, unsigned region);

/// Up to three circles whose areas, and pairwise overlaps, equal their numbers of genes.
struct VennLayout {
    struct Circle {
        QPointF centre;
        double radius = 0;
    };
    /// The point of a region that is farthest from any outline.
    struct Spot {
        QPointF centre;
        double clearance = 0;
    };

    std::vector<Circle> circles;
    std::array<Spot, 8> spots; ///< By the region's bits. A region that the circles lack has no clearance.
    /// The largest gap between a region's area and its genes, as a share of all genes. Three circles cannot always be
    /// exact.
    double error = 0;

    [[nodiscard]] unsigned regionAt(QPointF point) const;
};

VennLayout layOutVenn(int sets, const std::vector<OverlapRegion>& regions);

} // namespace coregulon
