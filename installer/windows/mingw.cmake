# Cross-compiles for 64-bit Windows. COREGULON_WINDOWS_PREFIX holds the libraries that ./libraries built.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# On Windows, GCC cannot align the stack for AVX, yet assumes that it has. It also assumes that the linker will keep
# its own copy of an inline function, with the registers that this copy happens to spare.
set(CMAKE_CXX_FLAGS_INIT "-Wa,-muse-unaligned-vector-move -fno-ipa-ra -Wa,-mbig-obj")

set(CMAKE_FIND_ROOT_PATH $ENV{COREGULON_WINDOWS_PREFIX} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} $ENV{COREGULON_WINDOWS_PREFIX}/lib/pkgconfig:/usr/x86_64-w64-mingw32/lib/pkgconfig)

# moc and rcc are the host's.
set(QT_HOST_PATH /usr CACHE PATH "")
file(GLOB host_info /usr/lib/*/cmake/Qt6HostInfo)
get_filename_component(host_cmake "${host_info}" DIRECTORY)
set(QT_HOST_PATH_CMAKE_DIR ${host_cmake} CACHE PATH "")
