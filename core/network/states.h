#pragma once

#include "core/data/matrix.h"
#include "core/network/network_settings.h"

#include <cstdint>

namespace coregulon {

enum class State : std::int8_t { Down = -1, Unchanged = 0, Up = 1, Missing = 2 };

/// Each gene as down, unchanged or up in each sample.
struct StateTable {
    int genes = 0;
    int samples = 0;
    std::vector<State> states;
    /// The number of samples in each series. Series lie side by side, each in its own order.
    std::vector<int> seriesLengths;
    /// The lag-1 correlation of the values behind each gene's states.
    std::vector<double> smoothness;

    [[nodiscard]] std::span<const State> of(int gene) const {
        return {states.data() + size_t(gene) * samples, size_t(samples)};
    }
    bool operator==(const StateTable&) const = default;
};

/// Subtracts from each row its mean over the given columns.
void centreRows(Matrix& values, std::span<const int> columns);

/// Values at or above `up` are up, and those at or below `down` are down.
struct StateCuts {
    double down = -1;
    double up = 1;
};

/// Cuts that come as near to thirds as tied values allow.
StateCuts balancedCuts(const Matrix& values);

StateCuts cutsFor(const Matrix& values, const NetworkSettings& settings);
StateTable cutIntoStates(const Matrix& values, const std::vector<int>& seriesLengths, StateCuts cuts);

/// The values that states are cut from: centred, or the changes between times, as the settings ask.
struct NetworkValues {
    Matrix values;
    std::vector<int> seriesLengths;
    bool isCentredOnMean = false;
};

NetworkValues changesOf(const Matrix& values, std::vector<int> seriesLengths);

/// `values` are those of a NetworkValues. `seriesLengths` adds up to their columns.
StateTable discretise(const Matrix& values, const std::vector<int>& seriesLengths, const NetworkSettings& settings);

/// What a target does when its activators and its inhibitors are in the given states.
constexpr State predict(State activators, State inhibitors) {
    if (inhibitors == State::Up)
        return State::Down;
    if (inhibitors == State::Down)
        return activators == State::Down ? State::Unchanged : State::Up;
    return activators;
}

} // namespace coregulon
