#include "assets/paths.h"

#include "base/error.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/os.h"
#include "platform/window.h"

enum { LONGEST_WORKING_FOLDER = 4096 };

static neo__name *asset_root;

static bool is_folder(const char *path) { return neo__os_inspect(path, NULL) == NEO__PATH_FOLDER; }

bool neo__asset_root_start(const char *root) {
    char *executable_folder = neo__executable_folder();
    asset_root = executable_folder ? neo__path_intern(executable_folder, root) : NULL;
    neo__text_free(executable_folder);
    char working_folder[LONGEST_WORKING_FOLDER];
    if (asset_root && !is_folder(asset_root->text) && neo__os_working_folder(working_folder, sizeof working_folder)) {
        neo__name_release(asset_root);
        asset_root = neo__path_intern(working_folder, root);
    }
    return asset_root != NULL;
}

void neo__asset_root_shutdown(void) {
    neo__name_release(asset_root);
    asset_root = NULL;
}

neo__name *neo__asset_path(const char *caller, const char *path) {
    if (!neo__require_name(caller, path, "the path"))
        return NULL;
    neo__name *name = neo__path_intern(asset_root->text, path);
    if (!name)
        neo__fail_memory(caller);
    return name;
}
