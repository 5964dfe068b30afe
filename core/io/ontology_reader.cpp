#include "core/io/ontology_reader.h"

#include "core/base/errors.h"
#include "core/base/text.h"

#include <QHash>
#include <QRegularExpression>

namespace coregulon {

namespace {

struct Link {
    int child = 0;
    QString parent;
    int line = 0;
};

/// A tag's value, without its comment and its qualifiers.
QString idIn(std::string_view value) {
    value.remove_prefix(std::min(value.size(), value.find_first_not_of(" \t")));
    return toText(value.substr(0, value.find_first_of(" \t!{")));
}

Aspect aspectNamed(const QString& name) {
    return Aspect(QStringList{"biological_process", "molecular_function", "cellular_component"}.indexOf(name) + 1);
}

void takeTag(std::string_view line, int number, Ontology& ontology, std::vector<Link>& links) {
    const size_t colon = std::min(line.find(':'), line.size() - 1);
    const std::string_view tag = line.substr(0, colon);
    const std::string_view value = line.substr(colon + 1);
    Term& term = ontology.terms.back();
    const int child = int(ontology.terms.size()) - 1;
    if (tag == "id")
        term.id = idIn(value);
    else if (tag == "name")
        term.name = toText(value).trimmed();
    else if (tag == "namespace")
        term.aspect = aspectNamed(idIn(value));
    else if (tag == "alt_id")
        term.otherIds << idIn(value);
    else if (tag == "is_obsolete")
        term.isObsolete = idIn(value) == "true";
    else if (tag == "is_a")
        links.push_back({child, idIn(value), number});
    else if (tag == "relationship" && idIn(value) == "part_of")
        links.push_back({child, idIn(value.substr(value.find("part_of") + 7)), number});
}

} // namespace

int findCycle(const Ontology& ontology) {
    enum class Visit : char { NotYet, Open, Done };
    std::vector<Visit> visits(ontology.terms.size());
    // Each entry is a term and how many of its parents have been followed.
    std::vector<std::pair<int, size_t>> path;
    for (int first = 0; first < int(visits.size()); ++first) {
        path.emplace_back(first, 0);
        while (!path.empty()) {
            const auto [term, followed] = path.back();
            const std::vector<int>& parents = ontology.terms[term].parents;
            visits[term] = followed < parents.size() ? Visit::Open : Visit::Done;
            if (visits[term] == Visit::Done) {
                path.pop_back();
                continue;
            }
            ++path.back().second;
            if (visits[parents[followed]] == Visit::Open)
                return parents[followed];
            if (visits[parents[followed]] == Visit::NotYet)
                path.emplace_back(parents[followed], 0);
        }
    }
    return -1;
}

Ontology readOntology(const Source& source, JobControl& job) {
    Ontology ontology{{source.name(), {}}, {}};
    std::vector<Link> links;
    std::vector<int> lines;
    bool isInTerm = false;
    readLines(source, job, [&](std::string_view line, int number) {
        if (line.starts_with('[')) {
            isInTerm = line.starts_with("[Term]");
            ontology.terms.resize(ontology.terms.size() + size_t(isInTerm));
            lines.resize(ontology.terms.size(), number);
        } else if (isInTerm && !line.empty()) {
            takeTag(line, number, ontology, links);
        }
        return true;
    });
    if (ontology.terms.empty())
        throw InputError(source.name(), 0,
                         "there is no [Term] in it, so this is not an ontology in OBO format. Download go-basic.obo "
                         "from the GO Consortium.");

    QHash<QString, int> termOfId;
    for (int term = 0; term < int(ontology.terms.size()); ++term) {
        if (ontology.terms[term].id.isEmpty() || ontology.terms[term].name.isEmpty())
            throw InputError(source.name(), lines[term],
                             "this term has no id or no name. The file seems to be cut short; download it again.");
        termOfId.insert(ontology.terms[term].id, term);
    }
    for (const Link& link : links) {
        const Term& child = ontology.terms[link.child];
        const int parent = termOfId.value(link.parent, -1);
        // A link into another ontology is no fault.
        if (parent < 0 && (!link.parent.contains(':') || link.parent.section(':', 0, 0) == child.id.section(':', 0, 0)))
            throw InputError(
                source.name(), link.line,
                QString("%1 belongs under %2, which is not in the file. It seems to be cut short; download it again.")
                    .arg(child.id, link.parent));
        if (parent >= 0)
            ontology.terms[link.child].parents.push_back(parent);
    }
    if (const int term = findCycle(ontology); term >= 0)
        throw InputError(
            source.name(), lines[term],
            QString("the ontology has a cycle: %1 (%2) is its own ancestor. Use go-basic.obo, which has none.")
                .arg(ontology.terms[term].id, ontology.terms[term].name));
    return ontology;
}

Slim readSlim(const Source& source, JobControl& job) {
    static const QRegularExpression goId(R"(GO:\d{7})");
    QStringList defined;
    QStringList mentioned;
    readLines(source, job, [&](std::string_view line, int) {
        for (const QRegularExpressionMatch& match : goId.globalMatch(toText(line)))
            (line.starts_with("id:") ? defined : mentioned) << match.captured();
        return true;
    });
    Slim slim{{source.name(), {}}, defined.isEmpty() ? mentioned : defined};
    slim.terms.removeDuplicates();
    if (slim.terms.isEmpty())
        throw InputError(source.name(), 0, "no GO ids, such as GO:0007049, were found in it.");
    return slim;
}

} // namespace coregulon
