/* The POSIX calls that the suites make. Windows gets stand-ins for a few, and a case that needs one of the rest is
 * skipped there. */
#ifndef NEO_TESTS_POSIX_H
#define NEO_TESTS_POSIX_H

#include <signal.h>
#include <stdbool.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#ifdef _WIN32

#include <neo/common.h>

#include <direct.h>
#include <stdio.h>

#define IS_WINDOWS true
#define OPENGL_VIDEO_DRIVER "windows"

NEO_BEGIN_C_
int setenv(const char *name, const char *value, int overwrite);
int unsetenv(const char *name);
int skip_on_windows(int unused, ...);
/* These take UTF-8, and behave as POSIX says. */
int posix_mkdir(const char *path);
int posix_unlink(const char *path);
int posix_rename(const char *from, const char *to);
char *posix_getcwd(char *out, size_t size);
NEO_END_C_

#define mkdir(path, mode) posix_mkdir(path)
#define unlink posix_unlink
#define rename posix_rename
#define getcwd posix_getcwd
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
#define OPENGL_VIDEO_DRIVER "offscreen"

#endif
#endif
