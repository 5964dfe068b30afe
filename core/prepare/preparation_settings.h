#pragma once

#include "core/base/parameter.h"

namespace coregulon {

enum class Scale { Automatic, Counts, Intensities, Ratios, LogLevels, LogRatios };
enum class Normalisation { Automatic, MedianOfRatios, None };
enum class RepeatRule { Automatic, Sum, Mean, Strongest };
enum class ReplicateRule { Mean, Median };

struct PreparationSettings {
    bool asIs = false;
    Scale scale = Scale::Automatic;
    Normalisation normalisation = Normalisation::Automatic;
    int minCount = 10;
    RepeatRule repeats = RepeatRule::Automatic;
    ReplicateRule replicates = ReplicateRule::Mean;
    QString controlSeries;
    bool fillGaps = true;
    double minChange = 0;

    Parameters parameters();
    bool operator==(const PreparationSettings&) const = default;
};

/// "read counts", "log ratios"…
QString nameOf(Scale scale);

} // namespace coregulon
