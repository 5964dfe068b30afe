#pragma once

#include "core/project/input_schema.h"
#include "core/project/project.h"

/// The contents of a project file. The quoted names are the format: renaming or removing one needs a new format
/// version and a migration.
namespace coregulon::cbor {

template <>
struct Fields<Window> {
    static void list(Window& value, auto& field) {
        field("start", value.start);
        field("length", value.length);
    }
};

template <>
struct Fields<Cluster> {
    static constexpr bool packed = true;
    static void list(Cluster& value, auto& field) {
        field("window", value.window);
        field("threshold", value.threshold);
        field("representative", value.representative);
        field("size", value.size);
    }
};

template <>
struct Fields<Rule> {
    static constexpr bool packed = true;
    static void list(Rule& value, auto& field) {
        field("cluster", value.cluster);
        field("hits", value.hits);
        field("logP", value.logP);
    }
};

template <>
struct Fields<Module> {
    static void list(Module& value, auto& field) {
        field("motifs", value.motifs);
        field("matching", value.matching);
        field("best", value.best);
        field("conditionalP", value.conditionalP);
        field("moduleP", value.moduleP);
        field("q", value.q);
        field("rules", value.rules);
    }
};

template <>
struct Fields<ModuleResult> {
    static void list(ModuleResult& value, auto& field) {
        field("clusters", value.clusters);
        field("candidates", value.candidates);
        field("candidatesWithRule", value.candidatesWithRule);
        field("modules", value.modules);
    }
};

template <>
struct Fields<Clash> {
    static constexpr bool packed = true;
    static void list(Clash& value, auto& field) {
        field("first", value.first);
        field("second", value.second);
        field("gene", value.gene);
    }
};

template <>
struct Fields<Twin> {
    static constexpr bool packed = true;
    static void list(Twin& value, auto& field) {
        field("gene", value.gene);
        field("earlier", value.earlier);
    }
};

template <>
struct Fields<ModuleInput> {
    static void list(ModuleInput& value, auto& field) {
        field("profiles", value.profiles);
        field("clashes", value.clashes);
        field("twins", value.twins);
        field("triedPerMotif", value.triedPerMotif);
        field("motifQ", value.motifQ);

        field("motifs", value.motifs);
    }
};

template <>
struct Fields<Series> {
    static void list(Series& value, auto& field) {
        field("name", value.name);
        field("firstPoint", value.firstPoint);
        field("timed", value.timed);
        field("unit", value.unit);
        field("times", value.times);
        field("labels", value.labels);
    }
};

template <>
struct Fields<SeriesModules> {
    static void list(SeriesModules& value, auto& field) {
        field("series", value.series);
        field("genes", value.genes);
        field("input", value.input);
        field("result", value.result);
    }
};

template <>
struct Fields<ModuleAnalysis> {
    static void list(ModuleAnalysis& value, auto& field) {
        field("settings", value.settings);
        field("genes", value.genes);
        field("motifs", value.motifs);
        field("carriers", value.carriers);
        field("clashes", value.clashes);

        field("series", value.series);
        field("notes", value.notes);
    }
};

template <>
struct Fields<StateTable> {
    static void list(StateTable& value, auto& field) {
        field("genes", value.genes);
        field("samples", value.samples);
        field("states", value.states);
        field("seriesLengths", value.seriesLengths);
        field("smoothness", value.smoothness);
    }
};

template <>
struct Fields<NetworkInput> {
    static void list(NetworkInput& value, auto& field) {
        field("states", value.states);
        field("regulators", value.regulators);
    }
};

template <>
struct Fields<Program> {
    static void list(Program& value, auto& field) {
        field("target", value.target);
        field("activators", value.activators);
        field("inhibitors", value.inhibitors);
        field("errors", value.errors);
        field("ties", value.ties);
        field("p", value.p);
        field("q", value.q);
    }
};

template <>
struct Fields<Edge> {
    static constexpr bool packed = true;
    static void list(Edge& value, auto& field) {
        field("regulator", value.regulator);
        field("target", value.target);
        field("sign", value.sign);
        field("inProgram", value.inProgram);
        field("confidence", value.confidence);
    }
};

template <>
struct Fields<CrossValidation> {
    static void list(CrossValidation& value, auto& field) {
        field("folds", value.folds);
        field("errors", value.errors);
    }
};

template <>
struct Fields<NetworkResult> {
    static void list(NetworkResult& value, auto& field) {
        field("targets", value.targets);
        field("frequentSets", value.frequentSets);
        field("permutations", value.permutations);
        field("programs", value.programs);
        field("edges", value.edges);
    }
};

template <>
struct Fields<NetworkAnalysis> {
    static void list(NetworkAnalysis& value, auto& field) {
        field("settings", value.settings);
        field("seed", value.seed);
        field("genes", value.genes);
        field("samples", value.samples);
        field("input", value.input);
        field("result", value.result);
        field("notes", value.notes);
        field("crossValidation", value.crossValidation);
        field("motifCarriers", value.motifCarriers);
    }
};

template <>
struct Fields<PinnedWindow> {
    static void list(PinnedWindow& value, auto& field) {
        field("series", value.series);
        field("window", value.window);
    }
};

template <>
struct Fields<Panel::Place> {
    static void list(Panel::Place& value, auto& field) {
        field("left", value.left);
        field("top", value.top);
        field("width", value.width);
        field("height", value.height);
    }
};

template <>
struct Fields<Panel> {
    static void list(Panel& value, auto& field) {
        field("kind", value.kind);
        field("contents", value.contents);
        field("look", value.look);
        field("place", value.place);
        field("tallness", value.tallness);
    }
};

template <>
struct Fields<Figure> {
    static void list(Figure& value, auto& field) {
        field("name", value.name);
        field("page", value.page);
        field("panels", value.panels);
    }
};

template <>
struct Fields<Project> {
    static void list(Project& value, auto& field) {
        field("inputs", value.inputs);
        field("preparation", value.preparation);
        field("moduleSettings", value.moduleSettings);
        field("networkSettings", value.networkSettings);
        field("evidenceSettings", value.evidenceSettings);
        field("seed", value.seed);
        field("modules", value.modules);
        field("network", value.network);
        field("modulesInputChanged", value.modulesInputChanged);
        field("networkInputChanged", value.networkInputChanged);
        field("pinnedWindows", value.pinnedWindows);
        field("figures", value.figures);
    }
};

} // namespace coregulon::cbor
