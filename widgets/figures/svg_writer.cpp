#include "widgets/figures/svg_writer.h"

#include "core/base/text.h"
#include "core/project/figure.h"
#include "widgets/style/plot_style.h"

#include <QBuffer>
#include <QFile>
#include <QXmlStreamWriter>

namespace coregulon {

namespace {

QString points(double units) {
    return QString::number(std::round(units * 7200 / kUnitsPerInch) / 100, 'g', 9);
}

QString outlineOf(const QPainterPath& path) {
    QString steps;
    QPointF start;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element step = path.elementAt(index);
        start = step.isMoveTo() ? QPointF(step) : start;
        steps += (step.isMoveTo()    ? 'M'
                  : step.isLineTo()  ? 'L'
                  : step.isCurveTo() ? 'C'
                                     : ' ') +
                 points(step.x) + ' ' + points(step.y);
        const bool isLast = index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo();
        if (isLast && !step.isMoveTo() && QPointF(step) == start)
            steps += 'Z';
    }
    return steps;
}

class SvgWriter : public QXmlStreamWriter {
public:
    using QXmlStreamWriter::QXmlStreamWriter;

    void open(const QString& element, std::initializer_list<std::pair<QString, QString>> attributes) {
        writeStartElement(element);
        for (const auto& [name, value] : attributes)
            writeAttribute(name, value);
    }

    void openBox(const QString& element, const QRectF& box) {
        open(element, {{"x", points(box.x())},
                       {"y", points(box.y())},
                       {"width", points(box.width())},
                       {"height", points(box.height())}});
    }

    void operator()(const Artwork::Shape& shape) {
        open("path", {{"d", outlineOf(shape.path)}});
        writeColour("fill", shape.fill);
        if (shape.path.fillRule() == Qt::WindingFill)
            writeAttribute("fill-rule", "nonzero");
        if (const QPen& pen = shape.pen; pen.style() != Qt::NoPen) {
            writeColour("stroke", pen.color());
            writeAttribute("stroke-width", points(pen.widthF()));
            if (pen.capStyle() != Qt::FlatCap)
                writeAttribute("stroke-linecap", pen.capStyle() == Qt::RoundCap ? "round" : "square");
            QStringList dashes;
            for (const double length : pen.dashPattern())
                dashes << points(length * pen.widthF());
            if (!dashes.isEmpty())
                writeAttribute("stroke-dasharray", dashes.join(' '));
        }
        writeEndElement();
    }

    void operator()(const Artwork::Text& text) {
        const QString x = points(text.origin.x());
        const QString y = points(text.origin.y());
        open("text", {{"x", x}, {"y", y}, {"font-size", points(text.size)}, {"xml:space", "preserve"}});
        if (text.angle != 0)
            writeAttribute("transform", QString("rotate(%1 %2 %3)").arg(QString::number(text.angle), x, y));
        if (text.isBold)
            writeAttribute("font-weight", "bold");
        writeColour("fill", text.colour);
        writeCharacters(printable(text.text));
        writeEndElement();
    }

    void operator()(const Artwork::Bitmap& bitmap) {
        QBuffer png;
        bitmap.image.save(&png, "PNG");
        openBox("image", bitmap.box);
        writeAttribute("preserveAspectRatio", "none");
        writeAttribute("xlink:href", "data:image/png;base64," + png.data().toBase64());
        writeEndElement();
    }

private:
    void writeColour(const QString& role, const QColor& colour) {
        writeAttribute(role, colour.alpha() == 0 ? "none" : colour.name());
        if (colour.alpha() > 0 && colour.alpha() < 255)
            writeAttribute(role + "-opacity", QString::number(colour.alphaF(), 'g', 3));
    }
};

} // namespace

QByteArray embeddedFontRules(bool withBold) {
    QByteArray rules;
    for (const bool isBold : withBold ? std::vector{false, true} : std::vector{false}) {
        QFile file(figureFontFile(isBold));
        std::ignore = file.open(QIODevice::ReadOnly);
        rules += "@font-face{font-family:'Liberation Sans';font-weight:" + QByteArray(isBold ? "bold" : "normal") +
                 ";src:url(data:font/ttf;base64," + file.readAll().toBase64() + ")}";
    }
    return rules;
}

QByteArray svgOf(const Artwork& artwork, const QString& idInPage) {
    QByteArray bytes;
    SvgWriter svg(&bytes);
    svg.setAutoFormatting(true);
    svg.setAutoFormattingIndent(0);
    if (idInPage.isEmpty())
        svg.writeStartDocument();
    const auto millimetres = [](double units) {
        return QString::number(units / kUnitsPerInch * kMillimetresPerInch, 'g', 6) + "mm";
    };
    svg.open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                     {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                     {"width", millimetres(artwork.size.width())},
                     {"height", millimetres(artwork.size.height())},
                     {"viewBox", "0 0 " + points(artwork.size.width()) + ' ' + points(artwork.size.height())},
                     {"font-family", "'Liberation Sans', Arial, Helvetica, sans-serif"},
                     {"fill-rule", "evenodd"},
                     {"stroke-linejoin", "round"}});
    if (idInPage.isEmpty())
        svg.writeTextElement(
            "style", embeddedFontRules(std::ranges::any_of(artwork.marks, [](const Artwork::Mark& mark) {
                return std::holds_alternative<Artwork::Text>(mark.what) && std::get<Artwork::Text>(mark.what).isBold;
            })));
    std::optional<QRectF> clip;
    int clips = 0;
    svg.open("g", {});
    for (const Artwork::Mark& mark : artwork.marks) {
        if (std::exchange(clip, mark.clip) != mark.clip) {
            const QString id = idInPage + "clip" + QString::number(++clips);
            svg.writeEndElement();
            svg.open("clipPath", {{"id", id}});
            svg.openBox("rect", mark.clip.value_or(QRectF({}, artwork.size)));
            svg.writeEndElement();
            svg.writeEndElement();
            svg.open("g", {{"clip-path", "url(#" + id + ')'}});
        }
        std::visit(svg, mark.what);
    }
    svg.writeEndDocument();
    return bytes;
}

} // namespace coregulon
