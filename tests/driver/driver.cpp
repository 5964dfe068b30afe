#include "tests/driver/driver.h"

#include "core/example/example.h"

#include <QTest>
#include <QtWidgets>

namespace coregulon::tests {

PrivateHome::PrivateHome() {
    QApplication::setOrganizationName("Coregulon tests");
    QApplication::setApplicationName(QString::number(QApplication::applicationPid()));
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QStandardPaths::setTestModeEnabled(true);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
}

PrivateHome::~PrivateHome() {
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
}

void waitUntil(const std::function<bool()>& condition, const QString& what) {
#ifdef NDEBUG
    const QDeadlineTimer deadline(90'000);
#else
    const QDeadlineTimer deadline(600'000);
#endif

    while (!condition()) {
        if (deadline.hasExpired())
            qFatal("Waited in vain for: %s", qUtf8Printable(what));
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QThread::usleep(500);
    }
}

Driver::Driver(QSize size) {
    m_window.resize(size);
    m_window.show();
    if (!QTest::qWaitForWindowActive(&m_window))
        qFatal("The window did not open.");
}

void Driver::load(const Project& loaded) {
    m_window.workbench().replace(loaded, {}, false);
    QApplication::processEvents();
}

QWidget* Driver::front() {
    return QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &m_window;
}

void Driver::goTo(const QString& page) {
    auto* pages = find<QListWidget>("Pages");
    clickAt(pages->viewport(), pages->visualItemRect(pages->findItems(page, Qt::MatchExactly).at(0)).center());
}

void Driver::waitForJobs() {
    QApplication::processEvents();
    waitUntil([&] { return !m_window.workbench().isBusy(); }, "the jobs");
    QApplication::processEvents();
}

void Driver::dropFiles(const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData contents;
    contents.setUrls(urls);
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &contents, Qt::LeftButton, {});
    QDropEvent drop({300, 300}, Qt::CopyAction, &contents, Qt::LeftButton, {});
    QApplication::sendEvent(front(), &enter);
    QApplication::sendEvent(front(), &drop);
    QApplication::processEvents();
}

void Driver::finishWizard() {
    while (true) {
        const auto isReady = [&](const char* label) { return button(label) != nullptr && button(label)->isEnabled(); };
        waitUntil([&] { return isReady("Next") || isReady("Finish"); }, "the wizard's next step");
        if (isReady("Finish"))
            break;
        press("Next");
    }
    press("Finish");
    waitForJobs();
}

QAbstractButton* Driver::button(const QString& text) {
    for (QAbstractButton* each : front()->findChildren<QAbstractButton*>())
        if (each->isVisible() && (each->text().remove('&') == text || each->accessibleName() == text))
            return each;
    return nullptr;
}

void Driver::press(const QString& text) {
    waitUntil([&] { return button(text) != nullptr && button(text)->isEnabled(); }, "the button " + text);
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    clickAt(button(text), QPointF(8, button(text)->height() / 2.0));
}

void Driver::choose(const QString& choiceName, const QString& item) {
    auto* choice = find<QComboBox>(choiceName);
    const int wanted = choice->findText(item, Qt::MatchContains | Qt::MatchCaseSensitive);
    if (wanted < 0)
        qFatal("%s has no item %s", qUtf8Printable(choiceName), qUtf8Printable(item));
    choice->showPopup();
    choice->view()->setCurrentIndex(choice->model()->index(wanted, 0));
    QTest::keyClick(choice->view(), Qt::Key_Return);
    QApplication::processEvents();
}

void Driver::type(const QString& boxName, const QString& text) {
    auto* box = find<QLineEdit>(boxName);
    box->selectAll();
    QTest::keyClick(box, Qt::Key_Delete);
    QTest::keyClicks(box, text);
}

void Driver::findGene(const QString& name) {
    type("Find a gene", name);
    QWidget* suggestions = QApplication::activePopupWidget();
    QTest::keyClick(suggestions != nullptr ? suggestions : find<QLineEdit>("Find a gene"), Qt::Key_Return);
    QApplication::processEvents();
}

void Driver::openTab(const QString& startOfTitle) {
    for (QTabBar* bar : front()->findChildren<QTabBar*>())
        for (int tab = 0; tab < bar->count() && bar->isVisible(); ++tab)
            if (bar->tabText(tab).startsWith(startOfTitle))
                return clickAt(bar, bar->tabRect(tab).center());
    qFatal("There is no tab %s", qUtf8Printable(startOfTitle));
}

void Driver::trigger(const QString& startOfMenuItem) {
    for (QAction* action : m_window.menuBar()->findChildren<QAction*>())
        if (action->isEnabled() && action->text().remove('&').startsWith(startOfMenuItem))
            return action->trigger();
    qFatal("There is no menu item %s", qUtf8Printable(startOfMenuItem));
}

void Driver::inDialog(const std::function<void()>& action, const std::function<void()>& answer) {
    const int level = QThread::currentThread()->loopLevel();
    bool isAnswered = false;
    QTimer poll;
    poll.callOnTimeout([&] {
        if (QThread::currentThread()->loopLevel() > level) {
            poll.stop();
            answer();
            isAnswered = true;
        }
    });
    poll.start(5);
    action();
    waitUntil([&] { return isAnswered; }, "a dialog");
}

void Driver::pickFile(const std::function<void()>& action, const QString& path) {
    inDialog(action, [&] {
        front()->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(front())->accept();
    });
}

QString Driver::text() {
    QStringList lines;
    for (const QLabel* label : front()->findChildren<QLabel*>())
        if (label->isVisible())
            lines << label->text().replace(QChar::Nbsp, ' ');
    return lines.join('\n');
}

void Driver::waitForText(const QString& part) {
    waitUntil([&] { return text().contains(part); }, part);
}

void clickAt(QWidget* widget, QPointF position, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(widget, Qt::LeftButton, modifiers, position.toPoint());
    QApplication::processEvents();
}

void clickRow(TableView* view, int row, Qt::KeyboardModifiers modifiers) {
    const QModelIndex index = view->model()->index(row, 0);
    view->scrollTo(index);
    clickAt(view->viewport(), view->visualRect(index).center(), modifiers);
}

void dragAcross(QWidget* widget, QPointF from, QPointF to) {
    QTest::mousePress(widget, Qt::LeftButton, {}, from.toPoint());
    for (const double share : {0.3, 0.6, 1.0})
        QTest::mouseMove(widget, (from + share * (to - from)).toPoint());
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to.toPoint());
}

QString cellOf(const QAbstractItemView* view, int row, int column) {
    return view->model()->index(row, column).data().toString();
}

const Project& exampleProject() {
    static const Project example = [] {
        JobControl job;
        return analyseExample(simulateOrganism(1), 1, job);
    }();
    return example;
}

} // namespace coregulon::tests
