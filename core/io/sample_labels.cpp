#include "core/io/sample_labels.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <map>
#include <set>
#include <span>

#include "core/io/number_words.h"

namespace coregulon {

namespace {

struct Unit {
    const char* name;
    const char* spellings;
    double seconds;
};

constexpr std::array kUnits{Unit{"s", "seconds?|secs?|s", 1}, Unit{"min", "minutes?|mins?|mn|m|'|′", 60},
                            Unit{"h", "hours?|hrs?|hp[iaf]|h", 3600}, Unit{"d", "days?|dp[iafc]|d", 86'400},
                            Unit{"weeks", "weeks?|wks?|w", 604'800}};

QRegularExpression caseless(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

double secondsIn(const QString& unit) {
    const auto* found = std::ranges::find_if(kUnits, [&](const Unit& each) { return unit == each.name; });
    return found == kUnits.end() ? 0 : found->seconds;
}

double decimalOf(QString text) {
    return text.replace(',', '.').toDouble();
}

/// What is left of a label once a part is cut out, without the punctuation around the cut.
QString tidied(QString text) {
    static const QRegularExpression emptyBrackets(R"(\(\s*\))");
    static const QRegularExpression edges(R"(^[\s_.,:-]+|[\s_.,:-]+$)");
    static const QRegularExpression runs(R"([\s_]*[_ ][\s_.-]*)");
    return text.remove(emptyBrackets).remove(edges).replace(runs, " ");
}

struct Label {
    QString text; ///< Without the replicate's mark.
    QString series;
    std::optional<Duration> time;
    int replicate = 0;
    bool isBare = false; ///< The time is a number without a unit, and may only count the samples.
};

int replicateNumber(const QString& mark) {
    return mark[0].isDigit() ? mark.toInt() : mark[0].toLower().unicode() - 'a' + 1;
}

void takeReplicateMark(Label& label) {
    static const auto mark = caseless(
        R"((?:^|[\s_.-]|(?<=\d)|(?<=\dh)|(?<=min))(?:(?:bio)?rep(?:licate|l)?[\s_.#-]*(\d{1,2}|[a-f])|b?r[_.-]?(\d{1,2}))(?![a-z\d])|\(([a-f])\)$)");
    if (const auto match = mark.match(label.text); match.hasMatch()) {
        label.replicate = replicateNumber(match.captured(match.lastCapturedIndex()));
        label.text = label.text.replace(match.capturedStart(), match.capturedLength(), ' ').trimmed();
    }
}

bool takeTimeWithUnit(Label& label) {
    static const QRegularExpression pattern = [] {
        QStringList spellings;
        for (const Unit& unit : kUnits)
            spellings << unit.spellings;
        // A capital M is molar, not minutes.
        return caseless(
            QString(
                R"((?:(?<![a-z])t(?:ime)?[\s_=]?)?((?:(?<![^\s_(=])-)?\d+(?:[.,]\d+)?)[\s_]?(?!(?-i:M)(?![a-z]))(%1)(?![a-z]|\d+[a-z])|)"
                R"((?<![a-z])(days?|weeks?|hours?|min)[\s_]?(\d+(?:\.\d+)?))")
                .arg(spellings.join('|')));
    }();
    QRegularExpressionMatch last;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(label.text))
        last = match;
    if (!last.hasMatch())
        return false;
    const bool unitFirst = last.captured(1).isEmpty();
    label.time = Duration{decimalOf(last.captured(unitFirst ? 4 : 1)), unitNamedIn(last.captured(unitFirst ? 3 : 2))};
    QString after = tidied(label.text.mid(last.capturedEnd()));
    static const auto bareReplicate = caseless(R"(^(\d{1,2}|[a-f])$)");
    if (label.replicate == 0 && after.contains(bareReplicate))
        label.replicate = replicateNumber(std::exchange(after, {}));
    label.series = tidied(label.text.left(last.capturedStart()) + ' ' + after);
    return true;
}

void takeBareTime(Label& label) {
    static const auto trailing = caseless(R"(^(.*?)((?:^-)?(?<!\d)\d{1,4}(?:[.,]\d+)?)$)");
    static const auto leading = caseless(R"(^((?:t|tp|zt|ct)?)(\d{1,4}(?:\.\d+)?)[\s_-]+([a-z].*)$)");
    static const auto timeWord = caseless(R"((?:^|[\s_.-])(t|tp|time|time ?point|zt|ct)$)");
    QRegularExpressionMatch match = trailing.match(tidied(label.text).prepend(label.text.startsWith('-') ? "-" : ""));
    if (!match.hasMatch())
        match = leading.match(label.text);
    if (!match.hasMatch())
        return;
    QString prefix = tidied(match.captured(1));
    label.time = Duration{decimalOf(match.captured(2)), {}};
    label.isBare = !prefix.contains(timeWord);
    label.series = tidied(prefix.remove(timeWord) + ' ' + match.captured(3));
}

/// In wt_15_1, wt_15_2, wt_30_1 … or 0a, 0b, 5a … the last part is the replicate, but only if all labels agree.
void takeTrailingReplicates(std::vector<Label>& labels) {
    static const auto pattern = caseless(R"(^(.*\d)(?:[\s_-](\d)|[\s_.-]?([a-c]))$)");
    QHash<QString, int> groups;
    for (const Label& label : labels) {
        const auto match = pattern.match(label.text);
        if (!match.hasMatch() || label.replicate > 0 || label.time || match.captured(2) == "0")
            return;
        ++groups[match.captured(1)];
    }
    if (groups.size() < 3 || 2 * groups.size() > std::ssize(labels) + 2 || std::ranges::max(groups.values()) > 6)
        return;
    for (Label& label : labels) {
        const auto match = pattern.match(label.text);
        label.replicate = replicateNumber(match.captured(match.lastCapturedIndex()));
        label.text = match.captured(1);
    }
}

using SeriesMembers = std::map<QString, std::vector<Label*>>;

SeriesMembers groupBySeries(std::vector<Label>& labels) {
    SeriesMembers groups;
    for (Label& label : labels)
        if (label.time)
            groups[label.series.toLower()].push_back(&label);
    return groups;
}

bool namesSamples(const QString& prefix) {
    static const auto pattern = caseless(
        R"((?:^|[\s_.-])(s|v|sample|array|chip|col|column|lib|library|exp|experiment|cond|condition|run|patient|subject|mouse|well|lane|gsm|srr|err)$)");
    return prefix.contains(pattern);
}

/// Drops the times that are only serial numbers, and those of series too short to be a time course.
void keepRealTimes(std::vector<Label>& labels) {
    const SeriesMembers groups = groupBySeries(labels);
    size_t inSmallNumberedGroups = 0;
    for (const auto& [name, members] : groups) {
        std::set<double> times;
        for (const Label* label : members)
            times.insert(label->time ? label->time->value * std::max(1.0, secondsIn(label->time->unit)) : 0);
        const bool isBare = std::ranges::all_of(members, &Label::isBare);
        const bool isWhole = std::ranges::all_of(times, [](double time) { return time == std::floor(time); });
        const bool isDense =
            isWhole && *times.begin() >= 1 && *times.rbegin() - *times.begin() < 1.5 * double(times.size());
        const bool isSerial = isBare && (namesSamples(name) || (isDense && members[0]->replicate == 0));
        const bool numbersFewFromOne = isSerial && isDense && *times.begin() == 1 && times.size() == members.size() &&
                                       times.size() >= 2 && times.size() <= 4 && !namesSamples(name);
        inSmallNumberedGroups += numbersFewFromOne ? members.size() : 0;
        if (!isSerial && times.size() >= 3)
            continue;
        for (Label* label : members)
            label->time.reset();
    }
    // wt1, wt2, wt3, ko1, ko2, ko3 are replicates of two conditions. One prefix alone never is.
    if (groups.size() < 2 || inSmallNumberedGroups != labels.size())
        return;
    for (Label& label : labels) {
        label.replicate = label.text.right(1).toInt();
        label.text = label.series;
    }
}

/// Replicates are counted from about 1. Patients R11 and R23 are not two replicates of one sample.
void dropHighReplicateMarks(std::vector<Label>& labels) {
    constexpr int kHighestFirstMark = 6;
    QSet<QString> countedFromLow;
    for (const Label& label : labels)
        if (label.replicate > 0 && label.replicate <= kHighestFirstMark)
            countedFromLow << tidied(label.text).toLower();
    for (Label& label : labels)
        if (!label.time && !countedFromLow.contains(tidied(label.text).toLower()))
            label.replicate = 0;
}

} // namespace

QString unitNamedIn(const QString& text) {
    for (const Unit& unit : kUnits)
        if (text.contains(caseless(QString("(?<![a-z])(%1)(?![a-z])").arg(unit.spellings))))
            return unit.name;
    return {};
}

std::optional<Duration> parseDuration(const QString& text) {
    bool isNumber = false;
    if (const double value = text.toDouble(&isNumber); isNumber && std::isfinite(value))
        return Duration{value, {}};
    Label label{text.trimmed(), {}, {}, -1, false};
    if (!takeTimeWithUnit(label))
        takeBareTime(label);
    return label.series.isEmpty() ? label.time : std::nullopt;
}

double convertDuration(const Duration& duration, const QString& unit) {
    const bool convertible = secondsIn(duration.unit) > 0 && secondsIn(unit) > 0 && duration.unit != unit;
    return convertible ? duration.value * secondsIn(duration.unit) / secondsIn(unit) : duration.value;
}

QString finestUnit(const std::vector<std::optional<Duration>>& durations) {
    QString finest;
    for (const auto& duration : durations)
        if (duration && !duration->unit.isEmpty() &&
            (finest.isEmpty() || secondsIn(duration->unit) < secondsIn(finest)))
            finest = duration->unit;
    return finest;
}

void lendUnits(std::vector<std::optional<Duration>>& times, const QStringList& series) {
    QHash<QString, QString> unitOfSeries;
    const auto lend = [&](qsizetype index) {
        if (std::optional<Duration>& time = times[index]) {
            QString& unit = unitOfSeries[series[index].toLower()];
            unit = time->unit = time->unit.isEmpty() ? unit : time->unit;
        }
    };
    for (qsizetype index = 0; index < series.size(); ++index)
        lend(index);
    for (qsizetype index = series.size() - 1; index >= 0; --index)
        lend(index);
}

bool looksLikeSampleLabel(const QString& label) {
    static const auto pattern = caseless(
        R"((?:^|[\s_.-])(?:t?\d+(?:\.\d+)?\s?(?:min|h|hr|hours?)|rep?\d|r\d|(?:sample|time|day|gsm|srr)[\s_]?\d+)(?:$|[\s_.-])|^[st]\d{1,3}$)");
    return label.contains(pattern);
}

Design plainDesign(const QStringList& labels) {
    Design design;
    QHash<QString, int> seen;
    for (const QString& label : labels) {
        const int copy = ++seen[label];
        design.samples.push_back(
            {{}, {}, copy > 1 ? QString("%1 (%2)").arg(label, QString::number(copy)) : label, 1, true});
    }
    return design;
}

void numberReplicates(Design& design) {
    std::map<std::tuple<QString, std::optional<double>, QString>, std::set<int>> taken;
    for (SamplePlace& place : design.samples) {
        std::set<int>& numbers = taken[{place.series, place.time, place.time ? QString() : place.condition}];
        place.replicate = std::max(1, place.replicate);
        while (!numbers.insert(place.replicate).second)
            ++place.replicate;
    }
}

Design extendDesign(Design design, const QStringList& labels) {
    const Design guessed = designFromLabels(labels);
    if (design.timeUnit.isEmpty())
        design.timeUnit = guessed.timeUnit;
    for (SamplePlace place : std::span(guessed.samples).subspan(design.samples.size())) {
        if (place.time)
            place.time = convertDuration({*place.time, guessed.timeUnit}, design.timeUnit);
        design.samples.push_back(place);
    }
    numberReplicates(design);
    return design;
}

Design designFromLabels(const QStringList& labels) {
    static const auto fileParts =
        caseless(R"(^.*[/\\](?=.*\.[bs]am$)|(\.sorted|_?Aligned.*)?\.(bam|sam|cel|counts?|txt)(\.gz)?$)");
    std::vector<Label> parsed;
    for (const QString& text : withTimesInDigits(labels)) {
        Label& label = parsed.emplace_back();
        label.text = QString(text).remove(fileParts);
        takeReplicateMark(label);
        takeTimeWithUnit(label);
    }
    takeTrailingReplicates(parsed);
    for (Label& label : parsed)
        if (!label.time)
            takeBareTime(label);
    keepRealTimes(parsed);
    dropHighReplicateMarks(parsed);
    // A few bare numbers that happen to read as times do not make a time course.
    const auto timed = std::ranges::count_if(parsed, [](const Label& label) { return label.time.has_value(); });
    const auto withUnit = std::ranges::count_if(parsed, [](const Label& label) { return label.time && !label.isBare; });
    const bool isTimeCourse = 2 * timed >= std::ssize(parsed) || withUnit >= 8;

    Design design = plainDesign(labels);
    std::vector<std::optional<Duration>> times;
    QStringList series;
    for (const Label& label : parsed) {
        times.push_back(isTimeCourse ? label.time : std::nullopt);
        series << label.series;
    }
    lendUnits(times, series);
    design.timeUnit = finestUnit(times);
    QHash<QString, QString> spelling;
    for (size_t index = 0; index < parsed.size(); ++index) {
        const Label& label = parsed[index];
        SamplePlace& place = design.samples[index];
        const auto firstSpelling = [&](const QString& text) {
            return spelling.contains(text.toLower()) ? spelling[text.toLower()] : spelling[text.toLower()] = text;
        };
        place.replicate = label.replicate;
        if (const auto& time = times[index]) {
            place.series = firstSpelling(label.series);
            place.time = convertDuration(*time, design.timeUnit);
            place.condition.clear();
        } else {
            place.series = isTimeCourse ? "other samples" : "";
            if (label.replicate > 0 && !tidied(label.text).isEmpty() && !label.time)
                place.condition = firstSpelling(tidied(label.text));
        }
    }
    numberReplicates(design);
    return design;
}

} // namespace coregulon
