#pragma once

#include <stddef.h>
#include <stdint.h>

/// As much of iconv as FreeXL uses: whole strings, from a code page or UTF-16LE, to UTF-8.
typedef intptr_t iconv_t;

iconv_t iconv_open(const char* to, const char* from);
size_t iconv(iconv_t codePage, char** in, size_t* inLeft, char** out, size_t* outLeft);
int iconv_close(iconv_t codePage);
