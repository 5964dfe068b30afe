#include "app/gui/window/log_file.h"
#include "app/gui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {

    QApplication::setOrganizationName("Coregulon");
    QApplication::setApplicationName("Coregulon");
    QApplication::setApplicationVersion(COREGULON_VERSION);
    coregulon::gui::startLogging();
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("coregulon");
    QApplication::setWindowIcon(QIcon(":/icons/coregulon.png"));

    QCommandLineParser parser;
    parser.setApplicationDescription("Finds which transcription factors act together, on which genes, and when.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"example", "Opens the simulated example."});
    parser.addPositionalArgument("FILE", "A project to open, or data files to import.", "[FILE...]");
    parser.process(application);

    coregulon::gui::MainWindow window;
    window.show();
    if (parser.isSet("example"))
        window.workbench().openExample();
    else
        window.openPaths(parser.positionalArguments());
    return QApplication::exec();
}
