#include "app/gui/wizard/sources.h"

#include <QFileDialog>
#include <QSettings>

namespace coregulon::gui {

std::vector<Source> sourcesIn(const QMimeData* data) {
    std::vector<Source> sources;
    if (data == nullptr)
        return sources;
    for (const QUrl& url : data->urls())
        if (url.isLocalFile())
            sources.push_back(Source::ofFile(url.toLocalFile()));
    if (sources.empty() && !data->text().trimmed().isEmpty())
        sources.push_back(Source::ofText(data->text()));
    return sources;
}

void acceptSources(QDropEvent& event) {
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(!sourcesIn(event.mimeData()).empty());
}

std::vector<Source> chooseSources(QWidget* parent) {
    constexpr auto kFolderKey = "dataFolder";
    std::vector<Source> sources;
    for (const QString& path :
         QFileDialog::getOpenFileNames(parent, "Choose files", QSettings().value(kFolderKey).toString())) {
        sources.push_back(Source::ofFile(path));
        QSettings().setValue(kFolderKey, QFileInfo(path).path());
    }
    return sources;
}

QString nameOf(FileKind kind) {
    return QStringList{"Expression",
                       "Sample sheet",
                       "Motifs",
                       "Regulators",
                       "Gene names",
                       "Genome",
                       "Genome annotation",
                       "Promoter sequences",
                       "Motif library",
                       "Motifs’ factors",
                       "Binding",
                       "GO annotations",
                       "Ontology",
                       "GO slim",
                       "Other gene sets",
                       "Known regulation",
                       "Protein interactions",
                       "Another method’s groups"}[int(kind)];
}

QString adviceOn(FileKind kind) {
    switch (kind) {
    case FileKind::Expression:
        return "A row for each gene and a column for each sample: Excel, CSV, text, GEO or read counts. Several tables "
               "are joined by gene id. This is the only file that you must have.";
    case FileKind::SampleSheet:
        return "Series, time and replicate for each sample, if the column headers do not say.";
    case FileKind::Motifs:
        return "For rules, in place of sequence: a ready table of which genes have which motif, such as FIMO writes.";
    case FileKind::Genome:
        return "For rules: your organism’s genome as FASTA, with its GFF3 or GTF annotation. Take both from one "
               "source, such as Ensembl or NCBI.";
    case FileKind::GeneModels:
        return "Where the genes are, and what they are called. With the genome beside it, it gives the promoters.";
    case FileKind::Promoters:
        return "For rules, in place of a genome: a FASTA record for each gene, named by its id and ending where the "
               "gene starts.";
    case FileKind::Library:
        return "Known motifs, from JASPAR for example, as MEME, JASPAR, TRANSFAC or IUPAC words. Without a library, "
               "motifs are discovered in your data.";
    case FileKind::MotifLinks:
        return "For the network, where motifs are not named after their factors: rows of a motif and its gene.";
    case FileKind::Regulators:
        return "For the network: a list of transcription factors. Without one, the Network page proposes some from the "
               "motifs, GO or the annotation.";
    case FileKind::Names:
        return "To see CLN2 for YPL256C, and to match files that use different ids: a GFF3 or GTF file from Ensembl or "
               "NCBI, or two columns.";
    case FileKind::Binding:
        return "As evidence: which factors bind which genes, from ChIP or the literature. Lists, a 0/1 matrix or a "
               "table of p-values.";
    case FileKind::Annotations:
        return "As evidence: your organism’s GAF file from the GO Consortium, or rows of a gene and GO ids. Add the "
               "ontology with it.";
    case FileKind::Ontology:
        return "go-basic.obo from the GO Consortium. It names the terms, and lets an annotation count towards broader "
               "ones.";
    case FileKind::Slim:
        return "A few broad GO terms to test in place of all, as an OBO file or a list. It needs the full ontology "
               "beside it.";
    case FileKind::OtherSets:
        return "As evidence: pathways, complexes or any other sets of genes, as GMT or lists.";
    case FileKind::Known:
        return "To check the network: documented pairs of a regulator and its target, as from YEASTRACT, RegulonDB or "
               "TRRUST.";
    case FileKind::Interactions:
        return "To check cooperating regulators: a BioGRID or STRING file, or two columns.";
    case FileKind::Rivals:
        return "Clusters or modules from another program, as GMT or lists, to be judged beside yours.";
    }
    return {};
}

} // namespace coregulon::gui
