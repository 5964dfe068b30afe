#pragma once

#include "app/gui/document/document.h"
#include "app/gui/document/job_lane.h"

#include <QDir>
#include <QLockFile>
#include <QTimer>

namespace coregulon::gui {

/// Keeps a copy of unsaved work in the user's application data, and removes it on a save or an orderly exit.
/// A copy whose lock no running program holds was therefore left by a crash.
class Recovery : public QObject {
public:
    explicit Recovery(const Document& document);
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    /// Newest first.
    [[nodiscard]] QFileInfoList leftovers() const;
    /// Makes a leftover this window's own copy, so that it stays until the work is saved.
    void adopt(const QString& leftover);
    [[nodiscard]] const QString& path() const { return m_path; }

private:
    void update();

    const Document& m_document;
    QDir m_folder;
    QString m_path;
    QLockFile m_lock;
    QTimer m_delay;
    JobLane m_lane;
};

} // namespace coregulon::gui
