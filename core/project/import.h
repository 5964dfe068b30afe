#pragma once

#include "core/data/inputs.h"
#include "core/io/file_kind.h"
#include "core/io/table_layout.h"

namespace coregulon {

struct ImportFile {
    Source source;
    FileKind kind = FileKind::Expression;
    ReadOptions options;            ///< For expression tables.
    bool joinsPresentTable = false; ///< Instead of replacing it.

    bool operator==(const ImportFile&) const = default;
};

/// Reads the files into `inputs`, replacing what it has of their kinds. Several expression tables are joined.
Inputs importFiles(std::span<const ImportFile> files, Inputs inputs, JobControl& job);

/// The same for a genome, its annotation, promoters and a motif library. Nothing is scanned yet.
Inputs importSequences(std::span<const ImportFile> files, Inputs inputs, JobControl& job);

/// The same for the files that need no expression table, only some gene ids to be matched with.
Inputs importBeside(const QStringList& ids, const QStringList& rowNames, std::span<const ImportFile> files,
                    Inputs inputs, JobControl& job);

} // namespace coregulon
