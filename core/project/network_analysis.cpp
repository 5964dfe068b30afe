#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/network/confidence.h"
#include "core/network/motif_support.h"
#include "core/project/analyses.h"

namespace coregulon {

namespace {

constexpr int kFewestUsableSamples = 3;

/// Changes from one time to the next mean nothing between unrelated samples.
std::vector<Series> seriesFor(const Profiles& profiles, const NetworkSettings& settings) {
    return settings.discretisation == Discretisation::Differences ? profiles.orderedSeries() : profiles.series;
}

QStringList sampleLabels(const Profiles& profiles, const NetworkSettings& settings) {
    QStringList labels;
    for (const Series& series : seriesFor(profiles, settings))
        labels << series.labels.mid(int(settings.discretisation == Discretisation::Differences));
    return labels;
}

std::vector<int> referenceColumns(const QStringList& labels, const NetworkSettings& settings) {
    const auto squeezed = [](const QString& text) { return text.toLower().remove(' ').remove('_'); };
    std::vector<int> columns;
    for (const QString& wanted : settings.referenceSamples.split(',', Qt::SkipEmptyParts)) {
        const auto found = std::ranges::find(labels, squeezed(wanted), squeezed);
        if (found == labels.end())
            throw InputError(
                QString("%1 names “%2”, which is not among the samples (%3).")
                    .arg(mentionSetting<NetworkSettings>("reference"), wanted.trimmed(), examplesOf(labels, 6)));
        columns.push_back(int(found - labels.begin()));
    }
    return columns;
}

std::vector<LinkedMotif> linkMotifs(const Dataset& data, NetworkAnalysis& analysis) {
    const MotifTable& table = data.motifTable;
    std::vector<LinkedMotif> linked;
    for (int motif = 0; motif < table.motifs.size(); ++motif) {
        LinkedMotif link{data.factorsOfMotif[motif], table.carriers[motif].members(), {}};
        std::erase_if(link.regulators, [&](int gene) { return analysis.input.regulatorIndex(gene) < 0; });
        if (link.regulators.empty())
            continue;
        std::erase_if(link.carriers, [&](int gene) { return !data.isMeasured(gene); });
        analysis.motifCarriers.resize(data.regulators.size(), BitSet(int(analysis.genes.size())));
        for (const int gene : link.carriers) {
            double& bits = link.bits.emplace_back(table.scan ? 0 : kUsualSiteBits);
            for (const Site& site : table.sitesOf(gene))
                bits = std::max(bits, site.family == motif ? double(site.score) / kScorePerBit : 0);
            for (const int regulator : link.regulators)
                analysis.motifCarriers[analysis.input.regulatorIndex(regulator)].insert(gene);
        }
        linked.push_back(std::move(link));
    }
    return linked;
}

} // namespace

NetworkValues networkValuesOf(const Profiles& profiles, const NetworkSettings& settings) {
    Matrix values = profiles.values;
    // The network copes with gaps, so it is not given invented values.
    for (const auto& [gene, point] : profiles.interpolated)
        values(gene, point) = kMissing;
    std::vector<int> columns;
    std::vector<int> lengths;
    for (const Series& series : seriesFor(profiles, settings)) {
        std::ranges::copy(indexRange(series.size(), series.firstPoint), std::back_inserter(columns));
        lengths.push_back(series.size());
    }
    if (int(columns.size()) < values.columns())
        values = values.select(indexRange(values.rows()), columns);

    if (settings.discretisation == Discretisation::Differences)
        return changesOf(values, lengths);
    bool isCentredOnMean = false;
    if (settings.discretisation == Discretisation::Balanced || settings.discretisation == Discretisation::Threshold) {
        const bool areRatios =
            profiles.relativeToControl || profiles.scale == Scale::Ratios || profiles.scale == Scale::LogRatios;
        const std::vector<int> reference = referenceColumns(sampleLabels(profiles, settings), settings);
        isCentredOnMean = reference.empty() && (settings.centring == Centring::GeneMean ||
                                                (settings.centring == Centring::Automatic && !areRatios));
        if (isCentredOnMean || !reference.empty())
            centreRows(values, isCentredOnMean ? indexRange(values.columns()) : reference);
    }
    return {std::move(values), lengths, isCentredOnMean};
}

QStringList NetworkAnalysis::idsOf(const Combination& team) const {
    QStringList ids;
    for (const int gene : team)
        ids << genes[gene];
    return ids;
}

QString obstacleToNetwork(const Dataset& data, const NetworkSettings& settings) {
    if (!data.regulatorMatch)
        return "The network needs a list of the genes that may be regulators.";
    if (!data.regulatorMatch->problem.isEmpty())
        return data.regulatorMatch->problem;
    if (data.regulators.empty())
        return "Nothing can be tested: every regulator was left out when the values were prepared.";
    if (std::ssize(data.regulators) == data.profiles.genes.size() && settings.targets == TargetChoice::Others)
        return "Nothing can be tested: every gene is a regulator. Change " +
               mentionSetting<NetworkSettings>("targets") + '.';
    return sampleLabels(data.profiles, settings).size() < kFewestUsableSamples
               ? "Nothing can be tested. " + doubtAboutNetwork(data, settings)
               : "";
}

QString doubtAboutNetwork(const Dataset& data, const NetworkSettings& settings) {
    const qsizetype samples = sampleLabels(data.profiles, settings).size();
    if (samples >= kMinNetworkSamples)
        return {};
    return QString(
               "With replicates combined there %1, too few for a network: many genes of pure noise would fit exactly. "
               "Pool more series by importing their tables together, for at least %2 samples.")
        .arg((samples == 1 ? "is only " : "are only ") + counted(samples, "sample"),
             QString::number(kMinNetworkSamples));
}

NetworkAnalysis analyseNetwork(const Dataset& data, const NetworkSettings& settings, int seed, JobControl& job) {
    if (const QString obstacle = obstacleToNetwork(data, settings); !obstacle.isEmpty())
        throw InputError(obstacle);
    job.beginPhase("Calling genes up or down");
    const NetworkValues values = networkValuesOf(data.profiles, settings);
    NetworkAnalysis analysis{settings,
                             seed,
                             data.profiles.genes,
                             sampleLabels(data.profiles, settings),
                             {discretise(values.values, values.seriesLengths, settings), data.regulators},
                             {},
                             {}};
    if (const QString doubt = doubtAboutNetwork(data, settings); !doubt.isEmpty())
        analysis.notes << doubt;
    NetworkResult& result = analysis.result = inferNetwork(analysis.input, settings, seed, job);
    const std::vector<LinkedMotif> motifs = linkMotifs(data, analysis);
    if (settings.scoresConfidence) {
        const std::vector<int> targets = targetsOf(analysis.input, settings);
        result.edges = scoreEdges(data.profiles.sampleValues, data.regulators, targets, seed, job);
        addMotifSupport(data.profiles.sampleValues, motifs, targets, result.edges, job);
    }
    addProgramEdges(result.programs, result.edges);
    return analysis;
}

QString describeOutcome(const NetworkAnalysis& analysis) {
    const NetworkResult& result = analysis.result;
    QStringList steps{counted(qint64(analysis.input.regulators.size()), "regulator"),
                      counted(result.frequentSets, "team") + " of them",
                      QString("%1 of %2 with a program")
                          .arg(groupedNumber(qint64(result.programs.size())), counted(result.targets, "target"))};
    if (result.frequentSets == 0)
        return steps.join(" → ") + ". Nothing could be tested: no regulator is up or down often enough. Lower " +
               mentionSetting<NetworkSettings>("min-support") + '.';
    if (result.programs.empty())
        return steps.join(" → ") + ". Nothing could be tested: no team overlaps any target enough. Lower " +
               mentionSetting<NetworkSettings>("min-overlap") + '.';
    steps << (result.permutations > 0 ? groupedNumber(result.significant()) + " significant"
                                      : "significance not tested");
    return steps.join(" → ");
}

} // namespace coregulon
