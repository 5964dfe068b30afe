#include "core/explore/profile_summary.h"

#include "core/network/states.h"
#include "core/stats/descriptive.h"

namespace coregulon {

Matrix centred(Matrix values) {
    centreRows(values, indexRange(values.columns()));
    return values;
}

std::vector<double> meanProfile(const Matrix& profiles, std::span<const int> rows) {
    std::vector<double> mean;
    std::vector<double> column(rows.size());
    for (int point = 0; point < profiles.columns(); ++point) {
        std::ranges::transform(rows, column.begin(), [&](int row) { return profiles(row, point); });
        mean.push_back(meanOf(column));
    }
    return mean;
}

ProfileBand shapeOf(const Matrix& profiles, std::span<const int> rows, Window window) {
    constexpr size_t kEnoughRows = 200;
    std::vector<std::vector<double>> columns(window.length);
    for (size_t index = 0; index < rows.size(); index += 1 + rows.size() / kEnoughRows) {
        const auto values = profiles.row(rows[index]).subspan(window.start, window.length);
        const double mean = meanOf(values);
        const double spread = standardDeviationOf(values);
        for (int point = 0; point < window.length; ++point)
            columns[point].push_back((values[point] - mean) / spread);
    }
    ProfileBand band;
    for (const std::vector<double>& column : columns) {
        band.low.push_back(quantileOf(column, 0.1));
        band.middle.push_back(medianOf(column));
        band.high.push_back(quantileOf(column, 0.9));
    }
    return band;
}

ProfileBand replicateSpread(const Profiles& profiles, int gene, const Series& series, double baseline) {
    ProfileBand band;
    for (const int point : indexRange(series.size(), series.firstPoint)) {
        band.low.push_back(quantileOf(profiles.replicatesAt(gene, point), 0) - baseline);
        band.middle.push_back(profiles.values(gene, point) - baseline);
        band.high.push_back(quantileOf(profiles.replicatesAt(gene, point), 1) - baseline);
    }
    return band;
}

} // namespace coregulon
