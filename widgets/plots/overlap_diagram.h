#pragma once

#include "core/explore/overlap.h"
#include "widgets/plots/plot.h"

namespace coregulon {

/// How gene sets overlap: an area-proportional Venn diagram for up to three, and an UpSet plot for more.
class OverlapDiagram : public Plot {
    Q_OBJECT

public:
    /// `noun` is what the sets hold.
    explicit OverlapDiagram(const QString& name, QString noun = "gene");

    /// With fewer than two sets it shows `hint`. Sets past kMaxOverlapSets are dropped, and it says so.
    void setSets(std::vector<NamedGenes> sets, const QString& hint);
    [[nodiscard]] const std::vector<OverlapRegion>& regions() const { return m_regions; }
    /// Where a region's number stands.
    [[nodiscard]] QPointF positionOf(unsigned region) const;

    void exchange(PlotContents& field) override;
    void writeSourceData(const TableStart& start) const override;
    [[nodiscard]] QString explanation() const override;

signals:
    void regionPicked(const coregulon::NamedGenes& genes);

protected:
    void click(QPointF position, Qt::KeyboardModifiers modifiers) override;
    void hover(QPointF position) override;
    [[nodiscard]] QString describe(QPointF position) const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A region's number, and the box that can be clicked for it.
    struct Tag {
        int region = 0;
        QRectF box;
        QString text;
        bool isAside = false;
    };

    [[nodiscard]] bool isVenn() const { return m_sets.size() <= 3; }
    [[nodiscard]] QTransform vennTransform() const;
    [[nodiscard]] QRectF upSetMatrix() const;
    [[nodiscard]] std::vector<Tag> tags() const;
    [[nodiscard]] int regionAt(QPointF position) const;
    [[nodiscard]] QString labelOf(int set) const;
    void pick(int region);
    void drawVenn(QPainter& painter) const;
    void drawUpSet(QPainter& painter) const;

    QString m_noun;
    std::vector<NamedGenes> m_sets;
    size_t m_offeredSets = 0;
    std::vector<OverlapRegion> m_regions;
    VennLayout m_venn;
    int m_picked = -1;
};

} // namespace coregulon
