#pragma once

#include "core/network/pair_kernels.h"

namespace coregulon {

inline constexpr int kNoRegulator = -1;

struct TeamPair {
    int activators = 0;
    int inhibitors = 0;
};

/// The exact search over pairs of candidate teams. It keeps its scratch memory, so use one for each worker.
class ProgramSearch {
public:
    /// Hears of a program within the limit, and returns the new limit, which may not rise. Below 0 ends the search.
    using Visitor = std::function<int(TeamPair teams, int errors)>;

    ProgramSearch(const Lattice& lattice, const JobControl& job);

    /// Visits every program with at most `limit` errors that leaves out the regulator `self`.
    void run(const Target& target, int self, int limit, const Visitor& visit);

private:
    /// Candidates in rising order of their bound, to the nearest whole error.
    struct Side {
        std::vector<kernels::Candidate> listed;
        std::vector<kernels::Candidate> sorted;
        std::vector<int> upToStep;
        int count = 0;
        int least = 0;

        void sortUpTo(int mostBound);
        /// At least as many as have a bound of at most `mostBound`.
        [[nodiscard]] int countUpTo(int mostBound) const;
    };

    struct Query {
        const Target& target;
        int self;
        int limit;
        const Visitor& visit;
        [[nodiscard]] int budget() const {
            return (limit - target.counts.up - target.counts.down) * kernels::kBoundScale;
        }
    };

    /// Lists the rows of as many inhibitors, from `first` on, as stay in the cache.
    void listRows(const Query& query, int first);
    void tryBlock(Query& query, int block, int firstInhibitor);
    void offer(Query& query, TeamPair teams) const;

    const Lattice& m_lattice;
    const JobControl& m_job;
    Side m_activators;
    Side m_inhibitors;
    /// A table and the least bound for each block of activators that has been needed so far.
    std::vector<kernels::Lanes> m_tables;
    std::vector<int> m_leastOfBlock;
    std::vector<Word> m_usualRows;
    std::vector<std::uint16_t> m_rowRoom;
    std::vector<kernels::InhibitorRows> m_rows;
};

} // namespace coregulon
