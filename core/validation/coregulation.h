#pragma once

#include "core/validation/enrichment.h"

namespace coregulon {

/// Sets to draw a control's groups from. With none, it draws from all genes.
struct ControlPool {
    QString name;
    std::vector<std::vector<int>> sets;
};

struct Coregulation {
    struct Control {
        QString name;
        double mean = 0;
        double deviation = 0;
    };

    /// The pairwise co-regulation coefficient: of the distinct pairs that share a group, the share that one factor
    /// binds. Missing if there is no pair.
    double pcc = 0;
    std::vector<Control> controls;
};

inline constexpr int kControlDraws = 20;

/// A control's groups have the sizes of the real ones, and each comes from one random set of its pool.
Coregulation coregulationOf(const GroupFamily& family, const EvidenceSource& binding,
                            std::span<const ControlPool> pools, int seed, const JobControl& job);

} // namespace coregulon
