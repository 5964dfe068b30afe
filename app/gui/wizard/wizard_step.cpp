#include "app/gui/wizard/wizard_step.h"

namespace coregulon::gui {

void ImportDraft::prepare(const std::function<void()>& afterwards) {
    if (prepared.inputs == inputs && prepared.preparation == preparation) {
        afterwards();
        return;
    }
    lane.start(
        [copy = prepared, newInputs = inputs, settings = preparation](JobControl& job) mutable {
            copy.setInputs(newInputs, settings, job);
            return copy;
        },
        [this, afterwards](const Project& result) {
            prepared = base;
            prepared.takeInputs(result);
            inputs = prepared.inputs;
            afterwards();
        });
}

} // namespace coregulon::gui
