#include "app/cli/arguments.h"

#include "core/base/errors.h"

namespace coregulon::cli {

Arguments::Arguments(QStringList words, const QString& description) : m_words(std::move(words)) {
    m_parser.setApplicationDescription(description);
    m_parser.addOption({{"h", "help"}, "Shows this help."});
    m_parser.addPositionalArgument({}, {}, m_words[0]);
}

void Arguments::add(const Parameters& parameters) {
    for (const Parameter& parameter : parameters) {
        const Parameter::Description& about = parameter.description;
        const QString now = parameter.text();
        if (parameter.kind != Parameter::Kind::Switch)
            m_parser.addOption(
                {about.name,
                 about.help + (now.isEmpty() ? "" : QString(" Takes %1. Default: %2.").arg(parameter.allowed, now)),
                 "VALUE"});
        else if (now == "yes")
            m_parser.addOption({"no-" + about.name, "Turns this off: " + about.help});
        else
            m_parser.addOption({about.name, about.help});
        m_parameters.push_back(parameter);
    }
}

void Arguments::addPath(const QString& name, const QString& help, const QString& valueName) {
    m_parser.addOption({name, help, valueName});
}

void Arguments::addPositional(const QString& name, const QString& help) {
    m_positional = name;
    m_parser.addPositionalArgument(name, help);
}

void Arguments::parse() {
    const QString hint = QString(" See coregulon-cli %1 --help.").arg(m_words[0]);
    if (!m_parser.parse(m_words))
        throw InputError(m_parser.errorText() + hint);
    if (m_parser.isSet("help"))
        m_parser.showHelp();
    if (m_positional.isEmpty() != positionals().isEmpty())
        throw InputError((m_positional.isEmpty() ? "Unexpected argument “" + positionals()[0] + "”."
                                                 : m_positional + " is missing.") +
                         hint);
    const QStringList given = m_parser.optionNames();
    for (const Parameter& parameter : m_parameters) {
        const QString& name = parameter.description.name;
        if (given.contains("no-" + name))
            parameter.set("no");
        else if (given.contains(name))
            parameter.set(parameter.kind == Parameter::Kind::Switch ? "yes" : m_parser.value(name));
    }
}

QString Arguments::requiredPath(const QString& name) const {
    if (m_parser.value(name).isEmpty())
        throw InputError(QString("--%1 is missing. See coregulon-cli %2 --help.").arg(name, m_words[0]));
    return m_parser.value(name);
}

} // namespace coregulon::cli
