option(COREGULON_WERROR "Treat compiler warnings as errors" OFF)
option(COREGULON_FUZZ "Build coregulon-fuzz, which needs Clang" OFF)
set(COREGULON_SANITIZERS "" CACHE STRING "Sanitizers to build with, such as address,undefined")

# Fused multiply-adds round differently, and results must not depend on the processor.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers -ffp-contract=off)
if(COREGULON_WERROR)
    add_compile_options(-Werror)
endif()
if(COREGULON_SANITIZERS)
    add_compile_options(-fsanitize=${COREGULON_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${COREGULON_SANITIZERS})
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # Without these settings ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# Every source below the given folders, so that adding a file needs no edit here.
function(coregulon_sources result)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${sources} ${headers})
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# What clang-tidy needs built before it can read the code.
add_custom_target(generated_sources)
function(coregulon_use_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    add_dependencies(generated_sources ${target}_autogen)
endfunction()
