#include "app/gui/window/log_file.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QSysInfo>

#include <cstdio>
#include <mutex>

namespace coregulon::gui {

namespace {

void logMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    constexpr qint64 kLargestLog = 1'000'000;
    static std::recursive_mutex mutex;
    const std::scoped_lock lock(mutex);
    std::fputs((message + '\n').toUtf8().constData(), stderr);
    if (type == QtDebugMsg)
        return;
    QFile file(logFilePath());
    QDir().mkpath(QFileInfo(file).path());
    if (file.open(QIODevice::Text | (file.size() < kLargestLog ? QIODevice::Append : QIODevice::WriteOnly)))
        file.write(QStringList{QDateTime::currentDateTime().toString(Qt::ISODate), COREGULON_VERSION,
                               QSysInfo::prettyProductName(), message + '\n'}
                       .join("  ")
                       .toUtf8());
}

} // namespace

QString logFilePath() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/coregulon.log";
}

void startLogging() {
    qInstallMessageHandler(logMessage);
}

} // namespace coregulon::gui
