#pragma once

#include "core/explore/rule_catalogue.h"
#include "widgets/plots/time_plot.h"

namespace coregulon {

struct ModuleRow {
    QString label;
    QString sentence;
    Window window;
    std::vector<ModuleStep> steps;
};

/// What acts when: a row for each module, coloured where it has a rule by whether its genes rise or fall.
class ModuleMap : public TimePlot {
    Q_OBJECT

public:
    ModuleMap();

    void setModules(const std::shared_ptr<const RuleCatalogue>& catalogue, std::vector<int> modules);
    /// Scrolls to the first.
    void mark(std::vector<int> modules);
    /// In pixels, for a module's place among those shown.
    [[nodiscard]] QRectF rowBox(int place) const;

    void exchange(PlotContents& field) override;
    void writeSourceData(const TableStart& start) const override;
    [[nodiscard]] QString explanation() const override;

signals:
    void moduleClicked(int module, Qt::KeyboardModifiers modifiers);

protected:
    [[nodiscard]] std::vector<LegendEntry> legend() const override;
    [[nodiscard]] QMarginsF leastMargins() const override;
    void click(QPointF position, Qt::KeyboardModifiers modifiers) override;
    [[nodiscard]] QString describe(QPointF position) const override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int rowsThatFit() const;
    [[nodiscard]] std::vector<int> shownPlaces() const;
    [[nodiscard]] int moduleAt(QPointF position) const;

    void scrollTo(double firstPlace);
    void drawRow(QPainter& painter, int place) const;
    void drawLabels(QPainter& painter) const;

    std::function<ModuleRow(int)> m_rowOf;
    QStringList m_firstLabels; ///< They set the width of the margin.
    std::vector<int> m_modules;
    std::vector<int> m_marked;
    double m_firstPlace = 0;
};

} // namespace coregulon
