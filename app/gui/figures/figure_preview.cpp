#include "app/gui/figures/figure_preview.h"

#include "core/base/errors.h"
#include "widgets/figures/figure_files.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace coregulon::gui {

namespace {

constexpr int kBorder = 14;

} // namespace

FigurePreview::FigurePreview() {
    setAccessibleName("Figure");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_delay.setSingleShot(true);
    m_delay.setInterval(40);
    connect(&m_delay, &QTimer::timeout, this, &FigurePreview::render);
}

void FigurePreview::setFigure(const Figure& figure, const QString& caption) {
    if (figure == m_figure && caption == m_caption)
        return;
    m_figure = figure;
    m_caption = caption;
    setTrueSize(m_isTrueSize);
}

QSizeF FigurePreview::trueSize() const {
    return QSizeF(m_figure.page.width, m_figure.page.height) / kMillimetresPerInch * physicalDpiX();
}

void FigurePreview::setTrueSize(bool isTrueSize) {
    m_isTrueSize = isTrueSize;
    setMinimumSize(isTrueSize ? trueSize().toSize() + 2 * QSize(kBorder, kBorder) : QSize(200, 150));
    m_delay.start();
    update();
}

QRectF FigurePreview::pageBox() const {
    const QSizeF page =
        m_isTrueSize ? trueSize() : trueSize().scaled(size() - 2 * QSize(kBorder, kBorder), Qt::KeepAspectRatio);
    return QRect(QPointF((width() - page.width()) / 2, (height() - page.height()) / 2).toPoint(), page.toSize());
}

void FigurePreview::render() {
    try {
        m_problem.clear();
        const double dotsPerInch = pageBox().width() * devicePixelRatio() / m_figure.page.width * kMillimetresPerInch;
        m_lane.start([artwork = drawFigure(m_figure, m_caption, Extras::None).artwork,
                      dotsPerInch](JobControl&) { return artwork.toImage(dotsPerInch); },
                     [this](QImage image) {
                         m_image = std::move(image);
                         update();
                     });
    } catch (const InputError& error) {
        m_problem = error.message();
        m_image = {};
        update();
    }
}

void FigurePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(pageBox().adjusted(-1, -1, 1, 1), Theme::current().outline);
    painter.fillRect(pageBox(), Qt::white);
    painter.drawImage(pageBox(), m_image);
    painter.setPen(Theme::light().problem);
    painter.drawText(pageBox(), Qt::AlignCenter | Qt::TextWordWrap, m_problem);
}

void FigurePreview::resizeEvent(QResizeEvent* /*event*/) {
    m_delay.start();
}

} // namespace coregulon::gui
