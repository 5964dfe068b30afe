#pragma once

#include "core/base/errors.h"

#include <QTest>

#include <functional>
#include <memory>

namespace coregulon::tests {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;
bool registerSuite(const char* sourceFile, SuiteFactory make);
/// Runs the suite that the first argument names, or all of them. Further arguments go to Qt Test.
int runSuites(QStringList arguments);

/// The message of the InputError that `action` throws, or a text that says it threw none.
QString refusalOf(const std::function<void()>& action);

} // namespace coregulon::tests

#define REGISTER_SUITE(Suite)                                                                                          \
    const bool k##Suite##IsRegistered =                                                                                \
        coregulon::tests::registerSuite(__FILE__, [] { return std::make_unique<Suite>(); });

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& whole = (text);                                                                                 \
        QVERIFY2(whole.contains(part), qUtf8Printable(whole));                                                         \
    } while (false)

#define VERIFY_CLOSE(actual, expected, tolerance)                                                                      \
    do {                                                                                                               \
        const double got = (actual);                                                                                   \
        const double wanted = (expected);                                                                              \
        QVERIFY2(std::abs(got - wanted) <= (tolerance) * std::abs(wanted),                                             \
                 qPrintable(QString("%1 is not %2").arg(got, 0, 'g', 12).arg(wanted, 0, 'g', 12)));                    \
    } while (false)
