#include "core/base/text.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <numbers>

namespace coregulon {

namespace {

struct Scientific {
    double mantissa;
    int exponent;
};

Scientific scientific(double logP, int digits) {
    const double decimalLog = logP / std::numbers::ln10;
    const double scale = std::pow(10, digits - 1);
    const int exponent = int(std::floor(decimalLog));
    const double mantissa = std::round(std::pow(10, decimalLog - exponent) * scale) / scale;
    return mantissa >= 10 ? Scientific{1, exponent + 1} : Scientific{mantissa, exponent};
}

} // namespace

QString exactNumber(double value) {
    const bool plain = value == 0 || (std::abs(value) >= 1e-4 && std::abs(value) < 1e15);
    return QString::number(value, plain ? 'f' : 'g', QLocale::FloatingPointShortest);
}

QString groupedNumber(qint64 value) {
    return QLocale(QLocale::English).toString(value);
}

QString counted(qint64 count, const QString& singular, const QString& plural) {
    const QString many = plural.isEmpty() ? singular + 's' : plural;
    return groupedNumber(count) + ' ' + (count == 1 ? singular : many);
}

QString joinInWords(const QStringList& items, const QString& conjunction) {
    if (items.size() < 2)
        return items.value(0);
    return items.first(items.size() - 1).join(", ") + ' ' + conjunction + ' ' + items.last();
}

QString examplesOf(const QStringList& items, int most) {
    QStringList shown = items.mid(0, most);
    for (QString& item : shown)
        item = item.size() > 60 ? item.left(60) + "…" : item;
    return shown.join(", ") + (items.size() > most ? ", …" : "");
}

QString tableProbability(double logP) {
    if (logP > -700)
        return QString::number(std::exp(logP), 'g', 6);
    const Scientific value = scientific(logP, 6);
    return QString("%1e%2").arg(value.mantissa, 0, 'g', 6).arg(value.exponent);
}

QString readableProbability(double logP) {
    if (logP >= std::log(0.00095))
        return QString::number(std::exp(logP), 'g', logP >= std::log(0.01) ? 2 : 1);
    const Scientific value = scientific(logP, 1);
    QString text = QString::number(value.mantissa) + "×10⁻";
    for (const QChar digit : QString::number(-value.exponent))
        text += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return text;
}

QString freeName(const QString& plain, const QString& numbering, const std::function<bool(const QString&)>& isTaken) {
    QString name = plain;
    for (int number = 2; isTaken(name); ++number)
        name = plain + numbering.arg(number);
    return name;
}

QString printable(QString text) {
    static const QRegularExpression control(R"([\x00-\x1f\x{fffe}\x{ffff}])");
    return text.replace(control, " ");
}

} // namespace coregulon
