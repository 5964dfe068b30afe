#pragma once

#include "core/data/inputs.h"
#include "core/project/sequence_schema.h"
#include "core/stats/item_sets.h"

/// How the inputs are stored. See project_schema.h.
namespace coregulon::cbor {

template <>
struct Codec<Matrix> {
    static QCborValue encode(const Matrix& matrix) {
        return QCborArray{matrix.rows(), matrix.columns(), encodeNumbers(matrix.values())};
    }
    static void decode(const QCborValue& stored, Matrix& matrix) {
        const int rows = int(stored[0].toInteger());
        const int columns = int(stored[1].toInteger());
        std::vector<double> values;
        cbor::decode(stored[2], values);
        require(rows >= 0 && columns >= 0 && values.size() == size_t(rows) * columns);
        matrix = Matrix(rows, columns, std::move(values));
    }
};

template <>
struct Codec<BitSet> {
    static QCborValue encode(const BitSet& bits) { return encodeNumbers(bits.words()); }
    static void decode(const QCborValue& stored, BitSet& bits) {
        std::vector<Word> words;
        cbor::decode(stored, words);
        bits = BitSet(int(words.size()) * kWordBits);
        std::ranges::copy(words, bits.words().begin());
    }
};

template <>
struct Codec<Combination> {
    static QCborValue encode(const Combination& items) { return encodeNumbers<int>({items.begin(), items.end()}); }
    static void decode(const QCborValue& stored, Combination& items) {
        std::vector<int> listed;
        cbor::decode(stored, listed);
        require(listed.size() <= kMaxItems);
        for (const int item : listed)
            items = items.with(item);
    }
};

template <>
struct Fields<Origin> {
    static void list(Origin& value, auto& field) {
        field("file", value.file);
        field("notes", value.notes);
    }
};

template <>
struct Fields<ExpressionTable> {
    static void list(ExpressionTable& value, auto& field) {
        field("origin", value.origin);
        field("ids", value.ids);
        field("names", value.names);
        field("samples", value.samples);
        field("values", value.values);
        field("lines", value.lines);
    }
};

template <>
struct Fields<SamplePlace> {
    static void list(SamplePlace& value, auto& field) {
        field("series", value.series);
        field("time", value.time);
        field("condition", value.condition);
        field("replicate", value.replicate);
        field("included", value.included);
    }
};

template <>
struct Fields<Design> {
    static void list(Design& value, auto& field) {
        field("samples", value.samples);
        field("timeUnit", value.timeUnit);
    }
};

template <>
struct Fields<GeneSet> {
    static void list(GeneSet& value, auto& field) {
        field("name", value.name);
        field("members", value.members);
        field("p", value.p);
    }
};

template <>
struct Fields<GeneSets> {
    static void list(GeneSets& value, auto& field) {
        field("origin", value.origin);
        field("genes", value.genes);
        field("sets", value.sets);
        field("limitsGenes", value.limitsGenes);
    }
};

template <>
struct Fields<GeneList> {
    static void list(GeneList& value, auto& field) {
        field("origin", value.origin);
        field("genes", value.genes);
    }
};

template <>
struct Fields<GeneName> {
    static void list(GeneName& value, auto& field) {
        field("id", value.id);
        field("name", value.name);
        field("aliases", value.aliases);
        field("description", value.description);
    }
};

template <>
struct Fields<NameTable> {
    static void list(NameTable& value, auto& field) {
        field("origin", value.origin);
        field("genes", value.genes);
    }
};

template <>
struct Fields<Term> {
    static void list(Term& value, auto& field) {
        field("id", value.id);
        field("name", value.name);
        field("aspect", value.aspect);
        field("parents", value.parents);
        field("otherIds", value.otherIds);
        field("isObsolete", value.isObsolete);
    }
};

template <>
struct Fields<Ontology> {
    static void list(Ontology& value, auto& field) {
        field("origin", value.origin);
        field("terms", value.terms);
    }
};

template <>
struct Fields<Slim> {
    static void list(Slim& value, auto& field) {
        field("origin", value.origin);
        field("terms", value.terms);
    }
};

template <>
struct Fields<Annotation> {
    static constexpr bool packed = true;
    static void list(Annotation& value, auto& field) {
        field("gene", value.gene);
        field("term", value.term);
        field("code", value.code);
    }
};

template <>
struct Fields<Annotations> {
    static void list(Annotations& value, auto& field) {
        field("origin", value.origin);
        field("genes", value.genes);
        field("terms", value.terms);
        field("aspects", value.aspects);
        field("codes", value.codes);
        field("links", value.links);
        field("taxon", value.taxon);
    }
};

template <>
struct Fields<EvidenceInputs> {
    static void list(EvidenceInputs& value, auto& field) {
        field("binding", value.binding);
        field("ontology", value.ontology);
        field("slim", value.slim);
        field("annotations", value.annotations);
        field("otherSets", value.otherSets);
        field("rivals", value.rivals);
        field("known", value.known);
        field("interactions", value.interactions);
    }
};

template <>
struct Fields<Inputs> {
    static void list(Inputs& value, auto& field) {
        field("expression", value.expression);
        field("design", value.design);
        field("motifs", value.motifs);
        field("regulators", value.regulators);
        field("names", value.names);
        field("simulated", value.simulated);
        field("evidence", value.evidence);
        field("promoterSettings", value.promoterSettings);
        field("scanSettings", value.scanSettings);
        field("promoters", value.promoters);
        field("library", value.library);
        field("scan", value.scan);
        field("motifLinks", value.motifLinks);
    }
};

} // namespace coregulon::cbor
