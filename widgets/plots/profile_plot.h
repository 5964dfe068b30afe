#pragma once

#include "core/explore/profile_summary.h"
#include "widgets/plots/curve_cloud.h"
#include "widgets/plots/sequence_logo.h"
#include "widgets/plots/time_plot.h"

namespace coregulon {

/// Rows of the profiles that are drawn alike, as thin lines or, if many, as a cloud.
struct CurveGroup {
    static constexpr int kMuted = -1;

    QString label;
    std::vector<int> rows;
    int colour = kMuted; ///< Or one of PlotStyle::category().
};

/// One thick line, with a band around it if it has one.
struct LeadCurve {
    static constexpr int kInk = -1;

    QString label;
    ProfileBand values;
    int colour = kInk;
    Qt::PenStyle dashes = Qt::SolidLine; ///< With NoPen, only dots.
    std::vector<int> bridgedPoints;      ///< Drawn as open circles.
};

/// Expression profiles, from one gene to a whole genome.
class ProfilePlot : public TimePlot {
    Q_OBJECT

public:
    explicit ProfilePlot(const QString& name);

    using Plot::setEmptyText;
    /// `labelOf` names a row for the tooltip. Clears the curves.
    void setProfiles(const Series& series, std::shared_ptr<const Matrix> profiles = nullptr,
                     std::function<QString(int)> labelOf = {});
    /// Later groups lie on top. A group that stays the same keeps its cloud. With `rescale`, the axis fits the curves.
    void setCurves(std::vector<CurveGroup> groups, std::vector<LeadCurve> leads, bool rescale = true);
    /// They stand to the right of the curves.
    void setLogos(std::vector<Logo> logos) { m_logos = std::move(logos); }
    [[nodiscard]] const std::vector<Logo>& logos() const { return m_logos; }
    [[nodiscard]] const std::vector<CurveGroup>& groups() const { return m_groups; }
    [[nodiscard]] const std::vector<LeadCurve>& leads() const { return m_leads; }

    void exchange(PlotContents& field) override;
    void writeSourceData(const TableStart& start) const override;
    [[nodiscard]] QString explanation() const override;

signals:
    void rowClicked(int row);

protected:
    [[nodiscard]] std::vector<LegendEntry> legend() const override;
    [[nodiscard]] QMarginsF leastMargins() const override;
    void click(QPointF position, Qt::KeyboardModifiers modifiers) override;
    [[nodiscard]] QString describe(QPointF position) const override;

private:
    struct Cloud {
        CloudFrame frame;
        QColor colour;
        QImage image;
    };

    [[nodiscard]] QCPRange rangeOfCurves() const;
    [[nodiscard]] QColor colourOf(const CurveGroup& group) const;
    [[nodiscard]] QColor colourOf(const LeadCurve& lead) const;
    /// Broken where a value is missing.
    [[nodiscard]] QPainterPath pathOf(std::span<const double> values) const;
    [[nodiscard]] int rowNear(QPointF position) const;
    void drawGroup(QPainter& painter, const CurveGroup& group, Cloud& cloud) const;
    void drawLead(QPainter& painter, const LeadCurve& lead) const;
    void drawLogos(QPainter& painter) const;

    std::shared_ptr<const Matrix> m_profiles;
    std::function<QString(int)> m_labelOf;
    std::vector<CurveGroup> m_groups;
    std::vector<Cloud> m_clouds;
    std::vector<LeadCurve> m_leads;
    std::vector<Logo> m_logos;
};

/// A plain line through one row of values.
LeadCurve leadCurve(const QString& label, std::span<const double> values, int colour = LeadCurve::kInk,
                    Qt::PenStyle dashes = Qt::SolidLine);

} // namespace coregulon
