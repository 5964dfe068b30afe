#include "core/io/vocabulary.h"

#include <QRegularExpression>

namespace coregulon {

namespace {

QRegularExpression whole(const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern), QRegularExpression::CaseInsensitiveOption);
}

/// "Gene_ID", "gene.id" and "#Gene ID" all become "geneid".
QString squeezed(QString header) {
    static const QRegularExpression filler(R"([\s_.#\-()]+)");
    return header.remove(filler);
}

} // namespace

bool headsIds(const QString& header) {
    static const auto pattern = whole("(ensembl|entrez|ncbi|systematic|target|tracking|feature|unique)?"
                                      "(genes?|y?orfs?|probe(set)?s?|locus(tag)?|transcripts?|proteins?|accession)?(u?"
                                      "ids?|idref|names?|key)?|uniqid");
    return !header.isEmpty() && pattern.match(squeezed(header)).hasMatch();
}

bool headsNames(const QString& header) {
    static const auto pattern = whole(".*symbols?|.*gene(short)?names?|(common|standard)?names?|gene|identifier");
    return pattern.match(squeezed(header)).hasMatch();
}

bool headsSamples(const QString& header) {
    static const auto pattern =
        whole("(sample|condition|experiment|array|library|run|file)s?(id|name)?|time(point)?.{0,7}|minutes?|hours?");
    return pattern.match(squeezed(header)).hasMatch();
}

bool headsAnnotation(const QString& header) {
    static const auto pattern =
        whole("(gene|transcript|exon|cds|eff|effective|tx|tss|tes|peak|orf|genomic|region)?(length|len|width|start|end|"
              "stop|size)(position|bp)?|"
              "(chr|chrom|chromosome)(name|start|end)?|pos|position|strand|tss|gc(content|percent)?|gweight|gorder|gid|"
              "spot|index|row(number)?|no|nr|rank|cluster|tax(on)?id|identifier|(abs)?call(:.*)?|.*detection.*|flags?|"
              "(adj|adjusted)?[pq]val(ue)?|padj|fdr|basemean|log2?f(old)?c(hange)?|foldchange|lfcse|stat|"
              "(row)?(mean|average|avg|median|sum|total|sd|stdev|variance)");
    static const QRegularExpression suffix(R"([\s_.](call|p[\s_.-]?val(ue)?|padj|flag|sd|sem|stdev)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return pattern.match(squeezed(header)).hasMatch() || header.contains(suffix) || headsIds(header) ||
           headsNames(header);
}

bool labelsSummary(const QString& id) {
    static const auto pattern =
        whole("__.*|N_(unmapped|multimapping|noFeature|ambiguous)|no_feature|ambiguous|too_low_aQual|"
              "not_aligned|alignment_not_unique|AID|EWEIGHT|EORDER|"
              "((grand |sub)?totals?|summe|average|mean|median|gesamt)( .*)?:?|(?-i:[Ss]um):?");
    return pattern.match(id).hasMatch();
}

bool looksLikeGeneId(const QString& text) {
    static const auto pattern = whole(
        R"((Y[A-P][LR]\d{3}[WC]|ENS[A-Z]*\d{9}|AT[1-5CM]G\d{5}|FBgn\d{7}|WBGene\d{8}|SP[ABC][CP]\w+\.\d+|BSU\d{5}|gene[_ -]?\d).*|.*_at)");
    return pattern.match(text).hasMatch();
}

bool looksLikeDate(const QString& id) {
    static const QString month = "(jan|feb|m[aä]r|mrz|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])";
    static const auto pattern =
        whole(QString(R"(\d{1,2}[-. /]+%1[a-z]{0,6}\.?([-. /]+\d{2,4})?|%1[- ]\d{2}|)").arg(month) +
              R"(\d{4}-\d\d-\d\d( 00:00:00)?|\d{1,2}[/.]\d{1,2}[/.]\d{4})");
    return pattern.match(id).hasMatch();
}

} // namespace coregulon
