#include "tests/driver/driver.h"
#include "tests/support/suite.h"

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const coregulon::tests::PrivateHome home;
    return coregulon::tests::runSuites(QApplication::arguments());
}
