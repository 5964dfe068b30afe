#include "core/network/program_kernels.h"

#include "core/data/limits.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/network/program_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace coregulon::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// With a number of words that is fixed at compile time, the masks stay in registers. 0 stands for any number.
template <int FixedWords>
constexpr int kMaskWords = FixedWords > 0 ? FixedWords : wordsFor(kMaxSamples);

template <int FixedWords>
std::pair<int, int> listCandidatesWith(const Lattice& lattice, const Target& target, std::array<const Word*, 2> marks,
                                       const BoundWeights& weights, Candidate* out) {
    const hn::CappedTag<Word, kLaneWords> tag;
    int count = 1;
    out[0] = {};
    for (int block = 0; block < lattice.blocks(); ++block) {
        Word occupied = 0;
        for (size_t word = 0; word < kLaneWords; word += hn::Lanes(tag)) {
            const size_t at = size_t(block) * kLaneWords + word;
            const auto marked = hn::Or(hn::Load(tag, marks[0] + at), hn::Load(tag, marks[1] + at));
            std::array<std::uint8_t, 8> bits{};
            hn::StoreMaskBits(tag, hn::Not(hn::Eq(marked, hn::Zero(tag))), bits.data());
            occupied |= Word{bits[0]} << word;
        }
        for (; occupied != 0; occupied &= occupied - 1) {
            const int word = block * kLaneWords + std::countr_zero(occupied);
            for (Word rest = marks[0][word] | marks[1][word]; rest != 0; rest &= rest - 1)
                out[count++].team = word * kWordBits + std::countr_zero(rest);
        }
    }

    const int words = FixedWords > 0 ? FixedWords : lattice.words();
    int least = 0;
    for (Candidate& candidate : std::span(out + 1, count - 1)) {
        const Word* states = lattice.states(candidate.team);
        int bound = 0;
        HWY_UNROLL(2)
        for (int side = 0; side < 2; ++side) {
            int up = 0;
            int down = 0;
            int present = 0;
            HWY_UNROLL(4)
            for (int word = 0; word < words; ++word) {
                const Word bits = states[side * words + word];
                up += int(hwy::PopCount(bits & target.up[word]));
                down += int(hwy::PopCount(bits & target.down[word]));
                present += int(hwy::PopCount(bits & target.present[word]));
            }
            bound += weights[side][0] * up + weights[side][1] * down + weights[side][2] * (present - up - down);
        }
        candidate.bound = bound;
        least = std::min(least, bound);
    }
    return {count, least};
}

int countErrors(const Word* activators, const Word* inhibitors, int words, const Target& target) {
    size_t errors = 0;
    for (int word = 0; word < words; ++word) {
        const Word activatorsDown = activators[words + word];
        const Word inhibitorsDown = inhibitors[words + word];
        const Word down = inhibitors[word] | (activatorsDown & ~inhibitorsDown);
        const Word up = ~inhibitors[word] & (activators[word] | (inhibitorsDown & ~activatorsDown));
        errors += hwy::PopCount((up ^ target.up[word]) & target.present[word]) +
                  hwy::PopCount((down ^ target.down[word]) & target.present[word]);
    }
    return int(errors);
}

template <int FixedWords>
int fitActivatorsWith(const Lanes* packed, int first, int last, const Word* inhibitor, int anyWords,
                      const Target& target, int limit, Fit* out) {
    const int words = FixedWords > 0 ? FixedWords : anyWords;
    // Start from the errors of the inhibitor alone. An activator bit matters only in some samples, where it mends one
    // error or makes one; flipping the mending ones turns that signed sum into a population count.
    std::array<Word, 2 * kMaskWords<FixedWords>> matters; // NOLINT(*-member-init): filled below, and large.
    std::array<Word, 2 * kMaskWords<FixedWords>> mends;   // NOLINT(*-member-init)
    int base = 0;
    HWY_UNROLL(4)
    for (int word = 0; word < words; ++word) {
        const Word up = inhibitor[word] & target.present[word];
        const Word down = inhibitor[words + word] & target.present[word];
        const Word idle = target.present[word] & ~(up | down);
        matters[word] = idle;
        mends[word] = idle & target.up[word];
        matters[words + word] = idle | down;
        mends[words + word] = (idle & target.down[word]) | (down & ~target.up[word]);
        base += int(hwy::PopCount(up ^ target.down[word]) + hwy::PopCount(down ^ target.up[word])) -
                int(hwy::PopCount(mends[word]) + hwy::PopCount(mends[words + word]));
    }
    if (base > limit)
        return 0;

    const hn::CappedTag<Word, kPackWidth> tag;
    const hn::RebindToSigned<decltype(tag)> signedTag;
    constexpr int width = int(hn::MaxLanes(tag));
    const auto tooMany = hn::Set(signedTag, limit - base + 1);
    int found = 0;
    for (int position = first; position < last; position += width) {
        const Lanes* pack = packed + size_t(position) / kPackWidth * 2 * words;
        auto sum = hn::Zero(tag);
        HWY_UNROLL(8)
        for (int word = 0; word < 2 * words; ++word) {
            const auto bits = hn::Load(tag, &pack[word].words[size_t(position) % kPackWidth]);
            const auto wrong = hn::Xor(hn::And(bits, hn::Set(tag, matters[word])), hn::Set(tag, mends[word]));
            sum = hn::Add(sum, hn::PopulationCount(wrong));
        }
        if (HWY_LIKELY(hn::AllFalse(signedTag, hn::Lt(hn::BitCast(signedTag, sum), tooMany))))
            continue;
        std::array<Word, width> sums{};
        hn::StoreU(sum, tag, sums.data());
        for (int lane = 0; lane < std::min(width, last - position); ++lane)
            if (const int errors = base + int(sums[lane]); errors <= limit)
                out[found++] = {position + lane, errors};
    }
    return found;
}

std::pair<int, int> listCandidates(const Lattice& lattice, const Target& target, std::array<const Word*, 2> marks,
                                   const BoundWeights& weights, Candidate* out) {
    static constexpr std::array variants{listCandidatesWith<0>, listCandidatesWith<1>, listCandidatesWith<2>,
                                         listCandidatesWith<3>, listCandidatesWith<4>, listCandidatesWith<5>};
    return variants[lattice.words() < int(variants.size()) ? lattice.words() : 0](lattice, target, marks, weights, out);
}

int fitActivators(const Lanes* packed, int first, int last, const Word* inhibitor, int words, const Target& target,
                  int limit, Fit* out) {
    static constexpr std::array variants{fitActivatorsWith<0>, fitActivatorsWith<1>, fitActivatorsWith<2>,
                                         fitActivatorsWith<3>, fitActivatorsWith<4>, fitActivatorsWith<5>};
    return variants[words < int(variants.size()) ? words : 0](packed, first, last, inhibitor, words, target, limit,
                                                              out);
}

} // namespace coregulon::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace coregulon::kernels {

HWY_EXPORT(listCandidates);
HWY_EXPORT(countErrors);
HWY_EXPORT(fitActivators);

int countErrors(const Word* activators, const Word* inhibitors, int words, const Target& target) {
    return HWY_DYNAMIC_DISPATCH(countErrors)(activators, inhibitors, words, target);
}

std::pair<int, int> listCandidates(const Lattice& lattice, const Target& target, std::array<const Word*, 2> marks,
                                   const BoundWeights& weights, Candidate* out) {
    return HWY_DYNAMIC_DISPATCH(listCandidates)(lattice, target, marks, weights, out);
}

int fitActivators(const Lanes* packed, int first, int last, const Word* inhibitor, int words, const Target& target,
                  int limit, Fit* out) {
    return HWY_DYNAMIC_DISPATCH(fitActivators)(packed, first, last, inhibitor, words, target, limit, out);
}

} // namespace coregulon::kernels
#endif
