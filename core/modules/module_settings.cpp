#include "core/modules/module_settings.h"

#include "core/base/text.h"
#include "core/stats/item_sets.h"

#include <QRegularExpression>

#include <set>

namespace coregulon {

namespace {

QString windowsText(const ModuleSettings& settings) {
    return settings.wholeSeries ? "whole" : QString("%1-%2").arg(settings.minWindow).arg(settings.maxWindow);
}

bool parseWindows(const QString& text, ModuleSettings& settings) {
    if (text.compare("whole", Qt::CaseInsensitive) == 0) {
        settings.wholeSeries = true;
        return true;
    }
    const auto match = QRegularExpression(R"(^(\d{1,4})(?:\s*[-–]\s*(\d{1,4}))?$)").match(text);
    const int shortest = match.captured(1).toInt();
    const int longest = match.hasCaptured(2) ? match.captured(2).toInt() : shortest;
    if (shortest < kMinWindowLength || longest < shortest)
        return false;
    settings.wholeSeries = false;
    settings.minWindow = shortest;
    settings.maxWindow = longest;
    return true;
}

QString thresholdsText(const ModuleSettings& settings) {
    QStringList parts;
    for (const double threshold : settings.thresholds)
        parts << exactNumber(threshold);
    return parts.join(',');
}

bool parseThresholds(const QString& text, ModuleSettings& settings) {
    std::set<double> thresholds;
    for (const QString& part : text.split(QRegularExpression(R"([,;\s]+)"), Qt::SkipEmptyParts)) {
        const double threshold = part.toDouble();
        const bool inRange = threshold > 0 && threshold < 1;
        if (!inRange)
            return false;
        thresholds.insert(threshold);
    }
    if (!thresholds.empty())
        settings.thresholds.assign(thresholds.begin(), thresholds.end());
    return !thresholds.empty();
}

} // namespace

Parameters ModuleSettings::parameters() {
    return {
        choiceParameter({"preset", "Which modules to report",
                         "The default reports modules at a 5% false discovery rate. The 2006 paper keeps every rule "
                         "that holds for two thirds of its genes, and most of those arise by chance.",
                         Parameter::Level::Basic},
                        preset, {{"default", "Only those that beat chance"}, {"paper", "As in the 2006 paper"}}),
        integerParameter({"max-motifs", "Motifs in a module, at most", "The largest combination of motifs to try.",
                          Parameter::Level::Basic},
                         maxMotifs, 1, kMaxItems),
        customParameter(
            {"windows", "Time points in a window",
             "The shortest and longest window, such as 4-8, or “whole” for each series in one piece."},
            "a range such as 4-8, starting at 3 or more, or “whole”", [this] { return windowsText(*this); },
            [this](const QString& text) { return parseWindows(text, *this); }),
        customParameter(
            {"thresholds", "Similarity thresholds",
             "The Pearson correlations above which a gene joins a cluster. Each is tried in turn."},
            "correlations between 0 and 1, such as 0.6,0.7", [this] { return thresholdsText(*this); },
            [this](const QString& text) { return parseThresholds(text, *this); }),
        choiceParameter({"shared-promoters", "Genes that share a promoter",
                         "For motifs found from sequence. Such a pair counts once in every test or, as in the 2006 "
                         "paper, is left out."},
                        sharedPromoters, {{"once", "Count once"}, {"exclude", "Leave out"}}),
    };
}

} // namespace coregulon
