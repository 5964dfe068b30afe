#include "widgets/controls/notices.h"

#include "core/base/errors.h"

#include <QFileDialog>
#include <QMessageBox>

namespace coregulon {

Notice::Notice(Shape shape) : m_shape(shape) {
    if (shape == Shape::Banner) {
        setObjectName("banner");
        setLayout(inRow({m_title, {m_message, 1}, m_buttons}));
        layout()->setContentsMargins(12, 6, 6, 6);
        m_title->hide();
        hide();
        return;
    }
    m_title->setAlignment(Qt::AlignCenter);
    m_message->setAlignment(Qt::AlignCenter);
    setLayout(inColumn({{}, m_title, inRow({{}, {m_message, 4}, {}}), inRow({{}, m_buttons, {}}), {}}, 12));
}

void Notice::say(const QString& message, const std::vector<Offer>& offers, const QString& title) {
    m_title->setText(title);
    m_title->setVisible(!title.isEmpty());
    m_message->setText(message);
    clearLayout(*m_buttons);
    for (const Offer& offer : offers) {
        const bool leads = m_shape == Shape::Placeholder && m_buttons->count() == 0;
        QPushButton* button = makeButton(offer.text, leads ? ButtonRole::Primary : ButtonRole::Plain);
        connect(button, &QPushButton::clicked, this, offer.take);
        m_buttons->addWidget(button);
        button->show();
    }
    if (m_shape == Shape::Banner)
        setVisible(!message.isEmpty());
}

void showProblem(QWidget* parent, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Coregulon", message, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QString askSavePath(QWidget* parent, const QString& suggestedName, const QStringList& filters) {
    QFileDialog dialog(parent);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto takeSuffix = [&](const QString& filter) { dialog.setDefaultSuffix(filter.section("*.", 1).chopped(1)); };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, takeSuffix);
    takeSuffix(filters[0]);
    dialog.selectFile(suggestedName);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void saveAs(QWidget* parent, const QString& suggestedName, const QStringList& filters,
            const std::function<void(const QString&)>& write) {
    try {
        if (const QString path = askSavePath(parent, suggestedName, filters); !path.isEmpty())
            write(path);
    } catch (const InputError& error) {
        showProblem(parent, error.message());
    }
}

} // namespace coregulon
