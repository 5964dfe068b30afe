#pragma once

#include <QColor>
#include <QIcon>

namespace coregulon {

struct Theme {
    QColor canvas;
    QColor paper;
    QColor ink;
    QColor muted;
    QColor border;
    QColor outline;
    QColor accent;
    QColor selection;
    QColor notice;
    QColor problem;

    static Theme light();
    static Theme dark();
    /// The one that the application wears now.
    static Theme current();
    void apply() const;
};

/// An icon of resources/icons that takes the text colour of whichever theme is on.
QIcon themedIcon(const QString& name);

} // namespace coregulon
