#pragma once

#include "core/data/sequences.h"
#include "core/io/source.h"

namespace coregulon {

Promoters cutPromoters(const Source& genome, std::span<const GeneModel> genes, const QString& annotationFile,
                       const PromoterSettings& settings, JobControl& job);

/// Puts promoters in order, leaves out the unusable ones with a note, and finds those that are shared.
Promoters assemblePromoters(Origin origin, std::vector<Promoter> promoters, JobControl& job);

} // namespace coregulon
