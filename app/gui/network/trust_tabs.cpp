#include "app/gui/network/trust_tabs.h"

#include "app/gui/wizard/sources.h"
#include "core/stats/descriptive.h"
#include "widgets/figures/views.h"

namespace coregulon::gui {

AgreementTab::AgreementTab(Workbench& workbench) : NetworkTab(workbench) {
    std::vector<Part> buttons;
    for (const FileKind kind : {FileKind::Known, FileKind::Binding, FileKind::Interactions}) {
        QPushButton* add = makeButton("Add " + nameOf(kind).toLower() + "…");
        connect(add, &QPushButton::clicked, this, [this, kind] { emit this->workbench().importWanted(kind); });
        buttons.emplace_back(add);
    }
    buttons.emplace_back();
    setLayout(inColumn({m_verdict, {m_overlap, 1}, inRow(buttons)}, 6, 6));
    connect(m_overlap, &OverlapDiagram::regionPicked, this, [this](const NamedGenes& edges) {
        QStringList targets;
        for (const QString& edge : edges.genes)
            targets << edge.section(kEdgeJoint, 1);
        targets.removeDuplicates();
        document().select({"Targets of these edges. " + edges.name, targets}, Document::Reveal::Yes);
    });
}

void AgreementTab::fill() {
    QStringList lines;
    for (const OutsideEdges& outside : context()->insights.outside)
        lines << describeAgreement(outside);
    m_verdict->setText(lines.join('\n'));
    m_overlap->setSets(
        edgeSetsOf(analysis(), context()->insights),
        "Add known regulation or binding data to see how many edges they confirm, and how many chance would.");
}

CrossValidationTab::CrossValidationTab(Workbench& workbench) : NetworkTab(workbench) {
    Folds folds = Folds::Blocks;
    const Parameter parameter = foldsParameter(folds);
    for (const Parameter::Choice& choice : parameter.choices)
        m_folds->addItem(choice.label);
    m_folds->setToolTip(plainToolTip(parameter.description.help));
    m_tests->setFixedHeight(6 * (fontMetrics().height() + 8));
    setLayout(inColumn({inRow({makeLabel("Hold out"), m_folds, m_run, {}}), {m_boxes, 1}, m_tests}, 6, 6));
    connect(m_run, &QPushButton::clicked, this,
            [this] { this->workbench().crossValidate(Folds(m_folds->currentIndex())); });
}

void CrossValidationTab::fill() {
    const bool isCurrent = context()->values.rows() > 0;
    m_run->setEnabled(isCurrent);
    const std::optional<CrossValidation>& stored = analysis().crossValidation;
    m_tests->setVisible(stored.has_value());
    if (!stored) {
        m_boxes->setEmptyText(isCurrent ? "Learns four methods on nine tenths of the samples and predicts the rest, "
                                          "ten times over. This takes about seven times as long as the network did."
                                        : kNeedsCurrentData);
        return;
    }
    const CrossValidation validation = *stored;
    const QStringList methods = crossValidationMethods();
    m_folds->setCurrentIndex(int(validation.folds));
    showCrossValidation(*m_boxes, validation);
    const auto against = [=](int method) {
        return method == 0 ? kMissing : std::log(validation.pOfDifference(Method(method), Method(method - 1)));
    };
    m_tests->setContents({{{"Method", {}, [=](int method) { return methods[method]; }},
                           decimalColumn(
                               "Mean error", {}, [=](int method) { return meanOf(validation.errors.row(method)); }, 3),
                           {"Against", {}, [=](int method) { return methods.value(method - 1); }},
                           probabilityColumn("Paired t-test", "Two-sided, over the ten folds", against)},
                          kMethods});
}

} // namespace coregulon::gui
