#include "core/io/sample_sheet.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/numbers.h"
#include "core/io/rows.h"
#include "core/io/sample_labels.h"

#include <QRegularExpression>
#include <QSet>

#include <map>

namespace coregulon {

namespace {

QString sampleKey(const QString& label) {
    static const QRegularExpression fileParts(R"(^.*[/\\](?=.*\.[bs]am$)|(\.sorted)?\.(bam|sam|cel|counts?|txt)$)");
    return label.simplified().toLower().remove(fileParts);
}

class SampleSheet {
public:
    SampleSheet(const Source& source, const QStringList& samples) : m_file(source.name()), m_samples(samples) {
        std::vector<TextRow> rows;
        JobControl unseen;
        readRows(source, formatOf(source), unseen, [&](Row row) {
            rows.push_back(TextRow::of(row));
            return rows.size() < 100'000;
        });
        for (int sample = 0; sample < samples.size(); ++sample)
            m_sampleOfKey.insert(sampleKey(samples[sample]), sample);
        QList<int> matches;
        for (const TextRow& row : rows) {
            matches.resize(std::max(matches.size(), row.cells.size()));
            for (int column = 0; column < row.cells.size(); ++column)
                matches[column] += int(m_sampleOfKey.contains(sampleKey(row[column])));
        }
        m_sampleColumn = int(std::ranges::max_element(matches) - matches.begin());
        for (const TextRow& row : rows) {
            if (m_sampleOfKey.contains(sampleKey(row[m_sampleColumn])))
                m_rows.push_back(row);
            else if (m_rows.empty() && row.cells.count("") < row.cells.size() - 1 &&
                     (m_header.cells.isEmpty() ||
                      row.cells.join(' ').contains(
                          QRegularExpression("time|sample|replicate", QRegularExpression::CaseInsensitiveOption))))
                m_header = row;
        }
        if (m_rows.size() < 2)
            throw InputError(
                m_file, 0,
                QString("no column holds the sample names of the expression table (%1).").arg(examplesOf(samples)));
        if (m_header.cells.size() + 1 == m_rows[0].cells.size())
            m_header.cells.prepend("");
    }

    [[nodiscard]] Design design() const {
        const QList<int> timeColumns =
            columnsHeaded(R"(time|^(minutes?|mins?|hours?|hrs?|h|days?|weeks?|hpi|dpi|age|t)\b)");
        const int timeColumn = timeColumns.value(0, -1);
        const int replicateColumn = columnsHeaded(R"(replicate|^(bio)?rep\b)").value(0, -1);
        const QList<int> groupColumns =
            columnsHeaded("series|strain|genotype|condition|treatment|group|tissue|cell|medium|stress");
        if (timeColumn < 0 && groupColumns.isEmpty())
            throw InputError(m_file, m_header.line,
                             "no column is headed time, series or condition. Add a header row that names them.");

        Design design = plainDesign(m_samples);
        for (SamplePlace& place : design.samples)
            place.included = false;

        QStringList replicates;
        // "WT", "wt" and "wt." are one strain.
        std::map<QString, QString> spellings;
        const auto firstSpelling = [&](const QString& text) {
            const QString key = (text.endsWith('.') ? text.chopped(1) : text)
                                    .normalized(QString::NormalizationForm_KC)
                                    .toLower()
                                    .simplified();
            return spellings.try_emplace(key, text).first->second;
        };
        QStringList groups;
        for (const TextRow& row : m_rows) {
            QStringList group;
            for (const int column : groupColumns)
                if (column != timeColumn && !row[column].isEmpty())
                    group << firstSpelling(row[column]);
            groups << group.join(' ');
        }
        std::vector<std::optional<Duration>> times = timesIn(timeColumn);
        lendUnits(times, groups);
        design.timeUnit = finestUnit(times);
        for (qsizetype index = 0; index < groups.size(); ++index) {
            const TextRow& row = m_rows[index];
            SamplePlace& place = design.samples[m_sampleOfKey[sampleKey(row[m_sampleColumn])]];
            if (std::exchange(place.included, true))
                throw InputError(m_file, row.line,
                                 QString("the sample “%1” is listed twice.").arg(row[m_sampleColumn]));
            if (const auto& time = times[index])
                place = {groups[index], convertDuration(*time, design.timeUnit), {}, 1, true};
            else if (timeColumn >= 0)
                place.series = "other samples";
            else if (!groups[index].isEmpty())
                place.condition = groups[index];
            if (!replicates.contains(row[replicateColumn]))
                replicates << row[replicateColumn];
            place.replicate = int(replicates.indexOf(row[replicateColumn])) + 1;
        }
        numberReplicates(design);
        return design;
    }

private:
    [[nodiscard]] QList<int> columnsHeaded(const QString& pattern) const {
        QList<int> columns;
        for (int column = 0; column < m_header.cells.size(); ++column)
            if (column != m_sampleColumn &&
                m_header[column].contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)))
                columns << column;
        return columns;
    }

    [[nodiscard]] std::vector<std::optional<Duration>> timesIn(int column) const {
        std::vector<std::optional<Duration>> times;
        for (const TextRow& row : m_rows) {
            std::optional<Duration> time = parseDuration(row[column]);
            if (!time && !isMissingCell(row[column]))
                throw InputError(m_file, row.line,
                                 QString("“%1” is not a time. Write it like 15, 15 min or 0.5 h.").arg(row[column]));
            if (time && time->unit.isEmpty())
                time->unit = unitNamedIn(m_header[column]);
            times.push_back(time);
        }
        return times;
    }

    QString m_file;
    QStringList m_samples;
    QHash<QString, int> m_sampleOfKey;
    TextRow m_header;
    std::vector<TextRow> m_rows;
    int m_sampleColumn = 0;
};

} // namespace

Design readSampleSheet(const Source& source, const QStringList& samples) {
    return SampleSheet(source, samples).design();
}

} // namespace coregulon
