#include "core/data/sequence_settings.h"

#include "core/data/limits.h"

namespace coregulon {

Parameters PromoterSettings::parameters() {
    using enum Parameter::Level;
    return {
        integerParameter({"promoter-length", "Promoter length (bases)",
                          "How much sequence to take upstream of each gene in a genome.", Basic},
                         length, 20, kMaxPromoterLength),
        choiceParameter({"promoter-end", "Upstream of",
                         "Where a promoter ends. A gene that lacks the one is measured from the other."},
                        end, {{"transcript", "The transcript start"}, {"codon", "The start codon"}}),
        switchParameter({"stop-at-neighbour", "Stop at the neighbouring gene",
                         "Shortens each promoter to the stretch between its gene and the next."},
                        stopsAtNeighbour),
    };
}

Parameters ScanSettings::parameters() {
    using enum Parameter::Level;
    return {
        choiceParameter({"motifs-from", "Motifs come from",
                         "With no library of your own, “auto” discovers words and “library” takes the fungal "
                         "starter library.",
                         Basic},
                        source,
                        {{"auto", "My library, or else discovered words"},
                         {"library", "My library, or else the fungal starter"},
                         {"words", "Discovered words"}}),
        realParameter({"largest-share", "Share of promoters per motif, at most",
                       "A commoner motif keeps only the promoters with its best sites, and a very short one those with "
                       "the most. IUPAC words keep all.",
                       Basic},
                      largestShare, 0.001, 1),
        realParameter({"site-p", "Chance of a site, at most",
                       "How often random sequence of the promoters’ composition may score as a site, per position "
                       "and strand."},
                      siteP, 1e-9, 0.01),
        switchParameter({"families", "Merge near-identical motifs",
                         "Motifs that find the same sites become one family, named after its members."},
                        mergesFamilies),
    };
}

} // namespace coregulon
