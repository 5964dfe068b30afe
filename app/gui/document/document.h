#pragma once

#include "core/explore/overlap.h"
#include "core/project/project.h"

#include <QObject>

namespace coregulon::gui {

/// The open project with its history, and the one selection that all pages share. Only the GUI thread touches it.
class Document : public QObject {
    Q_OBJECT

public:
    /// Whether a selection is worth opening the side panel for.
    enum class Reveal { No, Yes };

    [[nodiscard]] const Project& project() const { return m_steps[m_now].project; }
    [[nodiscard]] bool isEmpty() const { return !project().data; }
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool isModified() const { return revision() != m_savedRevision; }
    /// Names the present state, and no other, for as long as the program runs.
    [[nodiscard]] int revision() const { return m_steps[m_now].revision; }

    /// Forgets the history.
    void replace(Project project, const QString& path, bool needsSaving);
    /// `action` completes "Undo …". With `merges`, it joins the last step if that was the same action.
    void change(const QString& action, const std::function<void(Project&)>& edit, bool merges = false);
    void markSaved(const QString& path, int savedRevision);

    /// Empty where there is nothing to undo or redo.
    [[nodiscard]] QString undoAction() const { return m_now > 0 ? m_steps[m_now].action : QString(); }
    [[nodiscard]] QString redoAction() const {
        return m_now + 1 < m_steps.size() ? m_steps[m_now + 1].action : QString();
    }
    void undo();
    void redo();

    [[nodiscard]] const NamedGenes& selection() const { return m_selection; }
    [[nodiscard]] const QString& focusedGene() const { return m_focusedGene; }
    /// `module` is the one whose genes these are, numbered through all series, if the Rules page should go to it.
    void select(NamedGenes genes, Reveal reveal, int module = -1);
    int takeChosenModule() { return std::exchange(m_chosenModule, -1); }
    /// The series that the user last looked at, for the side panel to open on.
    [[nodiscard]] const QString& seriesInView() const { return m_seriesInView; }
    void viewSeries(const QString& name) { m_seriesInView = name; }
    void focusGene(const QString& id, Reveal reveal = Reveal::Yes);

signals:
    void replaced();
    void projectChanged();
    void saved();
    void selectionChanged(coregulon::gui::Document::Reveal reveal);
    void focusChanged(coregulon::gui::Document::Reveal reveal);

private:
    struct Step {
        QString action;
        Project project;
        int revision = 0;
    };

    void forgetOldSteps();

    std::vector<Step> m_steps{Step()};
    size_t m_now = 0;
    int m_lastRevision = 0;
    int m_firstRevision = 0;
    int m_savedRevision = 0;
    QString m_path;
    NamedGenes m_selection;
    QString m_focusedGene;
    QString m_seriesInView;
    int m_chosenModule = -1;
};

} // namespace coregulon::gui
