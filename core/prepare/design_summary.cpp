#include "core/prepare/design_summary.h"

#include "core/base/text.h"

#include <map>

namespace coregulon {

namespace {

QString rangeOf(const std::vector<int>& counts, const QString& noun) {
    const auto [least, most] = std::ranges::minmax(counts);
    return (least == most ? "" : QString("%1 to ").arg(least)) + counted(most, noun);
}

} // namespace

QString describeDesign(const Design& design) {
    std::map<QString, std::map<double, int>> courses;
    std::map<std::pair<QString, QString>, int> conditions;
    int untimed = 0;
    int leftOut = 0;
    for (const SamplePlace& place : design.samples) {
        if (!place.included) {
            ++leftOut;
        } else if (place.time) {
            ++courses[place.series][*place.time];
        } else {
            ++conditions[{place.series, place.condition}];
            ++untimed;
        }
    }
    std::vector<int> times;
    std::vector<int> replicates;
    for (const auto& [name, points] : courses) {
        times.push_back(int(points.size()));
        for (const auto& [time, count] : points)
            replicates.push_back(count);
    }
    QStringList parts;
    if (!courses.empty())
        parts << counted(std::ssize(courses), "series", "series") + " × " + rangeOf(times, "time") +
                     (std::ranges::max(replicates) > 1 ? " × " + rangeOf(replicates, "replicate") : "");
    if (untimed > 0)
        parts << counted(untimed, "sample") + " without a time" +
                     (std::ssize(conditions) < untimed ? ", in " + counted(std::ssize(conditions), "condition") : "");
    if (leftOut > 0)
        parts << counted(leftOut, "sample") + " left out";
    return parts.join("; ");
}

} // namespace coregulon
