#include "widgets/style/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace coregulon {

namespace {

class TintedIcon : public QIconEngine {
public:
    explicit TintedIcon(const QString& name) : m_shape(":/icons/" + name + ".png") {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(*this); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        QPixmap tinted = m_shape.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QPainter painter(&tinted);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(tinted.rect(), mode == QIcon::Disabled ? Theme::current().muted : Theme::current().ink);
        return tinted;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QPixmap m_shape;
};

} // namespace

Theme Theme::light() {
    return {0xf3f5f8, 0xffffff, 0x1d232b, 0x5c6673, 0xe0e4ea, 0xc5ccd6, 0x0072b2, 0xdcecf8, 0xfdf1d6, 0xb33c00};
}

Theme Theme::dark() {
    return {0x16191e, 0x20252c, 0xe6e9ee, 0x9ba5b3, 0x313842, 0x49525f, 0x56b4e9, 0x25425a, 0x4a3c1a, 0xff9a62};
}

Theme Theme::current() {
    return QApplication::palette().color(QPalette::Window).lightness() < 128 ? dark() : light();
}

void Theme::apply() const {
    QPalette palette(paper, canvas);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, muted);
    }
    palette.setColor(QPalette::Base, paper);
    palette.setColor(QPalette::AlternateBase, canvas);
    palette.setColor(QPalette::Highlight, selection);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Link, accent);

    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, colour] : {std::pair("@canvas", canvas),
                                       {"@paper", paper},
                                       {"@ink", ink},
                                       {"@muted", muted},
                                       {"@border", border},
                                       {"@outline", outline},
                                       {"@accent", accent},
                                       {"@selection", selection},
                                       {"@notice", notice},
                                       {"@problem", problem}})
        sheet.replace(name, colour.name());
    sheet.replace("@titleSize", QString("%1pt").arg(1.5 * QApplication::font().pointSizeF()));
    // Only Fusion follows a palette in full on every system.
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    qApp->setStyleSheet(sheet);
}

QIcon themedIcon(const QString& name) {
    return QIcon(new TintedIcon(name));
}

} // namespace coregulon
