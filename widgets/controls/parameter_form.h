#pragma once

#include "core/base/parameter.h"
#include "widgets/controls/building_blocks.h"

#include <QMap>

namespace coregulon {

/// A form for any settings, with the advanced ones folded away. It edits their fields in place, so the settings must
/// outlive it.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    explicit ParameterForm(Parameters parameters);

    /// Shows the fields' values again, after they were changed from elsewhere.
    void reload();
    [[nodiscard]] bool isValid() const { return m_problems.isEmpty(); }

signals:
    void changed();

private:
    QWidget* makeEditor(const Parameter& parameter);
    void take(const Parameter& parameter, const QString& text);

    Parameters m_parameters;
    std::vector<std::function<void()>> m_loaders;
    QMap<QString, QString> m_problems;
    QLabel* m_problem = makeParagraph({}, TextRole::Problem);
};

/// Stands beside a form, which takes it over, and is updated whenever the settings change.
struct FormPreview {
    QWidget* widget = nullptr;
    std::function<void()> update;
};

/// A modal form. Returns whether the user pressed `action`. `restoreDefaults` resets the settings behind it.
bool editParameters(QWidget* parent, const QString& title, const Parameters& parameters, const QString& action,
                    const std::function<void()>& restoreDefaults, const FormPreview& preview = {});

} // namespace coregulon
