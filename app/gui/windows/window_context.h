#pragma once

#include "core/explore/window_explorer.h"

namespace coregulon::gui {

/// What the Windows page is looking at, for the panels that compare it with other windows.
struct WindowContext {
    std::shared_ptr<const WindowExplorer> explorer;
    Window window;
    double threshold = 0;
    int representative = -1; ///< A row of the explorer's profiles.

    bool operator==(const WindowContext&) const = default;
};

} // namespace coregulon::gui
