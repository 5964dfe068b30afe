#pragma once

#include "core/io/file_kind.h"

#include <QDropEvent>
#include <QMimeData>

namespace coregulon::gui {

/// The local files in a drop or on the clipboard or, if there are none, its text.
std::vector<Source> sourcesIn(const QMimeData* data);
/// Always as a copy, so that the program they come from does not delete them.
void acceptSources(QDropEvent& event);
std::vector<Source> chooseSources(QWidget* parent);

QString nameOf(FileKind kind);
/// What such a file holds, and where to get one.
QString adviceOn(FileKind kind);

} // namespace coregulon::gui
