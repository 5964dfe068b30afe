#include "widgets/style/plot_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>
#include <QFontMetricsF>

#include <cmath>

namespace coregulon {

namespace {

constexpr double kUsualTextPixels = 11;
constexpr auto kFigureFamily = "Liberation Sans";

} // namespace

PlotStyle PlotStyle::forScreen() {
    QFont font = QApplication::font();
    font.setPixelSize(std::max(int(kUsualTextPixels), qRound(0.9 * QFontInfo(font).pixelSize())));
    return {Theme::current(), font, font.pixelSize() / kUsualTextPixels};
}

PlotStyle PlotStyle::forPage(double textPoints, double unitsPerInch) {
    const QFont font = figureFont(qRound(textPoints / 72 * unitsPerInch));
    return {Theme::light(), font, font.pixelSize() / kUsualTextPixels};
}

double PlotStyle::widthOf(const QString& text) const {
    return QFontMetricsF(font).horizontalAdvance(text);
}

QFont PlotStyle::boldFont() const {
    QFont bold = font;
    bold.setWeight(font.family() == kFigureFamily ? QFont::Bold : QFont::DemiBold);
    return bold;
}

QPen PlotStyle::pen(const QColor& colour, double pixels, Qt::PenStyle dashes) const {
    return {colour, px(pixels), dashes, Qt::FlatCap, Qt::RoundJoin};
}

QColor PlotStyle::category(int index) const {
    constexpr std::array<QRgb, 7> kOnLight{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x777777};
    constexpr std::array<QRgb, 7> kOnDark{0x56b4e9, 0xe69f00, 0x009e73, 0xcc79a7, 0xd55e00, 0xf0e442, 0x999999};
    return (
        theme.paper.lightness() < 128
            ? kOnDark
            : kOnLight)[size_t(index >= 0 && index < std::ssize(colours) ? colours[index] : index) % kOnLight.size()];
}

QColor PlotStyle::diverging(double value) const {
    return std::isnan(value) ? tint(theme.muted, 0.5) : tint(value > 0 ? rise() : fall(), std::abs(value));
}

QColor PlotStyle::tint(const QColor& colour, double strength) const {
    const auto mix = [share = std::clamp(strength, 0.0, 1.0)](int from, int to) {
        return qRound(from + (to - from) * share);
    };
    return {mix(theme.paper.red(), colour.red()), mix(theme.paper.green(), colour.green()),
            mix(theme.paper.blue(), colour.blue())};
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(float(alpha));
    return colour;
}

QString figureFontFile(bool isBold) {
    return isBold ? ":/fonts/LiberationSans-Bold.ttf" : ":/fonts/LiberationSans-Regular.ttf";
}

QFont figureFont(int pixels) {
    [[maybe_unused]] static const std::array loaded{QFontDatabase::addApplicationFont(figureFontFile(false)),
                                                    QFontDatabase::addApplicationFont(figureFontFile(true))};
    QFont font(kFigureFamily);
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Coloured fringes suit one kind of screen, and no figure.
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace coregulon
