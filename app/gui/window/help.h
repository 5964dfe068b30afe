#pragma once

class QMenu;
class QWidget;

namespace coregulon::gui {

/// The manual, which needs no connection, and the About box.
void addHelpActions(QMenu& menu, QWidget& window);

} // namespace coregulon::gui
