#pragma once

#include "app/gui/page/page.h"

#include <QListWidget>

namespace coregulon::gui {

/// The list of pages, with a mark on those that are done or out of date.
class Sidebar : public QListWidget {
public:
    Sidebar();

    void addPage(const Page& page);
    void updateMarks();

private:
    std::vector<const Page*> m_pages;
};

} // namespace coregulon::gui
