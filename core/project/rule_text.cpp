#include "core/project/rule_text.h"

#include "core/base/text.h"

namespace coregulon {

Trend trendOf(std::span<const double> values) {
    const auto [low, high] = std::ranges::minmax(values);
    const double peak = high - std::max(values.front(), values.back());
    const double dip = std::min(values.front(), values.back()) - low;
    // A turn counts only if the profile comes a good part of the way back.
    if (std::max(peak, dip) > 0.4 * (high - low))
        return peak >= dip ? Trend::Peaks : Trend::Dips;
    return values.back() >= values.front() ? Trend::Rises : Trend::Falls;
}

Trend trendOf(const SeriesModules& part, const Cluster& cluster) {
    return trendOf(
        part.input.profiles.row(cluster.representative).subspan(cluster.window.start, cluster.window.length));
}

QString verbOf(Trend trend) {
    return QStringList{"rises", "falls", "peaks", "dips"}[int(trend)];
}

QString describePattern(const ModuleAnalysis& analysis, const SeriesModules& part, const Cluster& cluster,
                        const Dataset& data) {
    return QString("%1 %2 like %3")
        .arg(verbOf(trendOf(part, cluster)), part.series.span(cluster.window.start, cluster.window.last()),
             data.labelOf(analysis.genes[part.genes[cluster.representative]]));
}

QString describeRule(const ModuleAnalysis& analysis, const SeriesModules& part, const Module& module, const Rule& rule,
                     const Dataset& data) {
    return QString("IF %1 THEN %2 (%3 of %4, q = %5)")
        .arg(analysis.labelOf(module, " AND "),
             describePattern(analysis, part, part.result.clusters[rule.cluster], data), groupedNumber(rule.hits),
             counted(module.matching, "gene"), readableProbability(std::log(module.q)));
}

} // namespace coregulon
