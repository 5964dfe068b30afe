#include "core/project/methods_text.h"

#include "core/base/text.h"
#include "core/prepare/design_summary.h"
#include "core/sequence/discovery.h"

namespace coregulon {

namespace {

constexpr auto kWilczynski =
    "Wilczyński B, Hvidsten TR, Kryshtafovych A, Tiuryn J, Komorowski J, Fidelis K (2006). Using local gene "
    "expression similarities to discover regulatory binding site modules. BMC Bioinformatics 7:505.";
constexpr auto kElati =
    "Elati M, Neuvial P, Bolotin-Fukuhara M, Barillot E, Radvanyi F, Rouveirol C (2007). LICORN: learning "
    "cooperative regulation networks from gene expression data. Bioinformatics 23:2407–2414.";
constexpr auto kHochberg =
    "Benjamini Y, Hochberg Y (1995). Controlling the false discovery rate: a practical and powerful approach to "
    "multiple testing. J R Stat Soc B 57:289–300.";
constexpr auto kYekutieli =
    "Benjamini Y, Yekutieli D (2001). The control of the false discovery rate in multiple testing under "
    "dependency. Ann Stat 29:1165–1188.";
constexpr auto kAnders =
    "Anders S, Huber W (2010). Differential expression analysis for sequence count data. Genome Biol 11:R106.";

QString percent(double share) {
    return QString::number(100 * share, 'g', 3) + '%';
}

class MethodsWriter {
public:
    explicit MethodsWriter(const Project& project) : m_project(project), m_inputs(project.inputs) {}

    QString write() {
        if ((m_project.modules && m_project.modulesInputChanged) ||
            (m_project.network && m_project.networkInputChanged))
            m_sentences << "[Do not use this yet: the data have changed since the analyses ran. Run them again.]";
        m_sentences << QString("%1 were analysed with Coregulon " COREGULON_VERSION " (random seed %2).")
                           .arg(m_inputs.simulated ? "Simulated data" : "Data")
                           .arg(m_project.network ? m_project.network->seed : m_project.seed);
        describePreparation();
        if (m_inputs.scan)
            describeSequence(*m_inputs.promoters, *m_inputs.scan);
        else if (m_inputs.motifs)
            m_sentences << QString("The promoter occurrences of %1 were taken from %2.")
                               .arg(counted(std::ssize(m_inputs.motifs->sets), "motif"), m_inputs.motifs->origin.file);
        if (m_project.modules)
            describeModules(*m_project.modules);
        if (m_project.modules && m_inputs.evidence.hasSource())
            describeEvidence();
        if (m_project.network)
            describeNetwork(*m_project.network);
        m_references.sort();
        return m_sentences.join(' ') + '\n' +
               (m_references.isEmpty() ? "" : "\nReferences\n" + m_references.join('\n') + '\n');
    }

private:
    void describePreparation() {
        const Profiles& profiles = m_project.data->profiles;
        const PreparationSettings& settings = m_project.preparation;
        const ExpressionTable& table = *m_inputs.expression;
        m_sentences << QString("The expression table (%1; %2, %3) %4.")
                           .arg(table.origin.file, counted(table.ids.size(), "row"),
                                counted(table.samples.size(), "sample"),
                                settings.asIs
                                    ? "was used unchanged, as one series"
                                    : "held " + nameOf(profiles.scale) + " for " + describeDesign(m_inputs.design));
        if (const qint64 dropped = std::ranges::count(m_inputs.design.samples, false, &SamplePlace::included);
            dropped > 0 && !settings.asIs)
            m_sentences << counted(dropped, "sample was", "samples were") + " left out.";
        m_sentences << profiles.steps;
        if (profiles.steps.join(' ').contains("Anders"))
            m_references << kAnders;
        if (!profiles.interpolated.empty())
            m_sentences << counted(std::ssize(profiles.interpolated), "single missing value was",
                                   "single missing values were") +
                               " interpolated.";
        m_sentences << counted(profiles.genes.size(), "gene") + " remained.";
    }

    void describeSequence(const Promoters& promoters, const MotifScan& scan) {
        if (const auto& cut = promoters.cutWith)
            m_sentences << QString("Promoters were the %1 bp upstream of the %2%3, in %4.")
                               .arg(groupedNumber(cut->length),
                                    cut->end == PromoterEnd::StartCodon
                                        ? "start codon"
                                        : "transcript start or, lacking one, the start codon",
                                    cut->stopsAtNeighbour ? ", as far as the neighbouring gene" : "",
                                    promoters.origin.file);
        else
            m_sentences << "Promoter sequences were taken from " + promoters.origin.file + '.';
        if (scan.isDiscovered()) {
            m_sentences << QString("All %1 words of %2 bp were tested for predicting local co-expression; the %3 with "
                                   "q ≤ 0.05 were merged into %4, and later tests allowed for this selection.")
                               .arg(groupedNumber(scan.wordsTried), QString::number(kWordLength),
                                    groupedNumber(std::ssize(scan.words)), counted(std::ssize(scan.families), "motif"));
        } else if (!scan.families.empty()) {
            const bool hasMatrices =
                std::ranges::any_of(scan.families, [](const MotifFamily& family) { return !family.members[0].isWord; });
            m_sentences << QString("Both strands were scanned for the motifs of %1 (%2), giving %3.")
                               .arg(scan.library,
                                    hasMatrices ? QString("log-odds against the promoters’ composition, p ≤ %1, with a "
                                                          "common motif limited to its best %2 of promoters")
                                                      .arg(exactNumber(scan.settings.siteP),
                                                           percent(scan.settings.largestShare))
                                                : "exact matches",
                                    scan.settings.mergesFamilies
                                        ? counted(std::ssize(scan.families), "family", "families") +
                                              " of near-identical motifs"
                                        : counted(std::ssize(scan.families), "motif"));
        }
    }

    void describeModules(const ModuleAnalysis& analysis) {
        const ModuleSettings& settings = analysis.settings;
        QStringList thresholds;
        std::ranges::transform(settings.thresholds, std::back_inserter(thresholds), exactNumber);
        QStringList sizes;
        qint64 candidates = 0;
        for (const SeriesModules& part : analysis.series) {
            sizes << counted(std::ssize(part.genes), "gene") + analysis.whereIs(part);
            candidates += part.result.candidates;
        }
        m_sentences
            << QString("Following Wilczyński et al. (2006), %1 were clustered %2 at Pearson correlations above %3, and "
                       "%4 of up to %5 were tested against every cluster (hypergeometric test, at least %6 genes).")
                   .arg(joinInWords(sizes),
                        settings.wholeSeries ? "over the whole series"
                                             : QString("in every window of %1 to %2 consecutive points")
                                                   .arg(settings.minWindow)
                                                   .arg(settings.maxWindow),
                        joinInWords(thresholds), counted(candidates, "combination"),
                        counted(settings.maxMotifs, "motif"), QString::number(kMinGenes));
        if (m_inputs.scan)
            m_sentences
                << QString(
                       "The motifs of a combination had to lie on separate sites, and genes that share a promoter %1.")
                       .arg(settings.sharedPromoters == SharedPromoters::Exclude ? "were excluded"
                                                                                 : "were counted once");
        m_references << kWilczynski;
        if (settings.preset == Preset::Paper) {
            m_sentences << "Rules that held for two thirds of their genes were kept without correction for multiple "
                           "testing, giving " +
                               counted(analysis.moduleCount(), "module") + '.';
            return;
        }
        m_sentences
            << QString("P-values were corrected for all clusters by a union bound, and each motif had to add to the "
                       "others in a conditional test; %1 a false discovery rate of 5% (Benjamini and Hochberg 1995).")
                   .arg(counted(analysis.moduleCount(), "module") + " passed");
        m_references << kHochberg;
    }

    void describeEvidence() {
        const EvidenceInputs& evidence = m_inputs.evidence;
        const EvidenceSettings& settings = m_project.evidenceSettings;
        QStringList sources;
        if (evidence.binding) {
            const bool hasP =
                std::ranges::any_of(evidence.binding->sets, [](const GeneSet& set) { return !set.p.empty(); });
            sources << "binding data (" + evidence.binding->origin.file +
                           (hasP ? ", p < " + exactNumber(settings.bindingP) : "") + ')';
        }
        if (evidence.annotations)
            sources << "Gene Ontology terms (" + evidence.annotations->origin.file +
                           (evidence.slim ? ", narrowed to " + evidence.slim->origin.file : "") +
                           (settings.skippedCodes.isEmpty() ? "" : ", without " + settings.skippedCodes) + ')';
        for (const auto& sets : evidence.otherSets)
            sources << "the gene sets of " + sets->origin.file;
        m_sentences << QString("The %1 each module were tested for enrichment in %2 (hypergeometric test, "
                               "Bonferroni-corrected p < 0.01), none of which entered the search.")
                           .arg(QStringList{"genes that followed", "measured genes that carried",
                                            "genes that carried"}[int(settings.genes)],
                                joinInWords(sources));
    }

    [[nodiscard]] QString describeStates(const NetworkSettings& settings) const {
        if (settings.discretisation == Discretisation::None)
            return "the values were taken as states";
        if (settings.discretisation == Discretisation::Differences)
            return "changes between consecutive points were cut into three states at their tertiles";
        const QString baseline =
            !settings.referenceSamples.isEmpty() ? ", relative to " + settings.referenceSamples + ','
            : !m_project.networkInputChanged && networkValuesOf(m_project.data->profiles, settings).isCentredOnMean
                ? ", centred on each gene’s mean,"
                : "";
        return "values" + baseline + " were cut into three states at " +
               (settings.discretisation == Discretisation::Threshold ? "±" + exactNumber(settings.cut)
                                                                     : "their tertiles");
    }

    void describeNetwork(const NetworkAnalysis& analysis) {
        const NetworkSettings& settings = analysis.settings;
        const NetworkResult& result = analysis.result;
        m_sentences
            << QString("For the network (LICORN; Elati et al. 2007), %1 in %2, and each of %3 was given its best "
                       "program of up to %4 and as many inhibitors from %5 (minimum support %6, minimum overlap %7).")
                   .arg(describeStates(settings), counted(analysis.samples.size(), "sample"),
                        counted(result.targets, "target"), counted(settings.maxSetSize, "activator"),
                        counted(std::ssize(analysis.input.regulators), "regulator"), percent(settings.minSupport),
                        percent(settings.minOverlap));
        m_references << kElati;
        if (result.permutations > 0) {
            m_sentences << QString("Tested against %1%2 %3 of their states, %4 significant at a false discovery rate "
                                   "of 5% (Benjamini and Yekutieli 2001).")
                               .arg(settings.permutations ? "" : "up to ", groupedNumber(result.permutations),
                                    settings.nullModel == NullModel::Ordered
                                        ? "autocorrelation-preserving rearrangements"
                                        : "permutations",
                                    counted(result.significant(), "target was", "targets were"));
            m_references << kYekutieli;
        }
        if (settings.scoresConfidence)
            m_sentences
                << QString(
                       "Edges were ranked by randomised forward regression on half-samples of the continuous values%1.")
                       .arg(analysis.motifCarriers.empty()
                                ? ""
                                : ", combined with the regulator’s motif in the target’s promoter");
        if (const auto& validation = analysis.crossValidation)
            m_sentences << QString("Prediction was assessed by tenfold cross-validation on %1.")
                               .arg(validation->folds == Folds::Blocks ? "blocks of consecutive samples"
                                                                       : "random folds");
    }

    const Project& m_project;
    const Inputs& m_inputs;
    QStringList m_sentences;
    QStringList m_references;
};

} // namespace

QString methodsText(const Project& project) {
    return MethodsWriter(project).write();
}

QStringList methodReferences() {
    return {kWilczynski, kElati};
}

} // namespace coregulon
