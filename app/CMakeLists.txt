coregulon_sources(cli_sources cli)
add_executable(coregulon-cli ${cli_sources} ${COREGULON_PROGRAM_INFO})
target_link_libraries(coregulon-cli PRIVATE coregulon_widgets)

# A library, so that tests and benchmarks drive the very window that users get.
coregulon_sources(gui_sources gui)
list(FILTER gui_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(coregulon_gui STATIC ${gui_sources})
coregulon_use_moc(coregulon_gui)
target_link_libraries(coregulon_gui PUBLIC coregulon_widgets)
target_precompile_headers(coregulon_gui PRIVATE <QtWidgets> <qcustomplot.h> <span>)
set(manual README.md CHANGELOG.md LICENSE docs/* resources/licences/* resources/starter_motifs.tsv)
list(TRANSFORM manual PREPEND ${PROJECT_SOURCE_DIR}/)
file(GLOB manual CONFIGURE_DEPENDS LIST_DIRECTORIES false ${manual} ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(coregulon_gui manual BASE ${PROJECT_SOURCE_DIR} PREFIX /manual FILES ${manual})
# This is wiring, where time is not spent.
target_compile_options(coregulon_gui PRIVATE -O1)

add_executable(coregulon WIN32 gui/main.cpp ${COREGULON_PROGRAM_INFO})
target_link_libraries(coregulon PRIVATE coregulon_gui)
