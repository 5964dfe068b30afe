#include "app/gui/window/sidebar.h"

#include "widgets/style/theme.h"

#include <QStyledItemDelegate>

namespace coregulon::gui {

namespace {

constexpr int kMarkRole = Qt::UserRole;

class MarkedItem : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QRect box(option.rect.right() - 20, option.rect.center().y() - 6, 13, 13);
        index.data(kMarkRole).value<QIcon>().paint(painter, box, Qt::AlignCenter, QIcon::Disabled);
    }
};

} // namespace

Sidebar::Sidebar() {
    setAccessibleName("Pages");
    setItemDelegate(new MarkedItem(this));
    setIconSize({24, 16});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(fontMetrics().horizontalAdvance("Windows") + 76);
}

void Sidebar::addPage(const Page& page) {
    m_pages.push_back(&page);
    addItem(new QListWidgetItem(themedIcon(page.title().toLower()), page.title()));
}

void Sidebar::updateMarks() {
    for (int row = 0; row < count(); ++row) {
        const int progress = int(m_pages[row]->progress());
        const QString words = QStringList{"", "Done", "Out of date"}[progress];
        item(row)->setData(kMarkRole, progress == 0 ? QIcon() : themedIcon(QStringList{"", "done", "stale"}[progress]));
        item(row)->setData(Qt::AccessibleDescriptionRole, words);
        item(row)->setToolTip(words);
    }
}

} // namespace coregulon::gui
