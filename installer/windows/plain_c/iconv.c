#include <iconv.h>

#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { kUtf16 = 1200, kMacRoman = 10000, kAscii = 20127 };

iconv_t iconv_open(const char* to, const char* from) {
    (void)to;
    if (strncmp(from, "CP", 2) == 0)
        return atoi(from + 2);
    return strcmp(from, "UTF-16LE") == 0 ? kUtf16 : strcmp(from, "MacRoman") == 0 ? kMacRoman : kAscii;
}

size_t iconv(iconv_t codePage, char** in, size_t* inLeft, char** out, size_t* outLeft) {
    if (*inLeft == 0)
        return 0;
    wchar_t* wide = malloc(*inLeft * sizeof(wchar_t));
    if (wide == NULL)
        return (size_t)-1;
    int length = (int)(*inLeft / 2);
    if (codePage == kUtf16)
        memcpy(wide, *in, *inLeft);
    else
        length = MultiByteToWideChar((UINT)codePage, 0, *in, (int)*inLeft, wide, (int)*inLeft);
    const int written = WideCharToMultiByte(CP_UTF8, 0, wide, length, *out, (int)*outLeft, NULL, NULL);
    free(wide);
    if (written == 0)
        return (size_t)-1;
    *in += *inLeft;
    *inLeft = 0;
    *out += written;
    *outLeft -= written;
    return 0;
}

int iconv_close(iconv_t codePage) {
    (void)codePage;
    return 0;
}
