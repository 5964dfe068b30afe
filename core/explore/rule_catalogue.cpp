#include "core/explore/rule_catalogue.h"

#include "core/explore/profile_summary.h"
#include "core/project/rule_genes.h"
#include "core/project/rule_text.h"

#include <QRegularExpression>

namespace coregulon {

RuleCatalogue::RuleCatalogue(std::shared_ptr<const ModuleAnalysis> analysis, int series,
                             std::shared_ptr<const Dataset> data)
    : m_analysis(std::move(analysis)), m_part(&m_analysis->series[series]), m_data(std::move(data)),
      m_alphabeticalRank(moduleCount()) {
    const std::vector<Module>& modules = m_part->result.modules;
    for (int number = 0; number < moduleCount(); ++number)
        m_items.push_back({number, &modules[number].best});
    for (int number = 0; number < moduleCount(); ++number) {
        m_firstRules.push_back(int(m_items.size()));
        for (const Rule& each : modules[number].rules)
            m_items.push_back({number, &each});
    }
    m_firstRules.push_back(int(m_items.size()));

    std::vector<int> order = indexRange(moduleCount());
    std::ranges::sort(order, {}, [&](int number) -> const Combination& { return modules[number].motifs; });
    for (int rank = 0; rank < moduleCount(); ++rank)
        m_alphabeticalRank[order[rank]] = rank;
    for (int gene = 0; gene < m_analysis->genes.size(); ++gene)
        m_geneOfId.insert(m_analysis->genes[gene], gene);
}

double RuleCatalogue::alphabeticalKey(int item) const {
    return m_alphabeticalRank[moduleNumber(item)] + double(cluster(item).window.start) / m_part->series.size();
}

QString RuleCatalogue::pattern(int item) const {
    return describePattern(*m_analysis, *m_part, cluster(item), *m_data);
}

QString RuleCatalogue::shortPattern(int item) const {
    const Cluster& its = cluster(item);
    return QString("%1 %2 like %3")
        .arg(verbOf(trendOf(*m_part, its)), m_part->series.shortSpan(its.window.start, its.window.last()),
             m_data->labelOf(idOf(its.representative)));
}

QString RuleCatalogue::sentence(int item) const {
    return describeRule(*m_analysis, *m_part, module(item), rule(item), *m_data);
}

RuleGenes RuleCatalogue::genes(int item) const {
    RuleGenes found{m_part->input.matching(module(item).motifs), ClusterMembers(*m_part).of(rule(item).cluster), {}};
    found.hits = found.matching & found.cluster;
    return found;
}

QStringList RuleCatalogue::idsOf(const BitSet& genes) const {
    return coregulon::idsOf(*m_analysis, *m_part, genes);
}

int RuleCatalogue::rowOf(const QString& id) const {
    return positionIn(m_part->genes, m_geneOfId.value(id, -1));
}

std::vector<ModuleStep> RuleCatalogue::steps(int moduleNumber) const {
    const Module& whole = module(moduleNumber);
    const std::vector<double> mean =
        meanProfile(m_part->input.profiles, m_part->input.matching(whole.motifs).members());
    std::vector<ModuleStep> all(mean.size() - 1);
    const auto cover = [&](const Rule& each) {
        const Window window = m_part->result.clusters[each.cluster].window;
        for (int step = window.start; step < window.last(); ++step)
            all[step] = {mean[step + 1] - mean[step],
                         std::max(all[step].strength, whole.best.logP < 0 ? each.logP / whole.best.logP : 1)};
    };
    cover(whole.best);
    std::ranges::for_each(whole.rules, cover);
    double steepest = std::numeric_limits<double>::min();
    for (const ModuleStep& step : all)
        steepest = std::max(steepest, std::abs(step.change));
    for (ModuleStep& step : all)
        step.change /= steepest;
    return all;
}

void RuleCatalogue::requireWord(const QString& word, std::vector<char>& passes) const {
    std::vector<char> isNamed;
    for (const QString& motif : m_analysis->motifs)
        isNamed.push_back(char(motif.contains(word, Qt::CaseInsensitive)));
    const QString id = m_data->ids.value(m_data->index.find(word).value(0, -1), word);
    const int gene = m_geneOfId.value(id, -1);
    const int row = rowOf(id);
    const std::vector<Module>& modules = m_part->result.modules;
    enum class Match : char { None, Motif, Gene };
    std::vector<Match> matches;
    for (const Module& each : modules) {
        const bool carries = gene >= 0 && m_analysis->carries(gene, each);
        const bool hasMotif = std::ranges::any_of(each.motifs, [&](int motif) { return isNamed[motif] != 0; });
        matches.push_back(hasMotif ? Match::Motif : carries ? Match::Gene : Match::None);
    }
    for (int item = 0; item < int(passes.size()); ++item) {
        const Match match = matches[moduleNumber(item)];
        // A gene without a profile is predicted to follow every rule whose motifs it has.
        if (match == Match::None ||
            (match == Match::Gene && row >= 0 && !isInCluster(m_part->input.profiles, row, cluster(item))))
            passes[item] = 0;
    }
}

std::vector<char> RuleCatalogue::apply(const RuleFilter& filter) const {
    std::vector<char> passes(m_items.size());
    for (int item = 0; item < int(passes.size()); ++item)
        passes[item] = char(module(item).q <= filter.maxQ && accuracy(item) >= filter.minAccuracy &&
                            rule(item).hits >= filter.minHits);
    static const QRegularExpression between(R"((?:[\s,&]|\b(?:AND|IF)\b)+)", QRegularExpression::CaseInsensitiveOption);
    for (const QString& word : filter.search.split(between, Qt::SkipEmptyParts))
        requireWord(word, passes);
    return passes;
}

} // namespace coregulon
