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
    // Past this many curves the shades would run out, so each counts for less.
    const float emphasis = std::min(1.F, 6000 / float(rows.size() + 1));
    std::vector<WeightedCurve> curves;
    for (size_t index = 0; index < rows.size(); index += index < kept ? 1 : stride)
        curves.push_back({byReach[index].second, index < kept ? std::max(0.6F, emphasis) : emphasis * float(stride)});
    return curves;
}

/// Each column of pixels is counted in this many parts per pixel, which smooths the edges.
constexpr int kParts = 4;
constexpr int kFractionBits = 16;
constexpr int kWeightBits = 8;

/// A curve between two points, in parts of pixels and in fixed point.
struct Segment {
    std::int64_t top = 0;
    std::int64_t height = 0;
    std::int64_t slope = 0;
    int weight = 0;
};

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

std::vector<Segment> segmentsOf(const Matrix& values, std::span<const WeightedCurve> curves, const CloudFrame& frame,
                                int point, int firstColumn) {
    const auto fixed = [](double pixels) {
        return std::int64_t(std::clamp(pixels, -1e8, 1e8) * (kParts << kFractionBits));
    };
    std::vector<Segment> segments;
    for (const auto& [row, weight] : curves) {
        const double slope =
            (values(row, point + 1) - values(row, point)) * frame.yPerUnit / (frame.x[point + 1] - frame.x[point]);
        if (isMissing(slope))
            continue;
        const double ink = frame.lineWidth * std::sqrt(1 + slope * slope);
        const double height = std::max(ink, std::abs(slope) + frame.lineWidth);
        const double middle =
            frame.yOfZero + values(row, point) * frame.yPerUnit + (firstColumn + 0.5 - frame.x[point]) * slope;
        segments.push_back({fixed(middle - height / 2), fixed(height), fixed(slope),
                            int(weight * kShadesPerCurve * ink / height * (1 << kWeightBits) / kParts)});
    }
    return segments;
}

} // namespace

QImage paintCurveCloud(const Matrix& values, std::span<const int> rows, const CloudFrame& frame, QColor colour) {
    QImage image(frame.size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(Qt::transparent);
    const std::vector<WeightedCurve> curves = thinOut(values, rows, frame.mostCurves);
    const std::array<QRgb, kShades> shades = shadesOf(colour, rows.size());
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const int width = image.width();
    const std::int64_t bottom = kParts * image.height();
    std::vector<int> changes(bottom + 1);
    for (int point = 0; point + 1 < std::ssize(frame.x); ++point) {
        const int first = int(std::clamp(std::round(frame.x[point]), 0.0, double(width)));
        const int last = int(std::clamp(std::round(frame.x[point + 1]), 0.0, double(width)));
        std::vector<Segment> segments =
            first < last ? segmentsOf(values, curves, frame, point, first) : std::vector<Segment>();
        for (int x = first; x < last; ++x) {
            std::ranges::fill(changes, 0);
            for (Segment& segment : segments) {
                changes[std::clamp<std::int64_t>(segment.top >> kFractionBits, 0, bottom)] += segment.weight;
                changes[std::clamp<std::int64_t>((segment.top + segment.height) >> kFractionBits, 0, bottom)] -=
                    segment.weight;
                segment.top += segment.slope;
            }
            int cover = 0;
            for (int part = 0; part < bottom; part += kParts) {
                int sum = 0;
                for (int offset = 0; offset < kParts; ++offset)
                    sum += cover += changes[part + offset];
                if (sum > 0)
                    pixels[size_t(part / kParts) * width + x] = shades[std::min(sum >> kWeightBits, kShades - 1)];
            }
        }
    }
    return image;
}

} // namespace coregulon
