#pragma once

#include "app/gui/document/job_lane.h"
#include "core/project/figure.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

namespace coregulon::gui {

/// A figure as it will be exported, on a page that fits the widget or has its true size.
class FigurePreview : public QWidget {
    Q_OBJECT

public:
    FigurePreview();

    void setFigure(const Figure& figure, const QString& caption);
    void setTrueSize(bool isTrueSize);

    /// In pixels.
    [[nodiscard]] QRectF pageBox() const;

protected:
    [[nodiscard]] const Figure& figure() const { return m_figure; }

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QSizeF trueSize() const;
    void render();

    Figure m_figure;
    QString m_caption;
    bool m_isTrueSize = false;
    QImage m_image;
    QString m_problem;
    QTimer m_delay;
    JobLane m_lane;
};

} // namespace coregulon::gui
