#pragma once

#include "core/prepare/dataset.h"

namespace coregulon {

struct Logo {
    QString name;
    Matrix frequencies;
};

/// A line of a promoter map. Positions count from the gene's start, so they are negative.
struct PromoterTrack {
    struct Mark {
        int start = 0;
        int length = 0;
        int strand = 1;
        int motif = 0;
        double bits = 0;
    };

    QString label;
    int length = 0;
    std::vector<Mark> marks;
};

struct PromoterView {
    QStringList motifs;
    std::vector<PromoterTrack> tracks;
    std::vector<Site> sites;
};

/// Motifs that the data have no sequence for are passed over.
std::vector<Logo> logosOf(const Dataset& data, const QStringList& motifs);
/// A track for each gene, ordered by where the first motif lies.
PromoterView viewOfGenes(const Dataset& data, const QStringList& ids, const QStringList& motifs);
/// A track for each motif in one gene's promoter.
PromoterView viewOfPromoter(const Dataset& data, const QString& id);

} // namespace coregulon
