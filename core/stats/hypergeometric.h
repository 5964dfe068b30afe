#pragma once

#include <span>
#include <vector>

namespace coregulon {

/// Probabilities that are not kept as logarithms stop here, so that none is ever reported as 0.
inline constexpr double kLeastProbability = 1e-300;

/// `drawn` items are taken from `total`, of which `marked` count as hits.
struct Urn {
    int total = 0;
    int drawn = 0;
    int marked = 0;

    [[nodiscard]] double expected() const { return total > 0 ? double(drawn) * marked / total : 0; }
};

/// The hypergeometric distribution, for urns of up to a given total.
class Hypergeometric {
public:
    explicit Hypergeometric(int largestTotal);

    /// log Pr[exactly `hits`]; −∞ where that cannot happen.
    [[nodiscard]] double logMass(int hits, Urn urn) const;
    /// log Pr[at least `hits`]
    [[nodiscard]] double logTail(int hits, Urn urn) const;
    /// Pr[at least `hits` in all] when each stratum is drawn on its own.
    [[nodiscard]] double stratifiedTail(int hits, std::span<const Urn> strata) const;

private:
    [[nodiscard]] double logChoose(int n, int k) const {
        return m_logFactorial[n] - m_logFactorial[k] - m_logFactorial[n - k];
    }

    std::vector<double> m_logFactorial;
};

} // namespace coregulon
