#include "core/io/number_words.h"

#include <QRegularExpression>

namespace coregulon {

namespace {

/// −1 if the label is no number.
int numberIn(const QString& label) {
    static const QStringList units = QString("zero one two three four five six seven eight nine ten eleven twelve "
                                             "thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
                                         .split(' ');
    static const QStringList tens = QString("twenty thirty forty fifty sixty seventy eighty ninety").split(' ');
    static const QRegularExpression between(R"([\s_.-]+)");
    int number = 0;
    for (const QString& word : label.trimmed().toLower().replace("fourty", "forty").split(between)) {
        const int value = int(tens.contains(word) ? 20 + 10 * tens.indexOf(word) : units.indexOf(word));
        if (word == "hundred")
            number = 100 * std::max(1, number % 100);
        else if (value < 0)
            return -1;
        else
            number = (number < 10 && value >= 10 ? 100 * number : number) + value;
    }
    return number;
}

} // namespace

QStringList withTimesInDigits(const QStringList& labels) {
    QStringList digits;
    int last = -1;
    for (const QString& label : labels) {
        const int number = numberIn(label);
        if (number <= last || (digits.isEmpty() && number != 0))
            return labels;
        digits << QString::number(last = number);
    }
    return digits;
}

} // namespace coregulon
