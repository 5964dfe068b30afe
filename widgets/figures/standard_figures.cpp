#include "widgets/figures/standard_figures.h"

#include "core/base/text.h"
#include "core/sequence/families.h"
#include "widgets/figures/panels.h"
#include "widgets/figures/views.h"
#include "widgets/plots/activity_map.h"
#include "widgets/plots/module_map.h"
#include "widgets/plots/network_view.h"
#include "widgets/plots/overlap_diagram.h"
#include "widgets/plots/promoter_map.h"

namespace coregulon {

namespace {

using Panels = std::vector<Panel>;

/// Each maker gives no panel where the project lacks its results.
class PanelMaker {
public:
    explicit PanelMaker(const FigureSources& sources)
        : m_sources(sources), m_rules(sources.rules), m_data(*sources.project.data) {
        if (m_rules)
            m_profiles = std::make_shared<const Matrix>(centred(m_rules->part().input.profiles));
        if (sources.insights)
            m_labels = m_data.labelsOf(sources.project.network->genes);
    }

    [[nodiscard]] int moduleCount() const { return m_rules ? m_rules->moduleCount() : 0; }

    [[nodiscard]] Panels samples() const {
        ComponentPlot plot;
        plot.setSamples(m_sources.overview, sampleLabelsOf(m_sources.project));
        return only(plot);
    }

    [[nodiscard]] Panels window() const {
        if (!m_rules)
            return {};
        ProfilePlot plot("Window");
        const RuleGenes genes = m_rules->genes(0);
        const Cluster& cluster = m_rules->cluster(0);
        const auto labelOf = [&](int row) { return m_data.labelOf(m_rules->idOf(row)); };
        const QString lead = labelOf(cluster.representative);
        plot.setProfiles(m_rules->part().series, m_profiles, labelOf);
        // More curves than this add only to the size of the file.
        constexpr int kMostInBackground = 7'000;
        std::vector<int> background;
        for (int row = 0; row < m_profiles->rows(); row += 1 + m_profiles->rows() / kMostInBackground)
            background.push_back(row);
        const QString share =
            std::ssize(background) < m_profiles->rows() ? groupedNumber(std::ssize(background)) + " of all " : "All ";
        plot.setCurves(
            {{share + groupedNumber(m_profiles->rows()), background},
             {groupedNumber(cluster.size) + " like it here", genes.cluster.members(), 0},
             {groupedNumber(genes.hits.count()) + " with " + m_rules->name(0, " + "), genes.hits.members(), 1}},
            {leadCurve(lead, m_profiles->row(cluster.representative))});
        plot.showWindow(cluster.window);
        plot.setSubject("Genes like " + lead + ' ' +
                            m_rules->part().series.span(cluster.window.start, cluster.window.last()),
                        QString("All genes, those that correlate with %1 above %2 in the window, and those of them "
                                "with the strongest module.")
                            .arg(lead)
                            .arg(cluster.threshold));
        return only(plot);
    }

    [[nodiscard]] Panels moduleMap(int most) const {
        if (!m_rules)
            return {};
        ModuleMap plot;
        plot.setModules(m_rules, indexRange(std::min(most, moduleCount())));
        if (most < moduleCount())
            plot.setSubject(QString("The %1 strongest of %2").arg(most).arg(counted(moduleCount(), "module")));
        return only(plot);
    }

    /// A module that has the same genes as a stronger one would only repeat its artwork.
    [[nodiscard]] Panels profiles(size_t most) const {
        Panels panels;
        BitSet shown(m_rules ? m_profiles->rows() : 0);
        for (int module = 0; module < std::min(50, moduleCount()) && panels.size() < most; ++module) {
            const BitSet hits = m_rules->genes(module).hits;
            if (3 * hits.countShared(shown) > hits.count())
                continue;
            shown |= hits;
            ProfilePlot plot("Profiles");
            showRule(plot, m_rules, module, m_profiles);
            panels.push_back(panelOf(plot));
        }
        return panels;
    }

    [[nodiscard]] Panels promoters() const {
        if (!m_rules)
            return {};
        PromoterMap plot;
        plot.setView(viewOfGenes(m_data, m_rules->idsOf(m_rules->genes(0).hits),
                                 m_rules->analysis().motifsOf(m_rules->module(0))),
                     "None");
        plot.setSubject("Sites of " + m_rules->name(0, " + ") + " in " + counted(m_rules->rule(0).hits, "gene"));
        return only(plot);
    }

    /// The strongest pair of motifs, or else the strongest module, with its pattern.
    [[nodiscard]] Panels venn() const {
        if (!m_rules)
            return {};
        const int module = std::ranges::min(indexRange(moduleCount()), {},
                                            [&](int each) { return m_rules->module(each).motifs.size() != 2; });
        std::vector<NamedGenes> sets;
        for (const int motif : m_rules->module(module).motifs)
            sets.push_back({shortMotifName(m_rules->analysis().motifs[motif]),
                            m_rules->idsOf(m_rules->part().input.motifs[motif])});
        sets.push_back({"Pattern", m_rules->idsOf(m_rules->genes(module).cluster)});
        OverlapDiagram plot("Genes by motif and pattern");
        plot.setSets(sets, "None");
        plot.setSubject({},
                        "Genes with each motif, and those that follow the pattern: " + m_rules->pattern(module) + '.');
        return only(plot);
    }

    [[nodiscard]] Panels strength() const {
        if (!m_rules)
            return {};
        StrengthPlot plot;
        if (m_sources.evidence)
            showStrength(plot, *m_sources.evidence, 0, [&](const StrengthCurve::Point& point) {
                return m_data.labelOf(m_sources.evidence->genes[point.gene]);
            });
        else if (m_sources.selfChecks)
            showStrength(plot, *m_sources.selfChecks);
        return only(plot);
    }

    [[nodiscard]] Panels coregulation() const {
        if (!m_sources.evidence || !m_rules)
            return {};
        BarPlot plot("Co-regulation");
        showCoregulation(plot, *m_sources.evidence);
        return only(plot);
    }

    /// As many of the main regulators as `pixels` of width have room for.
    [[nodiscard]] Panels network(double pixels) const {
        const std::vector<NetworkGraph>& graphs = m_sources.mainRegulators;
        if (graphs.empty())
            return {};
        const auto tooWide = std::find_if(graphs.begin() + 1, graphs.end(), [&](const NetworkGraph& graph) {
            return 42 * double(graph.bundles.size()) > pixels || 24 * double(graph.regulators.size()) > pixels;
        });
        NetworkView plot;
        plot.setGraph(*(tooWide - 1), m_labels, -1);
        plot.setSubject("The main regulators and their targets");
        return only(plot);
    }

    [[nodiscard]] Panels pairs() const {
        PairGraph plot;
        if (m_sources.insights)
            showPairs(plot, *m_sources.insights, m_labels);
        return m_sources.insights ? only(plot) : Panels();
    }

    [[nodiscard]] Panels activity(size_t most) const {
        if (!m_sources.insights)
            return {};
        const std::span<const RegulatorSummary> main =
            std::span(m_sources.insights->regulators).first(std::min(most, m_sources.insights->regulators.size()));
        const Activity& all = m_sources.activity;
        std::vector<int> rows = indexRange(int(all.regulators.size()));
        std::erase_if(
            rows, [&](int row) { return std::ranges::count(main, all.regulators[row], &RegulatorSummary::gene) == 0; });
        QStringList names;
        for (const int row : rows)
            names << m_labels[all.regulators[row]];
        ActivityMap plot;
        plot.setScores(all.scores.select(rows, indexRange(all.scores.columns())), names,
                       m_sources.project.network->samples);
        return only(plot);
    }

    [[nodiscard]] Panels crossValidation() const {
        const auto& analysis = m_sources.project.network;
        const std::optional<CrossValidation> validation = analysis ? analysis->crossValidation : std::nullopt;
        if (!validation)
            return {};
        BoxPlot plot("Cross-validation", {});
        showCrossValidation(plot, *validation);
        return only(plot);
    }

private:
    static Panels only(Plot& plot) { return plot.isEmpty() ? Panels() : Panels{panelOf(plot)}; }

    FigureSources m_sources;
    std::shared_ptr<const RuleCatalogue> m_rules;
    const Dataset& m_data;
    std::shared_ptr<const Matrix> m_profiles;
    QStringList m_labels;
};

Figure figureOf(const QString& name, const PageSettings& page, Panels panels, double rowPixels) {
    Figure figure{name, page, std::move(panels)};
    figure.arrange(rowPixels);
    return figure;
}

Figure overviewFrom(const PanelMaker& make, const PageSettings& page) {
    Panels panels;
    for (const Panels& part :
         {make.moduleMap(8), make.profiles(page.width / page.pixel() < 680 ? 1 : 2), make.strength()})
        panels.insert(panels.end(), part.begin(), part.end());
    // The last panel has a row to itself if those before it fill theirs.
    std::ranges::copy(make.network(page.width / page.pixel() / double(1 + panels.size() % 2)),
                      std::back_inserter(panels));
    return figureOf("Overview", page, panels, panels.size() > 2 ? Figure::kRowPixels : 300);
}

} // namespace

Figure overviewFigure(const FigureSources& sources, const PageSettings& page) {
    return overviewFrom(PanelMaker(sources), page);
}

std::vector<FigureRecipe> figureRecipes(const FigureSources& sources, const PageSettings& page) {
    constexpr int kMostRows = 20;
    const auto make = std::make_shared<const PanelMaker>(sources);
    const double pixels = page.width / page.pixel();
    const double usual = std::clamp(0.5 * pixels, 300.0, 380.0);
    std::vector<FigureRecipe> recipes{[=] { return overviewFrom(*make, page); }};
    const auto add = [&](const QString& name, double rowPixels, auto panels, auto... arguments) {
        recipes.emplace_back([=] { return figureOf(name, page, std::invoke(panels, *make, arguments...), rowPixels); });
    };
    add("Samples", usual, &PanelMaker::samples);
    add("Window", usual, &PanelMaker::window);
    add("Module map", 125 + 17 * std::min(kMostRows, make->moduleCount()), &PanelMaker::moduleMap, kMostRows);
    add("Module profiles", 215, &PanelMaker::profiles, 4);
    add("Promoters", usual, &PanelMaker::promoters);
    add("Venn", 280, &PanelMaker::venn);
    add("Predictive strength", usual, &PanelMaker::strength);
    add("Co-regulation", 190, &PanelMaker::coregulation);
    add("Network", usual + 40, &PanelMaker::network, pixels);
    add("Co-regulators", 420, &PanelMaker::pairs);
    add("Regulator activity", 420, &PanelMaker::activity, kMostRows);
    add("Cross-validation", 220, &PanelMaker::crossValidation);
    for (Figure own : sources.project.figures) {
        own.page.format = page.format;
        recipes.emplace_back([own] { return own; });
    }
    return recipes;
}

std::vector<Figure> allFigures(const FigureSources& sources, const PageSettings& page) {
    std::vector<Figure> figures;
    for (const FigureRecipe& recipe : figureRecipes(sources, page))
        if (Figure figure = recipe(); !figure.panels.empty())
            figures.push_back(std::move(figure));
    return figures;
}

QString captionOf(const Project& project) {
    return project.inputs.simulated ? "Simulated data" : "";
}

} // namespace coregulon
