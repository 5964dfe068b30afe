#pragma once

#include "widgets/figures/artwork.h"

namespace coregulon {

/// Style rules that embed the figures' font.
QByteArray embeddedFontRules(bool withBold);

/// With text as text, sized in points. Given `idInPage`, it is an element for a web page that embeds the font itself.
QByteArray svgOf(const Artwork& artwork, const QString& idInPage = {});

} // namespace coregulon
