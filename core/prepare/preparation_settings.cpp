#include "core/prepare/preparation_settings.h"

namespace coregulon {

namespace {

std::vector<Parameter::Choice> scaleChoices() {
    return {{"auto", "Automatic"},      {"counts", "Read counts"},    {"intensities", "Intensities, TPM or FPKM"},
            {"ratios", "Plain ratios"}, {"log-levels", "Log levels"}, {"log-ratios", "Log ratios"}};
}

} // namespace

QString nameOf(Scale scale) {
    QString label = scaleChoices()[int(scale)].label;
    return label.replace(0, 1, label[0].toLower());
}

Parameters PreparationSettings::parameters() {
    using enum Parameter::Level;
    return {
        choiceParameter(
            {"scale", "The values are", "Counts, intensities and plain ratios are put on a log2 scale.", Basic}, scale,
            scaleChoices()),
        choiceParameter({"replicates", "Combine replicates by", "The single replicates are kept for plots.", Basic},
                        replicates, {{"mean", "Their mean"}, {"median", "Their median"}}),
        choiceParameter(
            {"repeats", "Rows with the same id", "By default counts are summed and other values averaged.", Basic},
            repeats,
            {{"auto", "Automatic"}, {"sum", "Sum them"}, {"mean", "Average them"}, {"strongest", "Keep the highest"}}),
        choiceParameter(
            {"normalise", "Even out sample totals", "Median-of-ratios scaling. By default only counts get it."},
            normalisation, {{"auto", "Counts only"}, {"yes", "Counts and intensities"}, {"no", "Never"}}),
        integerParameter({"min-count", "Fewest reads", "A gene needs this many reads in at least two samples."},
                         minCount, 0, 1'000'000),
        realParameter(
            {"min-change", "Least change (log2)", "Leave out genes whose highest and lowest values differ by less."},
            minChange, 0, 100),
        textParameter(
            {"control", "Subtract control series", "The name of a series to subtract, time by time, from the others."},
            controlSeries),
        switchParameter({"fill-gaps", "Bridge a single gap",
                         "Interpolate one missing inner point in a gene’s series, for modules."},
                        fillGaps),
        switchParameter({"as-is", "Use the table as it is",
                         "No preparation: the columns are one series, in file order, with their values unchanged."},
                        asIs),
    };
}

} // namespace coregulon
