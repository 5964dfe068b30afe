#include "core/project/network_export.h"

#include "core/base/text.h"
#include "core/io/output_files.h"

#include <QXmlStreamWriter>

#include <set>

namespace coregulon {

namespace {

const char* verbOf(const Edge& edge) {
    return edge.sign > 0 ? "activates" : "inhibits";
}

void writeGraphMl(const NetworkAnalysis& analysis, const Dataset& data, std::span<const Edge> edges, QIODevice& out) {
    QXmlStreamWriter xml(&out);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("graphml");
    xml.writeDefaultNamespace("http://graphml.graphdrawing.org/xmlns");
    const auto open = [&](const QString& element, std::initializer_list<std::pair<QString, QString>> attributes) {
        xml.writeStartElement(element);
        for (const auto& [name, value] : attributes)
            xml.writeAttribute(name, value);
    };
    const auto value = [&](const QString& key, const QString& text) {
        open("data", {{"key", key}});
        xml.writeCharacters(printable(text));
        xml.writeEndElement();
    };
    for (const auto& [owner, name, type] : {std::array{"node", "name", "string"},
                                            {"node", "label", "string"},
                                            {"node", "regulator", "boolean"},
                                            {"edge", "interaction", "string"},
                                            {"edge", "confidence", "double"},
                                            {"edge", "q", "double"},
                                            {"edge", "motif", "boolean"}}) {
        open("key", {{"id", name}, {"for", owner}, {"attr.name", name}, {"attr.type", type}});
        xml.writeEndElement();
    }
    open("graph", {{"edgedefault", "directed"}});
    std::set<int> genes;
    for (const Edge& edge : edges)
        genes.insert({edge.regulator, edge.target});
    const auto nodeOf = [](int gene) { return 'n' + QString::number(gene); };
    for (const int gene : genes) {
        open("node", {{"id", nodeOf(gene)}});
        value("name", analysis.genes[gene]);
        value("label", data.labelOf(analysis.genes[gene]));
        value("regulator", analysis.input.regulatorIndex(gene) >= 0 ? "true" : "false");
        xml.writeEndElement();
    }
    for (const Edge& edge : edges) {
        open("edge", {{"source", nodeOf(edge.regulator)}, {"target", nodeOf(edge.target)}});
        value("interaction", verbOf(edge));
        if (analysis.settings.scoresConfidence)
            value("confidence", QString::number(edge.confidence));
        if (!analysis.motifCarriers.empty())
            value("motif", analysis.hasMotif(edge.regulator, edge.target) ? "true" : "false");
        if (edge.inProgram != 0 && analysis.result.permutations > 0)
            value("q", QString::number(analysis.result.programOf(edge.target)->q));
        xml.writeEndElement();
    }
    xml.writeEndDocument();
}

} // namespace

void writeEdges(const NetworkAnalysis& analysis, const Dataset& data, std::span<const Edge> edges, NetworkFormat format,
                QIODevice& out) {
    if (format == NetworkFormat::GraphMl) {
        writeGraphMl(analysis, data, edges, out);
        return;
    }
    if (format == NetworkFormat::Tsv) {
        writeEdgeTable(analysis, edges, tsvTable(out, Reader::Spreadsheet));
        return;
    }
    for (const Edge& edge : edges)
        out.write((printable(analysis.genes[edge.regulator]) + '\t' + verbOf(edge) + '\t' +
                   printable(analysis.genes[edge.target]) + '\n')
                      .toUtf8());
}

void writeEdgeTable(const NetworkAnalysis& analysis, std::span<const Edge> edges, const TableStart& start) {
    const RowWriter write =
        start({"regulator", "target", numeric("sign"), numeric("confidence"), numeric("in_program")});
    for (const Edge& edge : edges)
        write({analysis.genes[edge.regulator], analysis.genes[edge.target], QString::number(edge.sign),
               tableNumber(analysis.settings.scoresConfidence ? edge.confidence : kMissing),
               QString::number(edge.inProgram)});
}

} // namespace coregulon
