#pragma once

#include "core/data/inputs.h"

#include <QHash>

namespace coregulon {

/// Finds genes by whatever another file calls them: another letter case, a part of YPL256C/CLN2, an id with or without
/// its version, or a name or alias from the loaded names.
class GeneIndex {
public:
    GeneIndex() = default;
    /// `rowNames` is empty or has a label for each id.
    GeneIndex(const QStringList& ids, const QStringList& rowNames, std::shared_ptr<const NameTable> names);

    /// Positions in `ids`. Several rows can stand for one gene, but an alias that two genes share finds neither.
    [[nodiscard]] QList<int> find(const QString& id) const;
    /// The entry of the loaded names for an id, if there is just one.
    [[nodiscard]] const GeneName* entryOf(const QString& id) const;

private:
    QHash<QString, int> m_exact;
    QHash<QString, QList<int>> m_bySpelling;
    QHash<QString, QList<int>> m_byRowName;
    std::shared_ptr<const NameTable> m_names;
    QHash<QString, int> m_entryOfKey;
    QHash<const GeneName*, QList<int>> m_byEntry;
};

} // namespace coregulon
