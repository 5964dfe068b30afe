#include "widgets/figures/artwork.h"

#include "core/base/errors.h"
#include "core/project/figure.h"
#include "widgets/style/plot_style.h"

#include <QPaintEngine>
#include <QPainter>

namespace coregulon {

namespace {

class Recorder : public QPaintEngine {
public:
    explicit Recorder(Artwork& artwork) : QPaintEngine(AllFeatures), m_artwork(artwork) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}

    void drawPath(const QPainterPath& path) override { addShape(path, true); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QPolygonF(QList<QPointF>(points, points + count)));
        if (mode != PolylineMode)
            path.closeSubpath();
        addShape(path, mode != PolylineMode);
    }

    void drawPixmap(const QRectF& box, const QPixmap& pixmap, const QRectF& part) override {
        drawImage(box, pixmap.toImage(), part, {});
    }

    void drawImage(const QRectF& box, const QImage& image, const QRectF& part,
                   Qt::ImageConversionFlags /*flags*/) override {
        const QTransform transform = painter()->combinedTransform();
        const QRectF placed = transform.mapRect(box);
        QImage upright = image.copy(part.toRect())
                             .transformed({transform.m11(), transform.m12(), transform.m21(), transform.m22(), 0, 0});
        if (upright.isNull())
            return;
        // Viewers blur an image that they enlarge, so the cells of a heat map are made many pixels wide.
        const auto enlarged = [](int pixels, double units) {
            return pixels * std::clamp(int(units / pixels), 1, std::max(1, 3000 / pixels));
        };
        upright =
            upright.scaled(enlarged(upright.width(), placed.width()), enlarged(upright.height(), placed.height()));
        add(Artwork::Bitmap{placed, upright}, placed);
    }

    void drawTextItem(const QPointF& origin, const QTextItem& item) override {
        const QTransform transform = painter()->combinedTransform();
        const Artwork::Text text{item.text(),
                                 transform.map(origin),
                                 qRadiansToDegrees(std::atan2(transform.m12(), transform.m11())),
                                 item.font().pixelSize(),
                                 item.font().bold(),
                                 painter()->pen().color()};
        // Qt paints each script of a line apart, and an editor should get the line whole.
        Artwork::Text* last =
            m_artwork.marks.empty() ? nullptr : std::get_if<Artwork::Text>(&m_artwork.marks.back().what);
        const bool goesOn = last != nullptr && QLineF(m_endOfText, text.origin).length() < 0.5 &&
                            last->isBold == text.isBold && last->colour == text.colour;
        m_endOfText = transform.map(origin + QPointF(item.width(), 0));
        if (goesOn)
            last->text += text.text;
        else if (!text.text.trimmed().isEmpty())
            add(text, text.outline().boundingRect());
    }

private:
    void addShape(const QPainterPath& path, bool isFilled) {
        Artwork::Shape shape{painter()->combinedTransform().map(path), painter()->pen(),
                             isFilled && painter()->brush() != Qt::NoBrush ? painter()->brush().color()
                                                                           : Qt::transparent};
        // Journals want no line under a quarter of a point.
        shape.pen.setWidthF(std::max(1.0, shape.pen.widthF()));
        shape.pen.setCosmetic(false);
        if (shape.pen.color().alpha() == 0)
            shape.pen = Qt::NoPen;
        const double reach = shape.pen.widthF();
        if (!path.isEmpty() && (shape.pen.style() != Qt::NoPen || shape.fill.alpha() > 0))
            add(shape, shape.path.controlPointRect().adjusted(-reach, -reach, reach, reach));
    }

    void add(const std::variant<Artwork::Shape, Artwork::Text, Artwork::Bitmap>& what, const QRectF& bounds) {
        std::optional<QRectF> clip;
        if (painter()->hasClipping())
            clip = painter()->combinedTransform().mapRect(painter()->clipBoundingRect());
        if (!clip || clip->intersects(bounds))
            m_artwork.marks.push_back({what, clip});
    }

    Artwork& m_artwork;
    QPointF m_endOfText;
};

/// Hundreds of thin curves are rasterised many times faster piece by piece, and their joints are too small to see.
QList<QLineF> piecesOfFaintLine(const Artwork::Shape& shape) {
    QList<QLineF> pieces;
    if (shape.fill.alpha() > 0 || shape.pen.style() != Qt::SolidLine || shape.pen.widthF() > 2.5 ||
        shape.pen.color().alpha() == 255)
        return pieces;
    for (const QPolygonF& line : shape.path.toSubpathPolygons())
        for (qsizetype point = 1; point < line.size(); ++point)
            pieces << QLineF(line[point - 1], line[point]);
    return pieces;
}

class RecordingDevice : public QPaintDevice {
public:
    explicit RecordingDevice(Artwork& artwork) : m_size(artwork.size.toSize()), m_recorder(artwork) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return &m_recorder; }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override {
        switch (which) {
        case PdmWidth:
            return m_size.width();
        case PdmHeight:
            return m_size.height();
        case PdmDepth:
            return 32;
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return int(devicePixelRatioFScale());
        default:
            return kUnitsPerInch;
        }
    }

private:
    QSize m_size;
    mutable Recorder m_recorder;
};

} // namespace

QFont Artwork::Text::font() const {
    QFont font = figureFont(size);
    font.setBold(isBold);
    return font;
}

QPolygonF Artwork::Text::outline() const {
    return QTransform()
        .translate(origin.x(), origin.y())
        .rotate(angle)
        .map(QPolygonF(QFontMetricsF(font()).tightBoundingRect(text)));
}

void Artwork::record(const std::function<void(QPaintDevice&)>& paint) {
    RecordingDevice device(*this);
    paint(device);
}

void Artwork::replay(QPainter& painter) const {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering | QPainter::SmoothPixmapTransform);
    const QTransform page = painter.transform();
    std::optional<QRectF> clip;
    for (const Mark& mark : marks) {
        if (std::exchange(clip, mark.clip) != mark.clip)
            painter.setClipRect(mark.clip.value_or(QRectF({}, size)));
        if (const auto* shape = std::get_if<Shape>(&mark.what)) {
            painter.setPen(shape->pen);
            painter.setBrush(shape->fill.alpha() > 0 ? QBrush(shape->fill) : QBrush());
            const QList<QLineF> pieces =
                painter.paintEngine()->type() == QPaintEngine::Raster ? piecesOfFaintLine(*shape) : QList<QLineF>();
            pieces.isEmpty() ? painter.drawPath(shape->path) : painter.drawLines(pieces);
        } else if (const auto* text = std::get_if<Text>(&mark.what)) {
            painter.translate(text->origin);
            painter.rotate(text->angle);
            painter.setFont(text->font());
            painter.setPen(text->colour);
            painter.drawText(QPointF(), text->text);
            painter.setTransform(page);
        } else {
            painter.drawImage(std::get<Bitmap>(mark.what).box, std::get<Bitmap>(mark.what).image);
        }
    }
}

QImage Artwork::toImage(double dotsPerInch) const {
    constexpr double kMostPixels = 150e6;
    const double scale = dotsPerInch / kUnitsPerInch;
    QImage image = size.width() * size.height() * scale * scale > kMostPixels
                       ? QImage()
                       : QImage((size * scale).toSize(), QImage::Format_RGB32);
    if (image.isNull())
        throw InputError("This image would have more than 150 million pixels. Lower its resolution or its size.");
    image.fill(Qt::white);
    {
        QPainter painter(&image);
        painter.scale(scale, scale);
        replay(painter);
    }
    image.setDotsPerMeterX(qRound(dotsPerInch / kMillimetresPerInch * 1000));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

} // namespace coregulon
