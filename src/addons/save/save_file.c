#include "addons/save/save_file.h"

#include "base/memory/memory.h"
#include "platform/fs/os.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { VERSION = 2, LARGEST_FILE = 256 << 20, LONGEST_NAME = 100, LONGEST_FOLDER = 3000, PATH_SIZE = 4096 };

/* Whether Windows takes a name for a device, as it does nul and com1 with any spaces and extension after them. */
static bool is_device_name(const char *name) {
    char stem[5] = {0};
    size_t length = strcspn(name, ".");
    while (length > 0 && name[length - 1] == ' ')
        length--;
    for (size_t i = 0; i < length && length <= 4; i++)
        stem[i] = (char)(name[i] >= 'A' && name[i] <= 'Z' ? name[i] - 'A' + 'a' : name[i]);
    bool is_port = (strncmp(stem, "com", 3) == 0 || strncmp(stem, "lpt", 3) == 0) && stem[3] >= '0' && stem[3] <= '9';
    return is_port || strcmp(stem, "con") == 0 || strcmp(stem, "prn") == 0 || strcmp(stem, "aux") == 0 ||
           strcmp(stem, "nul") == 0;
}

bool neo__require_utf8(const char *caller, const char *text, const char *what) {
    if (!neo__require_pointer(caller, text, what))
        return false;
    json_t *probe = json_string(text);
    json_decref(probe);
    return probe || neo__fail(caller, NEO_ERROR_ARGUMENT, "%s is not valid UTF-8", what);
}

json_t *neo__save_copy(json_t *values) {
    json_t *copy = json_copy(values);
    if (json_object_size(copy) == json_object_size(values))
        return copy;
    json_decref(copy);
    return NULL;
}

static bool require_file_name(const char *caller, const char *name, const char *what) {
    if (!neo__require_name(caller, name, what) || !neo__require_utf8(caller, name, what))
        return false;
    size_t length = strlen(name);
    bool is_plain =
        length <= LONGEST_NAME && name[0] != '.' && !strchr(". ", name[length - 1]) && !is_device_name(name);
    for (const char *at = name; *at; at++)
        is_plain = is_plain && (unsigned char)*at >= ' ' && !strchr("/\\:*?\"<>|\x7F", *at);
    return is_plain ||
           neo__fail(
               caller, NEO_ERROR_ARGUMENT,
               "%s \"%.120s\" cannot name a file: it must have at most %d bytes and none of /\\:*?\"<>|, not start "
               "with a dot or end with one or a space, and not be a device's, such as nul",
               what, name, LONGEST_NAME);
}

neo__name *neo__save_name(const char *caller, const char *game, const char *slot) {
    char text[LONGEST_NAME + LONGEST_NAME + sizeof "/.json"];
    neo__name *name = NULL;
    if (require_file_name(caller, game, "the game's name") && require_file_name(caller, slot, "the slot's name")) {
        (void)snprintf(text, sizeof text, "%s/%s.json", game, slot);
        neo__optional_name(caller, NEO__ASSET, text, &name);
    }
    return name;
}

/* Finds whether a folder is the default one for saves. Many desktops set XDG_DATA_HOME to the folder that it would have
 * been anyway, and that is no test's choice. */
static bool is_default_folder(const char *caller, const char *folder, bool *out) {
    char usual[LONGEST_FOLDER];
    *out = false;
    if (!neo__os_default_data_folder(usual, sizeof usual))
        return true;
    neo__name *first = neo__path_intern(folder, ".");
    neo__name *second = neo__path_intern(usual, ".");
    bool has_both = first && second;
    *out = first == second || neo__os_is_same_file(folder, usual);
    neo__name_release(first);
    neo__name_release(second);
    return has_both || neo__fail_memory(caller);
}

bool neo__save_path(const char *caller, const char *name, bool spares_default, neo__name **out) {
    char folder[LONGEST_FOLDER];
    bool is_chosen = neo__os_chosen_data_folder(folder, sizeof folder);
    bool is_default = !is_chosen;
    *out = NULL;
    if (spares_default && is_chosen && !is_default_folder(caller, folder, &is_default))
        return false;
    if (spares_default && is_default)
        return true;
    if (!is_chosen && !neo__os_default_data_folder(folder, sizeof folder))
        return neo__fail(caller, NEO_ERROR_IO,
                         "there is no folder for saves: neither XDG_DATA_HOME nor HOME is a full path");
    *out = neo__path_intern(folder, name);
    return *out || neo__fail_memory(caller);
}

static const char *beside(const char *path, const char *suffix, char out[PATH_SIZE]) {
    /* No path is that long, but gcc at -O3 cannot tell. */
    (void)snprintf(out, PATH_SIZE, "%.*s%s", PATH_SIZE - (int)sizeof ".damaged", path, suffix);
    return out;
}

typedef enum verdict { FAILED, MISSING, DAMAGED, SOUND } verdict;

typedef struct examined {
    verdict verdict; /* a failure has been reported already */
    neo__bytes bytes;
    json_t *values;
    neo__parse_fault fault;
} examined;

static verdict judge(const char *caller, const char *path, examined *file) {
    json_t *root = neo__json_parse(file->bytes, 0, &file->fault);
    const char *format = json_string_value(json_object_get(root, "format"));
    double version =
        format && strcmp(format, "neo-save") == 0 ? json_number_value(json_object_get(root, "version")) : 0;
    if ((version == 1 || version == VERSION) && json_is_object(json_object_get(root, "values")))
        file->values = json_incref(json_object_get(root, "values"));
    if (root)
        file->fault = (neo__parse_fault){NEO_ERROR_FORMAT, "it lacks the format, the version or the values"};
    json_decref(root);
    if (version > VERSION)
        neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is of version %g, which needs a newer libneo", path, version);
    else if (file->fault.code == NEO_ERROR_MEMORY)
        neo__fail_memory(caller);
    else
        return file->values ? SOUND : DAMAGED;
    return FAILED;
}

static examined examine(const char *caller, const char *path) {
    examined file = {.fault = {NEO_ERROR_FORMAT, "it is empty"}};
    uint64_t size = 1;
    neo__path_kind kind = neo__os_inspect(path, &size);
    if (kind == NEO__PATH_UNREACHABLE && errno == ENOENT)
        file.verdict = MISSING;
    else if (kind == NEO__PATH_FILE && size == 0)
        file.verdict = DAMAGED;
    else if (neo__file_read(caller, path, LARGEST_FILE, &file.bytes))
        file.verdict = judge(caller, path, &file);
    return file;
}

static void release(examined *file) {
    neo__bytes_free(&file->bytes);
    json_decref(file->values);
}

json_t *neo__save_fetch(const char *caller, const char *path, neo_save_origin *origin) {
    char backup_path[PATH_SIZE];
    neo__os_lock lock = neo__os_lock_folder_of(path);
    examined file = examine(caller, path);
    examined backup =
        file.verdict == DAMAGED ? examine(caller, beside(path, ".bak", backup_path)) : (examined){.verdict = MISSING};
    neo__os_unlock(lock);
    json_t *values = json_incref(file.values ? file.values : backup.values);
    bool is_readable = file.verdict != FAILED && backup.verdict != FAILED;
    if (is_readable && file.verdict == DAMAGED)
        neo__warn(caller, NEO_ERROR_FORMAT, "\"%s\" is damaged (%s); %s", path, file.fault.cause,
                  values ? "its backup is used" : "it has no good backup, so the save starts empty");
    *origin = file.verdict == DAMAGED ? (values ? NEO_SAVE_RECOVERED : NEO_SAVE_DAMAGED)
              : values                ? NEO_SAVE_LOADED
                                      : NEO_SAVE_NEW;
    release(&file);
    release(&backup);
    if (is_readable && !values && !(values = json_object()))
        neo__fail_memory(caller);
    return values;
}

bool neo__save_copy_keys(json_t *to, json_t *from, json_t *keys) {
    for (void *at = json_object_iter(keys); at; at = json_object_iter_next(keys, at)) {
        const char *key = json_object_iter_key(at);
        json_t *value = json_object_get(from, key);
        if (!value)
            json_object_del(to, key);
        else if (json_object_set(to, key, value) != 0)
            return false;
    }
    return true;
}

/* Counts values as the parser's limit does, or more. */
/* NOLINTNEXTLINE(misc-no-recursion): values nest at most NEO__DEEPEST_NESTING deep */
static size_t weight_of(json_t *value) {
    size_t weight = json_is_object(value) ? 3 : 1;
    for (size_t i = 0; i < json_array_size(value); i++)
        weight += weight_of(json_array_get(value, i));
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        weight += 1 + weight_of(json_object_iter_value(at));
    return weight;
}

/* Writes the JSON. It has no final new line, so that a file which is cut at any length is seen to be damaged. */
static bool serialize(const char *caller, json_t *values, neo__bytes *out) {
    json_t *root = json_pack("{s:s, s:i, s:O}", "format", "neo-save", "version", VERSION, "values", values);
    size_t size = root ? json_dumpb(root, NULL, 0, JSON_INDENT(2)) : 0;
    bool fits = size <= LARGEST_FILE && json_object_size(values) <= NEO__MOST_VALUES / 4 &&
                weight_of(root) <= NEO__MOST_VALUES - 8;
    *out = (neo__bytes){size > 0 && fits ? neo__alloc(NEO__ASSET, size) : NULL, size};
    bool is_done = out->data && json_dumpb(root, (char *)out->data, size, JSON_INDENT(2)) == size;
    json_decref(root);
    if (!fits)
        return neo__fail(caller, NEO_ERROR_LIMIT, "a save may have %d MB and %d keys, and with lists about %d values",
                         LARGEST_FILE >> 20, NEO__MOST_VALUES / 4, NEO__MOST_VALUES / 2);
    return is_done || neo__fail_memory(caller);
}

static bool replace(const char *caller, const char *path, neo__bytes bytes) {
    char temporary[PATH_SIZE];
    return neo__os_replace_file(path, beside(path, ".tmp", temporary), bytes.data, bytes.size) ||
           neo__fail(caller, NEO_ERROR_IO, "cannot write \"%s\": %s", path, strerror(errno));
}

/* Whether another process has erased the save, which takes the backup too. A file that has gone without that was lost,
 * and not erased. */
static bool was_erased(const char *path, const examined *file) {
    char backup[PATH_SIZE];
    return file->verdict == MISSING && neo__os_inspect(beside(path, ".bak", backup), NULL) == NEO__PATH_UNREACHABLE;
}

/* Returns the values to write over a file. One that is lost or damaged gets them all. NULL without memory. */
static json_t *merge(const char *path, const examined *file, json_t *before, json_t *values) {
    if (file->values ? json_equal(file->values, before) : !was_erased(path, file))
        return json_incref(values);
    json_t *merged = file->values ? neo__save_copy(file->values) : json_object();
    const char *key;
    json_t *value;
    json_object_foreach (before, key, value) {
        if (!json_object_get(values, key))
            json_object_del(merged, key);
    }
    json_object_foreach (values, key, value) {
        if (!json_equal(value, json_object_get(before, key)) && json_object_set(merged, key, value) != 0) {
            json_decref(merged);
            return NULL;
        }
    }
    return merged;
}

/* Replaces the file, after backing it up. The old file is copied and not moved, so that there is a save under its name
 * at every moment. */
static bool write_over(const char *caller, const char *path, const examined *old, json_t *values) {
    char copy[PATH_SIZE];
    neo__bytes bytes = {0};
    bool is_written = serialize(caller, values, &bytes) &&
                      (old->bytes.size == 0 ||
                       replace(caller, beside(path, old->verdict == SOUND ? ".bak" : ".damaged", copy), old->bytes)) &&
                      replace(caller, path, bytes);
    neo__bytes_free(&bytes);
    return is_written;
}

/* Keeps the values in SLOT.json.cleared, and empties the file. Emptying an empty save must not cost the copy of what it
 * held before. */
static bool set_aside_and_empty(const char *caller, const char *path, const examined *old, json_t *values) {
    char copy[PATH_SIZE];
    neo__bytes bytes = {0};
    json_t *nothing = json_object();
    bool is_emptied = (nothing || neo__fail_memory(caller)) &&
                      (json_object_size(values) == 0 ||
                       (serialize(caller, values, &bytes) && replace(caller, beside(path, ".cleared", copy), bytes))) &&
                      write_over(caller, path, old, nothing);
    neo__bytes_free(&bytes);
    json_decref(nothing);
    return is_emptied;
}

typedef bool file_writer(const char *caller, const char *path, const examined *old, json_t *values);

static bool update(const char *caller, const char *path, json_t *before, json_t *values, file_writer *write) {
    neo__os_make_folders_for(path);
    neo__os_lock lock = neo__os_lock_folder_of(path);
    examined old = examine(caller, path);
    json_t *merged = merge(path, &old, before, values);
    bool is_done = old.verdict != FAILED && (merged || neo__fail_memory(caller)) && write(caller, path, &old, merged);
    neo__os_unlock(lock);
    json_decref(merged);
    release(&old);
    return is_done;
}

bool neo__save_store(const char *caller, const char *path, json_t *before, json_t *values) {
    return update(caller, path, before, values, write_over);
}

bool neo__save_empty(const char *caller, const char *path, json_t *before, json_t *values) {
    return update(caller, path, before, values, set_aside_and_empty);
}

bool neo__save_unlink(const char *caller, const char *path) {
    static const char *const suffixes[] = {".tmp", ".bak.tmp", ".damaged.tmp", ".cleared.tmp",
                                           ".bak", ".damaged", ".cleared",     ""};
    char each[PATH_SIZE];
    bool is_gone = true;
    neo__os_lock lock = neo__os_lock_folder_of(path);
    for (size_t i = 0; is_gone && i < NEO__COUNT_OF(suffixes); i++)
        is_gone = neo__os_remove(beside(path, suffixes[i], each)) ||
                  neo__fail(caller, NEO_ERROR_IO, "cannot remove \"%s\": %s", each, strerror(errno));
    neo__os_unlock(lock);
    return is_gone;
}
