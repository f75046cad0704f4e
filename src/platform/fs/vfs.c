#include "platform/fs/vfs.h"

#include "base/error.h"
#include "base/memory/memory.h"
#include "platform/fs/file.h"
#include "platform/fs/letter_case.h"
#include "platform/fs/os.h"
#include "platform/window.h"

enum { LONGEST_WORKING_FOLDER = 4096 };

static struct {
    neo__name *path;
    /* The place that was tried first, for as long as the root has been found in neither. Else NULL. */
    neo__name *first_tried;
} root;

static bool is_folder(const char *path) { return neo__os_inspect(path, NULL) == NEO__PATH_FOLDER; }

/* Seeks the root under `base`, which is the part of its path that differs from one machine to the next. */
static bool place_root(const char *base, const char *name) {
    neo__name *clean_base = neo__path_intern(neo__path_is_absolute(name) ? name : base, ".");
    root.path = clean_base ? neo__path_intern(base, name) : NULL;
    bool is_inside = root.path && neo__path_is_under(root.path->text, clean_base->text);
    neo__letter_case_watch(is_inside ? clean_base : root.path);
    neo__name_release(clean_base);
    return root.path != NULL;
}

bool neo__asset_root_start(const char *name) {
    char *executable_folder = neo__executable_folder();
    bool is_placed = executable_folder && place_root(executable_folder, name);
    neo__free(executable_folder);
    if (!is_placed || is_folder(root.path->text))
        return is_placed;
    root.first_tried = root.path;
    char working_folder[LONGEST_WORKING_FOLDER];
    if (neo__os_working_folder(working_folder, sizeof working_folder))
        return place_root(working_folder, name);
    neo__name_retain(root.path);
    return true;
}

void neo__asset_root_shutdown(void) {
    neo__letter_case_watch(NULL);
    neo__name_release(root.path);
    neo__name_release(root.first_tried);
    root.path = root.first_tried = NULL;
}

/* A game that loads nothing needs no root, and one may make it after it has started, so it is checked at its use. */
static bool require_root(const char *caller, const char *path, const char *full_path) {
    if (!root.first_tried || !neo__path_is_under(full_path, root.path->text))
        return true;
    if (is_folder(root.path->text)) {
        neo__name_release(root.first_tried);
        root.first_tried = NULL;
        return true;
    }
    neo__spelling real;
    bool has_twin = neo__find_other_case(root.first_tried->text, &real) || neo__find_other_case(root.path->text, &real);
    bool tried_two = root.first_tried != root.path;
    return neo__fail(caller, NEO_ERROR_NOT_FOUND,
                     "cannot read \"%s\": the asset root is missing; there is no folder \"%s%s%s\"%s%s%s", path,
                     root.first_tried->text, tried_two ? "\" or \"" : "", tried_two ? root.path->text : "",
                     has_twin ? ", though in another letter case there is \"" : "", has_twin ? real.path : "",
                     has_twin ? "\"" : "");
}

neo__name *neo__asset_path(const char *caller, const char *path) {
    if (!neo__require_name(caller, path, "the path"))
        return NULL;
    neo__name *name = neo__path_intern(root.path->text, path);
    if (!name)
        neo__fail_memory(caller);
    else if (require_root(caller, path, name->text))
        return name;
    neo__name_release(name);
    return NULL;
}
