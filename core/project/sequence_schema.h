#pragma once

#include "core/data/sequences.h"
#include "core/project/cbor_codec.h"

/// How promoters and motifs are stored. See project_schema.h.
namespace coregulon::cbor {

template <>
struct Fields<Promoter> {
    static void list(Promoter& value, auto& field) {
        field("gene", value.gene);
        field("bases", value.bases);
        field("contig", value.contig);
        field("begin", value.begin);
        field("strand", value.strand);
    }
};

template <>
struct Fields<SharedPromoter> {
    static constexpr bool packed = true;
    static void list(SharedPromoter& value, auto& field) {
        field("first", value.first);
        field("second", value.second);
    }
};

template <>
struct Fields<Promoters> {
    static void list(Promoters& value, auto& field) {
        field("origin", value.origin);
        field("cutWith", value.cutWith);
        field("all", value.all);
        field("shared", value.shared);
    }
};

template <>
struct Fields<Motif> {
    static void list(Motif& value, auto& field) {
        field("name", value.name);
        field("source", value.source);
        field("frequencies", value.frequencies);
        field("isWord", value.isWord);
    }
};

template <>
struct Fields<MotifLibrary> {
    static void list(MotifLibrary& value, auto& field) {
        field("origin", value.origin);
        field("motifs", value.motifs);
    }
};

template <>
struct Fields<MotifFamily> {
    static void list(MotifFamily& value, auto& field) {
        field("name", value.name);
        field("members", value.members);
        field("q", value.q);
    }
};

template <>
struct Fields<Site> {
    static constexpr bool packed = true;
    static void list(Site& value, auto& field) {
        field("promoter", value.promoter);
        field("family", value.family);
        field("start", value.start);
        field("length", value.length);
        field("strand", value.strand);
        field("score", value.score);
    }
};

template <>
struct Fields<DiscoveredWord> {
    static void list(DiscoveredWord& value, auto& field) {
        field("word", value.word);
        field("q", value.q);
        field("family", value.family);
    }
};

template <>
struct Fields<MotifScan> {
    static void list(MotifScan& value, auto& field) {
        field("settings", value.settings);
        field("library", value.library);
        field("families", value.families);
        field("sites", value.sites);
        field("words", value.words);
        field("wordsTried", value.wordsTried);
    }
};

} // namespace coregulon::cbor
