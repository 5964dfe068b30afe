#include "app/gui/genes/site_panel.h"

#include "core/io/output_files.h"
#include "core/sequence/site_tables.h"
#include "widgets/controls/notices.h"

namespace coregulon::gui {

SitePanel::SitePanel() {
    m_export->setToolTip("As BED, or as FASTA with 20 bases on either side, for planning mutations");
    setLayout(inColumn({{m_map, 1}, inRow({{}, m_export})}, 0));
    connect(m_export, &QPushButton::clicked, this, &SitePanel::exportSites, Qt::QueuedConnection);
}

void SitePanel::setView(std::shared_ptr<const Dataset> dataset, const PromoterView& view, const QString& subject) {
    m_data = std::move(dataset);
    m_sites = view.sites;
    m_map->setView(view, m_data->motifTable.scan ? "No sites to show."
                                                 : "Add a genome or promoter sequences to see where the sites are.");
    m_map->setSubject(subject);
    m_export->setVisible(!m_sites.empty());
}

void SitePanel::exportSites() {
    // A job that ends while the dialog is open may replace this panel.
    saveAs(window(), "sites", {"BED (*.bed)", "FASTA (*.fa)"},
           [dataset = m_data, sites = m_sites](const QString& path) {
               const MotifTable& table = dataset->motifTable;
               OutputFiles files;
               (path.endsWith(".bed", Qt::CaseInsensitive) ? writeBed : writeSiteFasta)(*table.promoters, *table.scan,
                                                                                        sites, files.add(path));
               files.commit();
           });
}

} // namespace coregulon::gui
