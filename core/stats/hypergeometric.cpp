#include "core/stats/hypergeometric.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace coregulon {

namespace {

constexpr double kImpossible = -std::numeric_limits<double>::infinity();
constexpr double kNegligible = 1e-17;

int fewestHits(Urn urn) {
    return std::max(0, urn.drawn + urn.marked - urn.total);
}

int mostHits(Urn urn) {
    return std::min(urn.drawn, urn.marked);
}

/// Pr[hits + 1] / Pr[hits]
double nextMassRatio(int hits, Urn urn) {
    return double(urn.marked - hits) * (urn.drawn - hits) /
           (double(hits + 1) * (urn.total - urn.marked - urn.drawn + hits + 1));
}

} // namespace

Hypergeometric::Hypergeometric(int largestTotal) : m_logFactorial(largestTotal + 1) {
    // A compensated sum, because std::lgamma writes to a global and so cannot run in two jobs at once.
    double lost = 0;
    for (int n = 2; n <= largestTotal; ++n) {
        const double term = std::log(double(n)) - lost;
        m_logFactorial[n] = m_logFactorial[n - 1] + term;
        lost = (m_logFactorial[n] - m_logFactorial[n - 1]) - term;
    }
}

double Hypergeometric::logMass(int hits, Urn urn) const {
    if (hits < fewestHits(urn) || hits > mostHits(urn))
        return kImpossible;
    return logChoose(urn.marked, hits) + logChoose(urn.total - urn.marked, urn.drawn - hits) -
           logChoose(urn.total, urn.drawn);
}

double Hypergeometric::logTail(int hits, Urn urn) const {
    if (hits <= fewestHits(urn))
        return 0;
    if (hits > mostHits(urn))
        return kImpossible;
    // Sum away from the mode, where the terms shrink.
    double term = 1;
    double sum = 1;
    if (nextMassRatio(hits, urn) < 1) {
        for (int k = hits; k < mostHits(urn) && term > kNegligible; ++k) {
            term *= nextMassRatio(k, urn);
            sum += term;
        }
        return std::min(0.0, logMass(hits, urn) + std::log(sum));
    }
    for (int k = hits - 2; k >= fewestHits(urn) && term > kNegligible; --k) {
        term /= nextMassRatio(k, urn);
        sum += term;
    }
    return std::log1p(-std::exp(logMass(hits - 1, urn)) * sum);
}

double Hypergeometric::stratifiedTail(int hits, std::span<const Urn> strata) const {
    if (hits <= 0)
        return 1;
    // Only the sums that still fall short are tracked; whatever reaches `hits` moves to `tail` for good.
    std::vector<double> below{1};
    std::vector<double> next;
    std::vector<double> atLeast;
    double tail = 0;
    for (const Urn urn : strata) {
        if (mostHits(urn) == 0)
            continue;
        const int known = int(below.size());
        atLeast.assign(known + 1, 0);
        for (int sum = known - 1; sum >= 0; --sum)
            atLeast[sum] = atLeast[sum + 1] + below[sum];
        next.assign(std::min(hits, known + mostHits(urn)), 0);
        for (int k = fewestHits(urn); k <= mostHits(urn); ++k) {
            const double mass = std::exp(logMass(k, urn));
            if (mass < kLeastProbability)
                continue;
            const int stillShort = std::clamp(hits - k, 0, known);
            for (int sum = 0; sum < stillShort; ++sum)
                next[sum + k] += mass * below[sum];
            tail += mass * atLeast[stillShort];
        }
        below.swap(next);
    }
    return std::clamp(tail, kLeastProbability, 1.0);
}

} // namespace coregulon
