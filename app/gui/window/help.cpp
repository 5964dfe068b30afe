#include "app/gui/window/help.h"

#include "app/gui/window/log_file.h"
#include "core/project/methods_text.h"
#include "widgets/controls/building_blocks.h"

#include <QDialog>
#include <QDir>
#include <QMenu>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>

namespace coregulon::gui {

namespace {

QString textOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

class ManualView : public QTextBrowser {
public:
    ManualView() {
        setAccessibleName("Manual");
        document()->setDocumentMargin(18);
    }

protected:
    QVariant loadResource(int type, const QUrl& name) override {
        const QString path = ':' + source().resolved(name).path();
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        QImage image = QImage(path).scaledToWidth(qRound(760 * devicePixelRatio()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        return image;
    }

    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        if (!name.path().endsWith(".md") && !name.path().isEmpty())
            setPlainText(textOf(':' + source().path()));
        // Qt sets Markdown with no room between its parts.
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() > 0) {
                format.setTopMargin(18);
                format.setBottomMargin(6);
                QTextCursor(block).setBlockFormat(format);
            }
        }
    }
};

void openDialog(QWidget& window, const QString& title, QLayout* contents, QSize size) {
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLayout(contents);
    dialog->resize(size.boundedTo(window.screen()->availableSize() * 0.92));
    dialog->show();
}

void showManual(QWidget& window, const QString& page) {
    auto* view = new ManualView;
    QPushButton* back = makeButton("Back");
    QPushButton* contents = makeButton("Contents");
    back->setEnabled(false);
    QObject::connect(view, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(back, &QPushButton::clicked, view, &QTextBrowser::backward);
    QObject::connect(contents, &QPushButton::clicked, view, [view] { view->setSource(QUrl("qrc:/manual/README.md")); });
    view->setSource(QUrl("qrc:/manual/" + page));
    openDialog(window, "Coregulon manual", inColumn({inRow({back, contents, {}}), view}, 8, 10), {860, 760});
}

void showAbout(QWidget& window) {
    auto* licences = new QTextBrowser;
    licences->setAccessibleName("Licences");
    QStringList texts;
    for (const QString name : {"resources/licences/libraries.txt", "LICENSE", "resources/licences/bootstrap-icons.txt",
                               "resources/licences/liberation-sans.txt"})
        texts << textOf(":/manual/" + name);
    licences->setPlainText(texts.join("\n\n\n"));
    openDialog(
        window, "About Coregulon",
        inColumn({makeLabel("Coregulon " COREGULON_VERSION, TextRole::Title),
                  makeParagraph("Free software under the GNU General Public License, version 3 or later. It opens no "
                                "network connection."),
                  makeLabel("How to cite", TextRole::Heading),
                  makeParagraph("Name Coregulon and its version, with the paper behind each method that you used:\n\n" +
                                methodReferences().join("\n\n")),
                  makeLabel("Licences", TextRole::Heading),
                  {licences, 1},
                  makeParagraph("Failures are logged in " + QDir::toNativeSeparators(logFilePath()), TextRole::Muted)},
                 8, 16),
        {680, 620});
}

} // namespace

void addHelpActions(QMenu& menu, QWidget& window) {
    menu.addAction("&Manual", QKeySequence::HelpContents, &window, [&window] { showManual(window, "README.md"); });
    menu.addAction("&Tutorial", &window, [&window] { showManual(window, "docs/tutorial.md"); });
    menu.addAction("&About Coregulon", &window, [&window] { showAbout(window); })->setMenuRole(QAction::AboutRole);
}

} // namespace coregulon::gui
