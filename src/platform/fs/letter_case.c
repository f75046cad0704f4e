/* Finding how a path is spelled on disk, by a depth-first search through the folders along it. Nothing is listed for a
 * path that opens on a case-sensitive file system. */
#include "platform/fs/letter_case.h"

#include "base/containers/hashmap.h"
#include "base/error.h"
#include "base/text/utf8.h"
#include "platform/fs/os.h"
#include "platform/fs/vfs.h"

#include <string.h>

/* The most folders that one search lists. Links that lead back to their own folder could make it endless. */
enum { MOST_LISTINGS = 64 };

/* A depth-first search for a path's spelling, one component at a time. */
typedef struct search {
    neo__spelling *found;
    bool ignores_case; /* the file system does, so only a listing can tell how a name is spelled */
    int listings;
} search;

/* A step of the search, which spells one component of the path. */
typedef struct step {
    search *search;
    size_t start;     /* the length of the folder's path, with its last slash */
    const char *rest; /* the path that was asked for, from this component on */
    size_t length;    /* of this component */
    bool succeeded;
} step;

/* Puts text after the folder's path. False if there is no room. */
static bool append(const step *at, const char *text, size_t length) {
    char *path = at->search->found->path;
    if (at->start + length >= sizeof at->search->found->path)
        return false;
    memcpy(path + at->start, text, length);
    path[at->start + length] = '\0';
    return true;
}

static bool list_folder(step *at, neo__name_visitor *visit) {
    const char *folder = at->start > 0 ? at->search->found->path : ".";
    return append(at, "", 0) && at->search->listings++ < MOST_LISTINGS &&
           neo__os_inspect(folder, NULL) == NEO__PATH_FOLDER && neo__os_list_folder(folder, visit, at);
}

static uint64_t key_so_far(const step *at) { return neo__hash_text(at->search->found->path) | 1; }

static bool note_as_listed(const char *name, void *context) {
    const step *at = context;
    return !append(at, name, strlen(name)) ||
           neo__hashmap_put(NEO__ASSET, &neo__fs.listed_paths, key_so_far(at), &neo__fs);
}

/* Returns whether the component is on disk just as it was asked for. If it is, it has been appended. */
static bool is_spelled_right(step *at) {
    if (!append(at, at->rest, at->length))
        return false;
    if (!at->search->ignores_case)
        return neo__os_inspect(at->search->found->path, NULL) != NEO__PATH_UNREACHABLE;
    uint64_t key = key_so_far(at);
    return neo__hashmap_get(&neo__fs.listed_paths, key) ||
           (list_folder(at, note_as_listed) && neo__hashmap_get(&neo__fs.listed_paths, key) &&
            append(at, at->rest, at->length));
}

static uint32_t upper_case(uint32_t character) {
    if (character >= 0x80)
        return neo__os_upper_case(character, &neo__fs.unicode_locale);
    return character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
}

static bool differs_only_in_case(const step *at, const char *name) {
    const char *asked = at->rest;
    const char *end = asked + at->length;
    bool differs = false;
    while (*name && asked < end) {
        uint32_t a = neo__utf8_next(&asked);
        uint32_t b = neo__utf8_next(&name);
        if (a != b && upper_case(a) != upper_case(b))
            return false;
        differs |= a != b;
    }
    return differs && !*name && asked == end;
}

static bool spell(search *state, size_t start, const char *rest);

static bool try_name(const char *name, void *context) {
    step *at = context;
    at->succeeded = differs_only_in_case(at, name) && append(at, name, strlen(name)) &&
                    spell(at->search, at->start + strlen(name), at->rest + at->length);
    if (at->succeeded)
        at->search->found->first_change = at->start;
    return !at->succeeded;
}

/* Completes a spelling, whose first `start` bytes are settled, with the components of `rest`. */
/* NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as there are folders */
static bool spell(search *state, size_t start, const char *rest) {
    step at = {.search = state, .start = start};
    size_t slashes = strspn(rest, "/");
    if (!append(&at, rest, slashes))
        return false;
    at.start += slashes;
    at.rest = rest + slashes;
    at.length = strcspn(at.rest, "/");
    if (at.length == 0 || (is_spelled_right(&at) && spell(state, at.start + at.length, at.rest + at.length)))
        return true;
    return list_folder(&at, try_name) && at.succeeded;
}

bool neo__find_other_case(const char *path, neo__spelling *out) {
    return spell(&(search){.found = out}, 0, path) && strcmp(out->path, path) != 0;
}

void neo__letter_case_watch(neo__name *folder) {
    neo__name_release(neo__fs.case_checked_folder);
    neo__hashmap_clear(&neo__fs.listed_paths, NULL);
    neo__fs.case_checked_folder = neo__name_retain(folder);
}

void neo__warn_of_ignored_case(const char *caller, const char *path) {
    neo__spelling real;
    if (!neo__path_is_under(path, neo__name_text(neo__fs.case_checked_folder)) || strlen(path) >= sizeof real.path)
        return;
    size_t start = strlen(neo__fs.case_checked_folder->text);
    memcpy(real.path, path, strlen(path) + 1);
    /* With the case of each letter swapped, it opens only where case is ignored. Elsewhere nothing is listed. */
    for (char *c = real.path + start; *c; c++)
        if ((*c >= 'a' && *c <= 'z') || (*c >= 'A' && *c <= 'Z'))
            *c ^= 'a' - 'A';
    if (strcmp(real.path, path) != 0 && neo__os_inspect(real.path, NULL) == NEO__PATH_FILE &&
        spell(&(search){.found = &real, .ignores_case = true}, start, path + start) && strcmp(real.path, path) != 0)
        neo_log(NEO_LOG_WARNING, "%s: \"%s\" will not load on Linux: the letter case is wrong; on disk it is \"%s\"",
                caller, path, real.path + real.first_change);
}
