#include "widgets/controls/step_slider.h"

namespace coregulon {

StepSlider::StepSlider(const QString& name, std::vector<double> steps, std::function<QString(double)> caption,
                       Qt::Orientation layout)
    : m_steps(std::move(steps)) {
    QLabel* label = makeLabel(caption(m_steps[0]), TextRole::Muted);
    // Wide enough for any step, so that nothing shifts under the hand.
    for (const double step : m_steps)
        label->setMinimumWidth(
            std::max(label->minimumWidth(), label->fontMetrics().horizontalAdvance(caption(step)) + 2));
    m_slider->setAccessibleName(name);
    m_slider->setRange(0, int(m_steps.size()) - 1);
    m_slider->setPageStep(1);
    m_slider->setMinimumSize(70, 16);
    setLayout(layout == Qt::Vertical ? inColumn({label, m_slider}, 0) : inRow({label, m_slider}));
    connect(m_slider, &QSlider::valueChanged, this, [this, label, words = std::move(caption)] {
        label->setText(words(value()));
        emit changed();
    });
}

void StepSlider::setValue(double value) {
    const auto nearest = std::ranges::min_element(m_steps, {}, [&](double step) { return std::abs(step - value); });
    m_slider->setValue(int(nearest - m_steps.begin()));
}

} // namespace coregulon
