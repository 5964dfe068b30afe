#include "core/io/gene_set_writer.h"

#include "core/io/output_files.h"

namespace coregulon {

void writeGmt(const GeneSets& sets, const QString& description, QIODevice& out) {
    for (const GeneSet& set : sets.sets) {
        QStringList cells{set.name, description};
        for (const int member : set.members)
            cells << sets.genes[member];
        out.write(tsvRow(cells));
    }
}

} // namespace coregulon
