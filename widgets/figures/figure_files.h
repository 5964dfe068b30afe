#pragma once

#include "core/io/output_files.h"
#include "core/project/figure.h"
#include "widgets/figures/artwork.h"

namespace coregulon {

/// A figure with all that goes with it, no longer tied to the GUI thread.
struct DrawnFigure {
    struct SourceData {
        QString letter;
        QByteArray tsv;
    };

    QString name;
    PageSettings page;
    Artwork artwork;
    QString legend;
    std::vector<SourceData> sourceData;
};

enum class Extras { None, LegendAndData };

/// On the GUI thread. `caption` stands in a corner, and is for simulated data.
DrawnFigure drawFigure(const Figure& figure, const QString& caption, Extras extras);

void writeArtwork(const Artwork& artwork, FigureFormat format, int dotsPerInch, QIODevice& out);
/// Beside it, if they were drawn, go NAME_legend.txt and a NAME_data.tsv for each panel.
void addFigureFiles(const DrawnFigure& figure, const QString& path, OutputFiles& files);

} // namespace coregulon
