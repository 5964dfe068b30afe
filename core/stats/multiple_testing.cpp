#include "core/stats/multiple_testing.h"

#include <algorithm>

namespace coregulon {

std::vector<double> benjaminiHochberg(std::span<const double> p) {
    // A p of 1 has a q of 1 and lowers no other, and most tests of a search end there.
    std::vector<size_t> order;
    for (size_t index = 0; index < p.size(); ++index)
        if (p[index] < 1)
            order.push_back(index);
    std::ranges::sort(order, {}, [&](size_t index) { return p[index]; });
    std::vector<double> q(p.size(), 1);
    double least = 1;
    for (size_t rank = order.size(); rank > 0; --rank) {
        least = std::min(least, p[order[rank - 1]] * double(p.size()) / double(rank));
        q[order[rank - 1]] = least;
    }
    return q;
}

std::vector<double> benjaminiYekutieli(std::span<const double> p) {
    double harmonic = 0;
    for (size_t rank = 1; rank <= p.size(); ++rank)
        harmonic += 1 / double(rank);
    std::vector<double> q = benjaminiHochberg(p);
    for (double& value : q)
        value = std::min(1.0, value * harmonic);
    return q;
}

} // namespace coregulon
