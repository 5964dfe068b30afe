#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/sample_labels.h"
#include "core/io/vocabulary.h"
#include "core/prepare/mangled_ids.h"
#include "core/prepare/profiles.h"
#include "core/prepare/scale.h"
#include "core/stats/descriptive.h"

#include <map>
#include <numeric>

#include <QHash>

namespace coregulon {

namespace {

/// Sorted first, so that the last bit does not depend on the order of rows or columns in the file.
double orderedSum(std::vector<double>& values) {
    std::erase_if(values, isMissing);
    std::ranges::sort(values);
    return values.empty() ? kMissing : std::accumulate(values.begin(), values.end(), 0.0);
}

double orderedMean(std::vector<double>& values) {
    const double sum = orderedSum(values);
    return sum / double(values.size());
}

/// Linear in time; missing outside the series.
double valueAt(double time, const Series& series, std::span<const double> values) {
    const auto after = std::ranges::lower_bound(series.times, time) - series.times.begin();
    if (after < series.size() && series.times[after] == time)
        return values[after];
    if (after == 0 || after == series.size())
        return kMissing;
    return std::lerp(values[after - 1], values[after],
                     (time - series.times[after - 1]) / (series.times[after] - series.times[after - 1]));
}

class Preparation {
public:
    Preparation(const Inputs& inputs, const PreparationSettings& settings, JobControl& job)
        : m_inputs(inputs), m_table(*inputs.expression), m_settings(settings), m_job(job),
          m_design(settings.asIs ? plainDesign(m_table.samples) : inputs.design) {}

    Profiles run() {
        m_job.beginPhase("Preparing the values", 6);
        m_out.scale = m_settings.scale == Scale::Automatic ? guessScale(m_table.values) : m_settings.scale;
        m_out.notes << (m_settings.asIs ? "The values are used as they are."
                                        : "The values are taken as " + nameOf(m_out.scale) + '.');
        arrangeSamples();
        m_job.advance();
        mergeRepeatedIds();
        leaveOut(Exclusion::NoValues, "without values",
                 [&](int gene) { return std::ranges::all_of(m_out.sampleValues.row(gene), isMissing); });
        m_job.advance();
        if (!m_settings.asIs)
            rescale();
        m_job.advance();
        combineReplicates();
        m_job.advance();
        if (!m_settings.asIs) {
            subtractControl();
            dropFlatGenes();
            fillGaps();
        }
        m_job.advance();
        describeSeries();
        return std::move(m_out);
    }

private:
    void arrangeSamples() {
        // Samples with and without a time never share a series.
        std::vector<std::pair<QString, bool>> keys;
        std::vector<std::vector<int>> members;
        for (int column = 0; column < int(m_design.samples.size()); ++column) {
            const SamplePlace& place = m_design.samples[column];
            if (!place.included)
                continue;
            const std::pair key(place.series, place.time.has_value());
            const size_t index = std::ranges::find(keys, key) - keys.begin();
            if (index == keys.size()) {
                keys.push_back(key);
                members.emplace_back();
            }
            members[index].push_back(column);
        }
        if (keys.empty())
            throw InputError(m_table.origin.file, 0, "every sample is left out. Include some in the design.");
        for (size_t index = 0; index < keys.size(); ++index)
            addSeries(keys[index].first, members[index]);
    }

    void addSeries(const QString& name, const std::vector<int>& columns) {
        Series series{name.isEmpty() ? "all" : name,
                      m_points,
                      m_design.samples[columns[0]].time.has_value(),
                      m_design.timeUnit,
                      {},
                      {}};
        if (std::ranges::count(m_out.series, series.name, &Series::name) > 0)
            series.name += series.timed ? " (time course)" : " (other samples)";
        std::map<double, std::vector<int>> points;
        QHash<QString, int> conditions;
        for (const int column : columns) {
            const SamplePlace& place = m_design.samples[column];
            conditions.insert(place.condition, conditions.value(place.condition, int(conditions.size()) + 1));
            points[place.time.value_or(conditions[place.condition])].push_back(column);
        }
        for (const auto& [time, replicates] : points) {
            series.times.push_back(time);
            series.labels << (series.timed ? QString("%1 %2 %3").arg(name, QString::number(time), series.unit).trimmed()
                                           : m_design.samples[replicates[0]].condition);
            for (const int column : replicates)
                m_out.samples.push_back({column, m_points, m_design.samples[column].replicate});
            ++m_points;
        }
        m_out.series.push_back(series);
    }

    void mergeRows(std::span<const int> rows, RepeatRule rule, std::span<double> merged) const {
        const auto strength = [&](int row) {
            const double mean = meanOf(m_table.values.row(row));
            return isMissing(mean) ? -std::numeric_limits<double>::infinity() : mean;
        };
        if (rows.size() > 1 && rule == RepeatRule::Strongest)
            rows = {std::ranges::max_element(rows, {}, strength), 1};
        std::vector<double> values;
        for (size_t sample = 0; sample < merged.size(); ++sample) {
            const int column = m_out.samples[sample].column;
            merged[sample] = m_table.values(rows[0], column);
            if (rows.size() == 1)
                continue;
            values.clear();
            for (const int row : rows)
                values.push_back(m_table.values(row, column));
            merged[sample] = rule == RepeatRule::Sum ? orderedSum(values) : orderedMean(values);
        }
    }

    void mergeRepeatedIds() {
        const QStringList ids = restoreDateIds(m_table, m_inputs.names, m_out.notes);
        std::map<QString, std::vector<int>> rowsOfId;
        for (int row = 0; row < ids.size(); ++row)
            rowsOfId[ids[row]].push_back(row);
        if (const auto unnamed = rowsOfId.extract(""))
            m_out.notes << counted(qint64(unnamed.mapped().size()), "row has no id and was",
                                   "rows have no id and were") +
                               " left out.";
        RepeatRule rule = m_settings.repeats;
        if (rule == RepeatRule::Automatic)
            rule = m_out.scale == Scale::Counts ? RepeatRule::Sum : RepeatRule::Mean;

        m_out.sampleValues = Matrix(int(rowsOfId.size()), int(m_out.samples.size()));
        QStringList repeated;
        for (const auto& [id, rows] : rowsOfId) {
            m_job.throwIfCancelled();
            mergeRows(rows, rule, m_out.sampleValues.row(int(m_out.genes.size())));
            m_out.genes << id;
            m_out.names << m_table.names.value(rows[0]);
            if (rows.size() > 1 && !looksLikeDate(id))
                repeated << id;
        }
        const QStringList treatments{"", "summed", "averaged", "reduced to the highest"};
        if (!repeated.isEmpty())
            m_out.steps << QString("Rows with the same id (%1) were %2.")
                               .arg(counted(repeated.size(), "id"), treatments[int(rule)]);
        if (!repeated.isEmpty())
            m_out.notes << QString("%1 in several rows, which were %2 (%3).")
                               .arg(counted(repeated.size(), "id is", "ids are"), treatments[int(rule)],
                                    examplesOf(repeated));
        leaveOut(Exclusion::RepeatedDate, "whose id became a date that repeats",
                 [&](int gene) { return rowsOfId[m_out.genes[gene]].size() > 1 && looksLikeDate(m_out.genes[gene]); });
    }

    void leaveOut(Exclusion reason, const QString& description, const std::function<bool(int)>& applies) {
        std::vector<int> kept;
        QStringList genes;
        QStringList names;
        for (int gene = 0; gene < m_out.genes.size(); ++gene) {
            if (applies(gene)) {
                m_out.leftOut.push_back({m_out.genes[gene], m_out.names[gene], reason});
            } else {
                kept.push_back(gene);
                genes << m_out.genes[gene];
                names << m_out.names[gene];
            }
        }
        if (kept.empty())
            throw InputError(
                m_table.origin.file, 0,
                QString("no gene is left once those %1 are set aside, so nothing can be tested.").arg(description));
        if (genes.size() == m_out.genes.size())
            return;
        m_out.notes << QString("Left out: %1 %2.").arg(counted(m_out.genes.size() - genes.size(), "gene"), description);
        m_out.steps << QString("Genes %1 (%2) were left out.")
                           .arg(description, groupedNumber(m_out.genes.size() - genes.size()));
        m_out.genes = genes;
        m_out.names = names;
        for (Matrix* matrix : {&m_out.sampleValues, &m_out.values})
            if (matrix->rows() > 0)
                *matrix = matrix->select(kept, indexRange(matrix->columns()));
    }

    void rescale() {
        const bool isCounts = m_out.scale == Scale::Counts;
        if (isCounts) {
            leaveOut(Exclusion::FewReads,
                     QString("with too few reads (under %1 in all samples but one)").arg(m_settings.minCount),
                     [&](int gene) {
                         const auto enough = [&](double count) { return count >= m_settings.minCount; };
                         return std::ranges::count_if(m_out.sampleValues.row(gene), enough) <
                                std::min(2, m_out.sampleValues.columns());
                     });
        }
        const bool asked =
            m_settings.normalisation == Normalisation::MedianOfRatios && m_out.scale == Scale::Intensities;
        if (asked || (isCounts && m_settings.normalisation != Normalisation::None)) {
            const auto [least, most] = std::ranges::minmax(normaliseByMedianOfRatios(m_out.sampleValues));
            m_out.steps << "Samples were scaled by their median of ratios (Anders and Huber 2010).";
            m_out.notes << QString("Samples were scaled by their median ratio (factors %1 to %2).")
                               .arg(least, 0, 'f', 2)
                               .arg(most, 0, 'f', 2);
        }
        m_job.throwIfCancelled();
        if (const QString note = takeLogs(m_out.sampleValues, m_out.scale); !note.isEmpty()) {
            m_out.notes << note;
            m_out.steps << note;
        }
    }

    void combineReplicates() {
        if (m_points == int(m_out.samples.size())) {
            m_out.values = m_out.sampleValues;
            return;
        }
        m_out.values = Matrix(int(m_out.genes.size()), m_points);
        std::vector<double> replicates;
        for (int gene = 0; gene < m_out.values.rows(); ++gene) {
            m_job.throwIfCancelled();
            for (int point = 0; point < m_points; ++point) {
                const auto values = m_out.replicatesAt(gene, point);
                replicates.assign(values.begin(), values.end());
                m_out.values(gene, point) =
                    m_settings.replicates == ReplicateRule::Median ? medianOf(values) : orderedMean(replicates);
            }
        }
    }

    void subtractControl() {
        if (m_settings.controlSeries.isEmpty())
            return;
        QStringList names;
        for (const Series& series : m_out.series)
            if (series.timed)
                names << series.name;
        const auto found = std::ranges::find_if(m_out.series, [&](const Series& series) {
            return series.timed && series.name.compare(m_settings.controlSeries, Qt::CaseInsensitive) == 0;
        });
        if (found == m_out.series.end() || names.size() < 2)
            throw InputError(QString("%1 must name one of two or more time courses. This table has %2.")
                                 .arg(mentionSetting<PreparationSettings>("control"),
                                      names.isEmpty() ? "none" : joinInWords(names)));
        const Series control = std::move(*found);
        const Matrix baseline =
            m_out.values.select(indexRange(m_out.values.rows()), indexRange(control.size(), control.firstPoint));
        const std::vector<PreparedSample> before = std::exchange(m_out.samples, {});
        // What has no control to compare with goes, and so does the control itself.
        std::vector<int> position(m_design.samples.size());
        for (int sample = 0; sample < int(before.size()); ++sample) {
            SamplePlace& place = m_design.samples[before[sample].column];
            position[before[sample].column] = sample;
            const bool isControl = before[sample].point >= control.firstPoint &&
                                   before[sample].point < control.firstPoint + control.size();
            place.included = !isControl && place.time >= control.times.front() && place.time <= control.times.back();
            for (int gene = 0; place.included && gene < baseline.rows(); ++gene)
                m_out.sampleValues(gene, sample) -= valueAt(place.time.value_or(0), control, baseline.row(gene));
        }
        m_out.series.clear();
        m_points = 0;
        arrangeSamples();
        std::vector<int> kept;
        for (const PreparedSample& sample : m_out.samples)
            kept.push_back(position[sample.column]);
        m_out.sampleValues = m_out.sampleValues.select(indexRange(baseline.rows()), kept);
        combineReplicates();
        m_out.relativeToControl = true;
        m_out.notes << QString("The series “%1” was subtracted from the %2 within its times.")
                           .arg(control.name, counted(qint64(kept.size()), "other sample"));
        m_out.steps << m_out.notes.last();
    }

    void dropFlatGenes() {
        if (m_settings.minChange == 0)
            return;
        leaveOut(Exclusion::NoChange, "with too little change", [&](int gene) {
            return quantileOf(m_out.values.row(gene), 1) - quantileOf(m_out.values.row(gene), 0) < m_settings.minChange;
        });
    }

    void fillGaps() {
        const std::vector<Series> ordered = m_out.orderedSeries();
        for (int gene = 0; m_settings.fillGaps && gene < m_out.values.rows(); ++gene) {
            for (const Series& series : ordered) {
                const std::span<double> values = m_out.values.row(gene).subspan(series.firstPoint, series.size());
                const int gap = int(std::ranges::find_if(values, isMissing) - values.begin());
                if (gap == 0 || gap >= series.size() - 1 || std::ranges::count_if(values, isMissing) > 1)
                    continue;
                const std::vector<double>& times = series.times;
                values[gap] = std::lerp(values[gap - 1], values[gap + 1],
                                        (times[gap] - times[gap - 1]) / (times[gap + 1] - times[gap - 1]));
                m_out.interpolated.emplace_back(gene, series.firstPoint + gap);
            }
        }
    }

    void describeSeries() {
        QStringList parts;
        for (const Series& series : m_out.series)
            parts << (series.timed ? counted(series.size(), "point") + ' ' + series.span(0, series.size() - 1)
                                   : counted(series.size(), "sample") + " in file order") +
                         (series.name == "all" ? "" : " (" + series.name + ')');
        m_out.notes << "The design is " + joinInWords(parts.mid(0, 8)) +
                           (parts.size() > 8 ? QString(", with %1 more.").arg(parts.size() - 8) : ".");
        if (m_points < int(m_out.samples.size()))
            m_out.steps << QString("Replicates were combined by their %1.")
                               .arg(m_settings.replicates == ReplicateRule::Mean ? "mean" : "median");
        if (m_points < int(m_out.samples.size()))
            m_out.notes << QString("Replicates were combined by their %1: %2 became %3.")
                               .arg(m_settings.replicates == ReplicateRule::Mean ? "mean" : "median",
                                    counted(qint64(m_out.samples.size()), "sample"), counted(m_points, "point"));
        if (const auto missing = std::ranges::count_if(m_out.sampleValues.values(), isMissing); missing > 0)
            m_out.notes << QString(
                               "%1 missing. %2 bridged; a gene with other gaps is left out of that series’ modules.")
                               .arg(counted(missing, "value is", "values are"),
                                    counted(qint64(m_out.interpolated.size()), "single gap was", "single gaps were"));
    }

    const Inputs& m_inputs;
    const ExpressionTable& m_table;
    const PreparationSettings& m_settings;
    JobControl& m_job;
    Design m_design;
    int m_points = 0;
    Profiles m_out;
};

} // namespace

Profiles prepareProfiles(const Inputs& inputs, const PreparationSettings& settings, JobControl& job) {
    return Preparation(inputs, settings, job).run();
}

} // namespace coregulon
