#pragma once

#include <QString>

namespace coregulon::tests {

/// A simulated file of human size, written beside the build the first time that it is asked for:
/// - tissues.tsv, 20,000 genes in 1,000 samples, with regulators.txt (1,600) and known.gmt;
/// - course.tsv, 60,000 genes at 12 times in triplicate, with motifs.gmt (800) and binding.gmt.
QString humanData(const QString& name);

} // namespace coregulon::tests
