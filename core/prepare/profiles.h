#pragma once

#include "core/base/job_control.h"
#include "core/data/inputs.h"
#include "core/prepare/preparation_settings.h"

namespace coregulon {

/// A run of points: a time course, or samples in the order of the file.
struct Series {
    QString name;
    int firstPoint = 0;
    bool timed = false;
    QString unit;
    std::vector<double> times; ///< 1, 2, 3 … where there are no times.
    QStringList labels;

    [[nodiscard]] int size() const { return int(times.size()); }
    /// "from 10 to 40 min"
    [[nodiscard]] QString span(int first, int last) const;
    /// "10–40 min"
    [[nodiscard]] QString shortSpan(int first, int last) const;
    bool operator==(const Series&) const = default;
};

enum class Exclusion { NoValues, FewReads, NoChange, RepeatedDate };

struct LeftOutGene {
    QString id;
    QString name;
    Exclusion reason = Exclusion::NoValues;
};

struct PreparedSample {
    int column = 0; ///< In the table as read.
    int point = 0;
    int replicate = 1;
};

/// The expression table, ready for analysis. Genes are in the order of their ids.
struct Profiles {
    Scale scale = Scale::LogRatios; ///< Of the values as read.
    bool relativeToControl = false;
    QStringList genes;
    QStringList names;
    std::vector<Series> series;
    Matrix values;                       ///< By gene and point, with replicates combined.
    std::vector<PreparedSample> samples; ///< In the order of their points.
    Matrix sampleValues;
    std::vector<std::pair<int, int>> interpolated; ///< Gene and point, in order.
    std::vector<LeftOutGene> leftOut;
    QStringList notes;
    QStringList steps; ///< What was done to the values, as a paper would say it.

    /// Time courses if there are any, and otherwise the samples in file order.
    [[nodiscard]] std::vector<Series> orderedSeries() const;
    /// Every series end to end, as one.
    [[nodiscard]] Series allPoints() const;
    [[nodiscard]] std::vector<int> completeGenes(const Series& within) const;
    /// The gene's replicates at one point.
    [[nodiscard]] std::span<const double> replicatesAt(int gene, int point) const;
};

Profiles prepareProfiles(const Inputs& inputs, const PreparationSettings& settings, JobControl& job);

/// A sentence for the user who looks the gene up.
QString explain(Exclusion reason, const PreparationSettings& settings);

} // namespace coregulon
