#include "app/gui/start/start_page.h"

#include "widgets/style/theme.h"

namespace coregulon::gui {

namespace {

class IconView : public QWidget {
public:
    IconView(QIcon icon, int side) : m_icon(std::move(icon)) { setFixedSize(side, side); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        m_icon.paint(&painter, rect());
    }

private:
    QIcon m_icon;
};

QPushButton* makeTile(const QString& icon, const QString& title, const QString& text) {
    QPushButton* tile = makeButton({}, ButtonRole::Tile);
    tile->setAccessibleName(title);
    tile->setAccessibleDescription(text);
    QLabel* explanation = makeParagraph(text, TextRole::Muted);
    explanation->setAttribute(Qt::WA_TransparentForMouseEvents);
    tile->setLayout(
        inColumn({new IconView(themedIcon(icon), 26), makeLabel(title, TextRole::Heading), explanation, {}}, 8, 16));
    const int line = tile->fontMetrics().height();
    tile->setMinimumSize(11 * line, 4 * line + 78);
    tile->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return tile;
}

} // namespace

StartPage::StartPage(Workbench& workbench, ProjectActions& actions) : Page("Start", workbench), m_actions(actions) {
    QPushButton* import =
        makeTile("import", "Import my data", "Your expression table as it is: Excel, CSV, GEO or read counts.");
    QPushButton* example =
        makeTile("example", "Open the example", "A simulated organism, already analysed, to look around in.");
    QPushButton* open = makeTile("open", "Open a project", "Go on with a project that you or a colleague saved.");
    connect(import, &QPushButton::clicked, &actions, &ProjectActions::importAsNewProject);
    connect(example, &QPushButton::clicked, &actions, &ProjectActions::openExample);
    connect(open, &QPushButton::clicked, &actions, &ProjectActions::chooseAndOpen);
    QBoxLayout* masthead =
        inRow({new IconView(QIcon(":/icons/coregulon.png"), 56),
               {inColumn({makeLabel("Coregulon", TextRole::Title),
                          makeParagraph("Which transcription factors act together, on which genes, and when.",
                                        TextRole::Muted)},
                         2),
                1}},
              14);
    QBoxLayout* body =
        inColumn({{},
                  masthead,
                  inRow({import, example, open}, 12),
                  makeParagraph("You can also drop files anywhere on this window. Your data stay on this computer.",
                                TextRole::Muted),
                  inColumn({m_recentHeading, m_recent}, 4),
                  {},
                  {}},
                 20);
    QWidget* middle = asWidget(body);
    middle->setMaximumWidth(48 * fontMetrics().height());
    setContents(inRow({{}, {middle, 20}, {}}));
    showContents();
    connect(&document(), &Document::saved, this, &StartPage::refresh);
}

void StartPage::refresh() {
    clearLayout(*m_recent);
    const QStringList paths = Workbench::recentProjects().mid(0, 5);
    m_recentHeading->setVisible(!paths.isEmpty());
    for (const QString& path : paths) {
        QPushButton* link = makeButton(QFileInfo(path).completeBaseName().left(60), ButtonRole::Link);
        connect(link, &QPushButton::clicked, this, [this, path] { m_actions.open(path); });
        auto* folder = new LineLabel(TextRole::Muted);
        folder->setText(QDir::toNativeSeparators(QFileInfo(path).path()));
        folder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_recent->addWidget(asWidget(inRow({link, {folder, 1}})));
    }
}

} // namespace coregulon::gui
