#define _POSIX_C_SOURCE 200809L
#ifdef __APPLE__
#define _DARWIN_C_SOURCE
#endif

#include "platform/fs/folder.h"

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <string.h>

bool neo__folder_list(const char *path, neo__name_visitor *visit, void *context) {
    enum { LONGEST_PATH = 4096 };
    wchar_t pattern[LONGEST_PATH + 2];
    int size = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, pattern, LONGEST_PATH);
    if (size == 0)
        return false;
    memcpy(pattern + size - 1, L"/*", sizeof L"/*");
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern, &entry);
    if (search == INVALID_HANDLE_VALUE) /* NOLINT(performance-no-int-to-ptr) */
        return false;
    char name[3 * MAX_PATH];
    while (WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL) > 0 &&
           visit(name, context) && FindNextFileW(search, &entry)) {
    }
    FindClose(search);
    return true;
}

static uint32_t upper_case_beyond_ascii(uint32_t character) {
    wchar_t letter = (wchar_t)character;
    return letter == character && CharUpperBuffW(&letter, 1) == 1 ? letter : character;
}

#else

#include <dirent.h>
#include <locale.h>
#include <wctype.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

bool neo__folder_list(const char *path, neo__name_visitor *visit, void *context) {
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry = readdir(folder); entry && visit(entry->d_name, context);)
        entry = readdir(folder);
    closedir(folder);
    return true;
}

static uint32_t upper_case_beyond_ascii(uint32_t character) {
    static locale_t unicode; /* kept for as long as the process runs */
    if (!unicode)
        unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    return unicode ? (uint32_t)towupper_l((wint_t)character, unicode) : character;
}

#endif

uint32_t neo__upper_case(uint32_t character) {
    if (character >= 0x80)
        return upper_case_beyond_ascii(character);
    return character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
}
