#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>

/// Small makers of the widgets that pages are put together from. Text is always plain, so that a gene called <b>
/// shows as it is.
namespace coregulon {

enum class TextRole { Body, Title, Heading, Muted, Problem, Badge };
enum class ButtonRole { Plain, Primary, Link, Tile, Icon };

QLabel* makeLabel(const QString& text = {}, TextRole role = TextRole::Body);
/// One line, cut short where room is scarce.
QLabel* makeHeading(const QString& text);
/// Wraps, and can be selected and copied.
QLabel* makeParagraph(const QString& text = {}, TextRole role = TextRole::Body);
QPushButton* makeButton(const QString& text, ButtonRole role = ButtonRole::Plain);
QComboBox* makeChoice(const QString& accessibleName, const QStringList& items = {});
/// Sets the items without a signal, and keeps the chosen one if it is still among them.
void setChoices(QComboBox* choice, const QStringList& items);
QString plainToolTip(const QString& text);

/// One line that is cut short with "…" where room is scarce, and then shows in full as a tooltip.
class LineLabel : public QLabel {
public:
    explicit LineLabel(TextRole role = TextRole::Body);
    [[nodiscard]] QSize minimumSizeHint() const override { return {20, QLabel::minimumSizeHint().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// A widget or a layout with its share of spare room or, made from nothing, empty room that stretches.
struct Part {
    Part() = default;
    Part(QWidget* child, int share = 0) : widget(child), stretch(share) {}
    Part(QLayout* child, int share = 0) : layout(child), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
};

QBoxLayout* inRow(const std::vector<Part>& parts, int spacing = 8, int margin = 0);
QBoxLayout* inColumn(const std::vector<Part>& parts, int spacing = 8, int margin = 0);
QWidget* asWidget(QLayout* layout);
/// Its widgets are deleted later, so one of them may be the caller.
void clearLayout(QLayout& layout);
QFrame* makeCard(const std::vector<Part>& parts);
/// Widgets that share their room in the given proportions, until the user drags the gap between them.
QSplitter* makeSplit(Qt::Orientation orientation, const std::vector<Part>& parts);
QWidget* makeScrolling(QLayout* layout);

} // namespace coregulon
