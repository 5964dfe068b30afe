#include "widgets/plots/curve_cloud.h"

#include <array>

namespace coregulon {

namespace {

struct WeightedCurve {
    int row = 0;
    float weight = 1;
};

/// Curves that stray from the crowd can be told apart, so all of those are kept. Of the rest, a sample stands in.
std::vector<WeightedCurve> thinOut(const Matrix& values, std::span<const int> rows, size_t budget) {
    std::vector<std::pair<double, int>> byReach;
    for (const int row : rows) {
        double reach = 0;
        for (const double value : values.row(row))
            reach = std::max(reach, std::abs(value));
        byReach.emplace_back(-reach, row);
    }
    const size_t kept = rows.size() <= budget ? rows.size() : budget / 2;
    std::ranges::nth_element(byReach, byReach.begin() + std::ptrdiff_t(kept));
    const size_t stride = 1 + (rows.size() - kept) / (budget / 2);
    std::vector<WeightedCurve> curves;
    for (size_t index = 0; index < rows.size(); index += index < kept ? 1 : stride)
        curves.push_back({byReach[index].second, index < kept ? 1 : float(stride)});
    return curves;
}

struct Segment {
    float y = 0;
    float slope = 0;
    float halfHeight = 0;
    float weight = 0;
};

/// Adds `weight` to the cover of everything from `y` down, in a column of differences.
void addEdge(std::span<float> differences, float y, float weight) {
    y = std::clamp(y, 0.F, float(differences.size() - 2));
    const int pixel = int(y);
    const float part = (y - float(pixel)) * weight;
    differences[pixel] += weight - part;
    differences[pixel + 1] += part;
}

constexpr int kShades = 1024;
constexpr float kShadesPerCurve = 8;

/// One curve alone is faint but can be seen, and the crowd darkens slowly enough to keep its shape.
std::array<QRgb, kShades> shadesOf(QColor colour, size_t curves) {
    const double crowd = std::clamp(double(curves) / 20, 4.0, kShades / double(kShadesPerCurve));
    std::array<QRgb, kShades> shades{};
    for (int shade = 0; shade < kShades; ++shade) {
        const double alpha = colour.alphaF() * std::min(1.0, std::log1p(shade / kShadesPerCurve) / std::log1p(crowd));
        shades[shade] = qPremultiply(qRgba(colour.red(), colour.green(), colour.blue(), qRound(255 * alpha)));
    }
    return shades;
}

} // namespace

QImage paintCurveCloud(const Matrix& values, std::span<const int> rows, const CloudFrame& frame, QColor colour) {
    QImage image(frame.size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(Qt::transparent);
    const std::vector<WeightedCurve> curves = thinOut(values, rows, 4000);
    // Past this many curves the shades run out, so each counts for less.
    const float emphasis = std::min(1.F, 6000 / float(rows.size() + 1));
    const std::array<QRgb, kShades> shades = shadesOf(colour, rows.size());
    std::vector<float> differences(image.height() + 2);
    std::vector<Segment> segments;
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const int width = image.width();
    const int height = image.height();
    for (size_t point = 0; point + 1 < frame.x.size(); ++point) {
        const int first = int(std::clamp(std::round(frame.x[point]), 0.0, double(width)));
        const int last = int(std::clamp(std::round(frame.x[point + 1]), 0.0, double(width)));
        segments.clear();
        for (size_t index = 0; index < curves.size() && first < last; ++index) {
            const auto profile = values.row(curves[index].row);
            const double slope =
                (profile[point + 1] - profile[point]) * frame.yPerUnit / (frame.x[point + 1] - frame.x[point]);
            const double ink = frame.lineWidth * std::sqrt(1 + slope * slope);
            const double spread = std::max(ink, std::abs(slope) + frame.lineWidth);
            const double weight = curves[index].weight > 1 ? curves[index].weight * emphasis : std::max(0.6F, emphasis);
            if (!isMissing(slope))
                segments.push_back(
                    {float(frame.yOfZero + profile[point] * frame.yPerUnit + (first + 0.5 - frame.x[point]) * slope),
                     float(slope), float(spread / 2), float(weight * kShadesPerCurve * ink / spread)});
        }
        for (int x = first; x < last; ++x) {
            std::ranges::fill(differences, 0);
            for (Segment& segment : segments) {
                addEdge(differences, segment.y - segment.halfHeight, segment.weight);
                addEdge(differences, segment.y + segment.halfHeight, -segment.weight);
                segment.y += segment.slope;
            }
            float cover = 0.5;
            for (int y = 0; y < height; ++y) {
                cover += differences[y];
                if (cover >= 1)
                    pixels[size_t(y) * width + x] = shades[std::min(int(cover), kShades - 1)];
            }
        }
    }
    return image;
}

} // namespace coregulon
