#include "core/explore/network_details.h"

#include "core/network/gene_columns.h"
#include "core/stats/descriptive.h"
#include "core/stats/hypergeometric.h"

#include <Eigen/Cholesky>
#include <QSet>

namespace coregulon {

namespace {

constexpr size_t kBestPrograms = 100;
constexpr size_t kFewestTargetsOnASide = 5;

double adjustedFit(const Matrix& values, const Program& program) {
    std::vector<int> genes{program.target};
    genes.insert(genes.end(), program.activators.begin(), program.activators.end());
    genes.insert(genes.end(), program.inhibitors.begin(), program.inhibitors.end());
    const int regulators = int(genes.size()) - 1;
    Eigen::MatrixXd correlations(genes.size(), genes.size());
    for (int row = 0; row <= regulators; ++row)
        for (int column = 0; column <= regulators; ++column)
            correlations(row, column) =
                row == column ? 1 + 1e-9 : correlationOf(values.row(genes[row]), values.row(genes[column]));
    const Eigen::VectorXd withTarget = correlations.col(0).tail(regulators);
    const double explained = std::clamp(
        withTarget.dot(correlations.bottomRightCorner(regulators, regulators).ldlt().solve(withTarget)), 0.0, 1.0);
    return 1 - (1 - explained) * (values.columns() - 1) / std::max(1, values.columns() - regulators - 1);
}

struct SideSummary {
    std::vector<double> means;
    std::vector<double> squaredErrors;
};

SideSummary summariseSide(const Matrix& values, std::span<const int> genes) {
    SideSummary side;
    std::vector<double> column;
    for (int sample = 0; sample < values.columns(); ++sample) {
        column.clear();
        for (const int gene : genes)
            if (!isMissing(values(gene, sample)))
                column.push_back(values(gene, sample));
        side.means.push_back(meanOf(column));
        side.squaredErrors.push_back(std::pow(standardDeviationOf(column), 2) / double(column.size()));
    }
    return side;
}

} // namespace

std::vector<RankedProgram> bestProgramsOf(const NetworkAnalysis& analysis, const Matrix& values,
                                          const NetworkInsights& insights, int target, JobControl& job) {
    std::vector<RankedProgram> ranked;
    for (const Program& program : bestPrograms(analysis.input, analysis.settings, target, kBestPrograms, job)) {
        const auto isSupported = [&](int regulator) { return insights.isSupported(regulator, target); };
        const auto supported = std::ranges::count_if(program.activators, isSupported) +
                               std::ranges::count_if(program.inhibitors, isSupported);
        ranked.push_back({program, adjustedFit(values, program),
                          double(supported) / (program.activators.size() + program.inhibitors.size())});
    }
    return ranked;
}

Activity activityOf(const Matrix& values, const NetworkInsights& insights, const JobControl& job) {
    const SideSummary everyGene = summariseSide(values, indexRange(values.rows()));
    std::vector<int> genes;
    std::vector<double> scores;
    for (const RegulatorSummary& regulator : insights.regulators) {
        job.throwIfCancelled();
        if (std::max(regulator.activated.size(), regulator.inhibited.size()) < kFewestTargetsOnASide)
            continue;
        const auto sideOf = [&](const std::vector<int>& targets) {
            return targets.size() < kFewestTargetsOnASide ? everyGene : summariseSide(values, targets);
        };
        const SideSummary up = sideOf(regulator.activated);
        const SideSummary down = sideOf(regulator.inhibited);
        genes.push_back(regulator.gene);
        for (int sample = 0; sample < values.columns(); ++sample) {
            const double t = (up.means[sample] - down.means[sample]) /
                             std::sqrt(up.squaredErrors[sample] + down.squaredErrors[sample]);
            scores.push_back(std::isfinite(t) ? t : kMissing);
        }
    }
    const Matrix unordered(int(genes.size()), values.columns(), scores);
    Eigen::MatrixXf shapes = centredColumns(unordered, false, job);
    for (auto shape : shapes.colwise())
        shape.normalize();
    const Eigen::MatrixXf likeness = shapes.transpose() * shapes;
    // Each row is followed by the most alike of those that are left.
    std::vector<int> order = indexRange(unordered.rows());
    for (auto last = order.begin(); order.end() - last > 2; ++last) {
        job.throwIfCancelled();
        std::iter_swap(last + 1, std::ranges::max_element(last + 1, order.end(), {},
                                                          [&](int row) { return likeness(row, *last); }));
    }
    Activity activity{order, unordered.select(order, indexRange(values.columns()))};
    for (int& regulator : activity.regulators)
        regulator = genes[regulator];
    return activity;
}

std::vector<ListExplanation> explainList(const NetworkAnalysis& analysis, const NetworkInsights& insights,
                                         const QStringList& ids) {
    const QSet<QString> listed(ids.begin(), ids.end());
    const auto isListed = [&](int gene) { return listed.contains(analysis.genes[gene]); };
    Urn urn;
    for (const Program& program : analysis.result.programs) {
        urn.total += int(analysis.result.accepts(program));
        urn.drawn += int(analysis.result.accepts(program) && isListed(program.target));
    }
    const Hypergeometric distribution(urn.total);
    std::vector<ListExplanation> explanations;
    for (const RegulatorSummary& regulator : insights.regulators) {
        const int shared = int(std::ranges::count_if(regulator.activated, isListed) +
                               std::ranges::count_if(regulator.inhibited, isListed));
        urn.marked = regulator.targets();
        explanations.push_back(
            {shared, std::min(0.0, distribution.logTail(shared, urn) + std::log(double(insights.regulators.size())))});
    }
    return explanations;
}

} // namespace coregulon
