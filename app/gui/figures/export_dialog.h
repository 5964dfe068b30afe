#pragma once

#include "app/gui/figures/figure_preview.h"
#include "widgets/controls/parameter_form.h"

#include <QCheckBox>
#include <QDialog>

namespace coregulon::gui {

/// The one way out for every figure: a preview, the journal's settings, and a file or the clipboard.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(QWidget* parent, Figure figure, QString caption);

    [[nodiscard]] const PageSettings& page() const { return m_figure.page; }

signals:
    void exported(const QString& message);

private:
    void save();

    Figure m_figure;
    PageSettings m_page; ///< What the form edits.
    QString m_caption;
    FigurePreview* m_preview = new FigurePreview;
    QCheckBox* m_withExtras = new QCheckBox("With source data and a draft legend");
    JobLane m_lane;
};

/// As an image and, for programs that take them, as SVG and PDF. Calls `afterwards` once it is there.
void copyFigure(const Figure& figure, const QString& caption, JobLane& lane, const std::function<void()>& afterwards);

} // namespace coregulon::gui
