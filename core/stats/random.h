#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace coregulon {

/// Seeded random numbers that are the same on every system, which the standard library's distributions are not.
/// Give each independent piece of work its own `stream`, so that results do not depend on which thread ran it.
class Random {
public:
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0);

    /// From 0 to `count` − 1.
    int below(int count);
    double uniform(double low = 0, double high = 1);
    double normal();
    bool chance(double probability) { return uniform() < probability; }

    /// Moves a random choice of `count` items, in random order, to the front.
    template <class Items>
    void shuffleFront(Items& items, int count) {
        for (int index = 0; index < count; ++index)
            std::swap(items[index], items[index + below(int(items.size()) - index)]);
    }
    template <class Items>
    void shuffle(Items& items) {
        shuffleFront(items, int(items.size()));
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace coregulon
