#include "core/prepare/scale.h"

#include "core/base/text.h"
#include "core/stats/descriptive.h"

#include <algorithm>

namespace coregulon {

std::vector<double> sampleOfValues(const Matrix& values, size_t most) {
    const int step = int(values.values().size() / most) + 1;
    std::vector<double> sample;
    for (int row = 0; row < values.rows(); row += step)
        std::ranges::remove_copy_if(values.row(row), std::back_inserter(sample), isMissing);
    return sample;
}

Scale guessScale(const Matrix& values) {
    const std::vector<double> sample = sampleOfValues(values);
    if (sample.empty())
        return Scale::LogRatios;
    const auto share = [&](const auto& test) {
        return double(std::ranges::count_if(sample, test)) / double(sample.size());
    };
    const double negative = share([](double value) { return value < 0; });
    const double highest = std::ranges::max(sample);
    const double median = medianOf(sample);
    // No log2 value gets this high: it would be a level of thousands of millions.
    const bool isLinear = share([](double value) { return value > 35; }) > 0.002;
    if (negative == 0 && highest > 20 && share([](double value) { return value == std::floor(value); }) > 0.99)
        return Scale::Counts;
    const double lowerQuartile = quantileOf(sample, 0.25);
    const double upperQuartile = quantileOf(sample, 0.75);
    if (negative == 0 && std::abs(median - 1) < 0.2 && lowerQuartile > 0.5 && upperQuartile < 2 && highest > 2)
        return Scale::Ratios;
    if (isLinear && negative < 0.45)
        return Scale::Intensities;

    // Ratios scatter around zero within each gene; levels differ mostly between genes.
    std::vector<double> rowMeans;
    for (int row = 0; row < values.rows(); ++row)
        rowMeans.push_back(meanOf(values.row(row)));
    const double spread = standardDeviationOf(sample);
    const bool offCentre = std::abs(meanOf(sample)) > 0.75 * spread || negative < 0.05;
    const bool differBetweenGenes =
        values.columns() > 3 && spread > 1.5 && standardDeviationOf(rowMeans) > 0.9 * spread;
    return offCentre || differBetweenGenes ? Scale::LogLevels : Scale::LogRatios;
}

std::vector<double> normaliseByMedianOfRatios(Matrix& values) {
    std::vector<std::vector<double>> logRatios(values.columns());
    std::vector<double> logs(values.columns());
    // Genes with a zero are normally left out. Where hardly any has none, their other samples must do.
    const auto isComplete = [&](int row) {
        return std::ranges::all_of(values.row(row), [](double value) { return value > 0; });
    };
    const auto complete = std::ranges::count_if(indexRange(values.rows()), isComplete);
    const bool onlyComplete = complete >= std::min(100, (values.rows() + 1) / 2);
    for (int row = 0; row < values.rows(); ++row) {
        if (onlyComplete && !isComplete(row))
            continue;
        std::ranges::transform(values.row(row), logs.begin(),
                               [](double value) { return value > 0 ? std::log(value) : kMissing; });
        const double mean = meanOf(logs);
        for (int column = 0; column < values.columns(); ++column)
            logRatios[column].push_back(logs[column] - mean);
    }
    std::vector<double> factors;
    for (const std::vector<double>& ratios : logRatios) {
        const double median = medianOf(ratios);
        factors.push_back(isMissing(median) ? 1 : std::exp(median));
    }
    for (int row = 0; row < values.rows(); ++row)
        for (int column = 0; column < values.columns(); ++column)
            values(row, column) /= factors[column];
    return factors;
}

QString takeLogs(Matrix& values, Scale scale) {
    if (scale == Scale::Ratios) {
        for (double& value : values.values())
            value = value > 0 ? std::log2(value) : kMissing;
        return "Ratios were put on a log2 scale.";
    }
    if (scale != Scale::Counts && scale != Scale::Intensities)
        return {};
    double offset = 1;
    if (scale == Scale::Intensities) {
        // The offset keeps noise near the detection limit from looking like a large fold change.
        std::vector<double> positive = sampleOfValues(values);
        std::erase_if(positive, [](double value) { return value <= 0; });
        if (!positive.empty())
            offset = QString::number(std::max(quantileOf(positive, 0.1), std::min(1.0, medianOf(positive) / 4)), 'g', 2)
                         .toDouble();
    }
    for (double& value : values.values())
        value = std::log2(std::max(value, 0.0) + offset);
    return QString("Values became log2(value + %1)%2.")
        .arg(exactNumber(offset), scale == Scale::Counts ? "" : ", with any below zero taken as zero");
}

} // namespace coregulon
