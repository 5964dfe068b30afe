#pragma once

#include "core/base/parameter.h"

#include <QCommandLineParser>

namespace coregulon::cli {

/// The flags of one command. Declare them all, then parse.
class Arguments {
public:
    Arguments(QStringList words, const QString& description);

    /// The settings behind the parameters must live until parse() has run.
    void add(const Parameters& parameters);
    void addPath(const QString& name, const QString& help, const QString& valueName = "FILE");
    void addPositional(const QString& name, const QString& help);

    /// Sets the parameters. Prints the help and exits if that was asked for; throws an InputError for a mistake.
    void parse();

    [[nodiscard]] QStringList paths(const QString& name) const { return m_parser.values(name); }
    [[nodiscard]] QString requiredPath(const QString& name) const;
    [[nodiscard]] QStringList positionals() const { return m_parser.positionalArguments(); }

private:
    QStringList m_words;
    QCommandLineParser m_parser;
    Parameters m_parameters;
    QString m_positional;
};

} // namespace coregulon::cli
