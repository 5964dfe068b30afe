#include "core/modules/module_input.h"

namespace coregulon {

namespace {

/// From a gene's old number to its new one, or to −1.
class Renumbering {
public:
    explicit Renumbering(std::span<const int> genes) : m_places(genes.empty() ? 0 : std::ranges::max(genes) + 1, -1) {
        for (int place = 0; place < std::ssize(genes); ++place)
            m_places[genes[place]] = place;
    }
    int operator()(int gene) const { return gene < std::ssize(m_places) ? m_places[gene] : -1; }

private:
    std::vector<int> m_places;
};

} // namespace

BitSet carriersOf(std::span<const BitSet> motifs, std::span<const Clash> clashes, const Combination& combination) {
    BitSet genes = recordsOf(motifs, combination);
    for (int second = 1; second < combination.size(); ++second)
        for (int first = 0; first < second; ++first)
            for (const Clash& clash :
                 std::ranges::equal_range(clashes, std::pair(combination[first], combination[second]), {},
                                          [](const Clash& each) { return std::pair(each.first, each.second); }))
                genes.erase(clash.gene);
    return genes;
}

std::vector<Clash> selectClashes(std::span<const Clash> clashes, std::span<const int> genes) {
    const Renumbering placeOf(genes);
    std::vector<Clash> selected;
    for (const Clash& clash : clashes)
        if (placeOf(clash.gene) >= 0)
            selected.push_back({clash.first, clash.second, placeOf(clash.gene)});
    return selected;
}

std::vector<int> ModuleInput::repeatsAmong(const BitSet& genes) const {
    std::vector<int> repeats;
    for (const Twin& twin : twins)
        if (genes.contains(twin.gene) && genes.contains(twin.earlier))
            repeats.push_back(twin.gene);
    return repeats;
}

ModuleInput ModuleInput::select(std::span<const int> genes) const {
    ModuleInput part{profiles.select(genes, indexRange(profiles.columns())),
                     selectMembers(motifs, genes),
                     selectClashes(clashes, genes),
                     {},
                     triedPerMotif,
                     motifQ};
    const Renumbering placeOf(genes);
    for (const Twin& twin : twins)
        if (placeOf(twin.gene) >= 0 && placeOf(twin.earlier) >= 0)
            part.twins.push_back({placeOf(twin.gene), placeOf(twin.earlier)});
    return part;
}

} // namespace coregulon
