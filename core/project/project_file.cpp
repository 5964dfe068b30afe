#include "core/project/project_file.h"

#include "core/base/errors.h"
#include "core/project/project_check.h"
#include "core/project/project_schema.h"

#include <QFileInfo>
#include <QtEndian>

#include <zlib.h>

namespace coregulon {

namespace {

/// The line ends show up a transfer that treated the file as text.
constexpr std::array<char, 12> kSignature{'C', 'O', 'R', 'E', 'G', 'U', 'L', 'O', 'N', '\r', '\n', '\x1a'};

struct Header {
    std::array<char, 12> signature = kSignature;
    quint32_le format{kProjectFormat};
    quint64_le bodySize{0};
    quint64_le checksum{0};
};

quint64 checksumOf(const QByteArray& body) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(body.constData()), body.size());
}

[[noreturn]] void throwDamaged(const QString& path) {
    throw InputError(
        QFileInfo(path).fileName(), 0,
        "this project file is damaged or incomplete, and was left as it is. Try a backup, or copy it again.");
}

QByteArray readBody(const QString& path) {
    QFile file(path);
    const QString name = QFileInfo(path).fileName();
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(path, 0, "the project cannot be opened: " + file.errorString());
    Header header;
    if (file.read(reinterpret_cast<char*>(&header), sizeof header) != sizeof header || header.signature != kSignature)
        throw InputError(name, 0, "this is not a Coregulon project, or it is damaged. It was left as it is.");
    if (header.format > kProjectFormat)
        throw InputError(name, 0,
                         "this project was saved by a newer version of Coregulon, and was left as it is. Update "
                         "Coregulon to open it.");
    QByteArray body = file.readAll();
    if (header.format == 0 || quint64(body.size()) != header.bodySize || checksumOf(body) != header.checksum)
        throwDamaged(path);
    return body;
}

} // namespace

bool isProjectFile(const QString& path) {
    QFile file(path);
    return path.endsWith(".coregulon", Qt::CaseInsensitive) ||
           (file.open(QIODevice::ReadOnly) &&
            file.read(kSignature.size()) == QByteArray(kSignature.data(), kSignature.size()));
}

Project loadProject(const QString& path, JobControl& job) {
    job.beginPhase("Opening " + QFileInfo(path).fileName());
    Project project;
    try {
        const QCborValue stored = cbor::parse(readBody(path));
        cbor::decode(stored, project);
    } catch (const cbor::Malformed&) {
        throwDamaged(path);
    }
    if (!isConsistent(project))
        throwDamaged(path);
    project.data = std::make_shared<const Dataset>(buildDataset(project.inputs, project.preparation, job));
    return project;
}

void requireReplaceable(const QString& path) {
    try {
        if (QFileInfo(path).size() > 0)
            readBody(path);
    } catch (const InputError& error) {
        throw InputError(error.message() + " Save under another name.");
    }
}

void addProjectFile(const Project& project, const QString& path, OutputFiles& files) {
    requireReplaceable(path);
    const QByteArray body = cbor::encode(project).toCbor();
    Header header;
    header.bodySize = body.size();
    header.checksum = checksumOf(body);
    QIODevice& out = files.add(path);
    out.write(reinterpret_cast<const char*>(&header), sizeof header);
    out.write(body);
}

void saveProject(const Project& project, const QString& path) {
    OutputFiles files;
    addProjectFile(project, path, files);
    files.commit();
}

} // namespace coregulon
