#pragma once

#include "core/explore/network_graph.h"
#include "core/explore/rule_catalogue.h"
#include "core/project/evidence.h"
#include "core/project/self_checks.h"
#include "widgets/plots/bar_plot.h"
#include "widgets/plots/box_plot.h"
#include "widgets/plots/pair_graph.h"
#include "widgets/plots/profile_plot.h"
#include "widgets/plots/sample_plots.h"
#include "widgets/plots/strength_plot.h"

/// How results fill plots, for the pages and the standard figures alike.
namespace coregulon {

/// `profiles` are the series' centred ones. `focusedRow` may be −1.
void showRule(ProfilePlot& plot, const std::shared_ptr<const RuleCatalogue>& rules, int item,
              const std::shared_ptr<const Matrix>& profiles, int focusedRow = -1);

/// `geneOf` and `rivalGeneOf` name a point under the pointer.
using PointNamer = std::function<QString(const StrengthCurve::Point&)>;
void showStrength(StrengthPlot& plot, const Evidence& evidence, int source, const PointNamer& geneOf = {},
                  const std::function<PointNamer(const GroupFamily&)>& rivalGeneOf = {});
void showStrength(StrengthPlot& plot, const SelfChecks& checks, const PointNamer& geneOf = {});
void showCoregulation(BarPlot& plot, const Evidence& evidence);

/// Returns the pairs that are drawn. `labels` are by gene number.
std::vector<PairLink> showPairs(PairGraph& plot, const NetworkInsights& insights, const QStringList& labels);
QStringList crossValidationMethods();
void showCrossValidation(BoxPlot& plot, const CrossValidation& validation);
std::vector<SampleLabel> sampleLabelsOf(const Project& project);

} // namespace coregulon
