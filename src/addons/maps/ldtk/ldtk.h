/* The readers that turn a level of an LDtk project into a neo__tiled_map. A project is parsed once and kept, so that
 * each of its levels takes time only for itself. None of these returns an error: each leaves its fault in the parser.
 */
#ifndef NEO_MAPS_LDTK_LDTK_H
#define NEO_MAPS_LDTK_LDTK_H

#include "addons/maps/tiled_map.h"
#include "base/containers/hashmap.h"

typedef struct neo__ldtk_level {
    neo_map_level view; /* what the game sees */
    const json_t *node;
} neo__ldtk_level;

/* A project as its file once was. When that changes, this loses its tree, but stays for the game's pointers to its
 * levels. */
typedef struct neo__ldtk_project {
    struct neo__ldtk_project *next;
    const char *path;
    neo__sources sources;
    json_t *root;
    neo__arena arena;
    neo__ldtk_level *levels;
    int level_count;
    neo__hashmap levels_by_name; /* by each thing that a level can be called; see project.c */
} neo__ldtk_project;

/* A tileset's definition. Its image is loaded only if the level uses it. */
typedef struct neo__ldtk_tileset {
    const json_t *node;
    neo__tileset set;
    int first_gid;
    bool is_loaded;
} neo__ldtk_tileset;

typedef struct neo__ldtk_reader {
    neo__parser parser;
    const neo__ldtk_project *project;
    neo__tiled_map *map;
    neo__hashmap tilesets, definitions; /* by neo__ldtk_uid; the second are of layers and entities */
    neo__hashmap entity_ids, taken_ids; /* from the hash of an iid to the entity's id, and the set of those */
    neo__hashmap claimed_ids;           /* those of the entities that have been read */
    int last_spare_id;
    int64_t cells_stored;
} neo__ldtk_reader;

/* ---- project.c ---- */

/* Parses a project or a level. Each list of tiles or values becomes a string, which takes a thirtieth of the memory. */
json_t *neo__ldtk_parse(neo__bytes text, unsigned json_options, neo__parse_fault *fault);
/* Returns the project that is now in a file. NULL after a fault. */
const neo__ldtk_project *neo__ldtk_open(neo__parser *parser, const char *path);
/* Returns a level by its name, "World/Level" or its iid, or NULL. */
const neo__ldtk_level *neo__ldtk_find_level(const neo__ldtk_project *project, const char *name);
/* Does the same, and also finds one that had that name in an earlier state of the file, so a renamed level reloads. */
const neo__ldtk_level *neo__ldtk_follow_level(const neo__ldtk_project *project, const char *name);
void neo__ldtk_projects_shutdown(void);

/* Returns a hash map's key for the uid in a node's member, which is 0 if it has none. */
static inline uint64_t neo__ldtk_uid(neo__parser *parser, const json_t *node, const char *key) {
    return (uint64_t)((int64_t)neo__get_int(parser, node, key, -1, -1, INT32_MAX) + 1);
}

/* Gets an array of `count` numbers, which are left as they are if it is missing. */
void neo__ldtk_numbers(neo__parser *parser, const json_t *node, const char *key, float *out, size_t count);
/* Puts a value in a map of the reader's. */
void neo__ldtk_note(neo__parser *parser, neo__hashmap *map, uint64_t key, const void *value);
/* Returns the full path of a file that the project names. Those in a level's own file are from the project's too. */
const char *neo__ldtk_resolve(neo__ldtk_reader *reader, const char *relative, bool is_needed);

/* ---- level_reader.c ---- */

/* Reads a map whose handle, path and part are set, and gives it the variant of the level's own name. False after
 * reporting the fault, and the caller then frees what has been read. */
bool neo__read_ldtk_level(const char *caller, neo__tiled_map *map);

/* ---- tile_reader.c ---- */

/* Numbers the tiles of all the project's tilesets. */
void neo__ldtk_read_tilesets(neo__ldtk_reader *reader);
/* Returns the tileset whose uid is in a node's member, with its image and tags loaded. NULL if it has none, and after a
 * fault. Unless it `is_needed`, a missing image is only a warning. */
const neo__ldtk_tileset *neo__ldtk_tileset_of(neo__ldtk_reader *reader, const json_t *node, const char *key,
                                              bool is_needed);
/* Reads the tiles and any IntGrid values of a layer whose size is set. */
void neo__ldtk_read_cells(neo__ldtk_reader *reader, const json_t *node, const json_t *definition,
                          neo__map_layer *layer);

/* ---- entity_reader.c ---- */

/* Gives an id to each entity of a level's layers, so that a field can refer to one that comes later. */
void neo__ldtk_number_entities(neo__ldtk_reader *reader, const json_t *layers);
void neo__ldtk_read_entities(neo__ldtk_reader *reader, const json_t *node, neo__map_layer *layer);
/* Reads the fields of a level or of an entity. A point among them is in the cells of `layer`, which may be NULL. */
neo_properties neo__ldtk_read_fields(neo__ldtk_reader *reader, const json_t *node, const neo__map_layer *layer);

#endif
