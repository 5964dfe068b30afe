#include "core/network/cross_validation.h"

#include "core/base/errors.h"
#include "core/network/minreg.h"
#include "core/stats/descriptive.h"
#include "core/stats/random.h"

#include <QScopeGuard>

#include <boost/math/distributions/students_t.hpp>

namespace coregulon {

namespace {

/// Enough where a good part of the targets pass, and the test goes on by itself where they do not.
constexpr int kFirstDrawsInAFold = 500;

struct Split {
    NetworkInput training;
    StateTable test;
};

Split splitOff(const NetworkValues& all, const std::vector<int>& regulators, const NetworkSettings& settings,
               std::span<const int> heldOut) {
    std::vector<int> training;
    std::vector<int> lengths;
    int column = 0;
    for (const int length : all.seriesLengths) {
        lengths.push_back(0);
        for (const int end = column + length; column < end; ++column) {
            if (std::ranges::count(heldOut, column) == 0) {
                training.push_back(column);
                ++lengths.back();
            }
        }
    }
    std::erase(lengths, 0);
    Matrix values = all.values;
    if (all.isCentredOnMean)
        centreRows(values, training);
    const std::vector<int> genes = indexRange(values.rows());
    const Matrix seen = values.select(genes, training);
    const StateCuts cuts = cutsFor(seen, settings);
    return {{cutIntoStates(seen, lengths, cuts), regulators},
            cutIntoStates(values.select(genes, heldOut), {int(heldOut.size())}, cuts)};
}

std::array<double, kMethods> errorsOf(const Split& split, const NetworkSettings& settings, int seed, JobControl& job) {
    const std::vector<int> targets = targetsOf(split.training, settings);
    const NetworkResult network = inferNetwork(split.training, settings, seed, job, kFirstDrawsInAFold);
    job.beginPhase("Learning Minreg");
    const std::vector<StateRule> minreg = learnMinreg(split.training, targets, job);
    std::array<double, kMethods> sums{};
    std::array<double, kMethods> counts{};
    for (size_t index = 0; index < targets.size(); ++index) {
        const State majority = learnStateRule(split.training.states, targets[index]).predicted[0];
        const Program* program = network.programOf(targets[index]);
        const bool isSignificant = program != nullptr && network.permutations > 0 && program->q <= kProgramQ;
        for (int sample = 0; sample < split.test.samples; ++sample) {
            const State observed = split.test.of(targets[index])[sample];
            const State licorn = program == nullptr ? majority : predictedState(split.test, *program, sample);
            const std::array predicted{majority, minreg[index].at(split.test, sample), licorn, licorn};
            for (int method = 0; observed != State::Missing && method < kMethods - int(!isSignificant); ++method) {
                sums[method] += std::abs(int(predicted[method]) - int(observed));
                ++counts[method];
            }
        }
    }
    std::ranges::transform(sums, counts, sums.begin(),
                           [](double sum, double count) { return count > 0 ? sum / count : kMissing; });
    return sums;
}

} // namespace

double CrossValidation::pOfDifference(Method first, Method second) const {
    std::vector<double> differences(errors.columns());
    std::ranges::transform(errors.row(int(first)), errors.row(int(second)), differences.begin(), std::minus());
    std::erase_if(differences, isMissing);
    const double t = meanOf(differences) / standardDeviationOf(differences) * std::sqrt(double(differences.size()));
    return std::isfinite(t) ? 2 * cdf(complement(boost::math::students_t(double(differences.size()) - 1), std::abs(t)))
                            : kMissing;
}

Parameter foldsParameter(Folds& folds) {
    return choiceParameter(
        {"folds", "Hold out",
         "Blocks keep neighbours in time from giving each other away. The 2007 paper's folds are random."},
        folds, {{"blocks", "Blocks of consecutive samples"}, {"random", "Random samples"}});
}

CrossValidation crossValidate(const NetworkValues& values, const std::vector<int>& regulators,
                              const NetworkSettings& settings, Folds folds, int seed, JobControl& job) {
    const int samples = values.values.columns();
    if (samples < kFolds)
        throw InputError(
            QString("Cross-validation needs at least %1 samples, and there are %2.").arg(kFolds).arg(samples));
    std::vector<int> order = indexRange(samples);
    if (folds == Folds::Random)
        Random(seed).shuffle(order);
    CrossValidation validation{folds, Matrix(kMethods, kFolds)};
    const auto leave = qScopeGuard([&] { job.setStage({}); });
    for (int fold = 0; fold < kFolds; ++fold) {
        job.setStage(QString("Fold %1 of %2").arg(fold + 1).arg(kFolds));
        const std::span<const int> heldOut(order.begin() + fold * samples / kFolds,
                                           order.begin() + (fold + 1) * samples / kFolds);
        const std::array<double, kMethods> errors =
            errorsOf(splitOff(values, regulators, settings, heldOut), settings, seed, job);
        for (int method = 0; method < kMethods; ++method)
            validation.errors(method, fold) = errors[method];
    }
    return validation;
}

} // namespace coregulon
