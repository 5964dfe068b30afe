#include "app/gui/network/state_preview.h"

#include "core/base/errors.h"
#include "core/base/text.h"

namespace coregulon::gui {

namespace {

struct Forecast {
    Histogram histogram;
    StateCuts cuts;
    QString summary;
};

QString roughly(double seconds) {
    if (seconds < 5)
        return "a few seconds";
    return "roughly " + (seconds < 90     ? counted(5 * qRound(seconds / 5), "second")
                         : seconds < 5400 ? counted(qRound(seconds / 60), "minute")
                                          : counted(qRound64(seconds / 3600), "hour"));
}

Forecast forecast(const Dataset& dataset, const NetworkSettings& settings, const JobControl& job) {
    if (const QString obstacle = obstacleToNetwork(dataset, settings); !obstacle.isEmpty())
        throw InputError(obstacle);
    const NetworkValues values = networkValuesOf(dataset.profiles, settings);
    const StateCuts cuts = cutsFor(values.values, settings);
    job.throwIfCancelled();
    const NetworkInput input{cutIntoStates(values.values, values.seriesLengths, cuts), dataset.regulators};
    const auto percent = [&](State state) {
        return qRound(100.0 * double(std::ranges::count(input.states.states, state)) /
                      double(input.states.states.size()));
    };
    const WorkEstimate work = estimateNetwork(input, settings);
    work.requireFit("Use smaller teams, or raise the least share of samples.");
    return {histogramOf(values.values), cuts,
            QString("%1% down, %2% unchanged, %3% up.\nThe run takes %4.")
                .arg(percent(State::Down))
                .arg(percent(State::Unchanged))
                .arg(percent(State::Up))
                .arg(roughly(work.coreSeconds / job.threads()))};
}

} // namespace

StatePreview::StatePreview(std::shared_ptr<const Dataset> dataset) : m_dataset(std::move(dataset)) {
    m_histogram->setFixedSize(20 * fontMetrics().height(), 9 * fontMetrics().height());
    m_summary->setFixedSize(m_histogram->width(), 4 * fontMetrics().height());
    m_summary->setAlignment(Qt::AlignTop);
    setLayout(inColumn({makeCard({m_histogram, m_summary}), {}}));
    connect(&m_lane, &JobLane::failed, m_summary, &QLabel::setText);
}

void StatePreview::preview(const NetworkSettings& settings) {
    m_lane.start([dataset = m_dataset, settings](JobControl& job) { return forecast(*dataset, settings, job); },
                 [this](const Forecast& result) {
                     m_histogram->setHistogram(result.histogram, "Value", std::pair(result.cuts.down, result.cuts.up));
                     m_summary->setText(result.summary);
                 });
}

} // namespace coregulon::gui
