#include "core/network/states.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/stats/descriptive.h"

#include <algorithm>

namespace coregulon {

namespace {

/// The columns that have a predecessor in their series.
std::vector<int> followingColumns(const std::vector<int>& seriesLengths) {
    std::vector<int> columns;
    int first = 0;
    for (const int length : seriesLengths) {
        for (int point = 1; point < length; ++point)
            columns.push_back(first + point);
        first += length;
    }
    return columns;
}

double lagOneCorrelation(std::span<const double> values, std::span<const int> following) {
    const double mean = meanOf(values);
    double squares = 0;
    double present = 0;
    for (const double value : values) {
        if (!isMissing(value)) {
            squares += (value - mean) * (value - mean);
            ++present;
        }
    }
    double products = 0;
    double pairs = 0;
    for (const int column : following) {
        if (const double product = (values[column] - mean) * (values[column - 1] - mean); !isMissing(product)) {
            products += product;
            ++pairs;
        }
    }
    // Gaps and series ends remove pairs, which must not make a gene look rougher than it is.
    return pairs > 0 && squares > 0 ? products / squares * (present - 1) / pairs : 0;
}

void requireStates(const Matrix& values) {
    for (const double value : values.values())
        if (!isMissing(value) && value != 0 && std::abs(value) != 1)
            throw InputError(
                QString("The values are to be taken as states, but one is %1 and not −1, 0 or 1. Change %2.")
                    .arg(exactNumber(value), mentionSetting<NetworkSettings>("discretise")));
}

} // namespace

void centreRows(Matrix& values, std::span<const int> columns) {
    std::vector<double> baseline(columns.size());
    for (int row = 0; row < values.rows(); ++row) {
        std::ranges::transform(columns, baseline.begin(), [&](int column) { return values(row, column); });
        const double mean = meanOf(baseline);
        for (double& value : values.row(row))
            value -= mean;
    }
}

StateCuts balancedCuts(const Matrix& values) {
    std::vector<double> present(values.values().begin(), values.values().end());
    std::erase_if(present, isMissing);
    if (present.empty())
        return {};
    const auto third = std::ptrdiff_t(present.size() / 3);
    std::ranges::nth_element(present, present.begin() + third);
    const double low = present[third];
    std::nth_element(present.begin() + third, present.end() - 1 - third, present.end());
    const double high = *(present.end() - 1 - third);

    const auto cutAt = [&](double tertile, double outwards) {
        const auto beyond =
            std::ranges::count_if(present, [&](double value) { return (value - tertile) * outwards > 0; });
        const auto tied = std::ranges::count(present, tertile);
        const bool takeTies = low < high && beyond + tied - third < third - beyond;
        return takeTies ? tertile : std::nextafter(tertile, outwards * std::numeric_limits<double>::infinity());
    };
    return {cutAt(low, -1), cutAt(high, 1)};
}

StateTable cutIntoStates(const Matrix& values, const std::vector<int>& seriesLengths, StateCuts cuts) {
    StateTable table{values.rows(), values.columns(), {}, seriesLengths, {}};
    table.states.reserve(values.values().size());
    for (const double value : values.values())
        table.states.push_back(isMissing(value) ? State::Missing
                                                : State(int(value >= cuts.up) - int(value <= cuts.down)));
    const std::vector<int> following = followingColumns(seriesLengths);
    for (int gene = 0; gene < values.rows(); ++gene)
        table.smoothness.push_back(lagOneCorrelation(values.row(gene), following));
    return table;
}

NetworkValues changesOf(const Matrix& values, std::vector<int> seriesLengths) {
    const std::vector<int> following = followingColumns(seriesLengths);
    Matrix changes(values.rows(), int(following.size()));
    for (int gene = 0; gene < values.rows(); ++gene)
        for (int index = 0; index < changes.columns(); ++index)
            changes(gene, index) = values(gene, following[index]) - values(gene, following[index] - 1);
    for (int& length : seriesLengths)
        --length;
    std::erase(seriesLengths, 0);
    return {changes, seriesLengths, false};
}

StateCuts cutsFor(const Matrix& values, const NetworkSettings& settings) {
    if (settings.discretisation == Discretisation::Threshold)
        return {-settings.cut, settings.cut};
    if (settings.discretisation != Discretisation::None)
        return balancedCuts(values);
    requireStates(values);
    return {};
}

StateTable discretise(const Matrix& values, const std::vector<int>& seriesLengths, const NetworkSettings& settings) {
    return cutIntoStates(values, seriesLengths, cutsFor(values, settings));
}

} // namespace coregulon
