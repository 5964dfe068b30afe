#include "core/network/network_settings.h"

namespace coregulon {

namespace {

bool parsePermutations(const QString& text, std::optional<int>& permutations) {
    bool isNumber = false;
    const int count = text.toInt(&isNumber);
    if (text.compare("auto", Qt::CaseInsensitive) == 0)
        permutations.reset();
    else if (isNumber && count >= 0 && count <= 1'000'000)
        permutations = count;
    else
        return false;
    return true;
}

} // namespace

Parameters NetworkSettings::parameters() {
    using enum Parameter::Level;
    return {
        choiceParameter(
            {"discretise", "Call a gene up or down", "How values become the states down, unchanged and up.", Basic},
            discretisation,
            {{"balanced", "In the top or bottom third"},
             {"threshold", "Past a fixed change"},
             {"differences", "By its change since the last time"},
             {"none", "As given (−1, 0, 1)"}}),
        integerParameter({"max-set-size", "Regulators in a team, at most",
                          "The most activators, and the most inhibitors, that one target can have.", Basic},
                         maxSetSize, 1, 5),
        realParameter(
            {"cut", "Fixed change", "For states from a fixed change: at least this is up, and minus this is down."},
            cut, 0.001, 1e6),
        choiceParameter({"centre", "Compare each value with",
                         "Levels need a baseline before they can be up or down; ratios already have one."},
                        centring, {{"auto", "What suits the values"}, {"mean", "The gene’s mean"}, {"none", "Zero"}}),
        textParameter({"reference", "Reference samples",
                       "Samples, separated by commas, whose mean is each gene’s baseline instead."},
                      referenceSamples),
        choiceParameter({"targets", "Targets", "Whether regulators are explained too. None regulates itself."}, targets,
                        {{"others", "All genes but the regulators"}, {"all", "All genes"}}),
        realParameter({"min-support", "Least share of samples",
                       "Minimum support: a team must be all up, or all down, in this share of the samples."},
                      minSupport, 0.01, 1),
        realParameter({"min-overlap", "Least overlap with a target",
                       "A team must act in this share of the samples in which its target is up, or is down."},
                      minOverlap, 0.01, 1),
        customParameter(
            {"permutations", "Rearrangements",
             "How often each target is rearranged to test its program. “auto” takes as many as are needed; 0 skips the "
             "test."},
            "“auto” or a whole number from 0 to 1000000",
            [this] { return permutations ? QString::number(*permutations) : "auto"; },
            [this](const QString& text) { return parsePermutations(text, permutations); }),
        choiceParameter(
            {"null", "Rearrange samples",
             "The null model. Free permutation, as in the 2007 paper, passes smooth noise in a time course."},
            nullModel, {{"ordered", "Keeping smooth trends"}, {"permutation", "Freely"}}),
        switchParameter(
            {"confidence", "Give each edge a confidence", "Ranks the edges by regression on the continuous values."},
            scoresConfidence),
    };
}

} // namespace coregulon
