#include "core/stats/descriptive.h"

#include "core/data/matrix.h"

#include <algorithm>
#include <numbers>

namespace coregulon {

double meanOf(std::span<const double> values) {
    double sum = 0;
    double count = 0;
    for (const double value : values) {
        if (!isMissing(value)) {
            sum += value;
            ++count;
        }
    }
    return count > 0 ? sum / count : kMissing;
}

double standardDeviationOf(std::span<const double> values) {
    const double mean = meanOf(values);
    double squares = 0;
    double count = 0;
    for (const double value : values) {
        if (!isMissing(value)) {
            squares += (value - mean) * (value - mean);
            ++count;
        }
    }
    return count > 1 ? std::sqrt(squares / (count - 1)) : kMissing;
}

double quantileOf(std::span<const double> values, double share) {
    std::vector<double> present(values.begin(), values.end());
    std::erase_if(present, isMissing);
    if (present.empty())
        return kMissing;
    const double position = share * double(present.size() - 1);
    const auto lower = present.begin() + std::ptrdiff_t(position);
    std::ranges::nth_element(present, lower);
    const double between = position - std::floor(position);
    return between == 0 ? *lower : *lower + between * (*std::min_element(lower + 1, present.end()) - *lower);
}

double correlationOf(std::span<const double> first, std::span<const double> second) {
    double count = 0;
    double firstSum = 0;
    double secondSum = 0;
    for (size_t index = 0; index < first.size(); ++index) {
        if (!isMissing(first[index] + second[index])) {
            ++count;
            firstSum += first[index];
            secondSum += second[index];
        }
    }
    if (count < 2)
        return kMissing;
    double products = 0;
    double firstSquares = 0;
    double secondSquares = 0;
    for (size_t index = 0; index < first.size(); ++index) {
        const double x = first[index] - firstSum / count;
        const double y = second[index] - secondSum / count;
        if (!isMissing(x + y)) {
            products += x * y;
            firstSquares += x * x;
            secondSquares += y * y;
        }
    }
    return std::min(firstSquares, secondSquares) < 1e-12 ? 0 : products / std::sqrt(firstSquares * secondSquares);
}

double chanceOfCorrelation(int points, double threshold) {
    if (points < 3)
        return 0.5;
    // The angle between two centred noise profiles has a density proportional to sin^(points − 3), whose integrals
    // up to acos(threshold) and up to π follow the usual reduction formula.
    const int power = points - 3;
    const double angle = std::acos(threshold);
    double part = power % 2 == 0 ? angle : 1 - threshold;
    double whole = power % 2 == 0 ? std::numbers::pi : 2;
    for (int n = 2 + power % 2; n <= power; n += 2) {
        part = ((n - 1) * part - threshold * std::pow(std::sin(angle), n - 1)) / n;
        whole *= double(n - 1) / n;
    }
    return std::max(0.0, part / whole);
}

} // namespace coregulon
