#include "core/stats/random.h"

#include <boost/random/normal_distribution.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <boost/random/uniform_real_distribution.hpp>

namespace coregulon {

// The odd multiplier keeps the streams of neighbouring seeds apart.
Random::Random(std::uint64_t seed, std::uint64_t stream) : m_engine(seed * 0x9E3779B97F4A7C15 + stream) {}

int Random::below(int count) {
    return boost::random::uniform_int_distribution<int>(0, count - 1)(m_engine);
}

double Random::uniform(double low, double high) {
    return boost::random::uniform_real_distribution<double>(low, high)(m_engine);
}

double Random::normal() {
    return boost::random::normal_distribution<double>()(m_engine);
}

} // namespace coregulon
