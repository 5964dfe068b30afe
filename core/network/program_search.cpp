#include "core/network/program_search.h"

namespace coregulon {

using kernels::kBoundScale;
using kernels::kPackWidth;

namespace {

/// Activators are tried a tile at a time, so that they stay in the fastest cache.
constexpr int kTileBytes = 32 * 1024;

struct Bounds {
    kernels::BoundWeights activator;
    kernels::BoundWeights inhibitor;
};

/// Weights for which, in every sample and so in sum,
///     errors(A, I) ≥ errors(no regulator) + bound(A) + bound(I).
/// An error that either team can cause may be charged to one of them or shared. Any share in the clamped ranges is
/// valid; these make a random team's bound depend as little as possible on how often it is up or down.
Bounds boundsFor(StateCounts counts, int samples) {
    constexpr int one = kBoundScale;
    const double up = counts.up;
    const double down = counts.down;
    const double unchanged = samples - counts.missing - up - down;
    const double slope = (unchanged - up - down) / 4;
    const auto share = [](double part, double whole, int least, int most) {
        return std::clamp(int(std::lround(one * part / std::max(1.0, whole))), least, most);
    };
    const int falseUp = share(up + slope, unchanged, 0, one);
    const int falseDown = share(down - up - slope, unchanged, falseUp - one, falseUp);
    const int opposed = share(down + slope - unchanged * falseDown / one, up, 0, one);
    return {{{{-one, 0, falseUp}, {opposed, -one, falseDown}}},
            {{{one - opposed, -one, one - falseUp}, {-one, one, -falseDown}}}};
}

} // namespace

void ProgramSearch::Side::sortUpTo(int mostBound) {
    const std::span candidates(listed.data(), count);
    int steps = 0;
    for (const kernels::Candidate& candidate : candidates)
        steps = std::max(steps, (std::min(candidate.bound, mostBound) - least) / kBoundScale + 1);
    // Those past the limit are sorted into one last step, and then cut off.
    const auto stepOf = [&](int bound) { return bound > mostBound ? steps : (bound - least) / kBoundScale; };
    upToStep.assign(steps + 2, 0);
    for (const kernels::Candidate& candidate : candidates)
        ++upToStep[stepOf(candidate.bound) + 1];
    for (int step = 1; step <= steps; ++step)
        upToStep[step] += upToStep[step - 1];
    for (const kernels::Candidate& candidate : candidates)
        sorted[upToStep[stepOf(candidate.bound)]++] = candidate;
    upToStep.resize(steps);
    count = upToStep.back();
}

int ProgramSearch::Side::countUpTo(int mostBound) const {
    return mostBound < least ? 0 : upToStep[std::min((mostBound - least) / kBoundScale, int(upToStep.size()) - 1)];
}

ProgramSearch::ProgramSearch(const Lattice& lattice, const JobControl& job) : m_lattice(lattice), m_job(job) {
    for (Side* side : {&m_activators, &m_inhibitors}) {
        side->listed.resize(lattice.size());
        side->sorted.resize(lattice.size());
    }
    m_fits.resize(kTileBytes);
}

void ProgramSearch::packActivators() {
    const size_t words = 2 * size_t(m_lattice.words());
    m_packed.resize(std::max(m_packed.size(), (m_activators.count / kPackWidth + 1) * words));
    for (size_t position = 0; position < size_t(m_activators.count); ++position) {
        const Word* states = m_lattice.states(m_activators.sorted[position].team);
        for (size_t word = 0; word < words; ++word)
            m_packed[position / kPackWidth * words + word].words[position % kPackWidth] = states[word];
    }
}

void ProgramSearch::run(const Target& target, int self, int limit, const Visitor& visit) {
    const Bounds bounds = boundsFor(target.counts, m_lattice.samples());
    std::tie(m_activators.count, m_activators.least) =
        kernels::listCandidates(m_lattice, target, target.activatorMarks, bounds.activator, m_activators.listed.data());
    std::tie(m_inhibitors.count, m_inhibitors.least) =
        kernels::listCandidates(m_lattice, target, target.inhibitorMarks, bounds.inhibitor, m_inhibitors.listed.data());
    const auto budget = [&] { return (limit - target.counts.up - target.counts.down) * kBoundScale; };
    if (m_activators.least + m_inhibitors.least > budget())
        return;
    m_activators.sortUpTo(budget() - m_inhibitors.least);
    m_inhibitors.sortUpTo(budget() - m_activators.least);
    packActivators();

    const int words = m_lattice.words();
    const int tile = std::max(8, kTileBytes / (2 * words * int(sizeof(kernels::Lanes)))) * kPackWidth;
    for (int first = 0; first < m_activators.count; first += tile) {
        m_job.throwIfCancelled();
        for (const kernels::Candidate& inhibitor : std::span(m_inhibitors.sorted.data(), m_inhibitors.count)) {
            const int last = std::min(first + tile, m_activators.countUpTo(budget() - inhibitor.bound));
            if (last <= first)
                continue;
            const int found = kernels::fitActivators(m_packed.data(), first, last, m_lattice.states(inhibitor.team),
                                                     words, target, limit, m_fits.data());
            for (const kernels::Fit& fit : std::span(m_fits.data(), found)) {
                if (fit.errors > limit)
                    continue;
                const TeamPair teams{m_activators.sorted[fit.position].team, inhibitor.team};
                const Combination& activators = m_lattice.members(teams.activators);
                const Combination& inhibitors = m_lattice.members(inhibitor.team);
                const bool isProgram = !(activators.empty() && inhibitors.empty()) && !activators.overlaps(inhibitors);
                if (isProgram && !activators.contains(self) && !inhibitors.contains(self))
                    limit = visit(teams, fit.errors);
            }
            if (limit < 0)
                return;
        }
    }
}

} // namespace coregulon
