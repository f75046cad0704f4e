/* The fuzz targets' harness, which confines the library's file calls to a scratch folder and gives it a memory budget.
 */
#include "harness.h"

#include "platform/fs/os.h"

#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The budget is far below libFuzzer's limit, so that a file which is large but allowed takes the paths for running out
 * of memory. */
enum { MEMORY_BUDGET = 64 << 20, PATH_SIZE = 4096 };

static char scratch[PATH_SIZE];
static size_t bytes_held;
static int errors_logged;

void fuzz_fail(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: failed: %s\nThe last error was: %s\n", file, line, condition, neo_error_message());
    abort();
}

const char *fuzz_path(const char *name) {
    static char path[2 * PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", scratch, name);
    return path;
}

/* A map or a sheet can name any path, so the linker sends the library's file calls through these. */
neo__path_kind __real_neo__os_inspect(const char *path, uint64_t *size);
FILE *__real_neo__os_open(const char *path, const char *mode);
struct SDL_RWops *__real_neo__os_open_stream(const char *path);

static bool is_allowed(const char *path) {
    size_t length = strlen(scratch);
    bool is_under = strncmp(path, scratch, length) == 0 && (path[length] == '/' || !path[length]);
    if (is_under && !strstr(path + length, ".."))
        return true;
    errno = ENOENT;
    return false;
}

neo__path_kind __wrap_neo__os_inspect(const char *path, uint64_t *size) {
    return is_allowed(path) ? __real_neo__os_inspect(path, size) : NEO__PATH_UNREACHABLE;
}

FILE *__wrap_neo__os_open(const char *path, const char *mode) {
    return is_allowed(path) ? __real_neo__os_open(path, mode) : NULL;
}

struct SDL_RWops *__wrap_neo__os_open_stream(const char *path) {
    return is_allowed(path) ? __real_neo__os_open_stream(path) : NULL;
}

/* Skips syncing, because waiting for the disk would take nearly all of the time. */
int __wrap_fsync(int file) { return 0; }

static void *resize(void *block, size_t old_size, size_t new_size, void *user) {
    if (new_size == 0) {
        bytes_held -= old_size;
        free(block);
        return NULL;
    }
    void *resized = new_size <= MEMORY_BUDGET - (bytes_held - old_size) ? realloc(block, new_size) : NULL;
    bytes_held += resized ? new_size - old_size : 0;
    return resized;
}

static void count_errors(neo_log_level level, const char *message, void *user) {
    fuzz_read_text(message);
    errors_logged += level == NEO_LOG_ERROR;
    if (getenv("NEO_FUZZ_LOG"))
        fprintf(stderr, "%s\n", message);
}

bool fuzz_start(neo_game_desc desc) {
    desc.width = 64;
    desc.height = 48;
    desc.headless = desc.ignore_environment = true;
    desc.renderer = NEO_RENDERER_SOFTWARE;
    desc.asset_root = scratch;
    desc.allocator.resize = resize;
    desc.on_log = count_errors;
    errors_logged = 0;
    return neo_game_init(&desc);
}

void fuzz_stop(void) {
    neo_game_shutdown();
    REQUIRE(bytes_held == 0);
}

bool fuzz_check_outcome(bool succeeded) {
    REQUIRE(errors_logged == !succeeded);
    errors_logged = 0;
    return succeeded;
}

void fuzz_read_text(const char *text) {
    volatile size_t length = strlen(text);
    (void)length;
}

void fuzz_write_files(const uint8_t *data, size_t size, const char *const *names) {
    static const char divider[] = "\n====\n";
    const uint8_t *end = data + size;
    for (; *names; names++) {
        /* It is deleted even if it is written again: some file systems flush a file that is truncated. */
        unlink(fuzz_path(*names));
        if (!data)
            continue;
        const uint8_t *cut = names[1] ? memmem(data, (size_t)(end - data), divider, strlen(divider)) : NULL;
        size_t length = (size_t)((cut ? cut : end) - data);
        FILE *file = fopen(fuzz_path(*names), "wb");
        REQUIRE(file && fwrite(data, 1, length, file) == length && fclose(file) == 0);
        data = cut ? cut + strlen(divider) : NULL;
    }
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    return remove(path);
}

static void remove_scratch(void) { nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS); }

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    char name[PATH_SIZE];
    snprintf(name, sizeof name, "%s/neo-fuzz-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    REQUIRE(mkdtemp(name) && realpath(name, scratch) && atexit(remove_scratch) == 0);
    REQUIRE(setenv("XDG_DATA_HOME", scratch, true) == 0);
    REQUIRE(fuzz_start((neo_game_desc){0}) && neo_game_screenshot(fuzz_path("tiles.png")));
    fuzz_stop();
    return 0;
}
