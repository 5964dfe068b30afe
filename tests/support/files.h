#pragma once

#include "core/project/import.h"
#include "core/project/project.h"
#include "core/stats/random.h"

#include <QTemporaryDir>

namespace coregulon::tests {

/// A path below COREGULON_TEST_DATA.
QString realData(const QString& path);
bool hasRealData();
QString fixture(const QString& name);
QString cliProgram();
#define NEEDS_REAL_DATA()                                                                                              \
    if (!coregulon::tests::hasRealData())                                                                              \
    QSKIP("This needs the public data sets. Set COREGULON_TEST_DATA to their folder.")

class Scratch : public QTemporaryDir {
public:
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& contents);
};

QByteArray randomBases(Random& random, int length);

QByteArray contentsOf(const QString& path);
using Record = QHash<QString, QString>;
/// The rows of a TSV file, by their headers.
std::vector<Record> recordsIn(const QString& path);

ImportFile pasted(const QString& text, FileKind kind = FileKind::Expression);
ImportFile realFile(const QString& path, FileKind kind = FileKind::Expression);
Project projectOf(const std::vector<ImportFile>& files, const PreparationSettings& preparation = {});
/// The Cho cell cycle with one of the two motif tables.
Project choProject(const QString& motifs = "conserved");

struct CliRun {
    int exitCode = 0;
    QString output;
    QString messages;
};
CliRun runCli(const QStringList& arguments);

} // namespace coregulon::tests
