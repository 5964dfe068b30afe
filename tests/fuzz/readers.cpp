#include "core/base/errors.h"
#include "core/project/import.h"
#include "core/project/methods_text.h"
#include "core/project/project_file.h"
#include "core/project/result_tables.h"

#include <QTemporaryDir>
#include <QtEndian>

#include <zip.h>
#include <zlib.h>

namespace {

using namespace coregulon;

QString inputPath() {
    static const QTemporaryDir folder;
    return folder.filePath("input");
}

void writeInput(const QByteArray& contents) {
    QFile file(inputPath());
    std::ignore = file.open(QIODevice::WriteOnly);
    file.write(contents);
}

/// A checksum would turn away nearly every changed project before its contents are looked at.
void writeProject(const QByteArray& body) {
    QByteArray header = QByteArray("COREGULON\r\n\x1a\x02").leftJustified(32, '\0');
    qToLittleEndian<quint64>(body.size(), header.data() + 16);
    qToLittleEndian<quint64>(crc32_z(0, reinterpret_cast<const Bytef*>(body.constData()), body.size()),
                             header.data() + 24);
    writeInput(header + body);
}

/// Likewise the zip around a workbook's parts, which follow one another with a form feed between them.
void writeWorkbookParts(const QByteArray& contents) {
    const QByteArrayList parts = contents.split('\f');
    const QByteArrayList names{"xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/sheet.xml", "xl/strings.xml",
                               "xl/styles.xml"};
    zip_t* zip = zip_open(qPrintable(inputPath()), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (qsizetype part = 0; part < std::min(parts.size(), names.size()); ++part) {
        zip_file_add(zip, names[part].constData(),
                     zip_source_buffer(zip, parts[part].constData(), parts[part].size(), 0), 0);
        zip_set_file_compression(zip, part, ZIP_CM_STORE, 0);
    }
    zip_close(zip);
}

void importAs(FileKind kind, JobControl& job) {
    std::vector<ImportFile> files{{Source::ofFile(inputPath()), kind, {}}};
    const auto addIfLacking = [&](FileKind needed, const QString& text) {
        if (kind != needed)
            files.push_back({Source::ofText(text), needed, {}});
    };
    if (kind == FileKind::Genome || kind == FileKind::GeneModels) {
        addIfLacking(FileKind::Genome, ">I\n" + QString("ACGTTGCA").repeated(100));
        addIfLacking(FileKind::GeneModels, "I\tx\tgene\t30\t40\t.\t+\t.\tID=g1\n");
    }
    if (kind == FileKind::Library)
        addIfLacking(FileKind::Promoters, ">g1\nACGTTGCAACGCGTAAATTTGGC");
    else if (isAboutSequence(kind))
        addIfLacking(FileKind::Library, "MCB\tACGCGT");
    if (kind == FileKind::Ontology || kind == FileKind::Slim)
        addIfLacking(FileKind::Annotations, "g1\tGO:0000001\n");
    static const Inputs table = [&] {
        const ImportFile file{Source::ofText("gene\ta\tb\tc\ng1\t1\t2\t3\nYAL001C\t3\t-1\t2\n")};
        return importFiles({&file, 1}, {.scanSettings = {MotifSource::Library}}, job);
    }();
    recogniseKind(files[0].source);
    Project project;
    project.setInputs(importFiles(files, table, job), {}, job);
    std::ignore = project.inputReport();
}

void openAndUse(JobControl& job) {
    const Project project = loadProject(inputPath(), job);
    std::ignore = project.inputReport();
    methodsText(project);
    writeResultTables(resultsOf(project, job), true, [](const QString&) {
        return [](const std::vector<Heading>&) { return [](const QStringList&) {}; };
    });
}

void readAs(const QString& reader, const QByteArray& contents, JobControl& job) {
    using enum FileKind;
    static const std::map<QString, std::vector<FileKind>> kinds{
        {"table", {Expression}},         {"workbook", {Expression}},
        {"samples", {SampleSheet}},      {"sets", {Motifs, Binding, Known, MotifLinks, OtherSets}},
        {"names", {Names, Regulators}},  {"fasta", {Genome, Promoters}},
        {"genes", {GeneModels}},         {"motifs", {Library}},
        {"annotations", {Annotations}},  {"ontology", {Ontology, Slim}},
        {"interactions", {Interactions}}};
    if (reader == "project") {
        writeProject(contents);
        openAndUse(job);
        return;
    }
    reader == "workbook" ? writeWorkbookParts(contents) : writeInput(contents);
    // Kinds that share a reader take turns by the input's length.
    importAs(kinds.at(reader)[contents.size() % kinds.at(reader).size()], job);
}

} // namespace

/// For libFuzzer. COREGULON_FUZZ_READER names the reader.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t size) {
    JobControl job(1);
    try {
        readAs(qEnvironmentVariable("COREGULON_FUZZ_READER"), QByteArray(bytes, qsizetype(size)), job);
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
