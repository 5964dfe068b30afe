#include "core/network/program_search.h"

namespace coregulon {

using kernels::kBoundScale;
using kernels::kLanes;

namespace {

constexpr size_t kRowRoom = size_t{128} * 1024;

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
    m_usualRows.resize(2 * size_t(lattice.words()));
    m_rowRoom.resize(kRowRoom);
}

void ProgramSearch::listRows(const Query& query, int first) {
    const int words = m_lattice.words();
    const int last = m_inhibitors.countUpTo(query.budget() - m_activators.least);
    m_rows.clear();
    size_t used = 0;
    for (int inhibitor = first; inhibitor < last && used + kernels::mostInhibitorRows(words) <= kRowRoom; ++inhibitor) {
        m_rows.push_back(kernels::listInhibitorRows(m_lattice.states(m_inhibitors.sorted[inhibitor].team), words,
                                                    query.target, m_usualRows.data(), &m_rowRoom[used]));
        used += m_rows.back().rows.size();
    }
}

void ProgramSearch::offer(Query& query, TeamPair teams) const {
    const int errors = kernels::countErrors(m_lattice.states(teams.activators), m_lattice.states(teams.inhibitors),
                                            m_lattice.words(), query.target);
    if (errors > query.limit)
        return;
    const Combination& activators = m_lattice.members(teams.activators);
    const Combination& inhibitors = m_lattice.members(teams.inhibitors);
    const bool isProgram = !(activators.empty() && inhibitors.empty()) && !activators.overlaps(inhibitors);
    if (isProgram && !activators.contains(query.self) && !inhibitors.contains(query.self))
        query.limit = query.visit(teams, errors);
}

void ProgramSearch::tryBlock(Query& query, int block, int firstInhibitor) {
    const size_t first = size_t(block) * kLanes;
    const auto activators =
        std::span(m_activators.sorted).subspan(first, std::min<size_t>(kLanes, m_activators.count - first));
    const size_t rows = kernels::tableRows(m_lattice.words());
    if (block == std::ssize(m_leastOfBlock)) {
        m_leastOfBlock.push_back(std::ranges::min(activators, {}, &kernels::Candidate::bound).bound);
        m_tables.resize(std::max(m_tables.size(), (block + 1) * rows));
        kernels::tabulateActivators(m_lattice, activators, query.target, m_usualRows.data(), &m_tables[block * rows]);
    }
    kernels::Lanes fits;
    for (int next = 0; query.limit >= 0; ++next) {
        const int last = std::min(int(m_rows.size()),
                                  m_inhibitors.countUpTo(query.budget() - m_leastOfBlock[block]) - firstInhibitor);
        if (next >= last)
            return;
        next += int(kernels::findFit(&m_tables[block * rows], m_lattice.words(),
                                     std::span(m_rows).subspan(next, last - next), query.limit, fits));
        if (next == last)
            return;
        forEachBit(fits.words, [&](int bit) {
            if (const size_t activator = kernels::activatorOfBit(bit); activator < activators.size())
                offer(query, {activators[activator].team, m_inhibitors.sorted[firstInhibitor + next].team});
        });
    }
}

void ProgramSearch::run(const Target& target, int self, int limit, const Visitor& visit) {
    const Bounds bounds = boundsFor(target.counts, m_lattice.samples());
    std::tie(m_activators.count, m_activators.least) =
        kernels::listCandidates(m_lattice, target, target.activatorMarks, bounds.activator, m_activators.listed.data());
    std::tie(m_inhibitors.count, m_inhibitors.least) =
        kernels::listCandidates(m_lattice, target, target.inhibitorMarks, bounds.inhibitor, m_inhibitors.listed.data());
    Query query{target, self, limit, visit};
    if (m_activators.least + m_inhibitors.least > query.budget())
        return;
    m_activators.sortUpTo(query.budget() - m_inhibitors.least);
    m_inhibitors.sortUpTo(query.budget() - m_activators.least);
    kernels::findUsualRows(m_lattice, std::span(m_inhibitors.sorted).first(m_inhibitors.count), target,
                           m_usualRows.data());
    m_leastOfBlock.clear();
    for (int first = 0; query.limit >= 0; first += int(m_rows.size())) {
        m_job.throwIfCancelled();
        listRows(query, first);
        if (m_rows.empty())
            return;
        const auto inhibitors = std::span(m_inhibitors.sorted).subspan(first, m_rows.size());
        const int least = std::ranges::min(inhibitors, {}, &kernels::Candidate::bound).bound;
        for (int block = 0; block * kLanes < m_activators.countUpTo(query.budget() - least); ++block)
            tryBlock(query, block, first);
    }
}

} // namespace coregulon
