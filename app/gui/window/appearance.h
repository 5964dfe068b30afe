#pragma once

#include <QMenu>

namespace coregulon::gui {

/// Puts on the theme that the user last chose, or else the system's.
void applyAppearance();
void addAppearanceMenu(QMenu& parent);

} // namespace coregulon::gui
