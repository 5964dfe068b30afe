#include "widgets/plots/sequence_logo.h"

#include "core/data/bases.h"

#include <QPainter>
#include <QPainterPath>

namespace coregulon {

void drawLogo(QPainter& painter, const QRectF& box, const Matrix& frequencies, const PlotStyle& style) {
    // Green, blue, yellow and red, as logos usually are.
    constexpr std::array kColours{2, 0, 4, 1};
    QFont font = style.boldFont();
    font.setPixelSize(100);
    const double width = box.width() / frequencies.rows();
    for (int position = 0; position < frequencies.rows(); ++position) {
        const std::span<const double> shares = frequencies.row(position);
        std::vector<int> order = indexRange(kBases);
        std::ranges::stable_sort(order, {}, [&](int base) { return shares[base]; });
        double bottom = box.bottom();
        for (const int base : order) {
            const double height = box.height() * shares[base] * bitsOf(shares) / 2;
            bottom -= height;
            if (height < style.px(0.4))
                continue;
            QPainterPath letter;
            letter.addText(0, 0, font, QChar(kBaseLetters[base]));
            const QRectF drawn = letter.boundingRect();
            painter.fillPath(QTransform()
                                 .translate(box.left() + position * width, bottom)
                                 .scale(0.94 * width / drawn.width(), height / drawn.height())
                                 .translate(-drawn.left(), -drawn.top())
                                 .map(letter),
                             style.category(kColours[base]));
        }
    }
}

} // namespace coregulon
