#pragma once

#include <QString>

namespace coregulon {

/// The rough cost of a search, known before it starts.
struct WorkEstimate {
    double bytes = 0;
    double coreSeconds = 0;

    /// Throws an InputError that ends with `remedy` if the search is past the limits on memory or time.
    void requireFit(const QString& remedy) const;
};

} // namespace coregulon
