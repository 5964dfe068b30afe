#include "widgets/controls/parameter_form.h"

#include <QCheckBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace coregulon {

ParameterForm::ParameterForm(Parameters parameters) : m_parameters(std::move(parameters)) {
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setHorizontalSpacing(12);
    form->setVerticalSpacing(6);
    QPushButton* more = makeButton("More settings", ButtonRole::Link);
    const bool folds = std::ranges::any_of(
        m_parameters, [](const Parameter& each) { return each.description.level == Parameter::Level::Basic; });
    for (const Parameter& parameter : m_parameters) {
        QWidget* editor = makeEditor(parameter);
        QLabel* label = makeLabel(parameter.description.label);
        editor->setAccessibleName(parameter.description.label);
        for (QWidget* part : {editor, static_cast<QWidget*>(label)})
            part->setToolTip(plainToolTip(parameter.description.help));
        form->addRow(label, editor);
        if (folds && parameter.description.level == Parameter::Level::Advanced) {
            form->setRowVisible(editor, false);
            connect(more, &QPushButton::clicked, form, [form, editor] { form->setRowVisible(editor, true); });
        }
    }
    connect(more, &QPushButton::clicked, more, &QWidget::hide);
    setLayout(inColumn({form, inRow({more, {}}), m_problem}, 4));
    more->setVisible(folds);
    reload();
}

QWidget* ParameterForm::makeEditor(const Parameter& parameter) {
    if (parameter.kind == Parameter::Kind::Choice) {
        QComboBox* choice = makeChoice({});
        for (const Parameter::Choice& each : parameter.choices)
            choice->addItem(each.label, each.name);
        connect(choice, &QComboBox::activated, this, [&, choice] {
            take(parameter, choice->currentData().toString());
            // A choice, such as a journal, may set other fields.
            if (isValid())
                reload();
        });
        m_loaders.emplace_back([&, choice] { choice->setCurrentIndex(choice->findData(parameter.text())); });
        return choice;
    }
    if (parameter.kind == Parameter::Kind::Switch) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, [&](bool isOn) { take(parameter, isOn ? "yes" : "no"); });
        m_loaders.emplace_back([&, box] { box->setChecked(parameter.text() == "yes"); });
        return box;
    }
    auto* line = new QLineEdit;
    const bool isReal = parameter.kind == Parameter::Kind::Real;
    connect(line, &QLineEdit::textEdited, this,
            [&, isReal](QString text) { take(parameter, (isReal ? text.replace(',', '.') : text).trimmed()); });
    m_loaders.emplace_back([&, line] { line->setText(parameter.text()); });
    return line;
}

void ParameterForm::take(const Parameter& parameter, const QString& text) {
    const QString& label = parameter.description.label;
    if (parameter.parse(text))
        m_problems.remove(label);
    else
        m_problems[label] = QString("“%1” must be %2.").arg(label, parameter.allowed);
    m_problem->setText(m_problems.values().join('\n'));
    m_problem->setVisible(!isValid());
    emit changed();
}

void ParameterForm::reload() {
    for (const auto& load : m_loaders)
        load();
    m_problems.clear();
    m_problem->hide();
}

bool editParameters(QWidget* parent, const QString& title, const Parameters& parameters, const QString& action,
                    const std::function<void()>& restoreDefaults, const FormPreview& preview) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* form = new ParameterForm(parameters);
    QPushButton* defaults = makeButton("Restore defaults");
    QPushButton* cancel = makeButton("Cancel");
    QPushButton* accept = makeButton(action, ButtonRole::Primary);
    QBoxLayout* body = inRow({inColumn({form, {}})}, 16);
    if (preview.widget != nullptr) {
        body->addWidget(preview.widget);
        QObject::connect(form, &ParameterForm::changed, form, preview.update);
        preview.update();
    }
    dialog.setLayout(inColumn({body, inRow({defaults, {}, cancel, accept})}, 16, 20));
    dialog.layout()->setSizeConstraint(QLayout::SetFixedSize);
    accept->setDefault(true);
    QObject::connect(form, &ParameterForm::changed, accept, [&] { accept->setEnabled(form->isValid()); });
    QObject::connect(defaults, &QPushButton::clicked, form, [&] {
        restoreDefaults();
        form->reload();
        emit form->changed();
    });
    QObject::connect(cancel, &QPushButton::clicked, &dialog, &QDialog::reject);
    QObject::connect(accept, &QPushButton::clicked, &dialog, &QDialog::accept);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace coregulon
