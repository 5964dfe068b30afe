#include "core/network/motif_support.h"

#include "core/network/gene_columns.h"
#include "core/stats/descriptive.h"

#include <Eigen/Cholesky>

namespace coregulon {

namespace {

constexpr Eigen::Index kGenesAtOnce = 256;

void standardise(Eigen::MatrixXf& profiles) {
    for (auto profile : profiles.colwise())
        profile.normalize();
    profiles.colwise() -= Eigen::VectorXf(profiles.rowwise().mean());
}

/// A few broad responses, such as to any stress, move most genes and would make all carriers look alike. Damping
/// them leaves what is particular to one factor.
Eigen::MatrixXf whitenedProfiles(const Matrix& samples, const JobControl& job) {
    Eigen::MatrixXf profiles = centredColumns(samples, false, job);
    standardise(profiles);
    const auto blockOf = [&](Eigen::Index first) {
        return profiles.middleCols(first, std::min(kGenesAtOnce, profiles.cols() - first));
    };
    Eigen::MatrixXf scatter = Eigen::MatrixXf::Zero(profiles.rows(), profiles.rows());
    for (Eigen::Index first = 0; first < profiles.cols(); first += kGenesAtOnce) {
        job.throwIfCancelled();
        scatter.selfadjointView<Eigen::Lower>().rankUpdate(blockOf(first));
    }
    scatter.diagonal().array() += scatter.diagonal().mean() + 1e-6F;
    const Eigen::LLT<Eigen::MatrixXf> factor(scatter);
    job.parallelFor((profiles.cols() + kGenesAtOnce - 1) / kGenesAtOnce, [&](size_t block, int) {
        factor.matrixL().solveInPlace(blockOf(Eigen::Index(block) * kGenesAtOnce));
    });
    standardise(profiles);
    return profiles;
}

/// Each carrier's agreement with the others, in standard deviations of the agreement of any gene.
std::vector<double> likenessOf(const Eigen::MatrixXf& profiles, std::span<const int> carriers) {
    Eigen::VectorXf sum = Eigen::VectorXf::Zero(profiles.rows());
    for (const int gene : carriers)
        sum += profiles.col(gene);
    const auto agreement = [&](int gene) {
        return profiles.col(gene).dot(sum) - (positionIn(carriers, gene) >= 0 ? profiles.col(gene).squaredNorm() : 0);
    };
    std::vector<double> usual;
    for (int gene = 0; gene < profiles.cols(); gene += 1 + int(profiles.cols()) / 2000)
        usual.push_back(agreement(gene));
    const double spread = standardDeviationOf(usual);
    std::vector<double> likeness;
    for (const int gene : carriers)
        likeness.push_back(spread > 1e-6 ? agreement(gene) / spread : 0);
    return likeness;
}

std::vector<Edge> edgesOfMotif(const LinkedMotif& motif, const Eigen::MatrixXf& profiles,
                               std::span<const int> targets) {
    constexpr double kEvenOdds = 2.5;
    const std::vector<double> likeness = likenessOf(profiles, motif.carriers);
    std::vector<Edge> edges;
    for (size_t index = 0; index < motif.carriers.size(); ++index) {
        // A site that several factors could bind says less about each.
        const double logOdds = likeness[index] + (motif.bits[index] - kUsualSiteBits) / 2 -
                               std::log(double(motif.regulators.size())) - kEvenOdds;
        const int target = motif.carriers[index];
        for (const int regulator : motif.regulators)
            if (regulator != target && positionIn(targets, target) >= 0)
                edges.push_back({regulator, target, 0, 0, 1 / (1 + std::exp(-logOdds))});
    }
    return edges;
}

} // namespace

void addMotifSupport(const Matrix& samples, std::span<const LinkedMotif> motifs, std::span<const int> targets,
                     std::vector<Edge>& edges, JobControl& job) {
    if (motifs.empty())
        return;
    job.beginPhase("Weighing the motifs", std::ssize(motifs));
    const Eigen::MatrixXf profiles = whitenedProfiles(samples, job);
    std::vector<std::vector<Edge>> byMotif(motifs.size());
    job.parallelFor(motifs.size(), [&](size_t index, int) {
        byMotif[index] = edgesOfMotif(motifs[index], profiles, targets);
        job.advance();
    });
    std::vector<Edge> supported;
    for (const std::vector<Edge>& own : byMotif)
        supported.insert(supported.end(), own.begin(), own.end());
    // Of a regulator's several motifs, the strongest counts.
    std::ranges::sort(supported, {}, [](const Edge& edge) { return std::pair(edge.order(), -edge.confidence); });
    supported.erase(std::ranges::unique(supported, {}, &Edge::order).begin(), supported.end());

    job.parallelFor(supported.size(), [&](size_t index, int) {
        Edge& edge = supported[index];
        const auto found = std::ranges::lower_bound(edges, edge.order(), {}, &Edge::order);
        const bool isKnown = found != edges.end() && found->order() == edge.order();
        edge.sign = isKnown                                                                    ? found->sign
                    : correlationOf(samples.row(edge.regulator), samples.row(edge.target)) < 0 ? -1
                                                                                               : 1;
        edge.confidence = std::ceil(1e5 * (1 - (1 - edge.confidence) * (1 - (isKnown ? found->confidence : 0)))) / 1e5;
    });
    std::vector<Edge> all;
    std::ranges::set_union(supported, edges, std::back_inserter(all), {}, &Edge::order, &Edge::order);
    edges = std::move(all);
}

} // namespace coregulon
