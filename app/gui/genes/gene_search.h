#pragma once

#include "app/gui/document/document.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStandardItemModel>

namespace coregulon::gui {

/// Finds one gene as it is typed, or a whole list that is pasted in.
class GeneSearch : public QWidget {
public:
    explicit GeneSearch(Document& document);

private:
    void suggest(const QString& text);
    void submit();
    void finish();

    Document& m_document;
    QLineEdit* m_box;
    QStandardItemModel m_suggestions;
    QCompleter m_completer{&m_suggestions};
};

} // namespace coregulon::gui
