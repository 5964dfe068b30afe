#include "core/network/program_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/network/program_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace coregulon::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// With a number of words that is fixed at compile time, the masks stay in registers. 0 stands for any number.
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

std::pair<int, int> listCandidates(const Lattice& lattice, const Target& target, std::array<const Word*, 2> marks,
                                   const BoundWeights& weights, Candidate* out) {
    static constexpr std::array variants{listCandidatesWith<0>, listCandidatesWith<1>, listCandidatesWith<2>,
                                         listCandidatesWith<3>, listCandidatesWith<4>, listCandidatesWith<5>};
    return variants[lattice.words() < int(variants.size()) ? lattice.words() : 0](lattice, target, marks, weights, out);
}

} // namespace coregulon::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace coregulon::kernels {

HWY_EXPORT(listCandidates);
HWY_EXPORT(countErrors);

int countErrors(const Word* activators, const Word* inhibitors, int words, const Target& target) {
    return HWY_DYNAMIC_DISPATCH(countErrors)(activators, inhibitors, words, target);
}

std::pair<int, int> listCandidates(const Lattice& lattice, const Target& target, std::array<const Word*, 2> marks,
                                   const BoundWeights& weights, Candidate* out) {
    return HWY_DYNAMIC_DISPATCH(listCandidates)(lattice, target, marks, weights, out);
}

} // namespace coregulon::kernels
#endif
