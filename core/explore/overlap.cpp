#include "core/explore/overlap.h"

#include "core/base/text.h"

#include <QLineF>
#include <QRectF>

#include <map>
#include <numbers>

namespace coregulon {

namespace {

double lensArea(double first, double second, double distance) {
    const auto segment = [&](double own, double other) {
        const double angle =
            std::acos(std::clamp((distance * distance + own * own - other * other) / (2 * distance * own), -1.0, 1.0));
        return own * own * (angle - std::sin(2 * angle) / 2);
    };
    return segment(first, second) + segment(second, first);
}

double distanceForOverlap(double first, double second, double area) {
    double closest = std::abs(first - second);
    double farthest = first + second;
    if (area == 0)
        return 1.06 * farthest;
    for (int step = 0; step < 50; ++step) {
        const double middle = (closest + farthest) / 2;
        (lensArea(first, second, middle) > area ? closest : farthest) = middle;
    }
    return farthest;
}

/// Samples the picture on a grid, for each region's area and the best place for its number.
void measureRegions(VennLayout& layout, std::array<double, 8> wanted) {
    QRectF bounds;
    for (const auto& [centre, radius] : layout.circles)
        bounds |= QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    constexpr int kSteps = 160;
    double genes = 0;
    for (const double count : wanted)
        genes += count;
    for (int cell = 0; cell < kSteps * kSteps; ++cell) {
        const auto [row, column] = std::div(cell, kSteps);
        const QPointF point =
            bounds.topLeft() + QPointF((column + 0.5) * bounds.width(), (row + 0.5) * bounds.height()) / kSteps;
        const unsigned region = layout.regionAt(point);
        wanted[region] -= bounds.width() * bounds.height() / (kSteps * kSteps);
        double clearance = std::numeric_limits<double>::max();
        for (const auto& [centre, radius] : layout.circles)
            clearance = std::min(clearance, std::abs(QLineF(point, centre).length() - radius));
        if (clearance > layout.spots[region].clearance)
            layout.spots[region] = {point, clearance};
    }
    for (size_t region = 1; region < wanted.size() && genes > 0; ++region)
        layout.error = std::max(layout.error, std::abs(wanted[region]) / genes);
}

} // namespace

std::vector<OverlapRegion> regionsOf(const std::vector<NamedGenes>& sets) {
    std::map<QString, unsigned> setsOfGene;
    for (size_t index = 0; index < sets.size(); ++index)
        for (const QString& gene : sets[index].genes)
            setsOfGene[gene] |= 1U << index;
    std::map<unsigned, QStringList> genesOfRegion;
    for (const auto& [gene, region] : setsOfGene)
        genesOfRegion[region] << gene;
    std::vector<OverlapRegion> regions;
    regions.reserve(genesOfRegion.size());
    for (const auto& [region, genes] : genesOfRegion)
        regions.push_back({region, genes});
    std::ranges::stable_sort(regions, std::greater(), [](const OverlapRegion& region) { return region.genes.size(); });
    return regions;
}

QString describeRegion(const std::vector<NamedGenes>& sets, unsigned region) {
    QStringList inside;
    QStringList outside;
    for (size_t index = 0; index < sets.size(); ++index)
        (((region >> index) & 1) != 0 ? inside : outside) << "“" + sets[index].name + "”";
    return "In " + joinInWords(inside) + (outside.isEmpty() ? "" : ", not in " + joinInWords(outside, "or"));
}

unsigned VennLayout::regionAt(QPointF point) const {
    unsigned region = 0;
    for (size_t index = 0; index < circles.size(); ++index)
        region |= unsigned(QLineF(point, circles[index].centre).length() < circles[index].radius) << index;
    return region;
}

VennLayout layOutVenn(int sets, const std::vector<OverlapRegion>& regions) {
    std::array<double, 8> sizes{};
    for (const OverlapRegion& region : regions)
        sizes[region.sets] = double(region.genes.size());
    const auto sharedBy = [&](unsigned members) {
        double count = 0;
        for (unsigned region = 1; region < sizes.size(); ++region)
            count += (region & members) == members ? sizes[region] : 0;
        return count;
    };
    VennLayout layout;
    for (int set = 0; set < sets; ++set)
        layout.circles.push_back({{}, std::sqrt(sharedBy(1U << set) / std::numbers::pi)});
    const auto distance = [&](int a, int b) {
        return distanceForOverlap(layout.circles[a].radius, layout.circles[b].radius, sharedBy(1U << a | 1U << b));
    };
    if (sets > 1)
        layout.circles[1].centre = {distance(0, 1), 0};
    if (sets > 2) {
        const double toFirst = distance(0, 2);
        const double toSecond = distance(1, 2);
        // No triangle has one side longer than the other two together.
        const double base = std::clamp(distance(0, 1), std::abs(toFirst - toSecond), toFirst + toSecond);
        const double x = base > 1e-6 ? (base * base + toFirst * toFirst - toSecond * toSecond) / (2 * base) : toFirst;
        layout.circles[1].centre = {base, 0};
        layout.circles[2].centre = {x, std::sqrt(std::max(0.0, toFirst * toFirst - x * x))};
    }
    measureRegions(layout, sizes);
    return layout;
}

} // namespace coregulon
