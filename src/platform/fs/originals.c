#include "platform/fs/originals.h"

#include "platform/fs/os.h"
#include "platform/fs/vfs.h"
#include "platform/sdl.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

bool neo__originals_start(void) {
    char path[NEO__LONGEST_PATH];
    (void)snprintf(path, sizeof path, "%s/.originals", neo__fs.root->text);
    SDL_RWops *note = neo__os_inspect(path, NULL) == NEO__PATH_FILE ? neo__os_open_stream(path) : NULL;
    if (!note)
        return true;
    path[SDL_RWread(note, path, 1, sizeof path - 1)] = '\0';
    SDL_RWclose(note);
    if (!neo__path_is_absolute(path))
        return true;
    neo__fs.originals = neo__path_intern(path, ".");
    return neo__fs.originals != NULL;
}

bool neo__original_of(const char *copy, char original[NEO__LONGEST_PATH]) {
    return neo__fs.originals && neo__path_is_under(copy, neo__fs.root->text) &&
           snprintf(original, NEO__LONGEST_PATH, "%s%s", neo__fs.originals->text, copy + strlen(neo__fs.root->text)) <
               NEO__LONGEST_PATH;
}

const char *neo__without_originals(const char *path) {
    bool is_original = neo__fs.originals && neo__path_is_under(path, neo__fs.originals->text) &&
                       !neo__path_is_under(path, neo__fs.root->text);
    const char *rest = is_original ? path + strlen(neo__fs.originals->text) : path;
    return is_original ? rest + strspn(rest, "/") : path;
}

bool neo__supersedes(const char *original, const char *copy) {
    double original_age = HUGE_VAL;
    double copy_age = HUGE_VAL;
    neo__os_stamp(original, &original_age);
    neo__os_stamp(copy, &copy_age);
    return original_age <= copy_age && neo__os_inspect(original, NULL) == NEO__PATH_FILE;
}
