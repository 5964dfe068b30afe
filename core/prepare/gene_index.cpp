#include "core/prepare/gene_index.h"

#include <QRegularExpression>

namespace coregulon {

namespace {

constexpr int kAmbiguous = -1;

QString keyOf(const QString& id) {
    const QString key = id.trimmed().toUpper();
    // Only long accession numbers carry versions: the .11 of SPAC212.11 is part of the gene's id.
    static const QRegularExpression version(R"((?<=\d{5})\.\d{1,2}$)");
    return key.contains('.') ? QString(key).remove(version) : key;
}

/// The whole id, then its parts.
QStringList keysOf(const QString& id) {
    static const QRegularExpression between(R"(\s*[/|]+\s*)");
    QStringList keys{keyOf(id)};
    if (id.contains('/') || id.contains('|'))
        for (const QString& part : id.split(between, Qt::SkipEmptyParts))
            if (!part.startsWith('_'))
                keys << keyOf(part);
    keys.removeDuplicates();
    return keys;
}

} // namespace

GeneIndex::GeneIndex(const QStringList& ids, const QStringList& rowNames, std::shared_ptr<const NameTable> names)
    : m_names(std::move(names)) {
    // An id outranks a name, and a name an alias.
    for (int rank = 0; m_names && rank < 3; ++rank) {
        QHash<QString, int> entries;
        for (int entry = 0; entry < int(m_names->genes.size()); ++entry) {
            const GeneName& gene = m_names->genes[entry];
            for (const QString& label : rank == 2 ? gene.aliases : QStringList{rank == 0 ? gene.id : gene.name}) {
                const QString key = keyOf(label);
                if (!key.isEmpty() && !m_entryOfKey.contains(key))
                    entries[key] = entries.value(key, entry) == entry ? entry : kAmbiguous;
            }
        }
        m_entryOfKey.insert(entries);
    }
    for (int gene = 0; gene < ids.size(); ++gene) {
        m_exact.insert(ids[gene], gene);
        for (const QString& key : keysOf(ids[gene]))
            m_bySpelling[key] << gene;
        if (const QString name = keyOf(rowNames.value(gene)); !name.isEmpty())
            m_byRowName[name] << gene;
        if (const GeneName* entry = entryOf(ids[gene]))
            m_byEntry[entry] << gene;
    }
}

const GeneName* GeneIndex::entryOf(const QString& id) const {
    if (!m_names)
        return nullptr;
    for (const QString& key : keysOf(id))
        if (const int entry = m_entryOfKey.value(key, kAmbiguous); entry != kAmbiguous)
            return &m_names->genes[entry];
    return nullptr;
}

QList<int> GeneIndex::find(const QString& id) const {
    // Some organisms tell genes apart by letter case alone.
    if (const auto exact = m_exact.constFind(id); exact != m_exact.cend())
        return {*exact};
    for (const QString& key : keysOf(id))
        for (const auto* table : {&m_bySpelling, &m_byRowName})
            if (const auto found = table->constFind(key); found != table->cend())
                return *found;
    return m_byEntry.value(entryOf(id));
}

} // namespace coregulon
