#pragma once

#include "widgets/style/theme.h"

#include <QFont>
#include <QPen>

#include <array>

namespace coregulon {

/// All that a plot may know about where it is drawn. It takes every size from here, so that one piece of code serves
/// the screen and the page.
struct PlotStyle {
    Theme theme;
    QFont font;
    double scale = 1; ///< Device units for what is one pixel on the screen.

    std::array<int, 3> colours{0, 1, 2}; ///< Where the first categories are in the palette.

    static PlotStyle forScreen();
    static PlotStyle forPage(double textPoints, double unitsPerInch);

    [[nodiscard]] double px(double pixels) const { return pixels * scale; }
    [[nodiscard]] double lineHeight() const { return 1.35 * font.pixelSize(); }
    [[nodiscard]] double widthOf(const QString& text) const;

    [[nodiscard]] QFont boldFont() const;
    [[nodiscard]] QPen pen(const QColor& colour, double pixels = 1, Qt::PenStyle dashes = Qt::SolidLine) const;

    /// The colours of Okabe and Ito, which most people can tell apart.
    [[nodiscard]] QColor category(int index) const;
    [[nodiscard]] QColor rise() const { return category(1); }
    [[nodiscard]] QColor fall() const { return category(0); }
    /// From fall at −1 through the paper at 0 to rise at 1. Missing is grey.
    [[nodiscard]] QColor diverging(double value) const;
    /// The colour, thinned with that of the paper.
    [[nodiscard]] QColor tint(const QColor& colour, double strength) const;
};

/// Liberation Sans, which has Arial’s metrics. It comes with the program, so figures are alike on every system.
QFont figureFont(int pixels);
QString figureFontFile(bool isBold);

QColor withAlpha(QColor colour, double alpha);

} // namespace coregulon
