#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace coregulon {

inline constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

inline bool isMissing(double value) {
    return std::isnan(value);
}

/// Values by row and column, stored row by row.
class Matrix {
public:
    Matrix() = default;
    Matrix(int rows, int columns, double fill = kMissing)
        : m_rows(rows), m_columns(columns), m_values(size_t(rows) * columns, fill) {}
    Matrix(int rows, int columns, std::vector<double> values)
        : m_rows(rows), m_columns(columns), m_values(std::move(values)) {}

    [[nodiscard]] int rows() const { return m_rows; }
    [[nodiscard]] int columns() const { return m_columns; }

    double& operator()(int row, int column) { return m_values[offset(row) + column]; }
    double operator()(int row, int column) const { return m_values[offset(row) + column]; }
    std::span<double> row(int row) { return {m_values.data() + offset(row), size_t(m_columns)}; }
    [[nodiscard]] std::span<const double> row(int row) const {
        return {m_values.data() + offset(row), size_t(m_columns)};
    }
    std::span<double> values() { return m_values; }
    [[nodiscard]] std::span<const double> values() const { return m_values; }

    [[nodiscard]] Matrix select(std::span<const int> rows, std::span<const int> columns) const {
        Matrix part(int(rows.size()), int(columns.size()));
        double* out = part.m_values.data();
        for (const int row : rows)
            for (const int column : columns)
                *out++ = (*this)(row, column);
        return part;
    }

private:
    [[nodiscard]] size_t offset(int row) const { return size_t(row) * m_columns; }

    int m_rows = 0;
    int m_columns = 0;
    std::vector<double> m_values;
};

/// first, first + 1, …: `count` of them.
inline std::vector<int> indexRange(int count, int first = 0) {
    std::vector<int> indices(count);
    for (int& index : indices)
        index = first++;
    return indices;
}

inline bool isBelow(std::int64_t index, std::int64_t count) {
    return index >= 0 && index < count;
}

bool allBelow(const auto& indices, std::int64_t count) {
    return std::ranges::all_of(indices, [&](int index) { return isBelow(index, count); });
}

template <class Item>
void sortAndDropRepeats(std::vector<Item>& items) {
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
}

/// Where a number stands among rising numbers, or −1.
inline int positionIn(std::span<const int> sorted, int number) {
    const auto found = std::ranges::lower_bound(sorted, number);
    return found != sorted.end() && *found == number ? int(found - sorted.begin()) : -1;
}

} // namespace coregulon
