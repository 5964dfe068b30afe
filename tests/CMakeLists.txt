find_package(rapidcheck REQUIRED)

coregulon_sources(support_sources support)
add_library(coregulon_test_support STATIC ${support_sources})
target_link_libraries(coregulon_test_support PUBLIC coregulon_core Qt6::Test)
# Beside the programs, so that the tests can be carried to another system.
file(GLOB fixtures CONFIGURE_DEPENDS data/*)
file(COPY ${fixtures} DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fixtures)

# One executable holds many suites, which keeps the build short. Each NAME_test.cpp is the ctest test NAME.
function(coregulon_add_suites target label)
    coregulon_sources(sources ${ARGN})
    add_executable(${target} ${sources} ${COREGULON_PROGRAM_INFO})
    coregulon_use_moc(${target})
    target_link_libraries(${target} PRIVATE coregulon_test_support)
    # Tests spend their time in the code under test, and unoptimised they compile three times as fast.
    target_compile_options(${target} PRIVATE -O0)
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
target_compile_definitions(coregulon-benchmarks PRIVATE COREGULON_BENCHMARK_SCRIPTS="${CMAKE_CURRENT_SOURCE_DIR}/benchmarks")
foreach(target coregulon-gui-tests coregulon-benchmarks coregulon-screenshots)
    target_link_libraries(${target} PRIVATE coregulon_test_driver)
    target_precompile_headers(${target} PRIVATE <QtWidgets> <QTest> <qcustomplot.h> <span>)
endforeach()

# Compiled everywhere so that it stays whole, and linked only where the readers are instrumented for it.
add_library(coregulon_fuzz_target OBJECT fuzz/readers.cpp)
target_link_libraries(coregulon_fuzz_target PUBLIC coregulon_core ZLIB::ZLIB PkgConfig::Zip)
if(COREGULON_FUZZ)
    target_compile_options(coregulon_core PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
    add_executable(coregulon-fuzz)
    target_link_libraries(coregulon-fuzz PRIVATE coregulon_fuzz_target)
    target_link_options(coregulon-fuzz PRIVATE -fsanitize=fuzzer)
endif()
