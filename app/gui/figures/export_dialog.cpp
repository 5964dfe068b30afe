#include "app/gui/figures/export_dialog.h"

#include "core/base/errors.h"
#include "widgets/controls/notices.h"
#include "widgets/figures/figure_files.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QMimeData>

namespace coregulon::gui {

ExportDialog::ExportDialog(QWidget* parent, Figure figure, QString caption)
    : QDialog(parent), m_figure(std::move(figure)), m_page(m_figure.page), m_caption(std::move(caption)) {
    setWindowTitle("Export figure");
    Parameters parameters = m_page.parameters();
    if (m_figure.panels.size() == 1) {
        parameters = without(parameters, {"letters"});
        parameters.push_back(named(m_figure.panels[0].look.parameters(), "title"));
    }
    auto* form = new ParameterForm(parameters);
    QLabel* problem = makeParagraph({}, TextRole::Problem);
    QPushButton* cancel = makeButton("Cancel");
    QPushButton* copy = makeButton("Copy");
    QPushButton* saveButton = makeButton("Save…", ButtonRole::Primary);
    saveButton->setDefault(true);
    m_withExtras->setChecked(true);
    m_withExtras->setToolTip(
        "Beside the figure, as NAME_data.tsv and NAME_legend.txt. They replace those of an earlier export.");
    QWidget* side = asWidget(inColumn({form, m_withExtras, problem, {}, inRow({{}, cancel, copy, saveButton})}));
    side->setFixedWidth(21 * fontMetrics().height());
    setLayout(inRow({{m_preview, 1}, side}, 8, 14));
    resize(QSize(1080, 620).boundedTo(screen()->availableSize() * 0.92));
    m_preview->setFigure(m_figure, m_caption);

    const auto enable = [=, this] {
        for (QPushButton* button : {copy, saveButton})
            button->setEnabled(form->isValid() && !m_lane.isBusy());
    };
    connect(form, &ParameterForm::changed, this, [=, this] {
        m_figure.setPage(m_page);
        m_page = m_figure.page;
        m_preview->setFigure(m_figure, m_caption);
        enable();
    });
    connect(&m_lane, &JobLane::busyChanged, this, enable);
    connect(&m_lane, &JobLane::failed, problem, &QLabel::setText);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(saveButton, &QPushButton::clicked, this, &ExportDialog::save);
    connect(copy, &QPushButton::clicked, this, [this] {
        copyFigure(m_figure, m_caption, m_lane, [this] {
            emit exported("The figure is on the clipboard");
            accept();
        });
    });
}

void ExportDialog::save() {
    const QString suffix = m_figure.page.suffix();
    saveAs(this, QString(m_figure.name).replace(QRegularExpression(R"([\\/:*?"<>|.])"), " "),
           {suffix.toUpper() + " (*." + suffix + ')'}, [&](const QString& path) {
               // A name that is typed with another format's extension means that format.
               const QString typed = QFileInfo(path).suffix().toLower();
               Figure figure = m_figure;
               named(figure.page.parameters(), "format").parse(typed == "tif" ? "tiff" : typed);
               m_lane.start(
                   [path, drawn = drawFigure(figure, m_caption,
                                             m_withExtras->isChecked() ? Extras::LegendAndData : Extras::None)](
                       JobControl& job) {
                       OutputFiles files;
                       addFigureFiles(drawn, path, files);
                       job.throwIfCancelled();
                       files.commit();
                       return "Saved " + QFileInfo(path).fileName();
                   },
                   [this](const QString& message) {
                       emit exported(message);
                       accept();
                   });
           });
}

void copyFigure(const Figure& figure, const QString& caption, JobLane& lane, const std::function<void()>& afterwards) {
    try {
        lane.start(
            [drawn = drawFigure(figure, caption, Extras::None)](JobControl&) {
                const auto bytesOf = [&](FigureFormat format) {
                    QBuffer buffer;
                    buffer.open(QIODevice::WriteOnly);
                    writeArtwork(drawn.artwork, format, 0, buffer);
                    return buffer.data();
                };
                return std::tuple(drawn.artwork.toImage(drawn.page.dotsPerInch), bytesOf(FigureFormat::Svg),
                                  bytesOf(FigureFormat::Pdf));
            },
            [afterwards](const std::tuple<QImage, QByteArray, QByteArray>& forms) {
                auto* contents = new QMimeData;
                contents->setImageData(std::get<0>(forms));
                contents->setData("image/svg+xml", std::get<1>(forms));
                contents->setData("application/pdf", std::get<2>(forms));
                QApplication::clipboard()->setMimeData(contents);
                afterwards();
            });
    } catch (const InputError& error) {
        emit lane.failed(error.message());
    }
}

} // namespace coregulon::gui
