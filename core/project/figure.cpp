#include "core/project/figure.h"

#include "core/base/text.h"
#include "core/data/matrix.h"

#include <QRegularExpression>

namespace coregulon {

namespace {

constexpr double kLeastSide = 20;
constexpr double kLongestSide = 600;

Parameter rangeParameter(Parameter::Description description, PanelLook::Range& range) {
    const auto text = [&range] { return range ? exactNumber(range->first) + " to " + exactNumber(range->second) : ""; };
    const auto parse = [&range](QString given) {
        static const QRegularExpression form(
            R"(^(-?[\d.]+(?:e[-+]?\d+)?)\s*(?:to|–|-|\s)\s*(-?[\d.]+(?:e[-+]?\d+)?)$)");
        const QRegularExpressionMatch match = form.match(given.replace(u'−', '-').replace(',', '.'));
        const std::pair ends(match.captured(1).toDouble(), match.captured(2).toDouble());
        const bool isRange = ends.second - ends.first > 1e-6 && std::abs(ends.first) + std::abs(ends.second) < 1e9;
        if (isRange || given.isEmpty())
            range = isRange ? PanelLook::Range(ends) : std::nullopt;
        return isRange || given.isEmpty();
    };
    return customParameter(std::move(description), "empty, or a range such as 0 to 60", text, parse);
}

} // namespace

void PageSettings::follow(Journal wanted) {
    using enum FigureFormat;
    using enum Lettering;
    constexpr std::array<PageSettings, 6> kJournals{{{Journal::Nature1, 89, 0, 6, Small, Pdf, 450},
                                                     {Journal::Nature2, 183, 0, 7, Small, Pdf, 450},
                                                     {Journal::Cell1, 85, 0, 6, Capital, Pdf, 500},
                                                     {Journal::Cell2, 174, 0, 7, Capital, Pdf, 500},
                                                     {Journal::Plos, 190, 0, 8, Capital, Tiff, 300},
                                                     {Journal::Slide, 254, 0, 14, Capital, Png, 300}}};
    const double lines = height / textPoints;
    *this = kJournals[int(wanted)];
    height = std::clamp(std::round(lines * textPoints), kLeastSide, kLongestSide);
}

QString PageSettings::suffix() const {
    return named(PageSettings(*this).parameters(), "format").text();
}

Parameters PageSettings::parameters() {
    return {
        indexedChoiceParameter(
            {"preset", "Journal", "Sets the width, the size of the text and the usual format."},
            {{"nature-1", "Nature, one column"},
             {"nature-2", "Nature, two columns"},
             {"cell-1", "Cell, one column"},
             {"cell-2", "Cell, two columns"},
             {"plos", "PLOS"},
             {"slide", "Slide"}},
            [this] { return int(journal); }, [this](int index) { follow(Journal(index)); }),
        realParameter({"width", "Width (mm)", "The figure is laid out again, not scaled."}, width, kLeastSide,
                      kLongestSide),
        realParameter({"height", "Height (mm)", "The figure is laid out again, not scaled."}, height, kLeastSide,
                      kLongestSide),
        realParameter({"text-size", "Text (pt)", "Nature takes 5 to 7 points, Cell 6 to 8 and PLOS 8 to 12."},
                      textPoints, 4, 36),
        choiceParameter({"letters", "Panel letters", "In reading order."}, lettering,
                        {{"small", "a, b, c"}, {"capital", "A, B, C"}, {"none", "None"}}),
        choiceParameter({"format", "Format", "PDF and SVG keep text and lines editable."}, format,
                        {{"pdf", "PDF"}, {"svg", "SVG"}, {"png", "PNG"}, {"tiff", "TIFF (LZW)"}}),
        integerParameter({"dpi", "Resolution (dpi)", "For PNG, TIFF and the clipboard."}, dotsPerInch, 72, 1200),
    };
}

Parameters PanelLook::parameters() {
    Parameters all{
        textParameter({"title", "Title", "Stands above the panel."}, title),
        textParameter({"x-label", "X label", "Below the horizontal axis."}, xLabel),
        textParameter({"y-label", "Y label", "Beside the vertical axis."}, yLabel),
        rangeParameter({"x-range", "X range", "Such as 0 to 60. Empty keeps the view as it was added."}, xRange),
        rangeParameter({"y-range", "Y range", "Such as −2 to 2. Empty keeps the view as it was added."}, yRange)};
    std::vector<Parameter::Choice> palette;
    for (const QString name : {"Blue", "Vermilion", "Green", "Purple", "Orange", "Sky blue", "Grey"})
        palette.push_back({name.toLower(), name});
    for (int role = 0; role < std::ssize(colours); ++role)
        all.push_back(choiceParameter({QString("colour-%1").arg(role + 1), QString("Colour %1").arg(role + 1),
                                       "These can be told apart with any common colour vision."},
                                      colours[role], palette));
    return all;
}

void Figure::arrange(double rowPixels) {
    constexpr double kLeastPanelPixels = 340;
    const int count = int(panels.size());
    const int columns = std::clamp(int(page.width / page.pixel() / kLeastPanelPixels), 1, 2);
    double rows = 0;
    for (int first = 0; first < count; first += columns) {
        const std::span<Panel> row = std::span(panels).subspan(first, std::min(columns, count - first));
        const double tallness = std::ranges::max_element(row, {}, &Panel::tallness)->tallness;
        for (size_t column = 0; column < row.size(); ++column)
            row[column].place = {double(column) / double(row.size()), rows, 1 / double(row.size()), tallness};
        rows += tallness;
    }
    for (Panel& panel : panels) {
        panel.place.top /= rows;
        panel.place.height /= rows;
    }
    page.height = std::clamp(std::round((count > 1 ? rows : 1) * rowPixels * page.pixel()), kLeastSide, kLongestSide);
}

bool Figure::isInRows() const {
    Figure arranged = *this;
    arranged.arrange();
    return arranged.panels == panels;
}

void Figure::add(Panel panel) {
    const bool wasInRows = isInRows();
    panels.push_back(std::move(panel));
    if (wasInRows) {
        arrange();
        return;
    }
    const double kept = page.height / (page.height + panels.back().tallness * kRowPixels * page.pixel());
    for (Panel& each : panels) {
        each.place.top *= kept;
        each.place.height *= kept;
    }
    panels.back().place = {0, kept, 1, 1 - kept};
    page.height = std::min(kLongestSide, std::round(page.height / kept));
}

void Figure::setPage(const PageSettings& wanted) {
    const bool rearranges = wanted.journal != page.journal && panels.size() > 1 && isInRows();
    page = wanted;
    if (rearranges)
        arrange();
}

int Figure::sortPanels(int followed) {
    std::vector<int> order = indexRange(int(panels.size()));
    // Tops that differ by a little are one row.
    std::ranges::stable_sort(order, {}, [&](int index) {
        return std::pair(std::round(12 * panels[index].place.top), panels[index].place.left);
    });
    const std::vector<Panel> before = panels;
    std::ranges::transform(order, panels.begin(), [&](int index) { return before[index]; });
    return int(std::ranges::find(order, followed) - order.begin());
}

QString Figure::letterOf(int panel) const {
    if (panels.size() < 2 || page.lettering == Lettering::None)
        return {};
    return QString(1 + panel / 26, QChar((page.lettering == Lettering::Small ? 'a' : 'A') + panel % 26));
}

} // namespace coregulon
