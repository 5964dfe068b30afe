#include "tests/support/files.h"

#include <QCoreApplication>
#include <QProcess>

namespace coregulon::tests {

QString realData(const QString& path) {
    return QDir(qEnvironmentVariable("COREGULON_TEST_DATA")).filePath(path);
}

bool hasRealData() {
    return !qEnvironmentVariableIsEmpty("COREGULON_TEST_DATA");
}

QString Scratch::write(const QString& name, const QByteArray& contents) {
    QFile file(filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

std::vector<Record> recordsIn(const QString& path) {
    QStringList lines = QString::fromUtf8(contentsOf(path)).split('\n', Qt::SkipEmptyParts);
    const QStringList headers = lines.takeFirst().split('\t');
    std::vector<Record> records;
    for (const QString& line : lines) {
        const QStringList cells = line.split('\t');
        Record& record = records.emplace_back();
        for (int column = 0; column < headers.size(); ++column)
            record[headers[column]] = cells.value(column);
    }
    return records;
}

ImportFile pasted(const QString& text, FileKind kind) {
    return {Source::ofText(text), kind, {}};
}

ImportFile realFile(const QString& path, FileKind kind) {
    return {Source::ofFile(realData("data/" + path)), kind, {}};
}

Project projectOf(const std::vector<ImportFile>& files, const PreparationSettings& preparation) {
    JobControl job;
    Project project;
    project.setInputs(importFiles(files, {}, job), preparation, job);
    return project;
}

Project choProject(const QString& motifs) {
    return projectOf({realFile("clean/cho_log2.tsv"), realFile("clean/motifs_" + motifs + ".gmt", FileKind::Motifs)});
}

CliRun runCli(const QStringList& arguments) {
    QProcess process;
    process.start(cliProgram(), arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
}

QByteArray randomBases(Random& random, int length) {
    QByteArray bases(length, 'N');
    for (char& base : bases)
        base = "ACGT"[random.below(4)];
    return bases;
}

QString fixture(const QString& name) {
    return QCoreApplication::applicationDirPath() + "/fixtures/" + name;
}

QString cliProgram() {
    return QCoreApplication::applicationDirPath() + "/coregulon-cli";
}

} // namespace coregulon::tests
