#pragma once

#include "core/io/tables.h"
#include "core/project/analyses.h"

#include <QIODevice>

namespace coregulon {

enum class NetworkFormat { Tsv, Sif, GraphMl };

/// Genes go by their ids. GraphML also carries their names, and each edge's confidence and q.
void writeEdges(const NetworkAnalysis& analysis, const Dataset& data, std::span<const Edge> edges, NetworkFormat format,
                QIODevice& out);

void writeEdgeTable(const NetworkAnalysis& analysis, std::span<const Edge> edges, const TableStart& start);

} // namespace coregulon
