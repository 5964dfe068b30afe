#pragma once

#include "core/prepare/gene_index.h"

namespace coregulon {

/// How the ids of another file met the genes in hand.
struct IdMatch {
    int listed = 0;
    int matched = 0;
    int matchedLoosely = 0; ///< Of those, the ones that were not spelled exactly alike.
    QStringList unmatched;
    QString problem; ///< Set where so few match that an analysis would be meaningless.

    [[nodiscard]] QString describe(int examples = 3) const;
};

/// The genes in hand, and the file that they come from.
struct GeneSpace {
    const QStringList& ids;
    const QStringList& names; ///< May be empty.
    const GeneIndex& index;
    QString file;
};

struct ResolvedIds {
    IdMatch match;
    std::vector<QList<int>> genes; ///< For each listed id, its places in the space.
};

ResolvedIds resolveIds(const QStringList& listed, const QString& file, const GeneSpace& space);
/// An annotated gene is found by its id, its symbol or a synonym that is its alone.
ResolvedIds resolveIds(const Annotations& annotations, const GeneSpace& space);

} // namespace coregulon
