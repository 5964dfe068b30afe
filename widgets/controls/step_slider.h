#pragma once

#include "widgets/controls/building_blocks.h"

#include <QSlider>

#include <functional>

namespace coregulon {

/// A slider over a list of round values, with a caption that says the chosen one in words.
class StepSlider : public QWidget {
    Q_OBJECT

public:
    StepSlider(const QString& name, std::vector<double> steps, std::function<QString(double)> caption,
               Qt::Orientation layout = Qt::Vertical);

    [[nodiscard]] double value() const { return m_steps[m_slider->value()]; }
    /// Moves to the nearest step.
    void setValue(double value);

signals:
    void changed();

private:
    std::vector<double> m_steps;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
};

} // namespace coregulon
