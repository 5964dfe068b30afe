#pragma once

#include <QString>
#include <QStringList>

#include <functional>
#include <vector>

namespace coregulon {

/// One setting, bound to the field that holds it. The form, the flag and the project file all work from this, through
/// text. The default is the field's own initialiser. A parameter must not outlive the settings it was made from.
struct Parameter {
    enum class Kind { Integer, Real, Choice, Switch, Text };
    enum class Level { Basic, Advanced };

    struct Description {
        QString name; ///< The flag, and the key in a project file.
        QString label;
        QString help;
        Level level = Level::Advanced;
    };
    struct Choice {
        QString name;
        QString label;
    };

    Description description;
    Kind kind = Kind::Text;
    double minimum = 0;
    double maximum = 0;
    std::vector<Choice> choices;
    std::function<QString()> text;
    /// Returns false, and changes nothing, if the text is not one of the `allowed` values.
    std::function<bool(const QString&)> parse;
    QString allowed;

    /// Throws an InputError that names the setting and what it allows.
    void set(const QString& value) const;
};

using Parameters = std::vector<Parameter>;

Parameter integerParameter(Parameter::Description description, int& field, int minimum, int maximum);
Parameter realParameter(Parameter::Description description, double& field, double minimum, double maximum);
Parameter switchParameter(Parameter::Description description, bool& field);
Parameter textParameter(Parameter::Description description, QString& field);
Parameter customParameter(Parameter::Description description, QString allowed, std::function<QString()> text,
                          std::function<bool(const QString&)> parse);
Parameter indexedChoiceParameter(Parameter::Description description, std::vector<Parameter::Choice> choices,
                                 const std::function<int()>& index, const std::function<void(int)>& choose);

/// `choices` follow the order of the enumerators.
template <class Enum>
Parameter choiceParameter(Parameter::Description description, Enum& field, std::vector<Parameter::Choice> choices) {
    return indexedChoiceParameter(
        std::move(description), std::move(choices), [&field] { return int(field); },
        [&field](int index) { field = Enum(index); });
}

Parameter named(const Parameters& parameters, const QString& name);
Parameters without(Parameters parameters, const QStringList& names);

/// How a message points at a setting, for users of the window and of the command line alike.
QString mention(const Parameters& parameters, const QString& name);

template <class Settings>
QString mentionSetting(const QString& name) {
    Settings settings;
    return mention(settings.parameters(), name);
}

} // namespace coregulon
