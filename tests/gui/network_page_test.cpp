#include "tests/driver/driver.h"
#include "tests/support/suite.h"
#include "widgets/plots/profile_plot.h"

namespace coregulon::tests {

class NetworkPageTest : public QObject {
    Q_OBJECT

private slots:
    void aTargetIsPlottedWithItsRegulators() {
        Driver user;
        user.load(exampleProject());
        user.goTo("Network");
        auto* programs = user.find<TableView>("Programs");
        QCOMPARE(programs->model()->rowCount(), exampleProject().network->result.significant());
        user.press("Only those that beat chance");
        QCOMPARE(programs->model()->rowCount(), std::ssize(exampleProject().network->result.programs));
        user.type("Filter programs", "hot123");
        clickRow(programs, 0);
        VERIFY_CONTAINS(user.text(), "HOT123: Activated by HOT1, inhibited by HOT2");
        QCOMPARE(user.find<ProfilePlot>("Target and regulators")->leads().size(), 3);
    }
};

REGISTER_SUITE(NetworkPageTest)

} // namespace coregulon::tests

#include "network_page_test.moc"
