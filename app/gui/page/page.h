#pragma once

#include "app/gui/document/workbench.h"
#include "widgets/controls/notices.h"

#include <QStackedWidget>

namespace coregulon::gui {

/// One page of the window. A hidden page does no work: it catches up when it is shown.
class Page : public QWidget {
public:
    enum class Progress { NotYet, Done, OutOfDate };

    Page(const QString& title, Workbench& workbench);

    [[nodiscard]] QString title() const { return accessibleName(); }
    [[nodiscard]] virtual Progress progress() const { return Progress::NotYet; }

protected:
    /// Where an analysis stands, for a page that shows it.
    struct AnalysisState {
        QString name; ///< "modules", "network"
        bool hasResult = false;
        bool isOutOfDate = false;
        bool isRunning = false;
        QString obstacle;
        Offer addInput; ///< Has no text if the input is there.
        Offer run;
        Offer editSettings;
        QString readiness = "Everything that is needed is here.";
    };

    /// The project, or what is being done to it, has changed.
    virtual void refresh() = 0;

    void catchUp();

    Workbench& workbench() const { return m_workbench; }
    Document& document() const { return m_workbench.document(); }
    [[nodiscard]] const Project& project() const { return m_workbench.project(); }
    Notice& banner() const { return *m_banner; }

    void setContents(QLayout* contents);
    void showContents() { m_stack->setCurrentIndex(1); }
    void showPlaceholder(const QString& heading, const QString& message, const std::vector<Offer>& offers);
    /// These return whether there is something to show, and otherwise say what is lacking and offer it.
    bool requireData();
    bool requireResult(const AnalysisState& state);
    bool requireModules(const Offer& editSettings);
    [[nodiscard]] Offer importOffer(const QString& text, FileKind kind) const;

    void showEvent(QShowEvent* event) override;

private:
    Workbench& m_workbench;
    Notice* m_banner = new Notice(Notice::Shape::Banner);
    Notice* m_placeholder = new Notice(Notice::Shape::Placeholder);
    QStackedWidget* m_stack = new QStackedWidget;
};

} // namespace coregulon::gui
