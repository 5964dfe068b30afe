# libcsv and FreeXL are one C file each, and their own build systems want more than a cross build has.
cmake_minimum_required(VERSION 3.22)
project(PlainC C)

add_library(csv STATIC ${CSV_SOURCE}/libcsv.c)
target_include_directories(csv PRIVATE ${CSV_SOURCE})

file(WRITE ${PROJECT_BINARY_DIR}/config.h "#define VERSION \"1.0\"\n")
file(WRITE ${PROJECT_BINARY_DIR}/localcharset.h "")
add_library(freexl STATIC ${FREEXL_SOURCE}/src/freexl.c iconv.c)
target_include_directories(freexl PRIVATE include ${PROJECT_BINARY_DIR} ${FREEXL_SOURCE}/headers)
file(WRITE ${PROJECT_BINARY_DIR}/freexl.pc "prefix=${CMAKE_INSTALL_PREFIX}
Name: FreeXL
Description: Reads .xls files
Version: 1.0
Libs: -L\${prefix}/lib -lfreexl
Cflags: -I\${prefix}/include
")

install(TARGETS csv freexl)
install(FILES ${CSV_SOURCE}/csv.h ${FREEXL_SOURCE}/headers/freexl.h TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/freexl.pc DESTINATION lib/pkgconfig)
