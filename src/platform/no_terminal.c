/* The log file and the message box of a windowed program, and the page's message. */
#include "platform/no_terminal.h"

#include "platform/fs/os.h"
#include "platform/sdl.h"
#include "platform/web/web.h"

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <wchar.h>

/* Returns whether the program was linked to open no console. */
static bool is_windowed(void) {
    const char *image = (const char *)GetModuleHandleW(NULL);
    const IMAGE_NT_HEADERS *headers = (const void *)(image + ((const IMAGE_DOS_HEADER *)(const void *)image)->e_lfanew);
    return headers->OptionalHeader.Subsystem == IMAGE_SUBSYSTEM_WINDOWS_GUI;
}

/* Gets the path of a file in %APPDATA%\PROGRAM, and makes that folder. The program's own may not be writable. */
static bool log_path(const char *file, char out[NEO__LONGEST_PATH]) {
    wchar_t program[NEO__LONGEST_PATH] = L"";
    GetModuleFileNameW(NULL, program, NEO__LONGEST_PATH - 1);
    wchar_t *name = wcsrchr(program, L'\\');
    wchar_t *extension = name ? wcsrchr(name, L'.') : NULL;
    if (extension)
        *extension = L'\0';
    char *folder = name && WideCharToMultiByte(CP_UTF8, 0, name + 1, -1, out, NEO__LONGEST_PATH, NULL, NULL) > 0
                       ? SDL_GetPrefPath("", out)
                       : NULL;
    bool fits = folder && (size_t)snprintf(out, NEO__LONGEST_PATH, "%s%s", folder, file) < NEO__LONGEST_PATH;
    SDL_free(folder);
    return fits;
}

/* Whoever meets a fault is likely to start the game again before they look for its log. */
FILE *neo__log_file_open(void) {
    char path[NEO__LONGEST_PATH];
    char previous[NEO__LONGEST_PATH];
    if (!is_windowed() || !log_path("log.txt", path) || !log_path("log.previous.txt", previous))
        return NULL;
    wchar_t from[NEO__LONGEST_PATH];
    wchar_t to[NEO__LONGEST_PATH];
    if (MultiByteToWideChar(CP_UTF8, 0, path, -1, from, NEO__LONGEST_PATH) > 0 &&
        MultiByteToWideChar(CP_UTF8, 0, previous, -1, to, NEO__LONGEST_PATH) > 0)
        MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING);
    return neo__os_open(path, "a"); /* a second copy of the game cannot move the first one's file, and adds to it */
}

void neo__show_failure(const char *title, const char *message, bool has_log_file) {
    char path[NEO__LONGEST_PATH];
    char text[2 * NEO__LONGEST_PATH];
    if (!is_windowed())
        return;
    has_log_file = has_log_file && log_path("log.txt", path);
    (void)snprintf(text, sizeof text, "The game has stopped because of an error.\n\n%s%s%s", message,
                   has_log_file ? "\n\nIts log is in " : "", has_log_file ? path : "");
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title, text, NULL);
}

#else

FILE *neo__log_file_open(void) { return NULL; }

void neo__show_failure(const char *title, const char *message, bool has_log_file) {
    (void)title;
    (void)has_log_file;
    if (NEO__IS_WEB)
        neo__web_show_failure(message);
}

#endif
