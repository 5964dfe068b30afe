#pragma once

#include "core/base/parameter.h"

namespace coregulon {

enum class PromoterEnd { TranscriptStart, StartCodon };

/// How promoters are cut from a genome.
struct PromoterSettings {
    int length = 500;
    PromoterEnd end = PromoterEnd::TranscriptStart;
    bool stopsAtNeighbour = false;

    Parameters parameters();
    bool operator==(const PromoterSettings&) const = default;
};

enum class MotifSource { Automatic, Library, Words };

/// How promoters become a table of motifs.
struct ScanSettings {
    MotifSource source = MotifSource::Automatic;
    double siteP = 1e-4;
    double largestShare = 0.05;
    bool mergesFamilies = true;

    Parameters parameters();
    bool operator==(const ScanSettings&) const = default;
};

} // namespace coregulon
