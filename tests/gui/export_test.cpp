#include "core/io/xlsx_writer.h"
#include "core/project/methods_text.h"
#include "core/project/project_file.h"
#include "tests/driver/driver.h"
#include "tests/support/suite.h"
#include "widgets/figures/figure_files.h"
#include "widgets/figures/standard_figures.h"

#include <clocale>

#define NEEDS_OUTSIDE_TOOLS()                                                                                          \
    if (QStandardPaths::findExecutable("pdfinfo").isEmpty() ||                                                         \
        QStandardPaths::findExecutable("rsvg-convert").isEmpty())                                                      \
    QSKIP("This needs poppler, librsvg, libtiff's tools and openpyxl.")

namespace coregulon::tests {

/// What is exported, as other programs read it.
class ExportTest : public QObject {
    Q_OBJECT

    Scratch m_out;
    JobControl m_job;
    FigureSources m_example;
    Figure m_figure;

    static QString outputOf(const QString& program, const QStringList& arguments) {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        process.waitForFinished(120'000);
        return process.readAll();
    }

    static QString readWorkbook(const QString& path, const QString& expression) {
        return outputOf("/usr/bin/python3",
                        {"-c",
                         "import openpyxl, sys; book = openpyxl.load_workbook(sys.argv[1], read_only=True); print(" +
                             expression + ')',
                         path})
            .trimmed();
    }

    static double numberAfter(const QString& text, const QString& pattern) {
        return QRegularExpression(pattern + "([\\d.]+)").match(text).captured(1).toDouble();
    }

    QString write(FigureFormat format) {
        m_figure.page.format = format;
        const QString path = m_out.filePath("figure." + m_figure.page.suffix());
        OutputFiles files;
        addFigureFiles(drawFigure(m_figure, {}, Extras::LegendAndData), path, files);
        files.commit();
        return path;
    }

    /// From 0 to 255, over cells of about a millimetre.
    static double differenceOf(const QImage& first, const QImage& second) {
        const auto coarse = [](const QImage& image) {
            QImage flat(image.size(), QImage::Format_RGB32);
            flat.fill(Qt::white);
            QPainter(&flat).drawImage(0, 0, image);
            return flat.scaled(120, 100, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .convertToFormat(QImage::Format_RGB888);
        };
        const QImage left = coarse(first);
        const QImage right = coarse(second);
        return std::transform_reduce(left.bits(), left.bits() + left.sizeInBytes(), right.bits(), 0.0, std::plus(),
                                     [](int a, int b) { return std::abs(a - b); }) /
               double(left.sizeInBytes());
    }

    static QStringList faultsOf(const FigureSources& sources) {
        QStringList faults;
        for (int journal = 0; journal <= int(Journal::Slide); ++journal) {
            PageSettings page;
            page.follow(Journal(journal));
            for (const Figure& figure : allFigures(sources, page)) {
                const Artwork artwork = drawFigure(figure, captionOf(sources.project), Extras::None).artwork;
                std::vector<std::pair<QString, QPolygonF>> texts;
                const QString where = QString("%1, preset %2: ").arg(figure.name).arg(journal);
                for (const Artwork::Mark& mark : artwork.marks) {
                    const auto* text = std::get_if<Artwork::Text>(&mark.what);
                    if (text == nullptr)
                        continue;
                    const QPolygonF outline = text->outline();
                    const QRectF room = mark.clip.value_or(QRectF({}, artwork.size)).adjusted(-2, -2, 2, 2);
                    if (text->text.endsWith(u'…') || !room.contains(outline.boundingRect()) ||
                        text->size != qRound(4 * page.textPoints))
                        faults << where + text->text + " is cut off";
                    for (const auto& [other, otherOutline] : texts)
                        if (outline.intersects(otherOutline))
                            faults << where + text->text + " meets " + other;
                    texts.emplace_back(text->text, outline);
                }
            }
        }
        return faults;
    }

private slots:
    void initTestCase() {
        Project project = exampleProject();
        project.crossValidateNetwork(Folds::Blocks, m_job);
        m_example = gatherFigureSources(project, m_job);
        m_figure = overviewFigure(m_example, {});
        m_figure.panels[0].look.title = "Δσ54 <b>&";
    }

    void noTextOverlapsOrIsCutOff() {
        QVERIFY(allFigures(m_example, {}).size() >= 12);
        QCOMPARE(faultsOf(m_example).join('\n'), "");
    }

    void norOnTheYeastData() {
        NEEDS_REAL_DATA();
        const std::vector<ImportFile> sequence{realFile("yeast/genome.fa.gz", FileKind::Genome),
                                               realFile("yeast/genes.gtf.gz", FileKind::GeneModels),
                                               realFile("motifs/jaspar2024_fungi.transfac", FileKind::Library),
                                               realFile("clean/regulators.txt", FileKind::Regulators),
                                               realFile("evidence/harbison2004_p005.txt.gz", FileKind::Binding),
                                               realFile("clean/cho_log2.tsv")};
        Project project = projectOf(sequence);
        project.networkSettings.permutations = 0;
        project.runModules(m_job);
        project.runNetwork(m_job);
        QCOMPARE(faultsOf(gatherFigureSources(project, m_job)).join('\n'), "");
    }

    void pdfHasTrueSizesAndEmbeddedText() {
        NEEDS_OUTSIDE_TOOLS();
        const QString pdf = write(FigureFormat::Pdf);
        const QString info = outputOf("pdfinfo", {pdf});
        QVERIFY(std::abs(numberAfter(info, "Page size:\\s+") / 72 * 25.4 - 183) < 0.3);
        QVERIFY(std::abs(numberAfter(info, "Page size:.* x ") / 72 * 25.4 - m_figure.page.height) < 0.3);
        const QString fonts = outputOf("pdffonts", {pdf});
        VERIFY_CONTAINS(fonts, QRegularExpression("LiberationSans-Bold .* yes +\\w+ +yes"));
        QVERIFY(!fonts.contains(QRegularExpression("H +no ")));
        VERIFY_CONTAINS(outputOf("pdftotext", {pdf, "-"}), "Δσ54 <b>&");
        const QString layout = outputOf("pdftohtml", {"-xml", "-stdout", "-i", "-zoom", "3", pdf});
        QCOMPARE(layout.count("<fontspec"), layout.count("size=\"21\""));
        QVERIFY(!contentsOf(pdf).contains("DCTDecode"));
    }

    void heatMapsAreLossless() {
        NEEDS_OUTSIDE_TOOLS();
        const std::vector<Figure> figures = allFigures(m_example, {});
        const Figure overview =
            std::exchange(m_figure, *std::ranges::find(figures, "Regulator activity", &Figure::name));
        const QString images = outputOf("pdfimages", {"-list", write(FigureFormat::Pdf)});
        m_figure = overview;
        VERIFY_CONTAINS(images, QRegularExpression("rgb +3 +8 +image"));
    }

    void rastersHaveTheirResolution() {
        m_figure.page.dotsPerInch = 300;
        for (const FigureFormat format : {FigureFormat::Png, FigureFormat::Tiff}) {
            const QImage image(write(format));
            QCOMPARE(image.width(), 2161);
            QCOMPARE(qRound(image.dotsPerMeterX() * 0.0254), 300);
            QVERIFY(!image.hasAlphaChannel());
        }
        NEEDS_OUTSIDE_TOOLS();
        const QString tags = outputOf("tiffinfo", {m_out.filePath("figure.tiff")});
        VERIFY_CONTAINS(tags, "Scheme: LZW");
        VERIFY_CONTAINS(tags, "Samples/Pixel: 3");
    }

    void allFormatsLookAlike() {
        NEEDS_OUTSIDE_TOOLS();
        const QImage png(write(FigureFormat::Png));
        QCOMPARE(
            outputOf("pdftoppm", {"-r", "300", "-png", "-singlefile", write(FigureFormat::Pdf), m_out.filePath("pdf")}),
            "");
        QCOMPARE(outputOf("rsvg-convert",
                          {"-d", "300", "-p", "300", write(FigureFormat::Svg), "-o", m_out.filePath("svg.png")}),
                 "");
        for (const char* other : {"pdf.png", "svg.png"}) {
            const QImage image(m_out.filePath(other));
            QVERIFY(std::abs(image.width() - png.width()) < 4);
            QVERIFY2(differenceOf(image, png) < 2, qPrintable(QString::number(differenceOf(image, png))));
            QVERIFY(differenceOf(image.mirrored(), png) > 10);
        }
        const QString svg = contentsOf(m_out.filePath("figure.svg"));
        VERIFY_CONTAINS(svg.right(svg.size() - svg.indexOf("</style>")), ">Δσ54 &lt;b&gt;&amp;</text>");
        QCOMPARE(svg.count("<text"), svg.count("font-size=\"7\""));
        QVERIFY(svg.contains("@font-face") && svg.contains("clip-path"));
    }

    void aWorkbookKeepsTextAndNumbersApart() {
        const QByteArray locale = std::setlocale(LC_NUMERIC, nullptr);
        std::ignore = std::setlocale(LC_NUMERIC, "de_DE.UTF-8");
        OutputFiles files;
        writeWorkbook(
            files.add(m_out.filePath("book.xlsx")),
            [](const TableSink& tables) {
                tables("genes")({"a", "b", "c", numeric("p"), numeric("q"), numeric("r"), "list"})(
                    {"SEPT2", "=1+1", "2310009E13", "1.5e-12", "1e-400", "NaN", QString("YAL001C,").repeated(5000)});
            },
            m_job);
        files.commit();
        std::ignore = std::setlocale(LC_NUMERIC, locale.constData());
        QVERIFY(contentsOf(m_out.filePath("book.xlsx")).startsWith("PK"));
        NEEDS_OUTSIDE_TOOLS();
        QCOMPARE(
            readWorkbook(m_out.filePath("book.xlsx"), "[(c.value, c.data_type) for c in book['genes'][2][:6]], "
                                                      "sum(len(c.value) for c in book['genes'][2][6:])"),
            "[('SEPT2', 's'), ('=1+1', 's'), ('2310009E13', 's'), (1.5e-12, 'n'), ('1e-400', 's'), (None, 'n')] 40000");
    }

    void theCommandLineWritesEverything() {
        Project project = m_example.project;
        project.figures = {m_figure};
        project.figures[0].name = "../Mine";
        saveProject(project, m_out.filePath("p.coregulon"));
        const QDir folder(m_out.filePath("all"));
        const QStringList command{
            "export", m_out.filePath("p.coregulon"), "--preset", "nature-1", "--format", "svg", "--out", folder.path()};
        QCOMPARE(runCli(command).exitCode, 0);
        for (const QString name :
             {"window", "module-map", "venn", "predictive-strength", "network", "co-regulators", "cross-validation"}) {
            VERIFY_CONTAINS(contentsOf(folder.filePath(name + ".svg")).left(300), "width=\"89mm\"");
            QVERIFY(recordsIn(folder.filePath(name + "_data.tsv")).size() > 10);
            VERIFY_CONTAINS(contentsOf(folder.filePath(name + "_legend.txt")), "Simulated data.");
        }
        QVERIFY(folder.exists("mine.svg"));
        const QString report = contentsOf(folder.filePath("report.html"));
        QVERIFY(report.count("<svg") >= 13 && !report.contains("<b>") &&
                !report.contains(QRegularExpression("(src|href)=\"(?!data:)")));

        const QByteArray before = contentsOf(folder.filePath("window.svg"));
        QVERIFY(QFile::remove(folder.filePath("report.html")) && folder.mkdir("report.html"));
        const CliRun failed = runCli(command + QStringList{"--text-size", "9"});
        VERIFY_CONTAINS(failed.messages, "report.html: the file cannot be written");
        QVERIFY(failed.exitCode == 2 && contentsOf(folder.filePath("window.svg")) == before);
        NEEDS_OUTSIDE_TOOLS();
        VERIFY_CONTAINS(readWorkbook(folder.filePath("results.xlsx"), "book.sheetnames"),
                        "'modules', 'rules', 'enrichment', 'strength', 'programs', 'edges', 'crossvalidation'");
    }

    void methodsTellWhatWasRun() {
        Project project = m_example.project;
        project.moduleSettings.maxMotifs = 2;
        const QString text = methodsText(project);
        for (const char* part : {"Simulated data were analysed", COREGULON_VERSION, "random seed 1", "3,000 genes",
                                 "up to 3 motifs", "tenfold", "Elati M"})
            VERIFY_CONTAINS(text, part);
        project.network.reset();
        QVERIFY(!methodsText(project).contains("LICORN"));
        project.modulesInputChanged = true;
        QVERIFY(methodsText(project).startsWith("[Do not use"));
    }

    /// The file was saved by version 0.2.0, and must never be made again.
    void formatTwoStillOpens() {
        const Project project = loadProject(fixture("format2.coregulon"), m_job);
        QVERIFY(!project.inputs.scan->sites.empty() && !project.modulesOutOfDate() && project.figures.size() >= 8);
        for (const Figure& figure : project.figures)
            QVERIFY(drawFigure(figure, {}, Extras::LegendAndData).sourceData[0].tsv.count('\n') > 1);
    }

    /// The file was saved by version 0.3.0, and must never be made again.
    void formatThreeStillOpens() {
        QString legends;
        for (const Figure& figure : loadProject(fixture("format3.coregulon"), m_job).figures)
            legends += drawFigure(figure, {}, Extras::LegendAndData).legend;
        VERIFY_CONTAINS(legends, "most confident regulators");
    }

    void aDamagedPanelIsRefused() {
        Random random(1);
        int refused = 0;
        for (const Figure& whole : allFigures(m_example, {})) {
            for (int round = 0; round < 12; ++round) {
                Figure figure{{}, {}, {whole.panels[0]}};
                QByteArray plain = qUncompress(figure.panels[0].contents);
                plain[random.below(std::min(int(plain.size()), round % 2 == 0 ? 600 : 1 << 30))] =
                    char(random.below(256));
                figure.panels[0].contents = qCompress(plain, 1);
                refused += int(refusalOf([&] { drawFigure(figure, {}, Extras::LegendAndData); }).contains("damaged"));
            }
        }
        QVERIFY(refused > 0);
    }
};

REGISTER_SUITE(ExportTest)

} // namespace coregulon::tests

#include "export_test.moc"
