#include "core/validation/evidence_settings.h"

#include "core/data/limits.h"

namespace coregulon {

Parameters EvidenceSettings::parameters() {
    using enum Parameter::Level;
    return {
        choiceParameter({"genes", "Genes of a module", "Its hits, its matching genes or its generalised genes.", Basic},
                        genes,
                        {{"hits", "With motifs and pattern"},
                         {"matching", "With the motifs"},
                         {"generalised", "With the motifs, measured or not"}}),
        realParameter({"binding-p", "Bound below p", "Where binding comes as a table of p-values.", Basic}, bindingP,
                      1e-12, kLoosestBindingP),
        textParameter(
            {"skip-codes", "GO evidence codes to skip",
             "Such as IEA for computed annotations, or IEP for those that rest on expression. Separate them by commas.",
             Basic},
            skippedCodes),
    };
}

} // namespace coregulon
