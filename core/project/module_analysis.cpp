#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/project/analyses.h"
#include "core/sequence/families.h"

namespace coregulon {

std::vector<int> genesToSearch(const Dataset& data, const Series& series, const ModuleSettings& settings) {
    const std::vector<int> genes = data.searchableGenes(series);
    return settings.sharedPromoters == SharedPromoters::Exclude ? data.motifTable.withoutSharedPromoters(genes) : genes;
}

QString obstacleInSeries(const Dataset& data, const Series& series, const ModuleSettings& settings) {
    const int needed = settings.wholeSeries ? kMinWindowLength : settings.minWindow;
    if (series.size() < needed)
        return QString("The series “%1” has %2, and a window needs %3. Check the design, or change %4.")
            .arg(series.name, counted(series.size(), "point"), QString::number(needed),
                 mentionSetting<ModuleSettings>("windows"));
    const std::vector<int> genes = genesToSearch(data, series, settings);
    if (genes.size() < size_t(2) * kMinGenes) {
        const auto gapsAt = [&](int point) {
            return std::ranges::count_if(indexRange(data.profiles.values.rows()), [&](int gene) {
                return isMissing(data.profiles.values(gene, series.firstPoint + point));
            });
        };
        const int worst = std::ranges::max(indexRange(series.size()), {}, gapsAt);
        return QString("Only %1 a complete profile in the series “%2”.")
                   .arg(counted(qint64(genes.size()), "gene has", "genes have"), series.name) +
               (gapsAt(worst) > 0
                    ? QString(" Most gaps are in “%1”, which could be left out.").arg(series.labels[worst])
                    : "");
    }
    const auto isFrequent = [&](const BitSet& carriers) {
        return std::ranges::count_if(genes, [&](int gene) { return carriers.contains(gene); }) >= kMinGenes;
    };
    if (!data.motifTable.carriers.empty() && std::ranges::none_of(data.motifTable.carriers, isFrequent))
        return QString("No motif is in %1 or more of the genes of the series “%2”.")
            .arg(QString::number(kMinGenes), series.name);
    return {};
}

SeriesModules gatherSeries(const Dataset& data, const Series& series, const ModuleSettings& settings) {
    SeriesModules part{series, genesToSearch(data, series, settings), {}, {}};
    part.input.profiles = data.profiles.values.select(part.genes, indexRange(series.size(), series.firstPoint));
    part.input.motifs = selectMembers(data.motifTable.carriers, part.genes);
    part.input.clashes = selectClashes(data.motifTable.clashes, part.genes);
    part.input.twins = data.motifTable.twinsAmong(part.genes);
    if (const auto& scan = data.motifTable.scan; scan && scan->isDiscovered()) {
        part.input.triedPerMotif = double(scan->wordsTried) / double(scan->families.size());
        for (const MotifFamily& family : scan->families)
            part.input.motifQ.push_back(family.q);
    }
    return part;
}

QStringList ModuleAnalysis::motifsOf(const Module& module) const {
    QStringList names;
    for (const int motif : module.motifs)
        names << motifs[motif];
    return names;
}

QString ModuleAnalysis::labelOf(const Module& module, const QString& joint) const {
    QStringList names = motifsOf(module);
    std::ranges::transform(names, names.begin(), shortMotifName);
    return names.join(joint);
}

bool ModuleAnalysis::carries(int gene, const Module& module) const {
    return std::ranges::all_of(module.motifs, [&](int motif) { return carriers[motif].contains(gene); }) &&
           generalised(module.motifs).contains(gene);
}

qint64 ModuleAnalysis::moduleCount() const {
    qint64 count = 0;
    for (const SeriesModules& part : series)
        count += qint64(part.result.modules.size());
    return count;
}

QString obstacleToModules(const Dataset& data, const ModuleSettings& settings) {
    if (!data.motifMatch)
        return "Modules need a genome with its annotation, promoter sequences, or a table of which genes have which "
               "motifs.";
    if (!data.motifMatch->problem.isEmpty())
        return data.motifMatch->problem;
    QStringList obstacles;
    for (const Series& series : data.profiles.orderedSeries())
        obstacles << obstacleInSeries(data, series, settings);
    if (!obstacles.contains(""))
        return "Nothing can be tested. " + obstacles.value(0);
    return data.motifTable.motifs.isEmpty() ? "No word in the promoters predicts co-expression better than chance, so "
                                              "there are no motifs to combine. A motif library may still find some."
                                            : "";
}

ModuleAnalysis analyseModules(const Dataset& data, const ModuleSettings& settings, JobControl& job) {
    if (const QString obstacle = obstacleToModules(data, settings); !obstacle.isEmpty())
        throw InputError(obstacle);
    ModuleAnalysis analysis{settings, data.ids, data.motifTable.motifs, data.motifTable.carriers,
                            {},       {},       data.motifTable.clashes};
    job.beginPhase("Estimating the work");
    for (const Series& series : data.profiles.orderedSeries()) {
        if (const QString obstacle = obstacleInSeries(data, series, settings); !obstacle.isEmpty()) {
            analysis.notes << "Not tested: " + obstacle;
            continue;
        }
        // Every series is checked before the first one runs, so that a refusal comes at once.
        requireModuleSearchFits(analysis.series.emplace_back(gatherSeries(data, series, settings)).input, settings);
    }
    for (SeriesModules& part : analysis.series)
        part.result = findModules(part.input, settings, job);
    return analysis;
}

QString describeOutcome(const ModuleAnalysis& analysis) {
    size_t genes = 0;
    qint64 clusters = 0;
    qint64 candidates = 0;
    qint64 withRule = 0;
    for (const SeriesModules& part : analysis.series) {
        genes = std::max(genes, part.genes.size());
        clusters += qint64(part.result.clusters.size());
        candidates += part.result.candidates;
        withRule += part.result.candidatesWithRule;
    }
    const bool isPaper = analysis.settings.preset == Preset::Paper;
    QString funnel = QStringList{counted(qint64(genes), "gene"), counted(clusters, "cluster"),
                                 counted(candidates, "motif combination"),
                                 counted(analysis.moduleCount(), isPaper ? "module" : "significant module")}
                         .join(" → ");
    if (analysis.moduleCount() > 0)
        return funnel;
    if (clusters == 0)
        return funnel +
               QString(". Nothing could be tested: no %1 genes follow one pattern in any window.").arg(kMinGenes);
    return funnel + (withRule == 0 ? ". No combination’s genes gather in any cluster."
                                   : ". Every match was within what chance gives in a search this large.");
}

} // namespace coregulon
