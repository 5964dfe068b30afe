coregulon_sources(sources .)
add_library(coregulon_core STATIC ${sources})
target_include_directories(coregulon_core PUBLIC ${PROJECT_SOURCE_DIR})
# QtCore and no more: the engine cannot include a widget.
target_link_libraries(coregulon_core
    PUBLIC Qt6::Core
    PRIVATE Threads::Threads Boost::headers hwy::hwy FastFloat::fast_float ZLIB::ZLIB Csv::Csv Eigen3::Eigen
            PkgConfig::Zip PkgConfig::FreeXL PkgConfig::XlsxWriter)
target_compile_definitions(coregulon_core PUBLIC COREGULON_VERSION="${PROJECT_VERSION}")
target_precompile_headers(coregulon_core PRIVATE
    <QHash> <QRegularExpression> <QSet> <QStringList> <algorithm> <chrono> <cmath> <functional> <map> <mutex> <optional>
    <random> <span> <vector>)
qt_add_resources(coregulon_core starter BASE ${PROJECT_SOURCE_DIR}/resources PREFIX /
    FILES ${PROJECT_SOURCE_DIR}/resources/starter_motifs.tsv)

# Its loops over words are vectorised only at this level.
set_source_files_properties(stats/bit_set.cpp PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)

# Highway compiles these once for each instruction set. AVX3_DL has the vector population count. The kernels keep
# vectors in arrays, which the sizeless vectors of SVE do not allow.
list(FILTER sources INCLUDE REGEX "kernels\\.cpp$")
set_source_files_properties(${sources} PROPERTIES
    COMPILE_DEFINITIONS "HWY_WANT_AVX3_DL;HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)"
    COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
