#pragma once

#include <QImage>
#include <QPainterPath>
#include <QPen>

#include <functional>
#include <optional>
#include <variant>
#include <vector>

namespace coregulon {

/// A quarter of a point, as QCustomPlot lays out in whole units.
inline constexpr int kUnitsPerInch = 288;

/// What was painted, as plain marks on a page. Every format is written from this, so they cannot differ, and that
/// needs no widget and so no GUI thread. Only one thread at a time may use a picture or its copies.
struct Artwork {
    struct Shape {
        QPainterPath path;
        QPen pen;
        QColor fill;
    };
    struct Text {
        QString text;
        QPointF origin; ///< The left end of the baseline.
        double angle = 0;
        int size = 0;
        bool isBold = false;
        QColor colour;

        [[nodiscard]] QFont font() const;
        /// Around the letters' ink.
        [[nodiscard]] QPolygonF outline() const;
    };
    struct Bitmap {
        QRectF box;
        QImage image;
    };
    struct Mark {
        std::variant<Shape, Text, Bitmap> what;
        std::optional<QRectF> clip;
    };

    QSizeF size;
    std::vector<Mark> marks;

    /// Adds what `paint` paints on a device of kUnitsPerInch.
    void record(const std::function<void(QPaintDevice&)>& paint);
    void replay(QPainter& painter) const;
    /// On white, with no alpha channel. Throws an InputError if it would be too large.
    [[nodiscard]] QImage toImage(double dotsPerInch) const;
};

} // namespace coregulon
