/* Windows' stand-ins for POSIX calls. */
#include "support.h"

#ifdef _WIN32

/* This changes both the C library's copy of the environment and the system's, which SDL reads. */
int setenv(const char *name, const char *value, int overwrite) { return _putenv_s(name, value); }

int unsetenv(const char *name) { return _putenv_s(name, ""); }

int skip_on_windows(int unused, ...) {
    skip();
    return 0;
}

#endif
