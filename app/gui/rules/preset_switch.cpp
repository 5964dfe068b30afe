#include "app/gui/rules/preset_switch.h"

#include "core/base/text.h"
#include "core/explore/rule_checks.h"

namespace coregulon::gui {

PresetSwitch::PresetSwitch(Workbench& workbench) : m_workbench(workbench) {
    m_buttons[0]->setToolTip(plainToolTip("Only modules that pass a 5% false discovery rate, allowing for the whole "
                                          "search, and in which every motif adds something."));
    m_buttons[1]->setToolTip(plainToolTip("Every module with a rule that holds for two thirds of its genes, as in "
                                          "Wilczyński et al. Most of these arise by chance."));
    for (const Preset preset : {Preset::Default, Preset::Paper}) {
        m_buttons[int(preset)]->setCheckable(true);
        connect(m_buttons[int(preset)], &QPushButton::clicked, this, [this, preset] { choose(preset); });
    }
    m_counts->setAccessibleName("Modules found, and by chance");
    setLayout(inRow({inRow({m_buttons[0], m_buttons[1]}, 4), {m_counts, 1}}, 10));
}

void PresetSwitch::choose(Preset preset) {
    if (preset != m_workbench.project().moduleSettings.preset) {
        m_lane.cancel();
        m_counted.reset();
        m_workbench.document().change("switch the preset",
                                      [&](Project& changed) { changed.moduleSettings.preset = preset; });
        m_workbench.findModules();
    }
    refresh();
}

void PresetSwitch::refresh() {
    const Project& project = m_workbench.project();
    for (const Preset preset : {Preset::Default, Preset::Paper})
        m_buttons[int(preset)]->setChecked(preset == project.moduleSettings.preset);
    if (project.modules->settings.preset != project.moduleSettings.preset) {
        m_lane.cancel();
        m_counted.reset();
        m_counts->clear();
        return;
    }
    if (std::exchange(m_counted, project.modules) == project.modules)
        return;
    const QString found = counted(m_counted->moduleCount(), "module") +
                          (m_counted->series.size() > 1 ? " in all series" : "") + ". Shuffled promoters give";
    m_counts->setText(found + "…");
    m_lane.start([analysis = m_counted,
                  seed = project.seed](JobControl& job) { return analyseShuffled(*analysis, seed, job).moduleCount(); },
                 [this, found](qint64 byChance) {
                     m_counts->setText(
                         found + ' ' + (byChance == 0 ? "none" : groupedNumber(byChance)) +
                         (2 * byChance > m_counted->moduleCount() ? ". So most of these are chance." : "."));
                 });
}

} // namespace coregulon::gui
