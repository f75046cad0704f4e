/* Windows' stand-ins for POSIX calls. */
#include "support.h"

#ifdef _WIN32

#include <SDL.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* This changes both the C library's copy of the environment and the system's, which SDL reads. */
int setenv(const char *name, const char *value, int overwrite) { return _putenv_s(name, value); }

int unsetenv(const char *name) { return _putenv_s(name, ""); }

int skip_on_windows(int unused, ...) {
    skip();
    return 0;
}

static const wchar_t *widen(const char *path, wchar_t out[MAX_PATH]) {
    assert_true(MultiByteToWideChar(CP_UTF8, 0, path, -1, out, MAX_PATH) > 0);
    return out;
}

#define WIDE(path) widen(path, (wchar_t[MAX_PATH]){0})

int posix_mkdir(const char *path) { return _wmkdir(WIDE(path)); }

int posix_unlink(const char *path) { return _wunlink(WIDE(path)); }

int posix_rename(const char *from, const char *to) {
    return MoveFileExW(WIDE(from), WIDE(to), MOVEFILE_REPLACE_EXISTING) ? 0 : -1;
}

char *posix_getcwd(char *out, size_t size) {
    assert_non_null(_getcwd(out, (int)size));
    for (char *slash = strchr(out, '\\'); slash; slash = strchr(slash, '\\'))
        *slash = '/';
    return out;
}

/* SDL would keep its disk audio driver's file to itself, and the suites read that while it grows. SDL_getenv has one
 * buffer here, so by now the driver's delay has overwritten its path. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
SDL_RWops *__real_SDL_RWFromFile_REAL(const char *path, const char *mode);

SDL_RWops *__wrap_SDL_RWFromFile_REAL(const char *path, const char *mode) {
    const char *delay = getenv("SDL_DISKAUDIODELAY");
    return delay && strcmp(path, delay) == 0 ? SDL_RWFromFP(fopen(getenv("SDL_DISKAUDIOFILE"), mode), SDL_TRUE)
                                             : __real_SDL_RWFromFile_REAL(path, mode);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#endif
