#include "core/example/simulator.h"

#include "core/data/bases.h"
#include "core/io/sample_labels.h"
#include "core/network/states.h"
#include "core/project/motif_finding.h"
#include "core/sequence/promoters.h"
#include "core/stats/random.h"

#include <numbers>

namespace coregulon {

namespace {

constexpr int kGenes = 3'000;
constexpr int kRegulators = 70;
constexpr int kMotifs = 40;
constexpr int kTimes = 16;
constexpr int kMinutesApart = 10;
constexpr int kReplicates = 3;
constexpr int kConditions = 120;
constexpr int kPromoterLength = 500;
constexpr int kMotifLength = 8;
/// The change, in log2 units, of a gene that is fully up or down.
constexpr double kResponse = 1.4;

/// A group of co-regulated genes. Those with a window act in the time course, through their activators' motifs.
struct Regulon {
    const char* stem;
    const char* function;
    int genes;
    int activators;
    int inhibitors;
    Window window;
    double direction;
};

constexpr std::array kRegulons{
    Regulon{"HOT", "protein folding", 130, 1, 1, {0, 5}, 1},
    Regulon{"RBS", "ribosome assembly", 150, 2, 1, {0, 7}, -1},
    Regulon{"OXD", "oxidant removal", 80, 2, 0, {3, 5}, 1},
    Regulon{"SUG", "sugar storage", 110, 1, 2, {5, 6}, 1},
    Regulon{"AMN", "amino acid synthesis", 90, 1, 0, {7, 5}, -1},
    Regulon{"DUP", "DNA replication", 90, 2, 2, {8, 6}, 1},
    Regulon{"WAL", "cell wall repair", 70, 2, 1, {10, 5}, -1},
    Regulon{"DIV", "cell division", 100, 1, 1, {11, 5}, 1},
    Regulon{"IRN", "iron uptake", 120, 2, 1, {}, 0},
    Regulon{"LIP", "lipid synthesis", 140, 1, 2, {}, 0},
    Regulon{"NIT", "nitrogen use", 130, 2, 2, {}, 0},
    Regulon{"MAT", "mating", 100, 0, 2, {}, 0},
    Regulon{"RSP", "respiration", 160, 2, 0, {}, 0},
    Regulon{"PHS", "phosphate uptake", 110, 1, 1, {}, 0},
};

/// Regulator r is gene `m_shuffled[r]`, and the first regulators have motif r.
class Simulator {
public:
    explicit Simulator(int seed) : m_random(seed), m_shuffled(indexRange(kGenes)) {
        m_random.shuffle(m_shuffled);
        m_names.genes.resize(kGenes);
        for (int gene = 0; gene < kGenes; ++gene) {
            m_ids << QString("SIM%1").arg(gene + 1, 4, 10, QChar('0'));
            m_names.genes[gene] = {m_ids.last(), {}, {}, "Simulated gene"};
            m_promoters.push_back({m_ids.last(), randomSequence(kPromoterLength)});
        }
        for (int motif = 0; motif < kMotifs; ++motif)
            m_words << randomSequence(kMotifLength, 0.55);
        m_binding = {{"Simulated binding", {}}, m_ids, {}, false};
        m_functions = {{"Simulated functions", {}}, m_ids, {}, false};
    }

    Organism run() {
        addBackground();
        for (int motif = 0; motif < kMotifs; ++motif)
            for (int site = 0; site < kGenes / 30; ++site)
                plant(motif, m_random.below(kGenes));
        for (const Regulon& regulon : kRegulons)
            addRegulon(regulon);
        for (int spare = 1; m_regulators < kRegulators; ++spare)
            addTeam(1, "TFX", spare);

        auto regulators = std::make_shared<GeneList>(
            GeneList{{"Simulated regulators", {}}, idsOf(std::span(m_shuffled).first(kRegulators))});
        m_names.origin.file = "Simulated names";
        const auto table = std::make_shared<const ExpressionTable>(measure());
        m_out.inputs = {table,      designFromLabels(table->samples),           nullptr,
                        regulators, std::make_shared<const NameTable>(m_names), true};
        scanPromoters();
        m_out.inputs.evidence.binding = std::make_shared<const GeneSets>(m_binding);
        m_out.inputs.evidence.otherSets = {std::make_shared<const GeneSets>(m_functions)};
        return std::move(m_out);
    }

private:
    struct Team {
        std::vector<int> regulators;
        std::vector<State> states;
    };

    QByteArray randomSequence(int length, double gcShare = 0.4) {
        QByteArray sequence;
        for (int base = 0; base < length; ++base) {
            const char* pair = m_random.chance(gcShare) ? "GC" : "AT";
            sequence += pair[m_random.below(2)];
        }
        return sequence;
    }

    State randomState() { return m_random.chance(0.24) ? State::Unchanged : State(2 * m_random.below(2) - 1); }

    [[nodiscard]] QStringList idsOf(std::span<const int> genes) const {
        QStringList ids;
        for (const int gene : genes)
            ids << m_ids[gene];
        ids.sort();
        return ids;
    }

    [[nodiscard]] QString nameOfRegulator(int regulator) const { return m_names.genes[m_shuffled[regulator]].name; }

    void plant(int motif, int gene) {
        const QByteArray word = m_random.chance(0.5) ? m_words[motif] : reverseComplement(m_words[motif]);
        m_promoters[gene].bases.replace(m_random.below(kPromoterLength - kMotifLength), kMotifLength, word);
    }

    /// Every gene drifts a little on its own.
    void addBackground() {
        for (int gene = 0; gene < kGenes; ++gene) {
            double drift = m_random.normal();
            for (int time = 0; time < kTimes; ++time) {
                drift = 0.6 * drift + 0.8 * m_random.normal();
                m_course(gene, time) = 0.25 * drift;
            }
            for (double& value : m_conditions.row(gene))
                value = 0.55 * m_random.normal();
        }
    }

    /// Members mostly move together, yet each has its own states, so that the team predicts better than any one.
    Team addTeam(int size, const QString& stem, int firstNumber) {
        Team team{indexRange(size, m_regulators), std::vector<State>(kConditions)};
        m_regulators += size;
        for (const int regulator : team.regulators)
            m_names.genes[m_shuffled[regulator]] = {m_ids[m_shuffled[regulator]],
                                                    stem + QString::number(firstNumber++),
                                                    {},
                                                    "Simulated transcription factor"};
        for (int condition = 0; condition < kConditions && size > 0; ++condition) {
            const State shared = randomState();
            int sum = 0;
            for (const int regulator : team.regulators) {
                const State state = m_random.chance(0.78) ? shared : randomState();
                m_conditions(m_shuffled[regulator], condition) = kResponse * int(state) + 0.12 * m_random.normal();
                sum += int(state);
            }
            team.states[condition] = State(sum / size);
        }
        return team;
    }

    /// A pulse that starts with the window and has faded by its end, or a lasting change at the end of the course.
    void addPulse(int gene, const Regulon& regulon) {
        const double height = regulon.direction * kResponse * m_random.uniform(0.7, 1.5);
        const bool lasts = regulon.window.last() == kTimes - 1;
        for (int step = 0; step < regulon.window.length; ++step)
            m_course(gene, regulon.window.start + step) +=
                height * std::sin(std::numbers::pi * step / (regulon.window.length - 1) / (lasts ? 2 : 1));
    }

    void addEvidence(GeneSets& sets, const QString& name, std::span<const int> genes, double found) {
        GeneSet set{name, {}};
        for (int gene = 0; gene < kGenes; ++gene)
            if (m_random.chance(std::ranges::count(genes, gene) > 0 ? found : 0.015))
                set.members.push_back(gene);
        sets.sets.push_back(set);
    }

    void addRegulon(const Regulon& regulon) {
        const Team activators = addTeam(regulon.activators, regulon.stem, 1);
        const Team inhibitors = addTeam(regulon.inhibitors, regulon.stem, regulon.activators + 1);
        const auto genes =
            std::span(m_shuffled).subspan(std::exchange(m_assigned, m_assigned + regulon.genes), regulon.genes);
        const bool actsInTime = regulon.window.length > 0;
        int number = 10;
        for (const int gene : genes) {
            m_names.genes[gene] = {m_ids[gene],
                                   regulon.stem + QString::number(number++),
                                   {},
                                   QString("Simulated gene for ") + regulon.function};
            for (int condition = 0; condition < kConditions; ++condition)
                m_conditions(gene, condition) =
                    0.5 * m_conditions(gene, condition) +
                    kResponse * int(predict(activators.states[condition], inhibitors.states[condition]));
            // As in a real genome, not every gene with the sites responds.
            if (actsInTime && m_random.chance(0.85))
                addPulse(gene, regulon);
            for (const int regulator : activators.regulators)
                if (regulator < kMotifs)
                    plant(regulator, gene);
        }

        const auto genesOf = [&](const Team& team) {
            return idsOf(std::span(m_shuffled)
                             .subspan(team.regulators.empty() ? 0 : team.regulators[0], team.regulators.size()));
        };
        m_out.programs.push_back({genesOf(activators), genesOf(inhibitors), idsOf(genes)});
        addEvidence(m_functions, regulon.function, genes, 0.5);
        for (const Team* team : {&activators, &inhibitors})
            for (const int regulator : team->regulators)
                addEvidence(m_binding, nameOfRegulator(regulator), genes, 0.6);
        if (!actsInTime)
            return;
        PlantedModule module{{}, regulon.window, idsOf(genes)};
        for (const int regulator : activators.regulators) {
            module.motifs << nameOfRegulator(regulator);
            addPulse(m_shuffled[regulator], regulon);
        }
        m_out.modules.push_back(module);
    }

    void scanPromoters() {
        MotifLibrary library{{"Simulated motifs", {}}, {}};
        for (int motif = 0; motif < kMotifs; ++motif)
            library.motifs.push_back(
                {nameOfRegulator(motif), "simulated", frequenciesOfWord(m_words[motif]).value_or(Matrix()), true});
        JobControl job;
        Inputs& inputs = m_out.inputs;
        inputs.library = std::make_shared<const MotifLibrary>(library);
        inputs.promoters =
            std::make_shared<const Promoters>(assemblePromoters({"Simulated promoters", {}}, m_promoters, job));
        findMotifs(inputs, {}, {}, job);
    }

    ExpressionTable measure() {
        ExpressionTable table{
            {"Simulated expression", {}}, m_ids, {}, {}, Matrix(kGenes, kTimes * kReplicates + kConditions),
            indexRange(kGenes, 2)};
        for (int sample = 0; sample < kTimes * kReplicates; ++sample)
            table.samples
                << QString("heat_%1min_r%2").arg(sample / kReplicates * kMinutesApart).arg(sample % kReplicates + 1);
        for (int condition = 1; condition <= kConditions; ++condition)
            table.samples << QString("condition%1").arg(condition, 3, 10, QChar('0'));
        for (int gene = 0; gene < kGenes; ++gene) {
            for (int sample = 0; sample < table.values.columns(); ++sample) {
                const int condition = sample - kTimes * kReplicates;
                const double value = condition >= 0 ? m_conditions(gene, condition)
                                                    : m_course(gene, sample / kReplicates) + 0.2 * m_random.normal();
                table.values(gene, sample) = std::round(value * 1000) / 1000;
            }
        }
        return table;
    }

    Random m_random;
    std::vector<int> m_shuffled;
    QStringList m_ids;
    NameTable m_names;
    std::vector<Promoter> m_promoters;
    QByteArrayList m_words;
    GeneSets m_binding;
    GeneSets m_functions;
    Matrix m_course{kGenes, kTimes};
    Matrix m_conditions{kGenes, kConditions};
    int m_regulators = 0;
    int m_assigned = kRegulators;
    Organism m_out;
};

} // namespace

Organism simulateOrganism(int seed) {
    return Simulator(seed).run();
}

} // namespace coregulon
