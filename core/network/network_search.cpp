#include "core/network/network_search.h"

#include "core/base/work_estimate.h"
#include "core/network/program_search.h"
#include "core/network/significance.h"

namespace coregulon {

namespace {

/// Pairs of candidates for an average target, from a few targets and a sample of the teams.
double estimatePairs(const NetworkInput& input, std::span<const int> targets, std::span<const BitSet> regulators,
                     std::span<const SampledSet> teams, double minOverlap) {
    const size_t probes = std::min<size_t>(targets.size(), 100);
    const int words = wordsFor(input.states.samples);
    std::vector<BitSet> teamStates;
    for (const SampledSet& team : teams)
        teamStates.push_back(recordsOf(regulators, team.set.items));
    double pairs = 0;
    for (size_t probe = 0; probe < probes; ++probe) {
        const auto states = input.states.of(targets[probe * targets.size() / probes]);
        const BitSet target = stateBits(states);
        const StateCounts counts = StateCounts::of(states);
        const auto covers = [&](const BitSet& team, int teamSide, int targetSide) {
            const int count = targetSide == 0 ? counts.up : counts.down;
            return count > 0 &&
                   kernels::countShared(&team.words()[teamSide * words], &target.words()[targetSide * words], words) >=
                       atLeastShare(minOverlap, count);
        };
        double activators = 1;
        double inhibitors = 1;
        for (size_t index = 0; index < teams.size(); ++index) {
            const BitSet& team = teamStates[index];
            activators += covers(team, 0, 0) || covers(team, 1, 1) ? teams[index].weight : 0;
            inhibitors += covers(team, 0, 1) || covers(team, 1, 0) ? teams[index].weight : 0;
        }
        pairs += activators * inhibitors / double(probes);
    }
    return pairs;
}

std::vector<BitSet> regulatorBits(const NetworkInput& input) {
    std::vector<BitSet> regulators;
    for (const int gene : input.regulators)
        regulators.push_back(stateBits(input.states.of(gene)));
    return regulators;
}

void numberAsGenes(const NetworkInput& input, Program& program) {
    for (Combination* team : {&program.activators, &program.inhibitors}) {
        Combination genes;
        for (const int regulator : *team)
            genes = genes.with(input.regulators[regulator]);
        *team = genes;
    }
}

/// Among programs with equal errors: fewest regulators, then the first by id.
auto tieOrder(const Combination& activators, const Combination& inhibitors) {
    std::array<int, 2 * kMaxItems> all{};
    std::ranges::merge(activators, inhibitors, all.begin());
    return std::tuple(activators.size() + inhibitors.size(), all, activators);
}

Program bestProgram(const NetworkInput& input, const Lattice& lattice, int gene, Dealing& dealing,
                    ProgramSearch& search) {
    Program best;
    best.target = gene;
    best.errors = 2 * input.states.samples;
    search.run(dealing.observed(input.states.of(gene)), input.regulatorIndex(gene), best.errors,
               [&](TeamPair teams, int errors) {
                   const Combination& activators = lattice.members(teams.activators);
                   const Combination& inhibitors = lattice.members(teams.inhibitors);
                   best.ties = errors < best.errors ? 1 : best.ties + 1;
                   best.errors = errors;
                   if (best.ties == 1 ||
                       tieOrder(activators, inhibitors) < tieOrder(best.activators, best.inhibitors)) {
                       best.activators = activators;
                       best.inhibitors = inhibitors;
                   }
                   return errors;
               });
    numberAsGenes(input, best);
    return best;
}

} // namespace

std::vector<int> targetsOf(const NetworkInput& input, const NetworkSettings& settings) {
    std::vector<int> targets = indexRange(input.states.genes);
    if (settings.targets == TargetChoice::Others)
        std::erase_if(targets, [&](int gene) { return input.regulatorIndex(gene) != kNoRegulator; });
    return targets;
}

WorkEstimate estimateNetwork(const NetworkInput& input, const NetworkSettings& settings) {
    const int samples = input.states.samples;
    const std::vector<int> targets = targetsOf(input, settings);
    const std::vector<BitSet> regulators = regulatorBits(input);
    const std::vector<SampledSet> sample = sampleFrequentSets(regulators, teamRule(samples, settings));
    double teams = 0;
    for (const SampledSet& team : sample)
        teams += team.weight;
    const double pairs = estimatePairs(input, targets, regulators, sample, settings.minOverlap);
    // Smooth rearrangements fit more teams, and so take longer to rule out.
    const double draws =
        settings.permutations.value_or(kFirstDraws) * (settings.nullModel == NullModel::Ordered ? 3.5 : 1);
    WorkEstimate work;
    // The lattice, and the scratch memory of a few workers.
    work.bytes = teams * (200 + 2.0 * samples);
    work.coreSeconds = double(targets.size()) * wordsFor(samples) * (pairs * 5e-11 + draws * teams * 3e-11);
    return work;
}

std::vector<Program> bestPrograms(const NetworkInput& input, const NetworkSettings& settings, int target, size_t count,
                                  JobControl& job) {
    const Lattice lattice(regulatorBits(input), input.states.samples, settings, job);
    Dealing dealing(lattice, settings.minOverlap);
    const auto rankOf = [](const Program& program) {
        return std::pair(program.errors, tieOrder(program.activators, program.inhibitors));
    };
    std::vector<Program> best;
    const int worst = 2 * input.states.samples;
    ProgramSearch(lattice, job)
        .run(dealing.observed(input.states.of(target)), input.regulatorIndex(target), worst,
             [&](TeamPair teams, int errors) {
                 const Program program{target, lattice.members(teams.activators), lattice.members(teams.inhibitors),
                                       errors};
                 best.insert(std::ranges::upper_bound(best, rankOf(program), {}, rankOf), program);
                 best.resize(std::min(best.size(), count));
                 return best.size() < count ? worst : best.back().errors;
             });
    for (Program& program : best)
        numberAsGenes(input, program);
    return best;
}

NetworkResult inferNetwork(const NetworkInput& input, const NetworkSettings& settings, int seed, JobControl& job,
                           int firstDraws) {
    estimateNetwork(input, settings)
        .requireFit(QString("Lower %1, raise %2 or %3, or list fewer regulators.")
                        .arg(mentionSetting<NetworkSettings>("max-set-size"),
                             mentionSetting<NetworkSettings>("min-support"),
                             mentionSetting<NetworkSettings>("min-overlap")));
    const std::vector<int> targets = targetsOf(input, settings);
    const Lattice lattice(regulatorBits(input), input.states.samples, settings, job);
    NetworkResult result;
    result.targets = int(targets.size());
    result.frequentSets = lattice.size() - 1;
    result.programs.resize(targets.size());

    job.beginPhase("Finding each gene’s best regulators", result.targets);
    std::vector<SearchWorker> workers(job.threads(), {lattice, {lattice, settings.minOverlap}, {lattice, job}});
    job.parallelFor(targets.size(), [&](size_t index, int worker) {
        result.programs[index] =
            bestProgram(input, lattice, targets[index], workers[worker].dealing, workers[worker].search);
        job.advance();
    });
    std::erase_if(result.programs, [](const Program& program) { return program.ties == 0; });
    testSignificance(input, settings, seed, workers, result, job, firstDraws);
    return result;
}

} // namespace coregulon
