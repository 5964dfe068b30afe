# shellcheck shell=bash
# Cross-builds Debian's sources of Qt and the other libraries, once, into a cache outside the tree.
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cache=${COREGULON_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/coregulon/windows}
export COREGULON_WINDOWS_PREFIX=$cache/prefix

# An apt of our own, so that the system's needs no source lists and no root.
private_apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$cache/apt/sources" \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

fetch_sources() {
    [[ -f $cache/done/sources ]] && return
    mkdir -p "$cache"/{apt/lists/partial,apt/sources,sources,done}
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' | sort -u >"$cache/apt/sources/debian.list"
    private_apt update
    (cd "$cache/sources" &&
        private_apt source qt6-base qt6-imageformats qcustomplot highway libzip libcsv libxlsxwriter freexl rapidcheck)
    # MinGW frees a thread's variables before it runs their destructors, so this one would crash when a thread
    # that has matched a regular expression ends.
    sed -i -E 's/^(static thread_local) (std::unique_ptr<pcre2_jit_stack_16.*>) jitStacks;/\1 auto\& jitStacks = *new \2;/' \
        "$(source_of qt6-base)/src/corelib/text/qregularexpression.cpp"
    touch "$cache/done/sources"
}

source_of() {
    find "$cache/sources" -maxdepth 1 -type d -name "$1-*" | sort | tail -1
}

cross_build() {
    local name=$1 source=$2
    shift 2
    [[ -f $cache/done/$name ]] && return
    cmake -S "$source" -B "$cache/build/$name" -G Ninja --toolchain "$here/mingw.cmake" -Wno-dev \
        -DCMAKE_INSTALL_PREFIX="$COREGULON_WINDOWS_PREFIX" -DCMAKE_BUILD_TYPE=Release "$@"
    cmake --build "$cache/build/$name"
    cmake --install "$cache/build/$name"
    rm -rf "${cache:?}/build/$name"
    touch "$cache/done/$name"
}

# These have headers only, which are the same for every system. /usr/include itself must stay out of sight.
borrow_headers() {
    mkdir -p "$COREGULON_WINDOWS_PREFIX"/{include,lib/cmake,share}
    ln -sfn /usr/include/{boost,eigen3,fast_float} "$COREGULON_WINDOWS_PREFIX/include/"
    cp -r /usr/lib/cmake/FastFloat "$COREGULON_WINDOWS_PREFIX/lib/cmake/"
    cp -r /usr/share/eigen3 "$COREGULON_WINDOWS_PREFIX/share/"
}

build_libraries() {
    local feature off=()
    for feature in opengl opengl_desktop opengl_dynamic dynamicgl vulkan dbus network sql xml concurrent tabletevent icu \
        glib zstd pkg_config system_{zlib,pcre2,png,jpeg,freetype,harfbuzz,doubleconversion,textmarkdownreader,libb2}; do
        off+=(-DFEATURE_"$feature"=OFF)
    done
    fetch_sources
    cross_build qt6-base "$(source_of qt6-base)" "${off[@]}" -DINPUT_opengl=no -DQT_BUILD_TESTS=OFF \
        -DQT_BUILD_EXAMPLES=OFF -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG"
    cross_build qt6-imageformats "$(source_of qt6-imageformats)" -DFEATURE_webp=OFF -DFEATURE_system_tiff=OFF
    cross_build highway "$(source_of highway)" -DBUILD_TESTING=OFF -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
    cross_build libzip "$(source_of libzip)" -DBUILD_{SHARED_LIBS,TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
        -DENABLE_{BZIP2,LZMA,ZSTD,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
    cross_build libxlsxwriter "$(source_of libxlsxwriter)" -DUSE_DTOA_LIBRARY=ON
    cross_build rapidcheck "$(source_of rapidcheck)" -DCMAKE_CXX_FLAGS_RELEASE=-O1
    cross_build plain_c "$here/plain_c" -DCSV_SOURCE="$(source_of libcsv)" -DFREEXL_SOURCE="$(source_of freexl)"
    borrow_headers
}
