#include "widgets/figures/figure_files.h"

#include "core/base/errors.h"
#include "widgets/figures/panels.h"
#include "widgets/figures/svg_writer.h"
#include "widgets/plots/plot.h"

#include <QBuffer>
#include <QDir>
#include <QImageWriter>
#include <QPdfWriter>

namespace coregulon {

namespace {

/// Returns the height that the letter and the title take.
double drawHeading(QPainter& painter, const QRectF& box, const QString& letter, const QString& title,
                   const PlotStyle& style) {
    const double indent = letter.isEmpty() ? 0 : style.px(16);
    painter.setPen(style.theme.ink);
    painter.setFont(style.boldFont());
    painter.drawText(box, Qt::AlignTop, letter);
    painter.setFont(letter.isEmpty() ? style.boldFont() : style.font);
    QRectF taken;
    painter.drawText(box.adjusted(indent, 0, 0, 0), Qt::AlignTop | Qt::TextWordWrap, title, &taken);
    return title.isEmpty() && letter.isEmpty() ? 0 : std::max(style.lineHeight(), taken.height()) + style.px(2);
}

void drawPanel(QPaintDevice& device, const QRectF& box, const Panel& panel, const QString& letter, Plot& plot,
               PlotStyle style) {
    style.colours = panel.look.colours;
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized);
    const double heading = drawHeading(painter, box, letter, panel.look.title, style);
    painter.translate((box.topLeft() + QPointF(0, heading)).toPoint());
    plot.paintInto(painter, QSizeF(box.width(), box.height() - heading).toSize().expandedTo({1, 1}), style);
}

void writePdf(const Artwork& artwork, QIODevice& out) {
    QPdfWriter writer(&out);
    writer.setCreator("Coregulon " COREGULON_VERSION);
    writer.setResolution(kUnitsPerInch);
    writer.setPageLayout({QPageSize(artwork.size / kUnitsPerInch * kMillimetresPerInch, QPageSize::Millimeter, {},
                                    QPageSize::ExactMatch),
                          QPageLayout::Portrait,
                          {}});
    QPainter painter(&writer);
    artwork.replay(painter);
}

} // namespace

DrawnFigure drawFigure(const Figure& figure, const QString& caption, Extras extras) {
    const PlotStyle style = PlotStyle::forPage(figure.page.textPoints, kUnitsPerInch);
    DrawnFigure drawn{figure.name,
                      figure.page,
                      {QSizeF(figure.page.width, figure.page.height) / kMillimetresPerInch * kUnitsPerInch, {}}};
    const QSizeF room = drawn.artwork.size - QSizeF(0, caption.isEmpty() ? 0 : style.lineHeight());
    const double margin = style.px(4);
    QStringList legend{figure.name + '.'};
    for (int index = 0; index < std::ssize(figure.panels); ++index) {
        const Panel& panel = figure.panels[index];
        const std::unique_ptr<Plot> plot = plotOf(panel);
        const QString letter = figure.letterOf(index);
        const auto [left, top, width, height] = panel.place;
        const QRectF box(left * room.width(), top * room.height(), width * room.width(), height * room.height());
        drawn.artwork.record([&](QPaintDevice& device) {
            drawPanel(device, box.adjusted(margin, margin, -margin, -margin), panel, letter, *plot, style);
        });
        if (extras == Extras::None)
            continue;
        legend << (letter.isEmpty() ? "" : '(' + letter + ") ") + plot->draftLegend();
        QBuffer table;
        table.open(QIODevice::WriteOnly);
        plot->writeSourceData(tsvTable(table, Reader::Spreadsheet));
        drawn.sourceData.push_back(
            {letter.isEmpty() && figure.panels.size() > 1 ? QString::number(index + 1) : letter, table.data()});
    }
    drawn.artwork.record([&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.setFont(style.font);
        painter.setPen(style.theme.muted);
        painter.drawText(QRectF({}, drawn.artwork.size).adjusted(0, 0, -margin, -margin / 2),
                         Qt::AlignRight | Qt::AlignBottom, caption);
    });
    if (extras == Extras::LegendAndData)
        drawn.legend = legend.join(' ') + (caption.isEmpty() ? "" : ' ' + caption + '.');
    return drawn;
}

void writeArtwork(const Artwork& artwork, FigureFormat format, int dotsPerInch, QIODevice& out) {
    if (format == FigureFormat::Pdf) {
        writePdf(artwork, out);
        return;
    }
    if (format == FigureFormat::Svg) {
        out.write(svgOf(artwork));
        return;
    }
    constexpr int kLzw = 1;
    constexpr int kQuickDeflate = 15;
    QBuffer bytes;
    QImageWriter writer(&bytes, format == FigureFormat::Png ? "png" : "tiff");
    writer.setCompression(format == FigureFormat::Png ? kQuickDeflate : kLzw);
    if (!writer.write(artwork.toImage(dotsPerInch)))
        throw InputError("The image cannot be written: " + writer.errorString());
    out.write(bytes.data());
}

void addFigureFiles(const DrawnFigure& figure, const QString& path, OutputFiles& files) {
    const QString stem = QFileInfo(path).dir().filePath(QFileInfo(path).completeBaseName());
    writeArtwork(figure.artwork, figure.page.format, figure.page.dotsPerInch, files.add(path));
    if (!figure.legend.isEmpty())
        files.add(stem + "_legend.txt").write(figure.legend.toUtf8() + '\n');
    for (const auto& [letter, tsv] : figure.sourceData)
        files.add(stem + (letter.isEmpty() ? "" : '_' + letter) + "_data.tsv").write(tsv);
}

} // namespace coregulon
