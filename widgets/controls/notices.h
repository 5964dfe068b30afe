#pragma once

#include "widgets/controls/building_blocks.h"

#include <functional>

namespace coregulon {

struct Offer {
    QString text;
    std::function<void()> take;
};

/// A message with the things that the user can do about it.
class Notice : public QFrame {
public:
    /// A banner is a strip above a page's contents. A placeholder stands in for them.
    enum class Shape { Banner, Placeholder };

    explicit Notice(Shape shape);
    /// A banner without a message hides.
    void say(const QString& message, const std::vector<Offer>& offers = {}, const QString& title = {});
    [[nodiscard]] QString message() const { return m_message->text(); }

private:
    Shape m_shape;
    QLabel* m_title = makeLabel({}, TextRole::Title);
    QLabel* m_message = makeParagraph();
    QBoxLayout* m_buttons = inRow({});
};

/// Does not block: the box closes and deletes itself.
void showProblem(QWidget* parent, const QString& message);
/// Runs `write` on a file that the user picks, and reports its InputError if it throws one.
void saveAs(QWidget* parent, const QString& suggestedName, const QStringList& filters,
            const std::function<void(const QString&)>& write);
/// Asks for a file name, with the chosen filter's extension added if it has none. Empty if the user cancels.
QString askSavePath(QWidget* parent, const QString& suggestedName, const QStringList& filters);

} // namespace coregulon
