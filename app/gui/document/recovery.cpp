#include "app/gui/document/recovery.h"

#include "core/project/project_file.h"

#include <QStandardPaths>
#include <QUuid>

namespace coregulon::gui {

Recovery::Recovery(const Document& document)
    : m_document(document),
      m_folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"),
      m_path(m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".coregulon")), m_lock(m_path + ".lock") {
    m_folder.mkpath(".");
    QFile::setPermissions(m_folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    m_lock.tryLock();
    m_lane.setObjectName("recovery");
    m_delay.setSingleShot(true);
    m_delay.setInterval(1500);
    m_delay.callOnTimeout(this, &Recovery::update);
    connect(&document, &Document::projectChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&document, &Document::saved, this, &Recovery::update);
}

Recovery::~Recovery() {
    m_lane.wait();
    QFile::remove(m_path);
}

void Recovery::update() {
    if (m_lane.isBusy()) {
        m_delay.start();
    } else if (!m_document.isModified()) {
        QFile::remove(m_path);
    } else {
        m_lane.start(
            [project = m_document.project(), path = m_path](JobControl&) {
                saveProject(project, path);
                return true;
            },
            [](bool) {});
    }
}

QFileInfoList Recovery::leftovers() const {
    QFileInfoList files = m_folder.entryInfoList({"*.coregulon"}, QDir::Files, QDir::Time);
    files.removeIf([](const QFileInfo& file) {
        QLockFile lock(file.filePath() + ".lock");
        // Only a dead owner makes a lock stale, never its age.
        lock.setStaleLockTime(0);
        return !lock.tryLock();
    });
    return files;
}

void Recovery::adopt(const QString& leftover) {
    m_lane.wait();
    QFile::remove(m_path);
    QFile::rename(leftover, m_path);
}

} // namespace coregulon::gui
