#include "core/sequence/starter_library.h"

#include "core/io/motif_reader.h"

#include <QFile>

namespace coregulon {

MotifLibrary starterLibrary() {
    QFile file(":/starter_motifs.tsv");
    std::ignore = file.open(QIODevice::ReadOnly);
    JobControl job(1);
    MotifLibrary library = readMotifs(Source::ofText(file.readAll()), job);
    library.origin.file = "the fungal starter library";
    return library;
}

} // namespace coregulon
