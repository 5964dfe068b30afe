#pragma once

#include <QString>

namespace coregulon::gui {

QString logFilePath();
/// Copies Qt's warnings and fatal errors there. A program that is started by a double click has no other place for
/// them, so this comes before the application is made.
void startLogging();

} // namespace coregulon::gui
