coregulon_sources(sources .)
add_library(coregulon_widgets STATIC ${sources})
coregulon_use_moc(coregulon_widgets)
target_link_libraries(coregulon_widgets PUBLIC coregulon_core Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(coregulon_widgets PRIVATE <QtWidgets> <qcustomplot.h> <span>)

file(GLOB assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.png ${PROJECT_SOURCE_DIR}/resources/fonts/*.ttf)
qt_add_resources(coregulon_widgets resources BASE ${PROJECT_SOURCE_DIR}/resources PREFIX /
    FILES ${assets} ${PROJECT_SOURCE_DIR}/resources/style.qss)
# The inner loop of every frame.
set_source_files_properties(plots/curve_cloud.cpp PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
