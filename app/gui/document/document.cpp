#include "app/gui/document/document.h"

#include <QFileInfo>

namespace coregulon::gui {

QString Document::title() const {
    if (!m_path.isEmpty())
        return QFileInfo(m_path).completeBaseName();
    if (isEmpty())
        return {};
    return project().inputs.simulated ? "Simulated example"
                                      : project().inputs.expression->origin.file.section('.', 0, 0);
}

void Document::replace(Project project, const QString& path, bool needsSaving) {
    m_firstRevision = ++m_lastRevision;
    m_steps = {{{}, std::move(project), m_firstRevision}};
    m_now = 0;
    m_savedRevision = needsSaving ? -1 : revision();
    m_path = path;
    m_selection = {};
    m_chosenModule = -1;
    m_focusedGene.clear();
    emit projectChanged();
    emit replaced();
}

void Document::change(const QString& action, const std::function<void(Project&)>& edit, bool merges) {
    Project changed = project();
    edit(changed);
    m_now += merges && undoAction() == action && redoAction().isEmpty() ? 0 : 1;
    m_steps.resize(m_now);
    m_steps.push_back({action, std::move(changed), ++m_lastRevision});
    forgetOldSteps();
    emit projectChanged();
}

void Document::forgetOldSteps() {
    constexpr size_t kMostSteps = 100;
    // Each change of the inputs keeps its own prepared copy of the table, twice over.
    constexpr size_t kMostValues = 60'000'000;
    size_t values = 0;
    size_t oldest = m_now;
    for (; oldest > 0 && m_now - oldest < kMostSteps && values < kMostValues; --oldest)
        if (const auto& data = m_steps[oldest - 1].project.data; data && data != m_steps[oldest].project.data)
            values += data->profiles.sampleValues.values().size();
    m_steps.erase(m_steps.begin(), m_steps.begin() + std::ptrdiff_t(oldest));
    m_now -= oldest;
}

void Document::markSaved(const QString& path, int savedRevision) {
    // Another project may have been opened while that one was being written.
    if (savedRevision < m_firstRevision)
        return;
    m_path = path;
    m_savedRevision = savedRevision;
    emit saved();
}

void Document::undo() {
    if (undoAction().isEmpty())
        return;
    --m_now;
    emit projectChanged();
}

void Document::redo() {
    if (redoAction().isEmpty())
        return;
    ++m_now;
    emit projectChanged();
}

void Document::select(NamedGenes genes, Reveal reveal, int module) {
    m_selection = std::move(genes);
    m_chosenModule = module;
    emit selectionChanged(reveal);
}

void Document::focusGene(const QString& id, Reveal reveal) {
    m_focusedGene = id;
    emit focusChanged(reveal);
}

} // namespace coregulon::gui
