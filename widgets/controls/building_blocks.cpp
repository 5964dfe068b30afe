#include "widgets/controls/building_blocks.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollArea>
#include <QToolTip>

namespace coregulon {

namespace {

QLabel* withRole(QLabel* label, TextRole role) {
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", QStringList{"", "title", "heading", "muted", "problem", "badge"}[int(role)]);
    return label;
}

QBoxLayout* inLine(QBoxLayout::Direction direction, const std::vector<Part>& parts, int spacing, int margin) {
    auto* box = new QBoxLayout(direction);
    box->setSpacing(spacing);
    box->setContentsMargins(margin, margin, margin, margin);
    for (const Part& part : parts) {
        if (part.widget != nullptr)
            box->addWidget(part.widget, part.stretch);
        else if (part.layout != nullptr)
            box->addLayout(part.layout, part.stretch);
        else
            box->addStretch(part.stretch);
    }
    return box;
}

} // namespace

QLabel* makeLabel(const QString& text, TextRole role) {
    return withRole(new QLabel(text), role);
}

QLabel* makeHeading(const QString& text) {
    auto* label = new LineLabel(TextRole::Heading);
    label->setText(text);
    return label;
}

QLabel* makeParagraph(const QString& text, TextRole role) {
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    // One long word, such as a file's name, must not widen the window.
    label->setMinimumWidth(40);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

QPushButton* makeButton(const QString& text, ButtonRole role) {
    auto* button = new QPushButton(QString(text).replace('&', "&&"));
    button->setProperty("role", QStringList{"", "primary", "link", "tile", "icon"}[int(role)]);

    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QComboBox* makeChoice(const QString& accessibleName, const QStringList& items) {
    auto* choice = new QComboBox;
    choice->setAccessibleName(accessibleName);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    choice->setMinimumWidth(70);
    choice->addItems(items);
    return choice;
}

void setChoices(QComboBox* choice, const QStringList& items) {
    const QSignalBlocker quiet(choice);
    const QString chosen = choice->currentText();
    choice->clear();
    choice->addItems(items);
    choice->setCurrentIndex(std::max(0, int(items.indexOf(chosen))));
}

QString plainToolTip(const QString& text) {
    constexpr int kWrapFrom = 70;
    const bool isShort =
        std::ranges::all_of(text.split('\n'), [](const QString& line) { return line.size() < kWrapFrom; });
    return text.isEmpty()
               ? text
               : QString("<p style='white-space:%1'>%2</p>").arg(isShort ? "pre" : "pre-wrap", text.toHtmlEscaped());
}

LineLabel::LineLabel(TextRole role) {
    withRole(this, role);
}

bool LineLabel::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || sizeHint().width() <= width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void LineLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(rect(), int(alignment()),
                            sizeHint().width() <= width() ? text()
                                                          : fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

QBoxLayout* inRow(const std::vector<Part>& parts, int spacing, int margin) {
    return inLine(QBoxLayout::LeftToRight, parts, spacing, margin);
}

QBoxLayout* inColumn(const std::vector<Part>& parts, int spacing, int margin) {
    return inLine(QBoxLayout::TopToBottom, parts, spacing, margin);
}

QWidget* asWidget(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

void clearLayout(QLayout& layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

QFrame* makeCard(const std::vector<Part>& parts) {
    auto* card = new QFrame;
    card->setObjectName("card");
    card->setLayout(inColumn(parts, 5, 10));
    return card;
}

QSplitter* makeSplit(Qt::Orientation orientation, const std::vector<Part>& parts) {
    auto* split = new QSplitter(orientation);
    split->setHandleWidth(8);
    split->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const Part& part : parts) {
        split->addWidget(part.widget);
        sizes << 1000 * part.stretch;
    }
    split->setSizes(sizes);
    return split;
}

QWidget* makeScrolling(QLayout* layout) {
    auto* area = new QScrollArea;
    area->setWidget(asWidget(layout));
    area->widget()->setObjectName("scrolled");
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace coregulon
