#include "core/network/null_search.h"

// A program's gain is how many fewer errors it makes than predicting no change. Dealing more ups or downs along the
// same ranking never lowers a gain, and a missing sample raises it by at most one. So a single search, against the
// envelope of classes with like counts, finds a short list that holds every program that could match any of them.

namespace coregulon {

namespace {

constexpr size_t kShortList = 512;
/// Fewer classes than this are quicker searched one by one.
constexpr size_t kFewestToShare = 5;
/// The envelope of classes that differ by more ups and downs than this gains too much to rule anything out.
constexpr int kWidestSpread = 44;

/// A class, and those of its targets that nothing has matched yet.
struct Pending {
    const NullClass* nullClass = nullptr;
    std::span<const Observed> open;

    [[nodiscard]] int limit() const { return open.empty() ? -1 : open.back().errors; }
    [[nodiscard]] int envelopeGainNeeded() const {
        const StateCounts counts = nullClass->counts;
        return counts.up + counts.down - counts.missing - limit();
    }
};

struct Listed {
    TeamPair teams;
    int gain = 0;
};

bool isMarked(std::array<const Word*, 2> marks, int team) {
    return team == 0 || testBit(marks[0], team) || testBit(marks[1], team);
}

class NullSearch {
public:
    NullSearch(SearchWorker& worker, std::span<char> matched) : m_worker(worker), m_matched(matched) {}

    std::span<const StateCounts> countsOf(std::span<const Pending> classes) {
        m_counts.clear();
        for (const Pending& pending : classes)
            m_counts.push_back(pending.nullClass->counts);
        return m_counts;
    }

    void settle(std::span<Pending> classes, int widestSpread) {
        if (classes.size() < kFewestToShare) {
            for (Pending& pending : classes)
                m_worker.search.run(m_worker.dealing.target(pending.nullClass->counts), pending.nullClass->self,
                                    pending.limit(), [&](TeamPair, int errors) { return record(pending, errors); });
            return;
        }
        const std::span<const StateCounts> counts = countsOf(classes);
        const StateCounts most = StateCounts::most(counts);
        const int upSpread = most.up - std::ranges::min(counts, {}, &StateCounts::up).up;
        const int downSpread = most.down - std::ranges::min(counts, {}, &StateCounts::down).down;
        if (upSpread + downSpread <= widestSpread && most.up + most.down <= m_worker.lattice.samples()) {
            settle(settleTogether(classes), (upSpread + downSpread) / 2 - 1);
            return;
        }
        const auto side = upSpread > downSpread ? &StateCounts::up : &StateCounts::down;
        const size_t half = classes.size() / 2;
        std::ranges::nth_element(classes, classes.begin() + std::ptrdiff_t(half), {},
                                 [&](const Pending& pending) { return pending.nullClass->counts.*side; });
        settle(classes.first(half), widestSpread);
        settle(classes.subspan(half), widestSpread);
    }

private:
    /// Returns the errors that would match the next target.
    int record(Pending& pending, int errors) {
        for (; errors <= pending.limit(); pending.open = pending.open.first(pending.open.size() - 1))
            m_matched[pending.open.back().program] = 1;
        return pending.limit();
    }

    /// Lists the programs with the most gain, best first. Returns the least gain for which the list is complete.
    int listBest(const Target& envelope, int leastGain) {
        const int noChange = envelope.counts.up + envelope.counts.down;
        m_list.clear();
        m_worker.search.run(envelope, kNoRegulator, noChange - leastGain, [&](TeamPair teams, int errors) {
            m_list.push_back({teams, noChange - errors});
            if (m_list.size() == 2 * kShortList) {
                std::ranges::nth_element(m_list, m_list.begin() + kShortList, std::greater(), &Listed::gain);
                leastGain = m_list[kShortList].gain + 1;
                m_list.resize(kShortList);
            }
            return noChange - leastGain;
        });
        std::ranges::sort(m_list, std::greater(), &Listed::gain);
        return leastGain;
    }

    void tryList(Pending& pending) {
        const Lattice& lattice = m_worker.lattice;
        const Target target = m_worker.dealing.target(pending.nullClass->counts);
        const int self = pending.nullClass->self;
        for (const auto& [teams, gain] : m_list) {
            if (pending.open.empty() || gain < pending.envelopeGainNeeded())
                return;
            if (!isMarked(target.activatorMarks, teams.activators) ||
                !isMarked(target.inhibitorMarks, teams.inhibitors))
                continue;
            const int errors = kernels::countErrors(lattice.states(teams.activators), lattice.states(teams.inhibitors),
                                                    lattice.words(), target);
            if (errors <= pending.limit() && !lattice.members(teams.activators).contains(self) &&
                !lattice.members(teams.inhibitors).contains(self))
                record(pending, errors);
        }
    }

    /// Returns the classes that the shared list was too short to settle.
    std::span<Pending> settleTogether(std::span<Pending> classes) {
        const int leastNeeded = std::ranges::min(classes, {}, &Pending::envelopeGainNeeded).envelopeGainNeeded();
        const int completeFrom = listBest(m_worker.dealing.envelope(countsOf(classes)), leastNeeded);
        size_t unsettled = 0;
        for (Pending& pending : classes) {
            tryList(pending);
            if (!pending.open.empty() && pending.envelopeGainNeeded() < completeFrom)
                classes[unsettled++] = pending;
        }
        return classes.first(unsettled);
    }

    SearchWorker& m_worker;
    std::span<char> m_matched;
    std::vector<StateCounts> m_counts;
    std::vector<Listed> m_list;
};

} // namespace

void matchRearranged(std::span<const int> ranking, std::span<const NullClass> classes, SearchWorker& worker,
                     std::span<char> matched) {
    std::vector<Pending> pending;
    pending.reserve(classes.size());
    for (const NullClass& nullClass : classes)
        pending.push_back({&nullClass, nullClass.observed});
    NullSearch search(worker, matched);
    worker.dealing.deal(ranking, search.countsOf(pending));
    search.settle(pending, kWidestSpread);
}

} // namespace coregulon
