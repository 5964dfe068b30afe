#include "core/base/parameter.h"

#include "core/base/errors.h"
#include "core/base/text.h"

#include <algorithm>

namespace coregulon {

void Parameter::set(const QString& value) const {
    if (!parse(value.trimmed()))
        throw InputError(
            QString("“%1” (--%2) takes %3, not “%4”.").arg(description.label, description.name, allowed, value));
}

Parameter customParameter(Parameter::Description description, QString allowed, std::function<QString()> text,
                          std::function<bool(const QString&)> parse) {
    Parameter parameter;
    parameter.description = std::move(description);
    parameter.allowed = std::move(allowed);
    parameter.text = std::move(text);
    parameter.parse = std::move(parse);
    return parameter;
}

namespace {

template <class Number>
Parameter numberParameter(Parameter::Description description, Number& field, Number minimum, Number maximum) {
    constexpr bool whole = std::is_integral_v<Number>;
    Parameter parameter = customParameter(
        std::move(description),
        QString("a %1 from %2 to %3")
            .arg(whole ? "whole number" : "number", exactNumber(minimum), exactNumber(maximum)),
        [&field] { return exactNumber(field); },
        [&field, minimum, maximum](const QString& text) {
            bool isNumber = false;
            const double value = text.toDouble(&isNumber);
            const bool inRange = isNumber && value >= minimum && value <= maximum;
            if (!inRange || double(Number(value)) != value)
                return false;
            field = Number(value);
            return true;
        });
    parameter.kind = whole ? Parameter::Kind::Integer : Parameter::Kind::Real;
    parameter.minimum = minimum;
    parameter.maximum = maximum;
    return parameter;
}

} // namespace

Parameter integerParameter(Parameter::Description description, int& field, int minimum, int maximum) {
    return numberParameter(std::move(description), field, minimum, maximum);
}

Parameter realParameter(Parameter::Description description, double& field, double minimum, double maximum) {
    return numberParameter(std::move(description), field, minimum, maximum);
}

Parameter switchParameter(Parameter::Description description, bool& field) {
    Parameter parameter = choiceParameter(std::move(description), field, {{"no", "No"}, {"yes", "Yes"}});
    parameter.kind = Parameter::Kind::Switch;
    return parameter;
}

Parameter textParameter(Parameter::Description description, QString& field) {
    return customParameter(
        std::move(description), "text", [&field] { return field; },
        [&field](const QString& text) {
            field = text;
            return true;
        });
}

Parameter indexedChoiceParameter(Parameter::Description description, std::vector<Parameter::Choice> choices,
                                 const std::function<int()>& index, const std::function<void(int)>& choose) {
    QStringList names;
    for (const Parameter::Choice& choice : choices)
        names << choice.name;
    Parameter parameter = customParameter(
        std::move(description), joinInWords(names, "or"), [names, index] { return names.value(index()); },
        [names, choose](const QString& text) {
            const int found = int(names.indexOf(text.toLower()));
            if (found >= 0)
                choose(found);
            return found >= 0;
        });
    parameter.kind = Parameter::Kind::Choice;
    parameter.choices = std::move(choices);
    return parameter;
}

Parameter named(const Parameters& parameters, const QString& name) {
    const auto found = std::ranges::find(parameters, name, [](const Parameter& p) { return p.description.name; });
    if (found == parameters.end())
        throw std::logic_error("No setting has this name.");
    return *found;
}

Parameters without(Parameters parameters, const QStringList& names) {
    std::erase_if(parameters, [&](const Parameter& each) { return names.contains(each.description.name); });
    return parameters;
}

QString mention(const Parameters& parameters, const QString& name) {
    return QString("“%1” (--%2)").arg(named(parameters, name).description.label, name);
}

} // namespace coregulon
