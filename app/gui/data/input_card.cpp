#include "app/gui/data/input_card.h"

#include "app/gui/wizard/sources.h"
#include "core/base/text.h"
#include "core/prepare/design_summary.h"

namespace coregulon::gui {

namespace {

QString shortMatch(const std::optional<IdMatch>& match) {
    if (!match)
        return {};
    return QString("%1 %2 of %3 match")
        .arg(match->problem.isEmpty() ? "✓" : "✕ Only", groupedNumber(match->matched), counted(match->listed, "id"));
}

/// The file, the counts and the match; no file if the input is lacking.
QStringList linesAbout(FileKind kind, const Project& project) {
    const Inputs& inputs = project.inputs;
    const Dataset& data = *project.data;
    switch (kind) {
    case FileKind::Motifs:
        if (!inputs.motifs)
            return {"", "Needed for rules", ""};
        return {inputs.motifs->origin.file, counted(std::ssize(inputs.motifs->sets), "motif"),
                shortMatch(data.motifMatch)};
    case FileKind::Regulators:
        if (!inputs.regulators)
            return {"", "Needed for the network", ""};
        return {inputs.regulators->origin.file, counted(std::ssize(data.regulators), "regulator") + " in use",
                shortMatch(data.regulatorMatch)};
    case FileKind::Names:
        if (!inputs.names)
            return {"", "Optional", ""};
        return {inputs.names->origin.file, counted(std::ssize(inputs.names->genes), "entry", "entries"),
                counted(data.profiles.genes.size() - data.names.mid(0, data.profiles.genes.size()).count(QString()),
                        "gene has", "genes have") +
                    " a name"};
    default:
        return {inputs.expression->origin.file,
                counted(data.profiles.genes.size(), "gene") + ", " +
                    counted(std::ssize(data.profiles.samples), "sample"),
                describeDesign(inputs.design)};
    }
}

} // namespace

InputCard::InputCard(FileKind kind, Workbench& workbench) : m_kind(kind), m_workbench(workbench) {
    auto* heading = new LineLabel(TextRole::Heading);
    heading->setText(nameOf(kind));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(inRow({makeCard({inRow({{heading, 1}, m_change}), inColumn({m_file, m_counts, m_match}, 2)})}));
    connect(m_change, &QPushButton::clicked, this, [this] { emit m_workbench.importWanted(m_kind); });
}

void InputCard::refresh() {
    const QStringList lines = linesAbout(m_kind, m_workbench.project());
    m_change->setText(lines[0].isEmpty() ? "Add…" : "Replace…");
    m_change->setAccessibleName(m_change->text().chopped(1) + ' ' + nameOf(m_kind).toLower());
    m_file->setText(lines[0].isEmpty() ? "None yet" : lines[0]);
    m_counts->setText(lines[1]);
    m_match->setText(lines[2]);
}

} // namespace coregulon::gui
