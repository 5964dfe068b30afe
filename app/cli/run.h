#pragma once

#include "app/cli/arguments.h"
#include "core/io/output_files.h"
#include "core/project/import.h"
#include "core/project/project.h"

#include <QDir>

namespace coregulon::cli {

/// What every command shares: its flags, and the project that they fill. Add the flags, parse, then read.
struct Run {
    Arguments& arguments;
    Project project;
    int threads = 0;
    bool allRules = false;
    ReadOptions readOptions;

    explicit Run(Arguments& commandArguments);

    void addOut() const;
    void addAllRules();
    void addFile(const QString& flag, FileKind kind, const QString& help);
    void addExpressionFlags();
    void addSequenceFlags();
    void addEvidenceFlags();

    /// Checked before the work, so that a mistake here costs no time.
    [[nodiscard]] QDir out() const;
    [[nodiscard]] bool has(const QString& flag) const { return !arguments.paths(flag).isEmpty(); }
    [[nodiscard]] bool hasSequence() const { return has("genome") || has("annotation") || has("promoters"); }
    [[nodiscard]] std::vector<ImportFile> files() const;
    /// Reads the files into the project, prepares them, and reports what was done.
    void import(JobControl& job);

    void addResults(OutputFiles& output, JobControl& job) const;
    void saveAll(OutputFiles& output, JobControl& job) const;
    void requireProjectReplaceable() const;

private:
    std::vector<std::pair<QString, FileKind>> m_fileFlags;
};

} // namespace coregulon::cli
