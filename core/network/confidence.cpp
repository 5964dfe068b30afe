#include "core/network/confidence.h"

#include "core/network/gene_columns.h"
#include "core/stats/descriptive.h"
#include "core/stats/random.h"

#include <numeric>

namespace coregulon {

namespace {

constexpr int kSteps = 5;
constexpr float kLeastHandicap = 0.1F;
/// One draw in this many is made on ranks, so that a few extreme samples do not decide alone.
constexpr int kRankedEvery = 4;
/// A regulator with less of its variance left than this is explained by those chosen already.
constexpr float kLeastVariance = 1e-3F;
constexpr double kLeastShare = 0.002;
constexpr size_t kBlock = 48;

struct Credit {
    int regulator = 0;
    float explained = 0;
    float direction = 0;
};

Eigen::MatrixXf standardised(const Eigen::MatrixXf& all, std::span<const int> samples, std::span<const int> genes) {
    Eigen::MatrixXf part(samples.size(), genes.size());
    for (int column = 0; column < part.cols(); ++column) {
        for (int row = 0; row < part.rows(); ++row)
            part(row, column) = all(samples[row], genes[column]);
        const bool isFlat = part.col(column).maxCoeff() == part.col(column).minCoeff();
        part.col(column).array() -= part.col(column).mean();
        part.col(column) *= isFlat ? 0 : 1 / part.col(column).norm();
    }
    return part;
}

/// Forward regression from correlations alone. `residual` starts as the regulators' correlations with the target.
class ForwardRegression {
public:
    ForwardRegression(const Eigen::MatrixXf& among, int steps)
        : m_among(among), m_chosen(among.rows(), steps), m_variance(among.rows()), m_merit(among.rows()) {}

    void run(Eigen::Ref<Eigen::VectorXf> residual, int self, const float* handicaps, std::vector<Credit>& credits) {
        const Eigen::Map<const Eigen::ArrayXf> weights(handicaps, residual.size());
        m_variance.setOnes();
        if (self >= 0)
            residual[self] = m_variance[self] = 0;
        for (int step = 0; step < m_chosen.cols(); ++step) {
            // Dividing by a floor, and fading out below it, keeps the loop free of branches.
            m_merit = residual.array().square() * weights * (m_variance / kLeastVariance - 1).min(1).max(0) /
                      m_variance.max(kLeastVariance);
            const float most = m_merit.maxCoeff();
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

            m_chosen.col(step) = m_among.col(best) / spread;
            for (int earlier = 0; earlier < step; ++earlier)
                m_chosen.col(step) -= m_chosen.col(earlier) * (m_chosen(best, earlier) / spread);
            residual -= m_chosen.col(step) * effect;
            m_variance -= m_chosen.col(step).array().square();
        }
    }

private:
    const Eigen::MatrixXf& m_among;
    Eigen::MatrixXf m_chosen;
    Eigen::ArrayXf m_variance;
    Eigen::ArrayXf m_merit;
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
        const Eigen::MatrixXf& all = values[int(draw % kRankedEvery == 0)];
        const Eigen::MatrixXf causes = standardised(all, chosen, regulators).transpose();
        const Eigen::MatrixXf among = causes * causes.transpose();
        job.parallelFor((targets.size() + kBlock - 1) / kBlock, [&](size_t block, int) {
            const size_t first = block * kBlock;
            const auto genes = targets.subspan(first, std::min(kBlock, targets.size() - first));
            Eigen::MatrixXf correlations = causes * standardised(all, chosen, genes);
            ForwardRegression regression(among, steps);
            for (size_t index = 0; index < genes.size(); ++index)
                regression.run(correlations.col(Eigen::Index(index)), positionIn(regulators, genes[index]),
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
