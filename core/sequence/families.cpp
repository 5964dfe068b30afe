#include "core/sequence/families.h"

#include "core/base/text.h"
#include "core/data/bases.h"

#include <QRegularExpression>
#include <QSet>

#include <numeric>

namespace coregulon {

namespace {

constexpr double kFamilySimilarity = 0.88;
/// Two models of one factor need be less alike, and are joined first.
constexpr double kSameFactorBonus = 0.1;

/// Scaled to a length of 1.
std::vector<double> departuresOf(const Matrix& frequencies) {
    std::vector<double> departures(frequencies.values().begin(), frequencies.values().end());
    for (double& share : departures)
        share -= 1.0 / kBases;
    const double length =
        std::sqrt(std::inner_product(departures.begin(), departures.end(), departures.begin(), 1e-12));
    for (double& share : departures)
        share /= length;
    return departures;
}

double bestAlignment(std::span<const double> first, std::span<const double> second, double conflictWeight = 1) {
    double best = 0;
    for (qsizetype shift = kBases - std::ssize(second); shift < std::ssize(first); shift += kBases) {
        double forward = 0;
        double backward = 0;
        for (qsizetype at = std::max<qsizetype>(0, shift);
             at < std::min<qsizetype>(std::ssize(first), shift + std::ssize(second)); at += kBases) {
            const auto agreement = [&](const auto& other) {
                const double product = std::inner_product(&first[at], &first[at] + kBases, other, 0.0);
                return product < 0 ? conflictWeight * product : product;
            };
            forward += agreement(second.begin() + (at - shift));
            backward += agreement(second.rbegin() + (at - shift));
        }
        best = std::max({best, forward, backward});
    }
    return best;
}

Matrix similaritiesOf(std::span<const Motif> motifs, JobControl& job) {
    const int count = int(motifs.size());
    std::vector<std::vector<double>> departures(count);
    std::ranges::transform(motifs, departures.begin(), departuresOf, &Motif::frequencies);
    std::vector<QSet<QString>> factors;
    for (const Motif& motif : motifs) {
        const QStringList names = factorsIn(motif.name.toUpper());
        factors.emplace_back(names.begin(), names.end());
    }
    Matrix similarities(count, count, 1.0);
    job.beginPhase("Comparing the motifs");
    job.parallelFor(count, [&](size_t first, int) {
        for (int second = 0; second < int(first); ++second)
            similarities(int(first), second) = similarities(second, int(first)) =
                bestAlignment(departures[first], departures[second]) +
                (factors[first].intersects(factors[second]) ? kSameFactorBonus : 0);
    });
    return similarities;
}

/// Complete linkage: every member is near every other, so a chain of likenesses does not swallow a whole class.
std::vector<std::vector<int>> groupsOfAlike(const Matrix& similarities) {
    std::vector<std::tuple<double, int, int>> links;
    std::vector<std::vector<int>> groups;
    for (int first = 0; first < similarities.rows(); ++first) {
        groups.push_back({first});
        for (int second = 0; second < first; ++second)
            if (similarities(first, second) >= kFamilySimilarity)
                links.emplace_back(-similarities(first, second), second, first);
    }
    std::ranges::sort(links);
    std::vector<int> groupOf = indexRange(similarities.rows());
    for (const auto& [order, first, second] : links) {
        std::vector<int>& into = groups[groupOf[first]];
        std::vector<int>& from = groups[groupOf[second]];
        const auto fits = [&](int joining) {
            return std::ranges::all_of(into,
                                       [&](int member) { return similarities(joining, member) >= kFamilySimilarity; });
        };
        if (&into == &from || !std::ranges::all_of(from, fits))
            continue;
        for (const int member : std::exchange(from, {})) {
            into.push_back(member);
            groupOf[member] = groupOf[first];
        }
    }
    std::erase(groups, std::vector<int>());
    return groups;
}

} // namespace

double similarityOf(const Matrix& first, const Matrix& second) {
    return bestAlignment(departuresOf(first), departuresOf(second), 4);
}

std::vector<MotifFamily> familiesOf(std::vector<Motif> motifs, bool merges, JobControl& job) {
    std::ranges::stable_sort(motifs, {}, [](const Motif& motif) { return std::tie(motif.name, motif.source); });
    std::vector<std::vector<int>> groups =
        merges ? groupsOfAlike(similaritiesOf(motifs, job)) : std::vector<std::vector<int>>();
    for (int motif = 0; !merges && motif < std::ssize(motifs); ++motif)
        groups.push_back({motif});
    std::vector<MotifFamily> families;
    QSet<QString> taken;
    for (const std::vector<int>& group : groups) {
        MotifFamily& family = families.emplace_back();
        QStringList names;
        for (const int member : group)
            names << family.members.emplace_back(motifs[member]).name;
        std::ranges::stable_sort(family.members, std::greater(), [](const Motif& motif) {
            double bits = 0;
            for (int position = 0; position < motif.width(); ++position)
                bits += bitsOf(motif.frequencies.row(position));
            return bits;
        });
        names.sort();
        names.removeDuplicates();
        family.name = freeName(names.join('/'), " (%1)", [&](const QString& name) { return taken.contains(name); });
        taken << family.name;
    }
    std::ranges::sort(families, {}, [](const MotifFamily& family) { return family.name.toUtf8(); });
    return families;
}

QStringList factorsIn(const QString& motifName) {
    static const QRegularExpression between(R"( \(\d+\)$|[/:(),\s]+)");
    QStringList factors = motifName.split(between, Qt::SkipEmptyParts);
    factors.removeDuplicates();
    return factors;
}

QString shortMotifName(const QString& motifName) {
    static const QRegularExpression laterFactors(R"(:[^)]*(?=\)$))");
    const QStringList members = motifName.split('/');
    return members.size() <= 3 ? QString(motifName).remove(laterFactors)
                               : members.mid(0, 2).join('/') + QString("/%1 more").arg(members.size() - 2);
}

} // namespace coregulon
