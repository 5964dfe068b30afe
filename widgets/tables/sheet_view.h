#pragma once

#include <QTableView>

namespace coregulon {

/// Edits like a spreadsheet: what is typed goes into all selected cells of the column, and blocks can be pasted.
class SheetView : public QTableView {
public:
    explicit SheetView(const QString& name);

protected:
    void commitData(QWidget* editor) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void copy() const;
    void paste();
};

} // namespace coregulon
