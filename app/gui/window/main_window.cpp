#include "app/gui/window/main_window.h"

#include "app/gui/data/data_page.h"
#include "app/gui/evidence/evidence_page.h"
#include "app/gui/figures/figures_page.h"
#include "app/gui/genes/gene_search.h"
#include "app/gui/genes/side_panel.h"
#include "app/gui/network/network_page.h"
#include "app/gui/page/job_bar.h"
#include "app/gui/rules/rules_page.h"
#include "app/gui/start/start_page.h"
#include "app/gui/window/appearance.h"
#include "app/gui/window/help.h"
#include "app/gui/window/sidebar.h"
#include "app/gui/windows/windows_page.h"
#include "app/gui/wizard/sources.h"
#include "core/project/project_file.h"

#include <QMenuBar>
#include <QSettings>
#include <QStatusBar>

namespace coregulon::gui {

namespace {

constexpr auto kGeometryKey = "geometry";

} // namespace

MainWindow::MainWindow() {
    applyAppearance();
    Document& document = m_workbench.document();
    m_sidebar = new Sidebar;
    m_search = new GeneSearch(document);
    addPages();
    addFileMenu();
    addOtherMenus();

    auto* side = new QFrame;
    side->setObjectName("sidebar");
    side->setLayout(inColumn({m_sidebar}, 0, 8));
    QBoxLayout* middle = inColumn(
        {inRow({m_heading, inColumn({{}, m_simulated, {}}), {}, m_search}, 12), m_recoveryOffer, {m_pages, 1}}, 8, 12);
    middle->setContentsMargins(12, 8, 12, 10);
    setCentralWidget(asWidget(inRow({side, {middle, 1}, new SidePanel(document)}, 0)));
    auto* jobs = new JobBar(m_workbench.lanes());
    statusBar()->addWidget(jobs, 1);
    statusBar()->setSizeGripEnabled(false);
    setAcceptDrops(true);
    qApp->installEventFilter(this);

    connect(&m_workbench, &Workbench::finished, jobs, &JobBar::setMessage);
    connect(&m_workbench, &Workbench::failed, this, [this](const QString& message) { showProblem(this, message); });
    connect(&document, &Document::projectChanged, this, &MainWindow::updateHeader);
    connect(&document, &Document::projectChanged, jobs, [jobs] { jobs->setMessage({}); });
    connect(&document, &Document::saved, this, &MainWindow::updateHeader);
    connect(&document, &Document::replaced, this, [this] {
        const Project& project = m_workbench.project();
        showPage(project.modules ? "Rules" : project.network ? "Network" : project.data ? "Data" : "Start");

        offerRecovery();
    });
    connect(&m_workbench, &Workbench::pageWanted, this, &MainWindow::showPage);
    showPage("Start");
    offerRecovery();
    resize(QSize(1400, 860).boundedTo(screen()->availableSize() * 0.95));
    restoreGeometry(QSettings().value(kGeometryKey).toByteArray());
}

MainWindow::~MainWindow() {
    // Pages and dialogs refer to the workbench, which would otherwise go before them.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
    delete statusBar();
}

void MainWindow::addPages() {
    for (Page* page :
         std::vector<Page*>{new StartPage(m_workbench, m_actions), new DataPage(m_workbench),
                            new WindowsPage(m_workbench), new RulesPage(m_workbench), new EvidencePage(m_workbench),
                            new NetworkPage(m_workbench), new FiguresPage(m_workbench, m_figures)}) {
        m_pages->addWidget(page);
        m_sidebar->addPage(*page);
    }
    connect(m_sidebar, &QListWidget::currentRowChanged, this, [this](int row) {
        m_pages->setCurrentIndex(row);
        updateHeader();
    });
}

void MainWindow::showPage(const QString& title) {
    m_sidebar->setCurrentItem(m_sidebar->findItems(title, Qt::MatchExactly).value(0));
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu("&File");
    menu->addAction("&New project from my data…", QKeySequence::New, &m_actions, &ProjectActions::importAsNewProject);
    menu->addAction("&Open project…", QKeySequence::Open, &m_actions, &ProjectActions::chooseAndOpen);
    QMenu* recent = menu->addMenu("Open &recent");
    menu->addAction("Open the e&xample", &m_actions, &ProjectActions::openExample);
    menu->addSeparator();
    menu->addAction("&Add files…", QKeySequence("Ctrl+I"), this, [this] { m_actions.import({}); });
    const std::array needData{
        menu->addAction("Samples and &preparation…", &m_actions, &ProjectActions::editPreparation),
        menu->addSeparator(), menu->addAction("&Save", QKeySequence::Save, this, [this] { m_actions.save(false); }),
        menu->addAction("Save as…", QKeySequence("Ctrl+Shift+S"), this, [this] { m_actions.save(true); }),
        menu->addAction("&Export everything…", QKeySequence("Ctrl+E"), &m_figures, &FigureActions::exportEverything)};
    menu->addSeparator();
    menu->addAction("&Quit", QKeySequence::Quit, this, &QWidget::close)->setMenuRole(QAction::QuitRole);

    const auto enable = [this, needData] {
        for (QAction* action : needData)
            action->setEnabled(!m_workbench.document().isEmpty());
    };
    connect(&m_workbench.document(), &Document::projectChanged, this, enable);
    enable();
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : Workbench::recentProjects())
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                              [this, path] { m_actions.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
}

void MainWindow::addOtherMenus() {
    Document* document = &m_workbench.document();
    QMenu* edit = menuBar()->addMenu("&Edit");
    QAction* undo = edit->addAction("&Undo", QKeySequence::Undo, document, &Document::undo);
    QAction* redo = edit->addAction("&Redo", document, &Document::redo);
    redo->setShortcuts(QKeySequence::Redo);
    const auto name = [document, undo, redo] {
        undo->setText(("&Undo " + document->undoAction().replace('&', "&&")).trimmed());
        undo->setEnabled(!document->undoAction().isEmpty());
        redo->setText(("&Redo " + document->redoAction().replace('&', "&&")).trimmed());
        redo->setEnabled(!document->redoAction().isEmpty());
    };
    connect(document, &Document::projectChanged, this, name);
    name();
    edit->addSeparator();
    edit->addAction("&Paste data…", QKeySequence::Paste, this,
                    [this] { m_actions.import(sourcesIn(QApplication::clipboard()->mimeData())); });
    edit->addAction("&Find a gene", QKeySequence::Find, this, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });

    QMenu* view = menuBar()->addMenu("&View");
    for (int row = 0; row < m_sidebar->count(); ++row)
        view->addAction(m_sidebar->item(row)->text(), QKeySequence(QString("Ctrl+%1").arg(row + 1)), this,
                        [this, row] { m_sidebar->setCurrentRow(row); });
    view->addSeparator();
    addAppearanceMenu(*view);
#ifdef Q_OS_MACOS
    QMenu* windows = menuBar()->addMenu("Window");
    windows->addAction("Minimize", QKeySequence("Ctrl+M"), this, &QWidget::showMinimized);
    windows->addAction("Close", QKeySequence::Close, this, &QWidget::close);
#endif
    addHelpActions(*menuBar()->addMenu("&Help"), *this);
}

void MainWindow::updateHeader() {
    const Document& document = m_workbench.document();
    const bool isStart = m_pages->currentIndex() == 0;
    m_heading->setText(isStart ? "" : m_pages->currentWidget()->accessibleName());
    m_simulated->setVisible(!isStart && document.project().inputs.simulated);
    m_search->setVisible(!document.isEmpty());
    m_sidebar->updateMarks();
    setWindowTitle(document.isEmpty() ? "Coregulon[*]" : document.title().replace("[*]", "[*][*]") + "[*] – Coregulon");
    setWindowModified(document.isModified());
}

void MainWindow::offerRecovery() {
    const QFileInfo leftover = m_workbench.recovery().leftovers().value(0);
    const QString path = leftover.filePath();
    if (path.isEmpty()) {
        m_recoveryOffer->say({});
        return;
    }
    const auto discard = [this, path] {
        QFile::remove(path);
        offerRecovery();
    };
    m_recoveryOffer->say(
        "Coregulon closed unexpectedly. Your unsaved work from " +
            QLocale().toString(leftover.lastModified(), QLocale::ShortFormat) + " was kept.",
        {{"Restore it", [this, path] { m_actions.afterSaving([this, path] { m_workbench.restore(path); }); }},
         {"Discard it", discard}});
}

void MainWindow::openPaths(const QStringList& paths) {
    if (const auto project = std::ranges::find_if(paths, isProjectFile); project != paths.end()) {
        m_actions.open(*project);
    } else if (!paths.isEmpty()) {
        std::vector<Source> sources(paths.size());
        std::ranges::transform(paths, sources.begin(), Source::ofFile);
        m_actions.import(sources);
    }
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    // The Finder does not pass a document as an argument.
    if (event->type() != QEvent::FileOpen)
        return QMainWindow::eventFilter(watched, event);
    openPaths({static_cast<QFileOpenEvent*>(event)->file()});
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue(kGeometryKey, saveGeometry());
    if (m_mayClose || !m_workbench.document().isModified())
        return;
    event->ignore();
    m_actions.afterSaving([this] {
        m_mayClose = true;
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    acceptSources(*event);
}

void MainWindow::dropEvent(QDropEvent* event) {
    const std::vector<Source> sources = sourcesIn(event->mimeData());
    acceptSources(*event);
    // Later, so that the program that the files came from is not kept waiting.
    QTimer::singleShot(0, this, [this, sources] {
        if (sources.size() == 1 && isProjectFile(sources[0].path))
            m_actions.open(sources[0].path);
        else
            m_actions.import(sources);
    });
}

} // namespace coregulon::gui
