#pragma once

#include "core/io/output_files.h"
#include "core/project/project.h"

namespace coregulon {

inline constexpr quint32 kProjectFormat = 3;

/// By its first bytes or its extension, so that a damaged project is never taken for a table.
bool isProjectFile(const QString& path);

/// Throws an InputError that names the file if it is damaged or comes from a newer version.
Project loadProject(const QString& path, JobControl& job);

/// Refuses to replace a file that loadProject() would refuse: it may be someone's only copy.
void addProjectFile(const Project& project, const QString& path, OutputFiles& files);
void requireReplaceable(const QString& path);
void saveProject(const Project& project, const QString& path);

} // namespace coregulon
