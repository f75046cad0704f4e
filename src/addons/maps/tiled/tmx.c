/* Converting Tiled's XML (TMX, TSX and TX) to the tree that its JSON format would give, so that one reader serves both.
 * Expat streams the elements, and a table of rules says what each becomes. Attributes stay strings. */
#include "addons/maps/tiled/map_reader.h"
#include "base/memory/memory.h"

#include <expat.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What an element becomes in the tree. */
typedef enum role {
    SKIP,    /* it is left out with its contents, which only the editor needs */
    WRAPPER, /* its children belong to its parent */
    MEMBER,  /* it becomes its parent's member `key` */
    ITEM,    /* it is appended to its parent's list `key` */
    LAYER,   /* it is an ITEM whose "type" is its name */
    MERGE,   /* its attributes and text belong to its parent */
    CELL     /* its GID is appended to its parent's text, as CSV */
} role;

static const struct rule {
    const char *name, *parent; /* the first rule that matches applies; NULL matches any parent */
    role role;
    const char *key, *text_key; /* `text_key` is the member that takes its text, if that is kept */
} rules[] = {
    {"tile", "data", CELL, NULL, NULL},
    {"tile", "chunk", CELL, NULL, NULL},
    {"tile", NULL, ITEM, "tiles", NULL},
    {"object", "template", MEMBER, "object", NULL},
    {"object", NULL, ITEM, "objects", NULL},
    {"properties", NULL, WRAPPER, NULL, NULL},
    {"property", NULL, ITEM, "properties", "value"},
    {"item", NULL, ITEM, "properties", "value"},
    {"tileset", "template", MEMBER, "tileset", NULL},
    {"tileset", NULL, ITEM, "tilesets", NULL},
    {"objectgroup", "tile", MEMBER, "objectgroup", NULL},
    {"objectgroup", NULL, LAYER, "layers", NULL},
    {"layer", NULL, LAYER, "layers", NULL},
    {"imagelayer", NULL, LAYER, "layers", NULL},
    {"group", NULL, LAYER, "layers", NULL},
    {"data", "image", MEMBER, "embedded", "data"},
    {"data", NULL, MERGE, NULL, "data"},
    {"chunk", NULL, ITEM, "chunks", "data"},
    {"image", NULL, MEMBER, "image", NULL},
    {"animation", NULL, WRAPPER, NULL, NULL},
    {"frame", NULL, ITEM, "animation", NULL},
    {"tileoffset", NULL, MEMBER, "tileoffset", NULL},
    {"ellipse", NULL, MEMBER, "ellipse", NULL},
    {"capsule", NULL, MEMBER, "capsule", NULL},
    {"point", NULL, MEMBER, "point", NULL},
    {"polygon", NULL, MEMBER, "polygon", NULL},
    {"polyline", NULL, MEMBER, "polyline", NULL},
    {"text", NULL, MEMBER, "text", "text"},
    {"grid", NULL, MEMBER, "grid", NULL},
    {"editorsettings", NULL, SKIP, NULL, NULL},
    {"terraintypes", NULL, SKIP, NULL, NULL},
    {"transformations", NULL, SKIP, NULL, NULL},
    {"wangsets", NULL, SKIP, NULL, NULL},
};

/* An open element. */
typedef struct level {
    const struct rule *rule;
    json_t *node;
    bool has_children;
} level;

typedef struct converter {
    XML_Parser parser;
    neo__parse_fault *fault;
    json_t *root;
    struct rule root_rule;
    level levels[NEO__DEEPEST_NESTING + 1];
    int depth;
    long values;
    NEO__ARRAY(NEO__SCRATCH, char) text; /* the text of the innermost element that keeps any */
} converter;

/* The limit on Expat's allocations. Expat keeps a block for each different name, and gathers all of an element's
 * attributes before it shows any, so only its allocator can stop a file of millions of names in time. Tiled's files
 * take a few hundred. The count is a static because that allocator has no context pointer. */
enum { MAX_ALLOCATIONS = 20000 };
static long allocation_count;

static void *counted_malloc(size_t size) { return ++allocation_count <= MAX_ALLOCATIONS ? malloc(size) : NULL; }

static XML_Parser create_parser(void) {
    allocation_count = 0;
    return XML_ParserCreate_MM(NULL, &(XML_Memory_Handling_Suite){counted_malloc, realloc, free}, NULL);
}

static void stop(converter *state, neo_error code, const char *cause) {
    if (state->fault->code != NEO_OK)
        return;
    state->fault->code = code;
    (void)snprintf(state->fault->cause, sizeof state->fault->cause, "line %lu: %s",
                   (unsigned long)XML_GetCurrentLineNumber(state->parser), cause);
    XML_StopParser(state->parser, XML_FALSE);
}

/* Sets an object's member, and takes ownership of `value`. Returns it, or NULL without memory. */
static json_t *set(converter *state, json_t *object, const char *key, json_t *value) {
    if (json_object_set_new_nocheck(object, key, value) == 0)
        return value;
    stop(state, NEO_ERROR_MEMORY, "out of memory");
    return NULL;
}

static void add_text(converter *state, const char *text, size_t length) {
    if (!NEO__RESERVE_MORE(state->text, length + 1)) {
        stop(state, NEO_ERROR_MEMORY, "out of memory");
        return;
    }
    memcpy(state->text.items + state->text.count, text, length);
    state->text.count += (uint32_t)length;
}

static void add_cell(converter *state, const char **attributes) {
    while (*attributes && strcmp(*attributes, "gid") != 0)
        attributes += 2;
    const char *gid = *attributes ? attributes[1] : "0";
    add_text(state, gid, strlen(gid));
    add_text(state, ",", 1);
}

static const struct rule *rule_for(converter *state, const char *name, const struct rule *parent) {
    static const struct rule skipped = {"", NULL, SKIP, NULL, NULL};
    if (parent->role == SKIP || parent->role == CELL)
        return &skipped;
    for (const struct rule *rule = rules; rule < rules + NEO__COUNT_OF(rules); rule++)
        if (strcmp(rule->name, name) == 0 && (!rule->parent || strcmp(rule->parent, parent->name) == 0))
            return rule;
    if (!json_object_get(state->root, "unknown"))
        set(state, state->root, "unknown", json_string_nocheck(name));
    return &skipped;
}

static json_t *append_to(converter *state, json_t *parent, const char *key) {
    json_t *list = json_object_get(parent, key);
    list = json_is_array(list) ? list : set(state, parent, key, json_array());
    json_t *item = json_object();
    if (json_array_append_new(list, item) == 0)
        return item;
    stop(state, NEO_ERROR_MEMORY, "out of memory");
    return NULL;
}

static json_t *node_for(converter *state, const struct rule *rule, json_t *parent) {
    state->values += rule->role == CELL ? 0 : rule->role == SKIP ? 2 : 4;
    if (rule->role == MEMBER)
        return set(state, parent, rule->key, json_object());
    return rule->role == ITEM || rule->role == LAYER ? append_to(state, parent, rule->key) : parent;
}

static void open_root(converter *state, const char *name) {
    state->root_rule = (struct rule){strcmp(name, "template") == 0 ? "template" : "", NULL, LAYER, NULL, NULL};
    state->root = json_object();
    state->levels[0] = (level){&state->root_rule, state->root, false};
}

static void XMLCALL open_element(void *user, const char *name, const char **attributes) {
    converter *state = user;
    if (state->depth > NEO__DEEPEST_NESTING || state->values > NEO__MOST_VALUES)
        stop(state, NEO_ERROR_LIMIT,
             state->depth > NEO__DEEPEST_NESTING ? "elements are nested over 200 deep"
                                                 : "it has more than 4000000 values");
    if (state->fault->code != NEO_OK)
        return;
    level *own = &state->levels[state->depth];
    if (state->depth++ == 0) {
        open_root(state, name);
    } else {
        const struct rule *rule = rule_for(state, name, own[-1].rule);
        *own = (level){rule, node_for(state, rule, own[-1].node), false};
        own[-1].has_children |= rule->role != CELL && rule->role != SKIP;
    }
    role kind = own->rule->role;
    if (kind == CELL)
        add_cell(state, attributes);
    if (own->rule->text_key)
        state->text.count = 0;
    for (; *attributes && kind != SKIP && kind != CELL && kind != WRAPPER; attributes += 2, state->values++)
        set(state, own->node, attributes[0], json_string_nocheck(attributes[1]));
    if (kind == LAYER)
        set(state, own->node, "type", json_string_nocheck(strcmp(name, "layer") == 0 ? "tilelayer" : name));
}

static void XMLCALL close_element(void *user, const char *name) {
    (void)name;
    converter *state = user;
    if (state->fault->code != NEO_OK)
        return;
    const level *own = &state->levels[--state->depth];
    const char *key = own->rule->text_key;
    if (key && !own->has_children && !json_object_get(own->node, key))
        set(state, own->node, key, json_stringn_nocheck(state->text.count ? state->text.items : "", state->text.count));
}

static void XMLCALL on_text(void *user, const char *text, int length) {
    converter *state = user;
    if (state->fault->code == NEO_OK && state->depth > 0 && state->levels[state->depth - 1].rule->text_key)
        add_text(state, text, (size_t)length);
}

/* Refuses an internal DTD. Tiled writes neither entities nor default attributes, and either can make a small file
 * expand enormously. */
static void XMLCALL check_doctype(void *user, const char *name, const char *system, const char *public,
                                  int has_subset) {
    (void)name, (void)system, (void)public;
    if (has_subset)
        stop(user, NEO_ERROR_FORMAT, "a DOCTYPE may not declare entities or anything else");
}

static json_t *parse_xml(neo__bytes text, neo__parse_fault *fault) {
    enum { SLICE = 64 << 20 };
    *fault = (neo__parse_fault){NEO_OK, "out of memory"};
    converter state = {.parser = create_parser(), .fault = fault};
    if (!state.parser) {
        fault->code = NEO_ERROR_MEMORY;
        return NULL;
    }
    XML_SetUserData(state.parser, &state);
    XML_SetElementHandler(state.parser, open_element, close_element);
    XML_SetCharacterDataHandler(state.parser, on_text);
    XML_SetStartDoctypeDeclHandler(state.parser, check_doctype);
    /* The text goes in slices, because Expat copies what it is given. */
    for (size_t done = 0; done < text.size && fault->code == NEO_OK; done += SLICE) {
        bool is_last = text.size - done <= SLICE;
        if (XML_Parse(state.parser, (char *)text.data + done, is_last ? (int)(text.size - done) : SLICE, is_last) !=
            XML_STATUS_OK) {
            enum XML_Error error = XML_GetErrorCode(state.parser);
            if (allocation_count > MAX_ALLOCATIONS)
                stop(&state, NEO_ERROR_LIMIT, "it has too many different names of elements and attributes");
            stop(&state, error == XML_ERROR_NO_MEMORY ? NEO_ERROR_MEMORY : NEO_ERROR_FORMAT, XML_ErrorString(error));
        }
    }
    XML_ParserFree(state.parser);
    NEO__ARRAY_FREE(state.text);
    if (fault->code == NEO_OK)
        return state.root;
    json_decref(state.root);
    return NULL;
}

json_t *neo__tiled_parse(neo__bytes text, unsigned json_options, neo__parse_fault *fault) {
    return neo__looks_like_xml(text) ? parse_xml(text, fault) : neo__json_parse(text, json_options, fault);
}
