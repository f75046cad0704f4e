/* The POSIX calls that the suites make. Windows gets stand-ins for a few, and a case that needs one of the rest is
 * skipped there. */
#ifndef NEO_TESTS_POSIX_H
#define NEO_TESTS_POSIX_H

#include <signal.h>
#include <stdbool.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32

#include <neo/common.h>

#include <direct.h>

#define IS_WINDOWS true

NEO_BEGIN_C_
int setenv(const char *name, const char *value, int overwrite);
int unsetenv(const char *name);
int skip_on_windows(int unused, ...);
NEO_END_C_

#define mkdir(path, mode) _mkdir(path)
#define fork() skip_on_windows(0)
#define waitpid(...) skip_on_windows(0, __VA_ARGS__)
#define geteuid() skip_on_windows(0)
#define seteuid(user) skip_on_windows(0, user)
#define WIFSIGNALED(status) skip_on_windows(0, status)
#define WTERMSIG(status) skip_on_windows(0, status)
#define SIGKILL SIGTERM
typedef int uid_t;

#else

#include <sys/wait.h>

#define IS_WINDOWS false

#endif
#endif
