#include "core/example/example.h"
#include "core/project/cbor_codec.h"
#include "core/project/project_file.h"
#include "core/stats/random.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QtEndian>

#include <zlib.h>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace coregulon::tests {

class ProjectFileTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    JobControl m_job;
    Project m_project;
    QByteArray m_saved;

    const QString m_formatOne = fixture("format1.coregulon");

private slots:
    void initTestCase() {
        m_project = analyseExample(simulateOrganism(2), 2, m_job);
        m_project.pinnedWindows = {{"heat", {2, 5}}};
        m_project.moduleSettings.maxMotifs = 2;
        saveProject(m_project, m_scratch.filePath("example.coregulon"));
        m_saved = contentsOf(m_scratch.filePath("example.coregulon"));
    }

    void reopensToTheSameState() {
        const Project loaded = loadProject(m_scratch.filePath("example.coregulon"), m_job);
        QVERIFY(loaded.modules->series[0].result == m_project.modules->series[0].result);
        QVERIFY(loaded.network->result == m_project.network->result);
        QVERIFY(loaded.inputs.design == m_project.inputs.design && loaded.inputs.simulated);
        QVERIFY(loaded.pinnedWindows == m_project.pinnedWindows);
        QVERIFY(loaded.modulesOutOfDate() && !loaded.networkOutOfDate());
        QCOMPARE(loaded.inputReport(), m_project.inputReport());
        saveProject(loaded, m_scratch.filePath("again.coregulon"));
        QVERIFY(contentsOf(m_scratch.filePath("again.coregulon")) == m_saved);
    }

    /// The file was saved by the first release, and must never be made again.
    void formatOneStillOpens() {
        const Project project = loadProject(m_formatOne, m_job);
        QCOMPARE(project.inputs.expression->values.rows(), 150);
        QCOMPARE(project.seed, 7);
        QVERIFY(!project.modulesOutOfDate() && !project.networkOutOfDate());
        QCOMPARE(project.modules->motifsOf(project.modules->series.at(0).result.modules.at(0)), QStringList{"UP"});
        Project again = project;
        again.runModules(m_job);
        again.runNetwork(m_job);
        QCOMPARE(again.modules->moduleCount(), project.modules->moduleCount());
        QCOMPARE(again.network->result.significant(), project.network->result.significant());
    }

    void refusesAndKeepsWhatItCannotOpen_data() {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut short") << m_saved.left(m_saved.size() / 2) << "damaged";
        QTest::newRow("changed bytes") << QByteArray(m_saved).replace(5000, 4, "oops") << "damaged";
        QTest::newRow("newer") << QByteArray(m_saved).replace(12, 1, "\x63") << "newer version";
        QTest::newRow("a table") << QByteArray("gene,a\ng1,1\n") << "not a Coregulon project";
    }

    void refusesAndKeepsWhatItCannotOpen() {
        QFETCH(QByteArray, contents);
        QFETCH(QString, cause);
        const QString path = m_scratch.write("thesis.coregulon", contents);
        VERIFY_CONTAINS(refusalOf([&] { loadProject(path, m_job); }),
                        QRegularExpression("^thesis.coregulon: .*" + cause));
        VERIFY_CONTAINS(refusalOf([&] { saveProject(m_project, path); }), "another name");
        QVERIFY(contentsOf(path) == contents);
    }

    void numbersOutOfTheirRangeAreRefused() {
        using Damage = std::function<void(ModuleResult&)>;
        for (const Damage& damage : {Damage([](ModuleResult& result) { result.clusters[0].threshold = -2; }),
                                     Damage([](ModuleResult& result) { result.modules[0].best.logP = -1e183; })}) {
            ModuleAnalysis analysis = *m_project.modules;
            damage(analysis.series[0].result);
            Project damaged = m_project;
            damaged.modules = std::make_shared<const ModuleAnalysis>(analysis);
            const QString path = m_scratch.filePath("range.coregulon");
            saveProject(damaged, path);
            VERIFY_CONTAINS(refusalOf([&] { loadProject(path, m_job); }), "damaged");
        }
    }

    void aHugeFractionIsNoWholeNumber() {
        int seed = 0;
        QVERIFY_THROWS_EXCEPTION(cbor::Malformed, cbor::decode(QCborValue(-1e19), seed));
    }

    /// Damage that the checksum does not show must not crash the program either.
    void survivesDamageBehindAGoodChecksum() {
        const QByteArray whole = contentsOf(m_formatOne);
        Random random(1);
        int refused = 0;
        for (int round = 0; round < 400; ++round) {
            QByteArray bytes = whole;
            bytes[32 + random.below(int(bytes.size()) - 32)] = char(random.below(256));
            qToLittleEndian<quint64>(
                crc32_z(0, reinterpret_cast<const Bytef*>(bytes.constData() + 32), bytes.size() - 32),
                bytes.data() + 24);
            const QString path = m_scratch.write("fuzzed.coregulon", bytes);
            refused += int(refusalOf([&] { loadProject(path, m_job); }).contains("damaged"));
        }
        QVERIFY(refused > 0);
    }

    /// Passing a limit on the size of files kills a program outright, at a known byte.
    void beingKilledWhileSavingLeavesTheOldFileWhole() {
#ifdef Q_OS_LINUX
        Scratch folder;
        const QByteArray old = contentsOf(m_formatOne);
        const QString path = folder.write("project.coregulon", old);
        for (const rlim_t bytes : {0, 20, 500'000}) {
            const pid_t child = fork();
            if (child == 0) {
                const rlimit none{};
                const rlimit tight{bytes, bytes};
                setrlimit(RLIMIT_CORE, &none);
                setrlimit(RLIMIT_FSIZE, &tight);
                std::ignore = std::signal(SIGXFSZ, SIG_DFL);
                refusalOf([&] { saveProject(m_project, path); });
                _exit(0);
            }
            int status = 0;
            QVERIFY(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
            QCOMPARE(contentsOf(path), old);
        }
#endif
    }

    void aFullDiskLeavesTheOldFileWhole() {
#ifdef Q_OS_UNIX
        const QByteArray old = contentsOf(m_formatOne);
        const QString path = m_scratch.write("old.coregulon", old);
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tight{1'000'000, before.rlim_max};
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const QString message = refusalOf([&] { saveProject(m_project, path); });
        setrlimit(RLIMIT_FSIZE, &before);
        VERIFY_CONTAINS(message, "old.coregulon");
        QVERIFY(contentsOf(path) == old);
#else
        QSKIP("This needs a limit on the size of files.");
#endif
    }
};

REGISTER_SUITE(ProjectFileTest)

} // namespace coregulon::tests

#include "project_file_test.moc"
