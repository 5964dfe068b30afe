#pragma once

#include "core/base/parameter.h"

namespace coregulon {

/// A group is enriched below this, once the number of sets tried is allowed for.
inline constexpr double kEnrichedP = 0.01;

enum class GroupGenes { Hits, Matching, Generalised };

struct EvidenceSettings {
    GroupGenes genes = GroupGenes::Hits;
    double bindingP = 0.01;
    QString skippedCodes;

    Parameters parameters();
    bool operator==(const EvidenceSettings&) const = default;
};

} // namespace coregulon
