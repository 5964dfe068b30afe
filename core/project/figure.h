#pragma once

#include "core/base/parameter.h"

#include <QByteArray>

#include <array>
#include <optional>

namespace coregulon {

enum class Journal { Nature1, Nature2, Cell1, Cell2, Plos, Slide };
enum class Lettering { Small, Capital, None };
enum class FigureFormat { Pdf, Svg, Png, Tiff };

inline constexpr double kMillimetresPerInch = 25.4;

/// What a figure is printed on. Sizes are in millimetres.
struct PageSettings {
    Journal journal = Journal::Nature2;
    double width = 183;
    double height = 100;
    double textPoints = 7;
    Lettering lettering = Lettering::Small;
    FigureFormat format = FigureFormat::Pdf;
    int dotsPerInch = 450;

    /// Takes the journal's width, text and format. The height keeps room for as many lines of text.
    void follow(Journal wanted);
    /// In millimetres, what is one pixel on a screen with text of the usual size.
    [[nodiscard]] double pixel() const { return textPoints / 72 * kMillimetresPerInch / 11; }
    [[nodiscard]] QString suffix() const;

    Parameters parameters();
    bool operator==(const PageSettings&) const = default;
};

/// What the user may change of a panel.
struct PanelLook {
    using Range = std::optional<std::pair<double, double>>;

    QString title;
    QString xLabel;
    QString yLabel;
    Range xRange;
    Range yRange;
    std::array<int, 3> colours{0, 1, 2}; ///< Places in the palette.

    Parameters parameters();
    bool operator==(const PanelLook&) const = default;
};

/// A picture as it was when it was added. It holds its own data, so later analyses leave it as it is.
struct Panel {
    /// As shares of the page.
    struct Place {
        double left = 0;
        double top = 0;
        double width = 1;
        double height = 1;

        bool operator==(const Place&) const = default;
    };

    QString kind;
    QByteArray contents;
    PanelLook look;
    Place place;
    double tallness = 1; ///< The height that it needs, beside that of most panels.

    bool operator==(const Panel&) const = default;
};

struct Figure {
    static constexpr double kRowPixels = 225;

    QString name;
    PageSettings page;
    std::vector<Panel> panels;

    /// Lays the panels out in rows, and gives the page the height for `rowPixels` in each.
    void arrange(double rowPixels = kRowPixels);
    /// Panels that the user has placed stay as they are, and the new one goes below them.
    void add(Panel panel);
    /// Panels that are still in rows are arranged anew for another journal.
    void setPage(const PageSettings& wanted);
    [[nodiscard]] bool isInRows() const;
    /// Letters follow the reading order. Returns the new number of panel `followed`.
    int sortPanels(int followed);
    /// Empty for a figure of one panel.
    [[nodiscard]] QString letterOf(int panel) const;
    bool operator==(const Figure&) const = default;
};

} // namespace coregulon
