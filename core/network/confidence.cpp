#include "core/network/confidence.h"

#include "core/network/gene_columns.h"
#include "core/network/regression_kernels.h"
#include "core/stats/descriptive.h"
#include "core/stats/random.h"

#include <numeric>

namespace coregulon {

namespace {

constexpr int kSteps = 5;
constexpr float kLeastHandicap = 0.1F;
/// One draw in this many is made on ranks, so that a few extreme samples do not decide alone.
constexpr int kRankedEvery = 4;
constexpr double kLeastShare = 0.002;
constexpr size_t kBlock = kernels::kPanelRows;

struct Credit {
    int regulator = 0;
    float explained = 0;
    float direction = 0;
};

/// kBlock columns, of which those past `genes` are zero.
Eigen::MatrixXf standardised(const Eigen::MatrixXf& all, std::span<const int> samples, std::span<const int> genes) {
    Eigen::MatrixXf part = Eigen::MatrixXf::Zero(std::ssize(samples), kBlock);
    for (int column = 0; column < std::ssize(genes); ++column) {
        for (int row = 0; row < part.rows(); ++row)
            part(row, column) = all(samples[row], genes[column]);
        const bool isFlat = part.col(column).maxCoeff() == part.col(column).minCoeff();
        part.col(column).array() -= part.col(column).mean();
        part.col(column) *= isFlat ? 0 : 1 / part.col(column).norm();
    }
    return part;
}

size_t blocksOf(std::span<const int> genes) {
    return (genes.size() + kBlock - 1) / kBlock;
}

std::span<const int> blockOf(std::span<const int> genes, size_t block) {
    return genes.subspan(block * kBlock, std::min(kBlock, genes.size() - block * kBlock));
}

/// Correlations with the regulators, on some of the samples.
class Correlator {
public:
    Correlator(const Eigen::MatrixXf& values, std::span<const int> samples, std::span<const int> regulators)
        : m_values(values), m_samples(samples), m_panels(kBlock, blocksOf(regulators) * samples.size()) {
        for (size_t block = 0; block < blocksOf(regulators); ++block)
            m_panels.middleCols(Eigen::Index(block * samples.size()), std::ssize(samples)) =
                standardised(values, samples, blockOf(regulators, block)).transpose();
    }

    [[nodiscard]] int rows() const { return int(m_panels.size() / std::ssize(m_samples)); }
    /// Writes kBlock columns.
    void correlate(std::span<const int> genes, float* out) const {
        kernels::multiplyPanels(m_panels.data(), rows(), int(m_samples.size()),
                                standardised(m_values, m_samples, genes).data(), kBlock, out);
    }

private:
    const Eigen::MatrixXf& m_values;
    std::span<const int> m_samples;
    Eigen::MatrixXf m_panels;
};

/// Forward regression from correlations alone. `residual` starts as the regulators' correlations with the target.
class ForwardRegression {
public:
    ForwardRegression(const Eigen::MatrixXf& among, int steps)
        : m_among(among), m_chosen(among.rows(), steps), m_variance(among.rows()), m_merit(among.rows()) {}

    void run(std::span<float> residual, int self, const float* handicaps, std::vector<Credit>& credits) {

        std::ranges::fill(m_variance, 1);
        if (self >= 0)
            residual[self] = m_variance[self] = 0;
        for (int step = 0; step < m_chosen.cols(); ++step) {
            const float most = kernels::weighRegulators(residual.data(), m_variance.data(), handicaps, m_merit);
            if (most <= 1e-6F)
                return;
            const int best = int(std::ranges::find(m_merit, most) - m_merit.begin());
            const float spread = std::sqrt(m_variance[best]);
            const float effect = residual[best] / spread;
            auto credit = std::ranges::find(credits, best, &Credit::regulator);
            if (credit == credits.end())
                credit = credits.insert(credit, {best});
            credit->explained += effect * effect;
            credit->direction += effect * std::abs(effect);

            const std::span chosen(m_chosen.col(step).data(), residual.size());
            std::ranges::fill(chosen, 0);
            kernels::subtractScaled(chosen, m_among.col(best).data(), -1 / spread);
            for (int earlier = 0; earlier < step; ++earlier)
                kernels::subtractScaled(chosen, m_chosen.col(earlier).data(), m_chosen(best, earlier) / spread);
            kernels::subtractScaled(residual, chosen.data(), effect);
            kernels::subtractSquares(m_variance, chosen.data());
        }
    }

private:
    const Eigen::MatrixXf& m_among;
    Eigen::MatrixXf m_chosen;
    std::vector<float> m_variance;
    std::vector<float> m_merit;
};

/// The geometric mean of the spread of a regulator's shares over all targets and the mean of its five largest.
double prominenceOf(std::vector<double> shares, size_t targets) {
    std::ranges::sort(shares, std::greater());
    const double mean = std::accumulate(shares.begin(), shares.end(), 0.0) / double(targets);
    const double variance =
        std::inner_product(shares.begin(), shares.end(), shares.begin(), 0.0) / double(targets) - mean * mean;
    shares.resize(5);
    return std::sqrt(std::sqrt(std::max(variance, 1e-12)) * meanOf(shares));
}

std::vector<Edge> edgesOf(std::vector<std::vector<Credit>>& credits, std::span<const int> regulators,
                          std::span<const int> targets) {
    std::vector<Edge> edges;
    std::vector<std::vector<double>> shares(regulators.size());
    for (size_t target = 0; target < targets.size(); ++target) {
        std::ranges::sort(credits[target], {}, &Credit::regulator);
        const double total = std::transform_reduce(credits[target].begin(), credits[target].end(), 0.0, std::plus(),
                                                   [](const Credit& each) { return each.explained; });
        for (const Credit& credit : credits[target]) {
            const double share = shares[credit.regulator].emplace_back(credit.explained / total);
            if (share >= kLeastShare)
                edges.push_back({credit.regulator, targets[target], credit.direction < 0 ? -1 : 1, 0, share});
        }
    }
    std::vector<double> prominence(regulators.size());
    std::ranges::transform(shares, prominence.begin(),
                           [&](const std::vector<double>& own) { return prominenceOf(own, targets.size()); });
    const double highest = std::ranges::max(prominence);
    for (Edge& edge : edges) {
        // The root only spreads the values over the scale, and the rounding keeps them short.
        edge.confidence = std::round(1e5 * std::sqrt(edge.confidence * prominence[edge.regulator] / highest)) / 1e5;
        edge.regulator = regulators[edge.regulator];
    }
    return edges;
}

} // namespace

std::vector<Edge> scoreEdges(const Matrix& samples, std::span<const int> regulators, std::span<const int> targets,
                             int seed, JobControl& job) {
    const int draws = int(std::clamp(1e8 / double(regulators.size() * targets.size()), 48.0, 2000.0));
    job.beginPhase("Weighing each edge", draws);
    const std::array<Eigen::MatrixXf, 2> values{centredColumns(samples, false, job),
                                                centredColumns(samples, true, job)};
    const int half = std::min(samples.columns(), std::max(4, samples.columns() / 2));
    const int steps = std::clamp(half / 4, 1, kSteps);
    std::vector<std::vector<Credit>> credits(targets.size());
    for (int draw = 0; draw < draws; ++draw) {
        // Streams below this are the permutations'.
        Random random(seed, (std::uint64_t{1} << 32) + draw);
        std::vector<int> chosen = indexRange(samples.columns());
        random.shuffleFront(chosen, half);
        chosen.resize(half);
        // Each target reads its handicaps from its own stretch of one list.
        std::vector<float> handicaps(regulators.size() + targets.size());
        std::ranges::generate(handicaps, [&] { return float(random.uniform(kLeastHandicap, 1)); });
        handicaps.resize(handicaps.size() + kBlock);
        const Correlator correlator(values[int(draw % kRankedEvery == 0)], chosen, regulators);
        Eigen::MatrixXf among(correlator.rows(), correlator.rows());
        job.parallelFor(blocksOf(regulators), [&](size_t block, int) {
            correlator.correlate(blockOf(regulators, block), among.col(Eigen::Index(block * kBlock)).data());
        });
        job.parallelFor(blocksOf(targets), [&](size_t block, int) {
            const size_t first = block * kBlock;
            const std::span<const int> genes = blockOf(targets, block);
            const size_t rows = correlator.rows();
            Eigen::MatrixXf correlations(rows, kBlock);
            correlator.correlate(genes, correlations.data());
            ForwardRegression regression(among, steps);
            for (size_t index = 0; index < genes.size(); ++index)
                regression.run({correlations.data() + index * rows, rows}, positionIn(regulators, genes[index]),
                               &handicaps[first + index], credits[first + index]);
        });
        job.advance();
    }
    return edgesOf(credits, regulators, targets);
}

void addProgramEdges(std::span<const Program> programs, std::vector<Edge>& edges) {
    const auto scored = std::ssize(edges);
    for (const Program& program : programs) {
        for (const int sign : {1, -1}) {
            for (const int regulator : sign > 0 ? program.activators : program.inhibitors) {
                const Edge own{regulator, program.target, sign, 1, 0};
                const auto found =
                    std::ranges::lower_bound(edges.begin(), edges.begin() + scored, own.order(), {}, &Edge::order);
                if (found != edges.begin() + scored && found->order() == own.order())
                    *found = {regulator, program.target, sign, 1, found->confidence};
                else
                    edges.push_back(own);
            }
        }
    }
    std::ranges::sort(edges, {}, &Edge::order);
}

} // namespace coregulon
