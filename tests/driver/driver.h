#pragma once

#include "app/gui/window/main_window.h"
#include "tests/support/files.h"
#include "widgets/tables/table_view.h"

#include <QApplication>

namespace coregulon::tests {

/// Keeps the program's settings and recovery files apart from the user's own while it lives.
class PrivateHome {
public:
    PrivateHome();
    ~PrivateHome();
    Q_DISABLE_COPY_MOVE(PrivateHome)

private:
    Scratch m_folder;
};

/// Ends the program if the condition does not come true in good time.
void waitUntil(const std::function<bool()>& condition, const QString& what);

/// Works the real window as a user would: by what can be seen, with mouse and keys.
class Driver {
public:
    explicit Driver(QSize size = {1280, 690});

    gui::MainWindow& window() { return m_window; }
    gui::Document& document() { return m_window.workbench().document(); }
    const Project& project() { return document().project(); }

    void load(const Project& loaded);
    void goTo(const QString& page);
    void waitForJobs();
    void dropFiles(const QStringList& paths);
    /// Presses Next until the wizard has closed, and waits for its analyses.
    void finishWizard();

    /// Waits for a visible widget with this accessible name, in the dialog in front or else the window.
    template <class Widget>
    Widget* find(const QString& name) {
        Widget* found = nullptr;
        waitUntil(
            [&] {
                for (QWidget* widget : front()->findChildren<QWidget*>())
                    if (widget->isVisible() && widget->accessibleName() == name &&
                        dynamic_cast<Widget*>(widget) != nullptr)
                        found = dynamic_cast<Widget*>(widget);
                return found != nullptr;
            },
            name);
        return found;
    }
    /// By its text or accessible name; null if there is none to be seen.
    QAbstractButton* button(const QString& text);
    void press(const QString& text);
    void choose(const QString& choiceName, const QString& item);
    void type(const QString& boxName, const QString& text);
    void findGene(const QString& name);
    void openTab(const QString& startOfTitle);
    void trigger(const QString& startOfMenuItem);
    /// Does `answer` inside the event loop of the modal dialog that `action` opens.
    void inDialog(const std::function<void()>& action, const std::function<void()>& answer);
    void pickFile(const std::function<void()>& action, const QString& path);

    /// The text of every label in sight.
    QString text();
    void waitForText(const QString& part);
    QWidget* front();

private:
    gui::MainWindow m_window;
};

void clickRow(TableView* view, int row, Qt::KeyboardModifiers modifiers = {});
void clickAt(QWidget* widget, QPointF position, Qt::KeyboardModifiers modifiers = {});
void dragAcross(QWidget* widget, QPointF from, QPointF to);
QString cellOf(const QAbstractItemView* view, int row, int column);

/// The simulated example, analysed once.
const Project& exampleProject();

} // namespace coregulon::tests
