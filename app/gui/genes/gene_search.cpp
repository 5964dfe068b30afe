#include "app/gui/genes/gene_search.h"

#include "core/base/text.h"
#include "core/explore/gene_report.h"
#include "widgets/controls/building_blocks.h"
#include "widgets/tables/table_view.h"

#include <QToolTip>

namespace coregulon::gui {

namespace {

constexpr int kIdRole = Qt::UserRole;

} // namespace

GeneSearch::GeneSearch(Document& document) : m_document(document), m_box(makeSearchBox("Find a gene")) {
    setLayout(inRow({m_box}));
    setFocusProxy(m_box);
    m_box->setFixedWidth(230);
    m_box->setMaxLength(1'000'000);
    m_box->setToolTip("Type a gene’s name or id, or paste a list of genes.");
    m_completer.setWidget(m_box);
    m_completer.setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    connect(m_box, &QLineEdit::textEdited, this, &GeneSearch::suggest);
    connect(m_box, &QLineEdit::returnPressed, this, &GeneSearch::submit);
    connect(&m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) {
                finish();
                m_document.focusGene(index.data(kIdRole).toString());
            });
}

/// Unlike clear(), this leaves the box nothing to undo, so that Undo goes to the project again.
void GeneSearch::finish() {
    m_box->setText({});
    m_box->clearFocus();
}

void GeneSearch::suggest(const QString& text) {
    const Dataset& dataset = *m_document.project().data;
    m_suggestions.clear();
    for (const QString& id : searchGenes(dataset, text, 7)) {
        auto* item = new QStandardItem(dataset.labelOf(id) == id ? id : dataset.labelOf(id) + "   " + id);
        item->setData(id, kIdRole);
        m_suggestions.appendRow(item);
    }
    if (m_suggestions.rowCount() > 0)
        m_completer.complete();
    else
        m_completer.popup()->hide();
}

void GeneSearch::submit() {
    const bool takesSuggestion = m_completer.popup()->isVisible() && m_completer.popup()->currentIndex().isValid();
    const QStringList words = m_box->text().split(QRegularExpression(R"([\s,;]+)"), Qt::SkipEmptyParts);
    if (takesSuggestion || words.isEmpty())
        return;
    const Dataset& dataset = *m_document.project().data;
    QStringList found = searchGenes(dataset, m_box->text(), 1);
    QStringList unknown;
    if (found.isEmpty()) {
        for (const QString& word : words) {
            const QList<int> genes = dataset.index.find(word);
            (genes.isEmpty() ? unknown : found) << (genes.isEmpty() ? word : dataset.ids[genes[0]]);
        }
        found.removeDuplicates();
    }
    if (found.isEmpty()) {
        const QString hint = m_document.project().inputs.names
                                 ? " Try its id, or add fuller gene names on the Data page."
                                 : " If your table has ids only, add gene names on the Data page.";
        QToolTip::showText(m_box->mapToGlobal(m_box->rect().bottomLeft()),
                           plainToolTip("No gene is called " + examplesOf(unknown) + '.' + hint), m_box);
        return;
    }
    finish();
    if (found.size() == 1 && unknown.isEmpty())
        m_document.focusGene(found[0]);
    else
        m_document.select({unknown.isEmpty() ? "Your list" : "Your list. Not found: " + examplesOf(unknown), found},
                          Document::Reveal::Yes);
}

} // namespace coregulon::gui
