#pragma once

#include "app/gui/genes/gene_table.h"
#include "widgets/controls/building_blocks.h"
#include "widgets/plots/profile_plot.h"

#include <QStackedWidget>

namespace coregulon::gui {

/// Beside every page: the gene in focus, or the selected genes.
class SidePanel : public QFrame {
public:
    explicit SidePanel(Document& document);

private:
    enum class Subject { Gene, Selection };

    void present(Subject subject, Document::Reveal reveal);
    void refresh();
    void showGene();
    void showSelection();
    [[nodiscard]] const Series& series() const;

    Document& m_document;
    Subject m_subject = Subject::Gene;
    QPushButton* m_back = makeButton("Selected genes", ButtonRole::Link);
    QLabel* m_title = new LineLabel(TextRole::Title);
    QLabel* m_subtitle = makeParagraph({}, TextRole::Muted);
    QComboBox* m_series = makeChoice("Series to plot");
    ProfilePlot* m_plot = new ProfilePlot("Profiles of the selected genes");
    QStackedWidget* m_details = new QStackedWidget;
    QBoxLayout* m_facts = inColumn({}, 4);
    GeneTable* m_genes;
};

} // namespace coregulon::gui
