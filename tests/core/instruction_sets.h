#pragma once

#include <QScopeGuard>

#include <hwy/targets.h>

namespace coregulon::tests {

/// Calls `body` once for each instruction set that this processor has, with the kernels held to that one.
template <class Body>
void forEachInstructionSet(Body body) {
    const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
    for (auto rest = hwy::SupportedTargets(); rest != 0; rest &= rest - 1) {
        // Lower bits are better sets. Kernels that were not built for the best one left use the next.
        hwy::SetSupportedTargetsForTest(rest);
        body();
    }
}

} // namespace coregulon::tests
