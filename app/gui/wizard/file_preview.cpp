#include "app/gui/wizard/file_preview.h"

#include "app/gui/wizard/sources.h"
#include "core/base/errors.h"
#include "core/io/motif_reader.h"

namespace coregulon::gui {

namespace {

std::vector<TextRow> firstLines(const Source& source) {
    std::vector<TextRow> rows;
    JobControl job(1);
    readText(source, job, [&](std::string_view piece) {
        for (const QString& line : toText(piece).split('\n').mid(0, 100))
            rows.push_back({int(rows.size()) + 1, {line.left(200)}});
        return false;
    });
    return rows;
}

} // namespace

ExaminedFile examine(const Source& source, std::optional<FileKind> kind, const ReadOptions& options) {
    ExaminedFile examined{{source, kind.value_or(FileKind::Expression), options}};
    try {
        // A whole chromosome may stand on one line.
        if (isOntology(source) || isMotifLibrary(source) || kindOfSequence(source)) {
            examined.layout.head = firstLines(source);
            examined.file.kind = kind && kind != FileKind::Expression ? *kind : recogniseKind(source);
            return examined;
        }
        // The plain rows come first, so that there is something to see even if the guessing fails.
        examined.layout.format = formatOf(source, options.separator, options.sheet);
        examined.layout.head = readHead(source, examined.layout.format);
        examined.file.kind = kind ? *kind : recogniseKind(source);
        if (examined.file.kind == FileKind::Expression)
            examined.layout = guessLayout(source, options);
    } catch (const InputError& error) {
        examined.problem = error.message();
    }
    return examined;
}

FilePreview::FilePreview() {
    for (int kind = 0; kind < kFileKinds; ++kind)
        m_kind->addItem(nameOf(FileKind(kind)));
    m_kind->setMaxVisibleItems(kFileKinds);
    m_view->setModel(m_model);
    m_view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_view->setSelectionBehavior(QAbstractItemView::SelectColumns);
    m_view->horizontalHeader()->setDefaultSectionSize(7 * fontMetrics().height());
    m_view->horizontalHeader()->setResizeContentsPrecision(20);
    m_correct->setCheckable(true);
    m_role->setPlaceholderText("Select columns first");
    m_corrections = asWidget(inColumn({m_formHolder, makeLabel("Use the selected columns as"), m_role, {}}, 6));
    m_corrections->hide();
    setLayout(inColumn({inRow({makeLabel("This file holds"), m_kind, {}, m_correct}),
                        m_guesses,
                        m_problem,
                        {inRow({{m_view, 1}, m_corrections}, 12), 1}},
                       6));

    connect(m_correct, &QPushButton::toggled, m_corrections, &QWidget::setVisible);
    connect(m_kind, &QComboBox::activated, this,
            [this](int kind) { emit edited({m_file.source, FileKind(kind), {}}); });
    connect(m_role, &QComboBox::activated, this, [this](int role) { assignRole(ColumnRole(role)); });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const int column =
            m_view->selectionModel()->hasSelection() ? m_view->selectionModel()->selection().last().left() : -1;
        m_role->setEnabled(column >= 0);
        m_role->setCurrentIndex(column >= 0 && column < std::ssize(m_roles) ? int(m_roles[column]) : -1);
    });
}

void FilePreview::setFile(const ExaminedFile& examined, bool isSameFile) {
    const bool isExpression = examined.file.kind == FileKind::Expression;
    m_file = examined.file;
    m_roles = examined.layout.roles;
    m_kind->setCurrentIndex(int(m_file.kind));
    m_guesses->setText(!isExpression     ? adviceOn(m_file.kind)
                       : m_roles.empty() ? ""
                                         : examined.layout.describe().join(' '));
    m_problem->setText(examined.problem);
    m_problem->setVisible(!examined.problem.isEmpty());
    m_model->setLayout(examined.layout);
    for (int column = 0; column < std::min(40, m_model->columnCount()); ++column) {
        m_view->resizeColumnToContents(column);
        m_view->setColumnWidth(column, std::min(m_view->columnWidth(column) + 8,
                                                (m_model->columnCount() == 1 ? 40 : 16) * fontMetrics().height()));
    }
    m_correct->setVisible(isExpression && !examined.layout.head.empty());
    if (m_correct->isHidden())
        m_correct->setChecked(false);
    setChoices(m_role, {m_model->nameOf(ColumnRole::Id), m_model->nameOf(ColumnRole::Name),
                        m_model->nameOf(ColumnRole::Sample), m_model->nameOf(ColumnRole::Ignore)});
    m_role->setCurrentIndex(-1);
    m_role->setEnabled(false);
    if (!isSameFile || m_form == nullptr)
        rebuildForm(examined.layout.format);
}

void FilePreview::rebuildForm(const TableFormat& format) {
    const bool isText = format.container == Container::Text;
    Parameters parameters =
        without(m_file.options.parameters(),
                isText ? QStringList{"columns", "sheet"} : QStringList{"columns", "separator", "encoding"});
    if (const auto sheet =
            std::ranges::find(parameters, "sheet", [](const Parameter& each) { return each.description.name; });
        sheet != parameters.end()) {
        sheet->kind = Parameter::Kind::Choice;
        sheet->choices = {{"", "Automatic"}};
        for (const QString& name : format.sheets)
            sheet->choices.push_back({name, name});
        sheet->parse = [this](const QString& name) {
            // Roles chosen for one sheet's columns mean nothing on another.
            m_file.options.roles.clear();
            m_file.options.sheet = name;
            return true;
        };
    }
    clearLayout(*m_formHolder);
    m_formHolder->addWidget(m_form = new ParameterForm(parameters));
    connect(m_form, &ParameterForm::changed, this, [this] { emit edited(m_file); });
}

void FilePreview::assignRole(ColumnRole role) {
    std::map<int, ColumnRole>& roles = m_file.options.roles;
    const bool isUnique = role == ColumnRole::Id || role == ColumnRole::Name;
    if (isUnique)
        std::erase_if(roles, [&](const auto& entry) { return entry.second == role; });
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection())
        for (int column = range.left(); column <= (isUnique ? range.left() : range.right()); ++column)
            roles[column] = role;
    emit edited(m_file);
}

} // namespace coregulon::gui
