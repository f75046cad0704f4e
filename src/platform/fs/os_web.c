/* The file calls that keep saves (os.h), for the web. They use the browser's local storage and not IndexedDB, because a
 * write to it is atomic, is over when it returns, and says if it failed. The other calls are os_posix.c's, over
 * Emscripten's file system in memory. */
#include "platform/fs/os.h"

#ifdef __EMSCRIPTEN__

#include "platform/web/web.h"

#include <errno.h>
#include <string.h>

bool neo__os_default_data_folder(char *out, size_t size) { return (size_t)snprintf(out, size, "/libneo-saves") < size; }

bool neo__os_chosen_data_folder(char *out, size_t size) { /* NOLINT(readability-non-const-parameter) */
    (void)out;
    (void)size;
    return false;
}

/* Nothing can be locked, but every use of a save starts here, so this is where other tabs' writes are taken in. */
neo__os_lock neo__os_lock_folder_of(const char *path) {
    char folder[NEO__LONGEST_PATH];
    const char *slash = strrchr(path, '/');
    if (slash && (size_t)snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path) < sizeof folder)
        neo__web_storage_load(folder);
    return -1;
}

void neo__os_unlock(neo__os_lock lock) { (void)lock; }

void neo__os_make_folders_for(const char *path) { (void)path; }

bool neo__os_replace_file(const char *path, const char *temporary, const void *data, size_t size) {
    (void)temporary;
    errno = neo__web_storage_store(path, data, size);
    return errno == 0;
}

bool neo__os_remove(const char *path) { return neo__os_replace_file(path, NULL, NULL, 0); }

#endif
