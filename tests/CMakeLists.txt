find_package(rapidcheck REQUIRED)

coregulon_sources(support_sources support)
add_library(coregulon_test_support STATIC ${support_sources})
target_link_libraries(coregulon_test_support PUBLIC coregulon_core Qt6::Test)
target_compile_definitions(coregulon_test_support PUBLIC
    COREGULON_CLI="$<TARGET_FILE:coregulon-cli>" COREGULON_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/data")

# One executable holds many suites, which keeps the build short. Each NAME_test.cpp is the ctest test NAME.
function(coregulon_add_suites target label)
    coregulon_sources(sources ${ARGN})
    add_executable(${target} ${sources})
    coregulon_use_moc(${target})
    target_link_libraries(${target} PRIVATE coregulon_test_support)
    # Tests spend their time in the code under test, and unoptimised they compile three times as fast.
    target_compile_options(${target} PRIVATE -O0)
    add_dependencies(${target} coregulon-cli)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        string(REGEX REPLACE ".*/(.*)_test\\.cpp" "\\1" suite ${source})
        add_test(NAME ${suite} COMMAND ${target} ${suite})
        set_tests_properties(${suite} PROPERTIES
            LABELS ${label} TIMEOUT 900 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=1;QTEST_FUNCTION_TIMEOUT=900000")
    endforeach()
endfunction()

coregulon_add_suites(coregulon-core-tests core core cli)
target_link_libraries(coregulon-core-tests PRIVATE rapidcheck Boost::headers hwy::hwy ZLIB::ZLIB PkgConfig::Zip)
target_precompile_headers(coregulon-core-tests PRIVATE <QtCore> <QTest> <map> <random> <set> <span>)

coregulon_sources(driver_sources driver)
add_library(coregulon_test_driver STATIC ${driver_sources})
target_link_libraries(coregulon_test_driver PUBLIC coregulon_gui coregulon_test_support)
target_compile_options(coregulon_test_driver PRIVATE -O0)
target_precompile_headers(coregulon_test_driver PRIVATE <QtWidgets> <QTest> <qcustomplot.h> <span>)

coregulon_add_suites(coregulon-gui-tests gui gui)
foreach(tool benchmarks screenshots)
    coregulon_sources(tool_sources ${tool})
    add_executable(coregulon-${tool} ${tool_sources})
    target_compile_options(coregulon-${tool} PRIVATE -O0)
    add_dependencies(coregulon-${tool} coregulon-cli)
endforeach()
foreach(target coregulon-gui-tests coregulon-benchmarks coregulon-screenshots)
    target_link_libraries(${target} PRIVATE coregulon_test_driver)
    target_precompile_headers(${target} PRIVATE <QtWidgets> <QTest> <qcustomplot.h> <span>)
endforeach()
