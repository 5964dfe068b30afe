#include "core/io/gene_model_reader.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/data/limits.h"

#include <QRegularExpression>
#include <QSet>
#include <QUrl>

#include <charconv>
#include <unordered_map>

namespace coregulon {

namespace {

using Text = std::string_view;
using Span = GeneModel::Span;

Text stripped(Text text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \"")));
    return text.substr(0, text.find_last_not_of(" \"") + 1);
}

/// What stands before the first `separator`, which is taken off `text` with it.
Text takeField(Text& text, char separator) {
    const Text field = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), field.size() + 1));
    return field;
}

QString unescaped(Text text) {
    return text.find('%') == Text::npos ? toText(text)
                                        : QUrl::fromPercentEncoding({text.data(), qsizetype(text.size())});
}

/// `key=value;` in GFF3 and `key "value";` in GTF.
struct Attributes {
    Text text;

    Text operator[](Text key) const {
        for (Text rest = text; !rest.empty();) {
            const Text pair = stripped(takeField(rest, ';'));
            if (pair.size() > key.size() && pair.starts_with(key) &&
                (pair[key.size()] == '=' || pair[key.size()] == ' '))
                return stripped(pair.substr(key.size() + 1));
        }
        return {};
    }
    [[nodiscard]] Text firstOf(std::initializer_list<Text> keys) const {
        for (const Text key : keys)
            if (const Text value = (*this)[key]; !value.empty())
                return value;
        return {};
    }
    [[nodiscard]] bool marksCanonical() const {
        return std::ranges::any_of(
            std::array<Text, 4>{"Ensembl_canonical", "MANE_Select", "MANE Select", "RefSeq Select"},
            [&](Text tag) { return text.find(tag) != Text::npos; });
    }
};

struct FeatureLine {
    Text contig;
    Text type;
    Span span;
    int strand = 0;
    Attributes attributes;

    [[nodiscard]] bool isCoding() const { return type == "CDS" || type == "start_codon" || type == "stop_codon"; }
    [[nodiscard]] bool isPiece() const { return type == "exon" || type.ends_with("UTR") || type.ends_with("utr"); }
    [[nodiscard]] bool isTranscript() const { return type.ends_with("RNA") || type.ends_with("transcript"); }
    [[nodiscard]] bool isGene() const { return type.ends_with("gene"); }
};

std::optional<FeatureLine> parseFeature(Text line) {
    std::array<Text, 9> cells;
    for (Text& cell : cells)
        cell = stripped(takeField(line, '\t'));
    const auto number = [](Text cell) {
        qint64 value = 0;
        return std::from_chars(cell.data(), cell.data() + cell.size(), value).ptr == cell.data() + cell.size() ? value
                                                                                                               : 0;
    };
    const auto [first, last] = std::minmax({number(cells[3]), number(cells[4])});
    if (first < 1 || last > kMaxFileBytes || cells[6].size() != 1)
        return std::nullopt;
    return FeatureLine{cells[0], cells[2], {first - 1, last}, int(cells[6] == "+") - int(cells[6] == "-"), {cells[8]}};
}

GeneName nameOf(const Attributes& attributes) {
    static const QRegularExpression idPrefix("^gene[:-]");
    const auto value = [&](std::initializer_list<Text> keys) { return unescaped(attributes.firstOf(keys)); };
    GeneName gene{value({"gene_id", "locus_tag", "ID", "Name", "gene", "Parent"}).remove(idPrefix),
                  value({"gene_name", "gene", "Name"}), value({"Alias", "gene_synonym"}).split(','),
                  value({"description", "Note", "product"})};
    gene.aliases << value({"ID"}) << value({"old_locus_tag"})
                 << value({"Dbxref"}).section("GeneID:", 1).section(',', 0, 0);
    gene.aliases.removeAll("");
    return gene;
}

/// Features hang on their parents, which may come later in the file.
class FeatureTree {
public:
    void add(const FeatureLine& line) {
        if (!line.isCoding() && !line.isPiece() && !line.isTranscript() && !line.isGene())
            return;
        const Attributes& attributes = line.attributes;
        const Text id = attributes["ID"];
        Text parents = attributes["Parent"];
        if (id.empty() && parents.empty()) {
            addToGene(line, attributes.firstOf({"gene_id", "locus_tag", "Name", "gene"}));
        } else if (parents.empty()) {
            addToGene(line, id);
        } else if (line.isCoding() || line.isPiece() || id.empty()) {
            while (!parents.empty())
                extend(nodeOf(takeField(parents, ','), line), line);
        } else {
            const int parent = nodeOf(takeField(parents, ','), line);
            const int own = nodeOf(id, line);
            m_nodes[own].parent = parent;
            extend(own, line);
        }
    }

    [[nodiscard]] size_t size() const { return m_nodes.size(); }

    GenomeAnnotation finish() {
        for (Node& node : m_nodes) {
            Node* root = &node;
            // A file may name a feature as its own ancestor.
            for (int depth = 0; root->parent >= 0 && depth < 8; ++depth)
                root = &m_nodes[root->parent];
            root->include(node);
        }
        GenomeAnnotation annotation;
        QSet<QString> named;
        for (Node& node : m_nodes) {
            if (node.parent >= 0 || node.name.id.isEmpty())
                continue;
            node.model.id = node.name.id;
            if (!node.canonical.isEmpty())
                node.model.transcript = node.canonical;
            annotation.genes.push_back(node.model);
            if (!named.contains(node.name.id))
                annotation.names.genes.push_back(node.name);
            named << node.name.id;
        }
        return annotation;
    }

private:
    struct Node {
        GeneModel model;
        GeneName name;
        Span canonical;
        int parent = -1;
        bool isDescribed = false;

        void include(const Node& child) {
            model.whole.include(child.model.whole);
            model.transcript.include(child.model.transcript);
            model.coding.include(child.model.coding);
            canonical.include(child.canonical);
        }
    };

    /// One id on two chromosomes, as on X and Y, is two places.
    int nodeOf(Text id, const FeatureLine& line) {
        const auto [entry, isNew] =
            m_nodeOfId.try_emplace(std::string(line.contig).append("\t").append(id), int(m_nodes.size()));
        if (isNew)
            m_nodes.push_back({{{}, unescaped(line.contig), line.strand}, {unescaped(id)}});
        return entry->second;
    }

    void addToGene(const FeatureLine& line, Text id) {
        if (id.empty())
            return;
        const int gene = nodeOf(id, line);
        if (!std::exchange(m_nodes[gene].isDescribed, true) || line.isGene())
            m_nodes[gene].name = nameOf(line.attributes);
        extend(gene, line);
    }

    void extend(int index, const FeatureLine& line) {
        Node& node = m_nodes[index];
        node.model.whole.include(line.span);
        if (!line.isGene())
            (line.isCoding() ? node.model.coding : node.model.transcript).include(line.span);
        if (line.isTranscript() && line.attributes.marksCanonical())
            node.canonical.include(line.span);
    }

    std::vector<Node> m_nodes;
    std::unordered_map<std::string, int> m_nodeOfId;
};

} // namespace

GenomeAnnotation readGeneModels(const Source& source, JobControl& job) {
    constexpr size_t kMostFeatures = 2'000'000;
    FeatureTree tree;
    bool hasSequence = false;
    if (containerOf(source) == Container::Text) {
        readLines(source, job, [&](Text line, int number) {
            hasSequence = line.starts_with("##FASTA") || line.starts_with('>');
            if (hasSequence || line.starts_with('#') || line.find('\t') == Text::npos ||
                line.find_first_not_of("\t ") == Text::npos)
                return !hasSequence;
            const std::optional<FeatureLine> feature = parseFeature(line);
            if (!feature)
                throw InputError(source.name(), number,
                                 "this is no line of a GFF3 or GTF annotation, which has nine columns with the start "
                                 "and end in the fourth and fifth.");
            tree.add(*feature);
            if (tree.size() > kMostFeatures)
                throw InputError(source.name(), 0,
                                 "the file is past the limit of " + groupedNumber(kMostFeatures) +
                                     " genes and transcripts.");
            return true;
        });
    }
    GenomeAnnotation annotation = tree.finish();
    if (annotation.genes.empty())
        throw InputError(source.name(), 0,
                         "no genes were found. Use a GFF3 or GTF annotation with gene, transcript or CDS lines.");
    annotation.names.origin.file = source.name();
    annotation.hasSequence = hasSequence;
    return annotation;
}

} // namespace coregulon
