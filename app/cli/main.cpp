#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/errors.h"
#include "core/data/limits.h"

#include <QApplication>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace {

using namespace coregulon;

constexpr int kBadInput = 2;

QString usage() {
    QString text = "Usage: coregulon-cli COMMAND [options]\n\n";
    for (const cli::Command& command : cli::commands())
        text += "  " + command.name.leftJustified(10) + command.description + '\n';
    return text + "\nEach command lists its options with --help.";
}

/// Only a command that draws pays for loading the fonts.
std::unique_ptr<QCoreApplication> applicationFor(int& argc, char** argv) {
    if (std::ranges::none_of(cli::commands(), [&](const cli::Command& command) {
            return command.draws && argc > 1 && command.name == argv[1];
        }))
        return std::make_unique<QCoreApplication>(argc, argv);
#ifndef Q_OS_WIN
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    return std::make_unique<QApplication>(argc, argv);
}

void dispatch(const QStringList& words) {
    const QString first = words.value(0);
    if (first == "--help" || first == "-h" || first == "help") {
        cli::printResult(usage());
        return;
    }
    if (first == "--version") {
        cli::printResult("Coregulon " COREGULON_VERSION);
        return;
    }
    const std::vector<cli::Command> commands = cli::commands();
    const auto command = std::ranges::find(commands, first, &cli::Command::name);
    if (command == commands.end())
        throw InputError((first.isEmpty() ? "A command is needed.\n\n" : "There is no command “" + first + "”.\n\n") +
                         usage());
    cli::Arguments arguments(words, command->description);
    command->run(arguments);
}

} // namespace

int main(int argc, char* argv[]) {
#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8);
#endif

    const std::unique_ptr<QCoreApplication> application = applicationFor(argc, argv);
    try {
        dispatch(QCoreApplication::arguments().mid(1));
        return 0;
    } catch (const InputError& error) {
        cli::printMessages({"Error: " + error.message()});
        return kBadInput;
    } catch (const std::bad_alloc&) {
        cli::printMessages({QString("Error: ") + kOutOfMemory});
        return 1;
    } catch (const std::exception& error) {
        cli::printMessages({QString("Coregulon failed: ") + error.what()});
        return 1;
    }
}
