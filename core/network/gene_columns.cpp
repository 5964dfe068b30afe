#include "core/network/gene_columns.h"

#include "core/stats/descriptive.h"

namespace coregulon {

Eigen::MatrixXf centredColumns(const Matrix& samples, bool takesRanks, const JobControl& job) {
    Eigen::MatrixXf columns(samples.columns(), samples.rows());
    job.parallelFor(samples.rows(), [&](size_t gene, int) {
        std::vector<double> values(samples.row(int(gene)).begin(), samples.row(int(gene)).end());
        std::vector<double> sorted = takesRanks ? values : std::vector<double>();
        std::erase_if(sorted, isMissing);
        std::ranges::sort(sorted);
        for (double& value : values) {
            if (takesRanks && !isMissing(value)) {
                const auto tied = std::ranges::equal_range(sorted, value);
                value = double(tied.begin() - sorted.begin()) + double(tied.size()) / 2;
            }
        }
        const double mean = meanOf(values);
        for (int sample = 0; sample < samples.columns(); ++sample)
            columns(sample, Eigen::Index(gene)) = isMissing(values[sample]) ? 0 : float(values[sample] - mean);
    });
    return columns;
}

} // namespace coregulon
