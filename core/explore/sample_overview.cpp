#include "core/explore/sample_overview.h"

#include "core/prepare/scale.h"
#include "core/stats/descriptive.h"
#include "core/stats/random.h"

#include <Eigen/Core>

namespace coregulon {

namespace {

constexpr int kMostGenes = 2000;
constexpr int kBins = 60;

/// Genes by samples, with 0 for a missing value.
Eigen::MatrixXd variableGenes(const Matrix& values, const JobControl& job) {
    std::vector<std::pair<double, int>> spreads;
    for (int gene = 0; gene < values.rows(); ++gene) {
        job.throwIfCancelled();
        if (const double spread = standardDeviationOf(values.row(gene)); spread > 0)
            spreads.emplace_back(-spread, gene);
    }
    std::ranges::sort(spreads);
    Eigen::MatrixXd centred(std::min(kMostGenes, int(spreads.size())), values.columns());
    for (int row = 0; row < centred.rows(); ++row) {
        const auto profile = values.row(spreads[row].second);
        const double mean = meanOf(profile);
        for (int sample = 0; sample < values.columns(); ++sample)
            centred(row, sample) = isMissing(profile[sample]) ? 0 : profile[sample] - mean;
    }
    return centred;
}

/// By power iteration, which stays quick for thousands of samples.
void findComponents(Eigen::MatrixXd rest, SampleOverview& overview, const JobControl& job) {
    const double total = rest.squaredNorm();
    Random random(1);
    for (int component = 0; component < 2 && total > 0; ++component) {
        Eigen::VectorXd axis = Eigen::VectorXd::NullaryExpr(rest.cols(), [&] { return random.normal(); });
        double change = 1;
        for (int round = 0; round < 300 && change > 1e-6; ++round) {
            job.throwIfCancelled();
            const Eigen::VectorXd next = (rest.transpose() * (rest * axis)).normalized();
            change = (next - axis).norm();
            axis = next;
        }
        const Eigen::VectorXd loadings = rest * axis;
        overview.explained[component] = loadings.squaredNorm() / total;
        for (int sample = 0; sample < axis.size(); ++sample)
            overview.components(sample, component) = loadings.norm() * axis[sample];
        rest -= loadings * axis.transpose();
    }
}

} // namespace

Histogram histogramOf(const Matrix& values) {
    const std::vector<double> sample = sampleOfValues(values, 200'000);
    if (sample.empty())
        return {};
    const double spared = sample.size() > 5000 ? 0.001 : 0;
    Histogram histogram{quantileOf(sample, spared), quantileOf(sample, 1 - spared), std::vector<int>(kBins)};
    if (histogram.high == histogram.low)
        histogram.high += 1;
    for (const double value : sample)
        if (value >= histogram.low && value <= histogram.high)
            ++histogram
                  .counts[std::min(kBins - 1, int((value - histogram.low) / (histogram.high - histogram.low) * kBins))];
    return histogram;
}

SampleOverview overviewOf(const Profiles& profiles, const JobControl& job) {
    const int samples = profiles.sampleValues.columns();
    Eigen::MatrixXd values = variableGenes(profiles.sampleValues, job);
    SampleOverview overview{
        histogramOf(profiles.sampleValues), int(values.rows()), Matrix(samples, samples), Matrix(samples, 2, 0.0), {}};
    if (values.rows() < 2)
        return overview;
    findComponents(values, overview, job);
    for (auto column : values.colwise()) {
        column.array() -= column.mean();
        column.normalize();
    }
    job.parallelFor(samples, [&](size_t sample, int) {
        for (int other = 0; other <= int(sample); ++other)
            overview.correlations(int(sample), other) = overview.correlations(other, int(sample)) =
                values.col(int(sample)).dot(values.col(other));
    });
    return overview;
}

} // namespace coregulon
