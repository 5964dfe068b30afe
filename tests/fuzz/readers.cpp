#include "core/base/errors.h"
#include "core/project/import.h"
#include "core/project/project_file.h"

#include <QTemporaryDir>
#include <QtEndian>

#include <zlib.h>

namespace {

using namespace coregulon;

/// A checksum would turn away nearly every changed project before its contents are looked at.
QByteArray withProjectHeader(const QByteArray& body) {
    QByteArray header = QByteArray("COREGULON\r\n\x1a\x02").leftJustified(32, '\0');
    qToLittleEndian<quint64>(body.size(), header.data() + 16);
    qToLittleEndian<quint64>(crc32_z(0, reinterpret_cast<const Bytef*>(body.constData()), body.size()),
                             header.data() + 24);
    return header + body;
}

void importAs(const QString& path, FileKind kind, JobControl& job) {
    std::vector<ImportFile> files{{Source::ofFile(path), kind, {}}};
    const auto addIfLacking = [&](FileKind needed, const QString& text) {
        if (kind != needed)
            files.push_back({Source::ofText(text), needed, {}});
    };
    addIfLacking(FileKind::Expression, "gene\ta\tb\tc\ng1\t1\t2\t3\nYAL001C\t3\t-1\t2\n");
    if (kind == FileKind::Genome || kind == FileKind::GeneModels) {
        addIfLacking(FileKind::Genome, ">I\n" + QString("ACGTTGCA").repeated(100));
        addIfLacking(FileKind::GeneModels, "I\tx\tgene\t30\t40\t.\t+\t.\tID=g1\n");
    }
    if (kind == FileKind::Library)
        addIfLacking(FileKind::Promoters, ">g1\nACGTTGCAACGCGTAAATTTGGC");
    Project project;
    project.setInputs(importFiles(files, {.scanSettings = {MotifSource::Library}}, job), {}, job);
    std::ignore = project.inputReport();
    recogniseKind(files[0].source);
}

} // namespace

/// For libFuzzer. The first byte picks the kind of file, and the one after the last kind is a project.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t size) {
    static const QTemporaryDir folder;
    const int kind = size == 0 ? -1 : bytes[0] - 'a';
    if (kind < 0 || kind > kFileKinds)
        return -1;
    const QByteArray contents(bytes + 1, qsizetype(size) - 1);
    QFile file(folder.filePath("input"));
    std::ignore = file.open(QIODevice::WriteOnly);
    file.write(kind == kFileKinds ? withProjectHeader(contents) : contents);
    file.close();
    JobControl job(1);
    try {
        if (kind == kFileKinds)
            std::ignore = loadProject(file.fileName(), job).inputReport();
        else
            importAs(file.fileName(), FileKind(kind), job);
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
