#include "app/gui/evidence/evidence_columns.h"

#include "core/base/text.h"

namespace coregulon::gui {

Column bestSetColumn(const std::shared_ptr<const Evidence>& evidence, int source,
                     const std::function<int(int)>& groupOf) {
    const auto bestOf = [=](int item) {
        return groupOf(item) < 0 ? SetOverlap() : evidence->own.verdicts[source].bestSets[groupOf(item)];
    };
    Column column{evidence->sources[source].title,
                  "The set that the module’s genes are most enriched for, if any is below p = 0.01. Sorts by that p.",
                  [=](int item) {
                      const SetOverlap best = bestOf(item);
                      return best.isEnriched() ? QString("%1 (%2)").arg(evidence->sources[source].setNames[best.set],
                                                                        readableProbability(best.logP))
                                               : QString();
                  },
                  [=](int item) { return bestOf(item).logP; }};
    column.isWords = true;
    return column;
}

} // namespace coregulon::gui
