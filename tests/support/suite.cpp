#include "tests/support/suite.h"

#include <QFileInfo>

#include <map>

namespace coregulon::tests {

namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> registered;
    return registered;
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory make) {
    return suites().emplace(QFileInfo(sourceFile).fileName().remove("_test.cpp"), std::move(make)).second;
}

int runSuites(QStringList arguments) {
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite called %s.", qPrintable(wanted));
        return 1;
    }
    int failures = 0;
    for (const auto& [name, make] : suites())
        if (wanted.isEmpty() || wanted == name)
            failures += QTest::qExec(make().get(), arguments);
    return int(failures > 0);
}

QString refusalOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.message();
    }
    return "(nothing was refused)";
}

} // namespace coregulon::tests
