#include "app/gui/wizard/files_step.h"

#include "app/gui/wizard/sources.h"

namespace coregulon::gui {

FilesStep::FilesStep(ImportDraft& draft)
    : WizardStep("Files", "Which files do you have?", draft), m_withTables(draft.base.inputs) {
    QPushButton* choose = makeButton("Choose files…");
    QPushButton* paste = makeButton("Paste");
    paste->setToolTip("A table or a list of genes that you copied");
    paste->setShortcut(QKeySequence::Paste);
    m_list->setAccessibleName("Files to import");
    m_list->setObjectName("files");
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_right->addWidget(makeScrolling(inColumn({m_advice, {}}, 0, 8)));
    m_right->addWidget(m_preview);
    QWidget* left = makeCard({choose, inRow({paste, m_remove}), {m_list, 1}, m_fateQuestion, m_fate, m_stillWanted});
    left->setFixedWidth(14 * fontMetrics().height());
    setLayout(inRow({left, {makeCard({m_right}), 1}}));

    connect(choose, &QPushButton::clicked, this, [this] { add(chooseSources(this)); });
    connect(paste, &QPushButton::clicked, this, [this] { add(sourcesIn(QApplication::clipboard()->mimeData())); });
    m_fate->setPlaceholderText("Choose…");
    m_fate->setCurrentIndex(-1);
    connect(m_fate, &QComboBox::activated, this, &WizardStep::changed);
    connect(m_remove, &QPushButton::clicked, this, &FilesStep::removeCurrent);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) { showFiles(row); });
    connect(m_preview, &FilePreview::edited, this, &FilesStep::reexamine);
    for (JobLane* lane : {&m_addLane, &m_editLane})
        connect(lane, &JobLane::busyChanged, this, &WizardStep::changed);
    showAdvice({});
    showFiles(-1);
}

void FilesStep::showAdvice(std::optional<FileKind> wanted) {
    clearLayout(*m_advice);
    m_advice->addWidget(
        makeParagraph("Choose your files as they are, or drop them here. Each one’s kind is recognised."));
    using enum FileKind;
    std::vector kinds{wanted.value_or(Expression)};
    if (kinds[0] == Expression)
        kinds.insert(kinds.end(), {SampleSheet, Genome, Library, Regulators, Names, Binding, Annotations});
    else if (kinds[0] == Motifs)
        kinds = {Genome, Promoters, Library, Motifs};
    else if (kinds[0] == Annotations)
        kinds.push_back(Ontology);
    for (const FileKind kind : kinds) {
        m_advice->addSpacing(12);
        m_advice->addWidget(makeLabel(nameOf(kind), TextRole::Heading));
        m_advice->addWidget(makeParagraph(adviceOn(kind), TextRole::Muted));
    }
}

void FilesStep::add(const std::vector<Source>& sources, std::optional<FileKind> wanted) {
    if (wanted) {
        m_wanted = wanted;
        showAdvice(wanted);
    }
    for (const Source& source : sources)
        if (std::ranges::count(m_arriving, source) +
                std::ranges::count(m_files, source, [](const ExaminedFile& each) { return each.file.source; }) ==
            0)
            m_arriving.push_back(source);
    if (m_arriving.empty())
        return;
    // One file, brought on being asked for motifs or a list, is taken to be just that.
    const std::optional<FileKind> kind =
        m_arriving.size() == 1 && m_wanted != FileKind::Expression && m_wanted != FileKind::Annotations ? m_wanted
                                                                                                        : std::nullopt;
    m_wanted.reset();
    m_addLane.start(
        [arriving = m_arriving, kind](JobControl&) {
            std::vector<ExaminedFile> examined(arriving.size());
            std::ranges::transform(arriving, examined.begin(), [&](const Source& source) {
                ExaminedFile file = examine(source, {}, {});
                return kind && !(kind == FileKind::Motifs && isAboutSequence(file.file.kind))
                           ? examine(source, kind, {})
                           : file;
            });
            return examined;
        },
        [this](const std::vector<ExaminedFile>& examined) {
            m_arriving.clear();
            const int first = int(m_files.size());
            m_files.insert(m_files.end(), examined.begin(), examined.end());
            const auto mostUrgent = std::ranges::min_element(examined, {}, [](const ExaminedFile& each) {
                return std::pair(each.problem.isEmpty(), each.file.kind);
            });
            showFiles(first + int(mostUrgent - examined.begin()));
        });
}

void FilesStep::reexamine(const ImportFile& file) {
    m_editLane.start([file](JobControl&) { return examine(file.source, file.kind, file.options); },
                     [this](const ExaminedFile& examined) {
                         const auto found = std::ranges::find(
                             m_files, examined.file.source, [](const ExaminedFile& each) { return each.file.source; });
                         if (found == m_files.end())
                             return;
                         const bool isSameKind = std::exchange(*found, examined).file.kind == examined.file.kind;
                         showFiles(m_list->currentRow(), isSameKind);
                     });
}

void FilesStep::removeCurrent() {
    const int row = m_list->currentRow();
    m_files.erase(m_files.begin() + row);
    showFiles(std::min(row, int(m_files.size()) - 1));
}

void FilesStep::showFiles(int current, bool isSameFile) {
    const QSignalBlocker quiet(m_list);
    while (m_list->count() != std::ssize(m_files))
        m_list->count() < std::ssize(m_files) ? m_list->addItem(QString()) : delete m_list->takeItem(0);
    for (int row = 0; row < m_list->count(); ++row) {
        const ExaminedFile& each = m_files[row];
        m_list->item(row)->setText(each.file.source.name() + '\n' +
                                   (each.problem.isEmpty() ? "✓ " + nameOf(each.file.kind) : "✕ Cannot be read"));
    }
    m_list->setCurrentRow(current);
    m_remove->setEnabled(current >= 0);
    m_right->setCurrentIndex(int(current >= 0));
    if (current >= 0)
        m_preview->setFile(m_files[current], isSameFile);

    const auto has = [&](FileKind kind) {
        return std::ranges::count(m_files, kind, [](const ExaminedFile& each) { return each.file.kind; }) > 0;
    };
    const Inputs kept = has(FileKind::Expression) && draft().base.inputs.simulated ? Inputs() : draft().base.inputs;
    const bool meetsTable = has(FileKind::Expression) && kept.expression;
    m_fateQuestion->setText(meetsTable ? "The project already has " + kept.expression->origin.file + '.' : "");
    m_fateQuestion->setVisible(meetsTable);
    m_fate->setVisible(meetsTable);
    QStringList hints;
    if (!has(FileKind::Expression) && !kept.expression)
        hints << "An expression table is still needed.";
    if (has(FileKind::Genome) && !has(FileKind::GeneModels))
        hints << "The genome needs its annotation, as GFF3 or GTF.";
    else if (!has(FileKind::Motifs) && !has(FileKind::Genome) && !has(FileKind::Promoters) && !kept.motifs)
        hints << "Add a genome, promoters or a motif table to get rules.";
    if (!has(FileKind::Regulators) && !kept.regulators)
        hints << "Add regulators to get a network.";
    m_stillWanted->setText(m_files.empty() ? "" : hints.join(' '));
    draft().reviewsExpression =
        draft().isEditing || !kept.expression || has(FileKind::Expression) || has(FileKind::SampleSheet);
    emit changed();
}

std::vector<ImportFile> FilesStep::files(bool tables) const {
    std::vector<ImportFile> chosen;
    for (const ExaminedFile& each : m_files)
        if ((each.file.kind == FileKind::Expression) == tables)
            chosen.push_back(
                {each.file.source, each.file.kind, each.file.options, tables && m_fate->currentIndex() == 1});
    return chosen;
}

bool FilesStep::isComplete() const {
    const bool allRead = !m_addLane.isBusy() && !m_editLane.isBusy() &&
                         std::ranges::all_of(m_files, &QString::isEmpty, &ExaminedFile::problem);
    return allRead && (m_fate->isHidden() || m_fate->currentIndex() >= 0) && (draft().isEditing || !m_files.empty()) &&
           (draft().base.data || !files(true).empty());
}

void FilesStep::leave(const std::function<void()>& proceed) {
    const std::vector<ImportFile> tables = files(true);
    const std::vector<ImportFile> others = files(false);
    if (tables == m_readTables && others == draft().otherFiles) {
        proceed();
        return;
    }
    const bool keepsTables = tables == m_readTables;
    Inputs start = keepsTables ? m_withTables : draft().base.inputs;
    if (keepsTables)
        start.design = draft().inputs.design;
    draft().lane.start(
        [=](JobControl& job) {
            const Inputs withTables = keepsTables ? start : importFiles(tables, start, job);
            return std::pair(withTables, importFiles(others, withTables, job));
        },
        [=, this](const std::pair<Inputs, Inputs>& read) {
            m_readTables = tables;
            draft().otherFiles = others;
            std::tie(m_withTables, draft().inputs) = read;
            if (!keepsTables)
                draft().preparation = tables.empty() ? draft().base.preparation : PreparationSettings();
            proceed();
        });
}

} // namespace coregulon::gui
