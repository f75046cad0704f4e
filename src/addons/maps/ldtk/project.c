/* Opening an LDtk project, and listing its worlds' levels. */
#include "addons/maps/ldtk/ldtk.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_LEVELS = 65535, LARGEST_SIDE = 1 << 20 };

/* ---- Parsing ---- */

/* Returns the end of the list at `open`, or NULL unless it has only numbers and objects of numbers, with plain keys. */
static char *end_of_plain_list(char *open) {
    int depth = 0;
    bool is_in_key = false;
    for (char *at = open; *at; at++) {
        is_in_key ^= *at == '"';
        if (is_in_key ? *at != '"' && !((*at | 0x20) >= 'a' && (*at | 0x20) <= 'z')
                      : !strchr("0123456789-+.eE,:[]{}\" \t\r\n", *at))
            return NULL;
        depth += (*at == '[') - (*at == ']');
        if (depth == 0)
            return at;
    }
    return NULL;
}

/* Makes a list into a string in place, with apostrophes for its quotation marks. Its line ends go after it, so that an
 * error further on still names the right line. */
static void pack_list(char *open, const char *close) {
    size_t lines = 0;
    char *to = open;
    *to++ = '"';
    for (const char *at = open + 1; at < close; at++) {
        lines += *at == '\n';
        const bool parts_numbers =
            strchr(" \t\r\n", *at) && to[-1] >= '0' && to[-1] <= '9' && at[1] >= '0' && at[1] <= '9';
        lines -= parts_numbers && *at == '\n';
        if (parts_numbers || !strchr(" \t\r\n", *at))
            *to++ = (char)(parts_numbers ? ' ' : *at == '"' ? '\'' : *at);
    }
    *to++ = '"';
    memset(to, ' ', (size_t)(close + 1 - to));
    memset(to, '\n', lines);
}

json_t *neo__ldtk_parse(neo__bytes text, unsigned json_options, neo__parse_fault *fault) {
    static const char *const keys[] = {"\"autoLayerTiles\"", "\"gridTiles\"", "\"intGridCsv\"", "\"intGrid\""};
    for (char *at = (char *)text.data; (at = strchr(at, '"')); at++) {
        const char *start = at;
        for (at++; *at && *at != '"'; at++)
            at += *at == '\\' && at[1];
        if (!*at)
            break;
        for (size_t i = 0; i < NEO__COUNT_OF(keys); i++) {
            if (strncmp(start, keys[i], strlen(keys[i])) != 0)
                continue;
            char *open = at + 1 + strspn(at + 1, ": \t\r\n");
            char *close = *open == '[' ? end_of_plain_list(open) : NULL;
            if (close)
                pack_list(open, close);
            at = close ? close : at;
        }
    }
    return neo__json_parse(text, json_options, fault);
}

void neo__ldtk_numbers(neo__parser *parser, const json_t *node, const char *key, float *out, size_t count) {
    const json_t *list = neo__member(node, key);
    for (size_t i = 0; list && i < count; i++) {
        const double number = neo__number_of(json_array_get(list, i));
        if (fabs(number) <= 1e9 ||
            neo__parser_fail(parser, NEO_ERROR_FORMAT, "%s must be a list of %d numbers", key, (int)count))
            out[i] = (float)number;
    }
}

void neo__ldtk_note(neo__parser *parser, neo__hashmap *map, uint64_t key, const void *value) {
    if (key && !parser->failed && !neo__hashmap_get(map, key) && !neo__hashmap_put(NEO__ASSET, map, key, (void *)value))
        neo__parser_report(parser, NEO_ERROR_MEMORY, "out of memory");
}

const char *neo__ldtk_resolve(neo__ldtk_reader *reader, const char *relative, bool is_needed) {
    const char *current = reader->parser.path;
    reader->parser.path = reader->project->path;
    const char *path = (is_needed ? neo__parser_resolve : neo__parser_try_resolve)(&reader->parser, relative);
    reader->parser.path = current;
    return path ? path : "";
}

/* ---- The list of levels ---- */

static uint64_t key_of(const char *name) { return name[0] ? neo__hash_text(name) | 1 : 0; }

const neo__ldtk_level *neo__ldtk_find_level(const neo__ldtk_project *project, const char *name) {
    return name[0] ? neo__hashmap_get(&project->levels_by_name, key_of(name)) : NULL;
}

const neo__ldtk_level *neo__ldtk_follow_level(const neo__ldtk_project *project, const char *name) {
    const neo__ldtk_level *level = neo__ldtk_find_level(project, name);
    for (const neo__ldtk_project *older = project->next; older && !level; older = older->next) {
        const neo__ldtk_level *former =
            strcmp(older->path, project->path) == 0 ? neo__ldtk_find_level(older, name) : NULL;
        level = former ? neo__ldtk_find_level(project, former->view.iid) : NULL;
    }
    return level;
}

/* Before version 1.0, levels had only numbers. */
static const neo__ldtk_level *find_by_uid(neo__parser *parser, const neo__ldtk_project *project, const json_t *node) {
    const uint64_t uid = neo__ldtk_uid(parser, node, "levelUid");
    return uid ? neo__hashmap_get(&project->levels_by_name, 2 * uid) : NULL;
}

static void name_level(neo__parser *parser, neo__ldtk_project *project, neo__ldtk_level *level) {
    const size_t size = strlen(level->view.world) + strlen(level->view.name) + 2;
    char *full = neo__parser_take(parser, size, 1);
    if (!full)
        return;
    (void)snprintf(full, size, "%s/%s", level->view.world, level->view.name);
    if (neo__ldtk_find_level(project, level->view.name))
        level->view.name = neo__ldtk_find_level(project, full) && level->view.iid[0] ? level->view.iid : full;
    if (!level->view.name[0] || neo__ldtk_find_level(project, level->view.name))
        neo__parser_report(parser, NEO_ERROR_FORMAT, "a level has no identifier of its own");
    const uint64_t keys[] = {key_of(level->view.name), key_of(full), key_of(level->view.iid),
                             2 * neo__ldtk_uid(parser, level->node, "uid")};
    for (size_t i = 0; i < NEO__COUNT_OF(keys); i++)
        neo__ldtk_note(parser, &project->levels_by_name, keys[i], level);
}

/* In a linear layout LDtk gives no places. */
static void list_world(neo__parser *parser, neo__ldtk_project *project, const json_t *world, const char *name) {
    const json_t *levels = neo__get_list(parser, world, "levels");
    const char *layout = neo__get_text(parser, world, "worldLayout", "");
    neo_vec2 next = {0, 0};
    for (size_t i = 0; i < json_array_size(levels) && !parser->failed; i++) {
        neo__ldtk_level *level = &project->levels[project->level_count++];
        const json_t *node = level->node = json_array_get(levels, i);
        neo_map_level *view = &level->view;
        parser->part = view->name = neo__parser_keep(parser, neo__get_text(parser, node, "identifier", ""));
        view->iid = neo__parser_keep(parser, neo__get_text(parser, node, "iid", ""));
        view->world = name;
        view->depth = neo__get_int(parser, node, "worldDepth", 0, INT32_MIN, INT32_MAX);
        const bool is_linear = strncmp(layout, "Linear", 6) == 0;
        view->place.x = is_linear ? next.x : neo__get_float(parser, node, "worldX", 0);
        view->place.y = is_linear ? next.y : neo__get_float(parser, node, "worldY", 0);
        view->place.w = (float)neo__get_int(parser, node, "pxWid", 0, 1, LARGEST_SIDE);
        view->place.h = (float)neo__get_int(parser, node, "pxHei", 0, 1, LARGEST_SIDE);
        next = neo_vec2_add(next, strcmp(layout, "LinearVertical") == 0 ? neo_v2(0, view->place.h)
                                                                        : neo_v2(view->place.w, 0));
        name_level(parser, project, level);
    }
}

static void list_neighbors(neo__parser *parser, const neo__ldtk_project *project, neo__ldtk_level *level) {
    parser->part = level->view.name;
    const json_t *list = neo__get_list(parser, level->node, "__neighbours");
    neo_map_neighbor *neighbors = neo__parser_take(parser, json_array_size(list), sizeof *neighbors);
    level->view.neighbors = neighbors;
    for (size_t i = 0; neighbors && i < json_array_size(list); i++) {
        const json_t *node = json_array_get(list, i);
        const neo__ldtk_level *other = neo__ldtk_find_level(project, neo__get_text(parser, node, "levelIid", ""));
        other = other ? other : find_by_uid(parser, project, node);
        if (other)
            neighbors[level->view.neighbor_count++] =
                (neo_map_neighbor){&other->view, neo__parser_keep(parser, neo__get_text(parser, node, "dir", ""))};
    }
}

static void list_levels(neo__parser *parser, neo__ldtk_project *project) {
    const json_t *root = project->root;
    const json_t *worlds = neo__get_list(parser, root, "worlds");
    size_t count = json_array_size(neo__member(root, "levels"));
    for (size_t i = 0; i < json_array_size(worlds); i++)
        count += json_array_size(neo__member(json_array_get(worlds, i), "levels"));
    if (!json_is_object(neo__member(root, "defs")) || count == 0)
        neo__parser_report(parser, NEO_ERROR_FORMAT, "it is not an LDtk project with levels");
    const char *version = neo__get_text(parser, root, "jsonVersion", "1");
    if (strtol(version, NULL, 10) > 1)
        neo__parser_warn(parser, "it is of version %.20s, and is read as one of 1.5", version);
    if (count > MOST_LEVELS)
        neo__parser_report(parser, NEO_ERROR_LIMIT, "it has more than %d levels", MOST_LEVELS);
    project->levels = neo__parser_take(parser, count, sizeof *project->levels);
    list_world(parser, project, root, "");
    for (size_t i = 0; i < json_array_size(worlds); i++) {
        const json_t *world = json_array_get(worlds, i);
        list_world(parser, project, world, neo__parser_keep(parser, neo__get_text(parser, world, "identifier", "")));
    }
    for (int i = 0; i < project->level_count && !parser->failed; i++)
        list_neighbors(parser, project, &project->levels[i]);
    parser->part = NULL;
}

/* ---- The kept projects ---- */

static void free_project(neo__ldtk_project *project) {
    json_decref(project->root);
    neo__sources_free(&project->sources);
    neo__hashmap_clear(&project->levels_by_name, NULL);
    neo__arena_free(&project->arena);
    neo__free(project);
}

static neo__ldtk_project *read_project(neo__parser *parser, const char *path, const neo__vfs_path *file) {
    neo__ldtk_project *project = neo__alloc_zeroed(NEO__ASSET, sizeof *project);
    if (!project) {
        neo__parser_report(parser, NEO_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    neo__parser own = {.caller = parser->caller, .parse = neo__ldtk_parse, .arena = &project->arena};
    /* A file in a zip has no stamp of its own. */
    if (!neo__vfs_note_source(&project->sources, file) ||
        (file->mount && !neo__sources_add(&project->sources, neo__fs.mounts.items[file->mount - 1].path)))
        neo__parser_report(&own, NEO_ERROR_MEMORY, "out of memory");
    project->root = neo__parser_open(&own, path, 0);
    own.path = project->path = neo__parser_keep(&own, path);
    list_levels(&own, project);
    parser->failed = own.failed;
    if (own.failed)
        free_project(project);
    return own.failed ? NULL : project;
}

static bool is_current(neo__ldtk_project *project) {
    for (uint32_t i = 0; i < project->sources.count; i++)
        if (neo__source_has_changed(&project->sources.items[i], false))
            return false;
    return true;
}

const neo__ldtk_project *neo__ldtk_open(neo__parser *parser, const char *path) {
    neo__ldtk_project *known = neo__tiled.projects;
    while (known && strcmp(known->path, path) != 0)
        known = known->next;
    neo__vfs_path file = {0};
    parser->failed = !neo__vfs_resolve(parser->caller, path, &file);
    /* The map is reloaded for this file, even if it is not read now. */
    if (!parser->failed && neo__fs.sources && !neo__vfs_note_source(neo__fs.sources, &file))
        neo__parser_report(parser, NEO_ERROR_MEMORY, "out of memory");
    neo__ldtk_project *project = parser->failed               ? NULL
                                 : known && is_current(known) ? known
                                                              : read_project(parser, path, &file);
    neo__vfs_path_release(&file);
    if (!project || project == known)
        return project;
    if (known) {
        json_decref(known->root);
        known->root = NULL;
    }
    project->next = neo__tiled.projects;
    neo__tiled.projects = project;
    return project;
}

void neo__ldtk_projects_shutdown(void) {
    for (neo__ldtk_project *project; (project = neo__tiled.projects);) {
        neo__tiled.projects = project->next;
        free_project(project);
    }
}

int neo_map_level_count(neo_map map) {
    const neo__tiled_map *record = NEO__REQUIRE(neo__tiled.maps, __func__, map);
    return record && record->project ? record->project->level_count : 0;
}

const neo_map_level *neo_map_level_at(neo_map map, int index) {
    const neo__tiled_map *record = NEO__REQUIRE(neo__tiled.maps, __func__, map);
    return record && neo__require_index(__func__, "level", index, record->project ? record->project->level_count : 0) &&
                   record->project
               ? &record->project->levels[index].view
               : NULL;
}
