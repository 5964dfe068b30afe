#include "app/gui/wizard/wizard_step.h"

namespace coregulon::gui {

void ImportDraft::prepare(const std::function<void()>& afterwards) {
    if (prepared.inputs == inputs && prepared.preparation == preparation) {
        afterwards();
        return;
    }
    lane.start(
        [copy = base, newInputs = inputs, settings = preparation](JobControl& job) mutable {
            copy.setInputs(newInputs, settings, job);
            return copy;
        },
        [this, afterwards](Project result) {
            prepared = std::move(result);
            afterwards();
        });
}

} // namespace coregulon::gui
