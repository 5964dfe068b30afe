#include "app/gui/window/appearance.h"

#include "widgets/style/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QSettings>

namespace coregulon::gui {

namespace {

constexpr auto kAppearanceKey = "appearance";

QString chosenAppearance() {
    return QSettings().value(kAppearanceKey, "System").toString();
}

} // namespace

void applyAppearance() {
    // Our own palette hides the system's from here on.
    static const Theme system = Theme::current();
    const QString chosen = chosenAppearance();
    (chosen == "Dark" ? Theme::dark() : chosen == "Light" ? Theme::light() : system).apply();
}

void addAppearanceMenu(QMenu& parent) {
    QMenu* menu = parent.addMenu("&Appearance");
    auto* group = new QActionGroup(menu);
    for (const QString& name : QStringList{"System", "Light", "Dark"}) {
        QAction* action = group->addAction(menu->addAction(name, menu, [name] {
            QSettings().setValue(kAppearanceKey, name);
            applyAppearance();
        }));
        action->setCheckable(true);
        action->setChecked(name == chosenAppearance());
    }
}

} // namespace coregulon::gui
