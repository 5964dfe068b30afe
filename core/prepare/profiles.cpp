#include "core/prepare/profiles.h"

#include "core/base/text.h"

namespace coregulon {

QString Series::span(int first, int last) const {
    if (!timed)
        return QString("from sample %1 to %2").arg(first + 1).arg(last + 1);
    return QString("from %1%2 to %3 %4")
        .arg(unit.isEmpty() ? "time " : "")
        .arg(times[first])
        .arg(times[last])
        .arg(unit)
        .trimmed();
}

QString Series::shortSpan(int first, int last) const {
    return QString("%1%2–%3 %4")
        .arg(timed ? "" : "samples ")
        .arg(times[first])
        .arg(times[last])
        .arg(timed ? unit : "")
        .trimmed();
}

std::vector<Series> Profiles::orderedSeries() const {
    std::vector<Series> ordered = series;
    if (std::ranges::any_of(series, &Series::timed))
        std::erase_if(ordered, [](const Series& each) { return !each.timed; });
    return ordered;
}

Series Profiles::allPoints() const {
    if (series.size() == 1)
        return series[0];
    Series all;
    for (const Series& each : series)
        all.labels << each.labels;
    for (const int point : indexRange(values.columns(), 1))
        all.times.push_back(point);
    return all;
}

std::vector<int> Profiles::completeGenes(const Series& within) const {
    std::vector<int> complete;
    for (int gene = 0; gene < values.rows(); ++gene)
        if (std::ranges::none_of(values.row(gene).subspan(within.firstPoint, within.size()), isMissing))
            complete.push_back(gene);
    return complete;
}

std::span<const double> Profiles::replicatesAt(int gene, int point) const {
    const auto found = std::ranges::equal_range(samples, point, {}, &PreparedSample::point);
    return sampleValues.row(gene).subspan(found.begin() - samples.begin(), found.size());
}

QString explain(Exclusion reason, const PreparationSettings& settings) {
    switch (reason) {
    case Exclusion::NoValues:
        return "It has no value in any sample that is used.";
    case Exclusion::FewReads:
        return QString("It has %1 or more in fewer than two samples.").arg(counted(settings.minCount, "read"));
    case Exclusion::NoChange:
        return QString("It changes by less than %1 (log2).").arg(settings.minChange);
    case Exclusion::RepeatedDate:
        break;
    }
    return "Several gene names were turned into this same date, so its rows cannot be told apart.";
}

} // namespace coregulon
