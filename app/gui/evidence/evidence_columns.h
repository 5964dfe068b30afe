#pragma once

#include "core/project/evidence.h"
#include "widgets/tables/table_model.h"

namespace coregulon::gui {

/// Names a group's best set if it is enriched, and sorts by its p. `groupOf` gives −1 for an item that is no group.
Column bestSetColumn(const std::shared_ptr<const Evidence>& evidence, int source,
                     const std::function<int(int)>& groupOf);

} // namespace coregulon::gui
