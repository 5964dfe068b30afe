#include "core/base/text.h"
#include "core/data/matrix.h"
#include "core/io/numbers.h"
#include "core/stats/descriptive.h"
#include "core/stats/hypergeometric.h"
#include "core/stats/item_sets.h"
#include "core/stats/multiple_testing.h"
#include "core/stats/random.h"
#include "tests/support/suite.h"

#include <boost/math/distributions/hypergeometric.hpp>
#include <rapidcheck.h>

namespace coregulon::tests {

class StatsTest : public QObject {
    Q_OBJECT

private slots:
    void tailsAgreeWithBoost() {
        const Hypergeometric distribution(6000);
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const Urn urn{1000 + random.below(5000), 1 + random.below(150), 1 + random.below(800)};
            const int hits = 1 + random.below(std::min(urn.drawn, urn.marked));
            const boost::math::hypergeometric oracle(urn.marked, urn.drawn, urn.total);
            if (const double tail = cdf(complement(oracle, hits - 1)); tail > 1e-250)
                VERIFY_CLOSE(std::exp(distribution.logTail(hits, urn)), tail, 1e-9);
        }
    }

    void tailsStayOrderedBelowTheRangeOfADouble() {
        const Hypergeometric distribution(20000);
        double previous = 0;
        for (int hits = 500; hits <= 2000; hits += 100) {
            const double logP = distribution.logTail(hits, {20000, 2000, 2000});
            QVERIFY(std::isfinite(logP) && logP < previous);
            previous = logP;
        }
        QCOMPARE(tableProbability(std::log(2.5) - 1000 * std::log(10)), "2.5e-1000");
        QCOMPARE(readableProbability(std::log(3e-12)), "3×10⁻¹²");
    }

    void qValuesMatchTheTextbook() {
        const std::vector<double> p{0.04, 0.01, 0.5, 0.03};
        VERIFY_CLOSE(benjaminiHochberg(p)[1], 0.04, 1e-12);
        VERIFY_CLOSE(benjaminiHochberg(p)[3], 0.16 / 3, 1e-12);
        VERIFY_CLOSE(benjaminiYekutieli(p)[1], 0.04 * 25 / 12, 1e-12);
    }

    void qValuesKeepTheOrderOfP() {
        QVERIFY(rc::check([](const std::vector<std::uint8_t>& numerators) {
            std::vector<double> p(numerators.size());
            std::ranges::transform(numerators, p.begin(), [](int numerator) { return numerator / 255.0; });
            const std::vector<double> q = benjaminiHochberg(p);
            for (size_t a = 0; a < p.size(); ++a)
                for (size_t b = 0; b < p.size(); ++b)
                    RC_ASSERT(q[a] >= p[a] - 1e-15 && q[a] <= 1 && (p[a] > p[b] || q[a] <= q[b]));
        }));
    }

    void minesExactlyTheFrequentSets() {
        QVERIFY(rc::check([](const std::vector<std::uint8_t>& records) {
            std::vector<BitSet> items(8, BitSet(int(records.size()) + 1));
            for (int record = 0; record < int(records.size()); ++record)
                forEachBit(std::vector<Word>{records[record]}, [&](int item) { items[item].insert(record); });
            std::map<unsigned, int> expected;
            for (unsigned mask = 1; mask < 256; ++mask) {
                const int support =
                    int(std::ranges::count_if(records, [&](unsigned record) { return (record & mask) == mask; }));
                if (support >= 3 && std::popcount(mask) <= 4)
                    expected[mask] = support;
            }
            JobControl job(1);
            std::map<unsigned, int> mined;
            for (const FrequentSet& set : mineFrequentSets(items, {4, 3}, job)) {
                unsigned mask = 0;
                for (const int item : set.items)
                    mask |= 1U << item;
                mined[mask] += set.support;
            }
            RC_ASSERT(mined == expected);
        }));
    }

    void numbersSurviveBeingWrittenEitherWay() {
        QVERIFY(rc::check([](double value) {
            QString text = exactNumber(value);
            RC_ASSERT(parseCell(text.toStdString(), DecimalMark::Point) == std::optional(value));
            RC_ASSERT(parseCell(text.replace('.', ',').toStdString(), DecimalMark::Comma) == std::optional(value));
        }));
    }

    void summariesPassOverGaps() {
        const std::vector<double> values{4, kMissing, 1, 7, 2};
        QCOMPARE(meanOf(values), 3.5);
        QCOMPARE(medianOf(values), 3.0);
        VERIFY_CLOSE(standardDeviationOf(values), std::sqrt(7), 1e-12);
        VERIFY_CLOSE(chanceOfCorrelation(4, 0.7), 0.15, 1e-9);
    }
};

REGISTER_SUITE(StatsTest)

} // namespace coregulon::tests

#include "stats_test.moc"
