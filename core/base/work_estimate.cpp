#include "core/base/work_estimate.h"

#include "core/base/errors.h"

namespace coregulon {

void WorkEstimate::requireFit(const QString& remedy) const {
    // Fixed limits, so that what runs on one computer is not refused on the next.
    constexpr double kMostBytes = 3e9;
    constexpr double kMostCoreHours = 8;
    const auto rounded = [](double value) { return QString::number(value, 'f', value < 10 ? 1 : 0); };
    if (bytes > kMostBytes)
        throw InputError(QString("This search would need about %1 GB of memory, and the limit is %2 GB. %3")
                             .arg(rounded(bytes / 1e9), QString::number(kMostBytes / 1e9), remedy));
    if (coreSeconds > kMostCoreHours * 3600)
        throw InputError(QString("This search would take about %1 processor hours, and the limit is %2. %3")
                             .arg(rounded(coreSeconds / 3600), QString::number(kMostCoreHours), remedy));
}

} // namespace coregulon
