/* Reading LDtk's entities, which become map objects, and fields, which become properties. */
#include "addons/maps/ldtk/ldtk.h"

/* ---- Ids. One is made from the iid, so that it outlasts any edit of the level. ---- */

static int usual_id(const char *iid) { return (int)(neo__hash_text(iid) % INT32_MAX) + 1; }

/* Returns the id of one of this level's entities, or 0. */
static int id_of(const neo__ldtk_reader *reader, const char *iid) {
    return (int)(intptr_t)neo__hashmap_get(&reader->entity_ids, neo__hash_text(iid) | 1);
}

void neo__ldtk_number_entities(neo__ldtk_reader *reader, const json_t *layers) {
    neo__parser *parser = &reader->parser;
    for (size_t i = 0; i < json_array_size(layers); i++) {
        parser->part = neo__get_text(parser, json_array_get(layers, i), "__identifier", "");
        const json_t *entities = neo__get_list(parser, json_array_get(layers, i), "entityInstances");
        for (size_t j = 0; j < json_array_size(entities); j++) {
            const char *iid = neo__get_text(parser, json_array_get(entities, j), "iid", "");
            if (!iid[0] || id_of(reader, iid))
                continue;
            intptr_t id = usual_id(iid);
            while (neo__hashmap_get(&reader->taken_ids, (uint64_t)id))
                id = id % INT32_MAX + 1;
            neo__ldtk_note(parser, &reader->taken_ids, (uint64_t)id, reader);
            neo__ldtk_note(parser, &reader->entity_ids, neo__hash_text(iid) | 1,
                           (void *)id); /* NOLINT(performance-no-int-to-ptr) */
        }
    }
}

/* Returns an entity's id. If an earlier one has the same iid, references lead to that, and this gets another id. */
static int claim_id(neo__ldtk_reader *reader, const char *iid) {
    int id = id_of(reader, iid);
    if (neo__hashmap_get(&reader->claimed_ids, (uint64_t)id))
        while (neo__hashmap_get(&reader->taken_ids, (uint64_t)(id = ++reader->last_spare_id))) {
        }
    neo__ldtk_note(&reader->parser, &reader->claimed_ids, (uint64_t)id, reader);
    return id;
}

const neo_map_object *neo_map_find_entity(neo_map map, const char *iid) {
    if (!NEO__IS_HELD(neo__tiled.maps, __func__, map) || !iid || !iid[0])
        return NULL;
    const neo_map_object *found;
    for (int id = usual_id(iid); (found = neo_map_find_object(map, id)) && strcmp(found->iid, iid) != 0;)
        id = id % INT32_MAX + 1;
    return found;
}

/* ---- Fields ---- */

static neo_property number_property(const char *name, neo_property_type type, float number) {
    return (neo_property){name, type, "", "", .number = (double)number};
}

static neo_properties keep_members(neo__parser *parser, const neo_property *members, int count) {
    neo_property *kept = neo__parser_take(parser, (size_t)count, sizeof *kept);
    const neo_property **items =
        (const neo_property **)neo__parser_take(parser, (size_t)count, sizeof(const neo_property *));
    for (int i = 0; kept && items && i < count; i++) {
        kept[i] = members[i];
        items[i] = &kept[i];
    }
    return (neo_properties){.count = kept && items ? count : 0, .items = items};
}

static neo_properties read_point(neo__parser *parser, const json_t *value, const neo__map_layer *layer) {
    const neo_vec2 cell = {(float)neo__get_int(parser, value, "cx", 0, -(1 << 24), 1 << 24),
                           (float)neo__get_int(parser, value, "cy", 0, -(1 << 24), 1 << 24)};
    const float side = !layer ? 0 : layer->view.cell_size.x * (layer->scale > 0 ? layer->scale : 1);
    const neo_vec2 center = neo_vec2_add(neo_vec2_scale(neo_v2(cell.x + 0.5f, cell.y + 0.5f), side),
                                         layer ? layer->view.offset : neo_v2(0, 0));
    const neo_property members[] = {
        number_property("column", NEO_PROPERTY_INT, cell.x), number_property("row", NEO_PROPERTY_INT, cell.y),
        number_property("x", NEO_PROPERTY_FLOAT, center.x), number_property("y", NEO_PROPERTY_FLOAT, center.y)};
    return keep_members(parser, members, layer ? 4 : 2);
}

/* Before version 1.0 a part of a tileset was a list. */
static neo_rect read_source(neo__parser *parser, const json_t *tile) {
    static const char *const keys[] = {"x", "y", "w", "h"};
    float sides[4];
    for (int i = 0; i < 4; i++)
        sides[i] = neo__get_float(parser, tile, keys[i], 0);
    neo__ldtk_numbers(parser, tile, "srcRect", sides, 4);
    return neo_rect_make(sides[0], sides[1], sides[2], sides[3]);
}

static neo_properties read_tile(neo__ldtk_reader *reader, const json_t *value) {
    const uint64_t uid = neo__ldtk_uid(&reader->parser, value, "tilesetUid");
    const neo__ldtk_tileset *tileset = uid ? neo__hashmap_get(&reader->tilesets, uid) : NULL;
    const char *file = neo__get_text(&reader->parser, tileset ? tileset->node : NULL, "relPath", "");
    const neo_rect source = read_source(&reader->parser, value);
    const neo_property members[] = {
        {"image", NEO_PROPERTY_FILE, "", .text = file[0] ? neo__ldtk_resolve(reader, file, false) : ""},
        number_property("x", NEO_PROPERTY_INT, source.x),
        number_property("y", NEO_PROPERTY_INT, source.y),
        number_property("width", NEO_PROPERTY_INT, source.w),
        number_property("height", NEO_PROPERTY_INT, source.h)};
    return keep_members(&reader->parser, members, 5);
}

static void read_reference(neo__ldtk_reader *reader, const json_t *value, neo_property *out) {
    neo__parser *parser = &reader->parser;
    const neo__ldtk_level *level = neo__ldtk_find_level(reader->project, neo__get_text(parser, value, "levelIid", ""));
    out->text = neo__parser_keep(parser, neo__get_text(parser, value, "entityIid", ""));
    out->number = !out->text[0] ? 0 : id_of(reader, out->text) ? id_of(reader, out->text) : usual_id(out->text);
    out->members = keep_members(
        parser, &(neo_property){"level", NEO_PROPERTY_STRING, "", .text = level ? level->view.name : ""}, 1);
}

/* Returns a property with no value yet, for a type such as "Int" or "LocalEnum.Item". It ends at any ">". */
static neo_property blank_of(neo__parser *parser, const char *type) {
    static const struct {
        const char *name;
        neo_property_type type;
    } kinds[] = {{"Int", NEO_PROPERTY_INT},     {"Float", NEO_PROPERTY_FLOAT},   {"Bool", NEO_PROPERTY_BOOL},
                 {"Color", NEO_PROPERTY_COLOR}, {"FilePath", NEO_PROPERTY_FILE}, {"EntityRef", NEO_PROPERTY_OBJECT},
                 {"Point", NEO_PROPERTY_CLASS}, {"Tile", NEO_PROPERTY_CLASS}};
    neo_property blank = {"", NEO_PROPERTY_STRING, "", .text = ""};
    for (size_t i = 0; i < NEO__COUNT_OF(kinds); i++) {
        if (strncmp(type, kinds[i].name, strlen(kinds[i].name)) == 0) {
            blank.type = kinds[i].type;
            blank.custom_type = blank.type == NEO_PROPERTY_CLASS ? kinds[i].name : "";
        }
    }
    const char *name = strchr(type, '.') ? strchr(type, '.') + 1 : NULL;
    char *kept = name ? neo__parser_take(parser, strcspn(name, ">") + 1, 1) : NULL;
    blank.custom_type = kept ? memcpy(kept, name, strcspn(name, ">")) : blank.custom_type;
    return blank;
}

static void read_value(neo__ldtk_reader *reader, const json_t *value, const neo__map_layer *layer, neo_property *out) {
    neo__parser *parser = &reader->parser;
    const char *text = json_string_value(value);
    bool is_right = json_is_object(value);
    if (!value || json_is_null(value))
        return;
    if (out->type == NEO_PROPERTY_CLASS) {
        out->members =
            strcmp(out->custom_type, "Point") == 0 ? read_point(parser, value, layer) : read_tile(reader, value);
    } else if (out->type == NEO_PROPERTY_OBJECT) {
        read_reference(reader, value, out);
    } else if (out->type == NEO_PROPERTY_COLOR) {
        is_right = text && neo__parse_color(text, &out->color);
    } else if (out->type == NEO_PROPERTY_STRING || out->type == NEO_PROPERTY_FILE) {
        is_right = text != NULL;
        out->text = !text || !text[0]                ? ""
                    : out->type == NEO_PROPERTY_FILE ? neo__ldtk_resolve(reader, text, false)
                                                     : neo__parser_keep(parser, text);
    } else {
        out->number = json_is_boolean(value) ? json_is_true(value) : neo__number_of(value);
        is_right = !isnan(out->number);
    }
    if (!is_right)
        neo__parser_report(parser, NEO_ERROR_FORMAT, "the field's __value is not of its __type");
}

/* A list keeps the places of its empty items, as zeros. */
static void read_field(neo__ldtk_reader *reader, const json_t *node, const neo__map_layer *layer, neo_property *out) {
    neo__parser *parser = &reader->parser;
    const char *name = parser->part = neo__parser_keep(parser, neo__get_text(parser, node, "__identifier", ""));
    const char *type = neo__get_text(parser, node, "__type", "");
    const json_t *value = neo__member(node, "__value");
    const bool is_list = strncmp(type, "Array<", 6) == 0;
    const neo_property blank = blank_of(parser, type + (is_list ? 6 : 0));
    *out = blank;
    out->name = name;
    if (!is_list) {
        read_value(reader, value, layer, out);
        return;
    }
    if (!json_is_array(value))
        neo__parser_report(parser, NEO_ERROR_FORMAT, "the field's __value is not a list");
    const size_t count = json_array_size(value);
    neo_property *members = neo__parser_take(parser, count, sizeof *members);
    const neo_property **items = (const neo_property **)neo__parser_take(parser, count, sizeof(const neo_property *));
    out->type = NEO_PROPERTY_LIST;
    for (out->members.items = items; members && items && (size_t)out->members.count < count; out->members.count++) {
        const int i = out->members.count;
        members[i] = blank;
        items[i] = &members[i];
        read_value(reader, json_array_get(value, (size_t)i), layer, &members[i]);
    }
}

/* A field with no value is left out, so that a lookup gives its fallback. */
neo_properties neo__ldtk_read_fields(neo__ldtk_reader *reader, const json_t *node, const neo__map_layer *layer) {
    neo__parser *parser = &reader->parser;
    const char *part = parser->part;
    const json_t *list = neo__get_list(parser, node, "fieldInstances");
    neo_property *fields = neo__parser_take(parser, json_array_size(list), sizeof *fields);
    const neo_property **items =
        (const neo_property **)neo__parser_take(parser, json_array_size(list), sizeof(const neo_property *));
    neo_properties set = {.items = items};
    for (size_t i = 0; fields && items && i < json_array_size(list); i++) {
        if (!neo__member(json_array_get(list, i), "__value"))
            continue;
        read_field(reader, json_array_get(list, i), layer, &fields[i]);
        items[set.count++] = &fields[i];
    }
    parser->part = part;
    return set;
}

/* ---- Entities ---- */

/* Before version 0.8 only an entity's definition had a size. */
static neo_vec2 read_size(neo__ldtk_reader *reader, const json_t *node) {
    neo__parser *parser = &reader->parser;
    const json_t *definition = NULL;
    if (!neo__member(node, "width")) {
        const uint64_t uid = neo__ldtk_uid(parser, node, "defUid");
        definition = uid ? neo__hashmap_get(&reader->definitions, uid) : NULL;
    }
    const float width = neo__get_float(parser, definition ? definition : node, "width", 0);
    return neo_v2(width, neo__get_float(parser, definition ? definition : node, "height", 0));
}

static void read_tags(neo__parser *parser, const json_t *node, neo_map_object *view) {
    const json_t *list = neo__member(node, "__tags");
    const char **tags = (const char **)neo__parser_take(parser, json_array_size(list), sizeof(const char *));
    view->tags = tags;
    for (size_t i = 0; tags && i < json_array_size(list); i++)
        if (json_is_string(json_array_get(list, i)))
            tags[view->tag_count++] = neo__parser_keep(parser, json_string_value(json_array_get(list, i)));
}

static void read_entity(neo__ldtk_reader *reader, const json_t *node, const neo__map_layer *layer,
                        neo__map_object *object) {
    neo__parser *parser = &reader->parser;
    neo_map_object *view = &object->view;
    const char *name = parser->part = neo__parser_keep(parser, neo__get_text(parser, node, "__identifier", ""));
    *view = (neo_map_object){reader->map->handle,   .name = name, .class_name = name,
                             .layer = &layer->view, .text = "",   .visible = true};
    view->iid = neo__parser_keep(parser, neo__get_text(parser, node, "iid", ""));
    view->id = view->iid[0] && !parser->failed ? claim_id(reader, view->iid) : (int)reader->map->objects.count + 1;
    float at[2] = {0, 0};
    float pivot[2] = {0, 0};
    if (!neo__member(node, "px"))
        neo__parser_report(parser, NEO_ERROR_FORMAT, "the entity has no px");
    neo__ldtk_numbers(parser, node, "px", at, 2);
    neo__ldtk_numbers(parser, node, "__pivot", pivot, 2);
    const float scale = layer->scale > 0 ? layer->scale : 1;
    view->pivot = neo_v2(neo_clamp(pivot[0], -1e3f, 1e3f), neo_clamp(pivot[1], -1e3f, 1e3f));
    object->drawn_size = view->size = neo_vec2_scale(read_size(reader, node), scale);
    view->center = neo_vec2_add(neo_vec2_add(neo_v2(at[0] * scale, at[1] * scale), layer->view.offset),
                                neo_vec2_multiply(neo_vec2_subtract(neo_v2(0.5f, 0.5f), view->pivot), view->size));
    const neo__ldtk_tileset *tileset = neo__ldtk_tileset_of(reader, neo__member(node, "__tile"), "tilesetUid", false);
    if (tileset && tileset->set.texture.index) {
        view->texture = tileset->set.texture;
        view->source = read_source(parser, neo__member(node, "__tile"));
    }
    read_tags(parser, node, view);
    view->properties = neo__ldtk_read_fields(reader, node, layer);
}

void neo__ldtk_read_entities(neo__ldtk_reader *reader, const json_t *node, neo__map_layer *layer) {
    neo__parser *parser = &reader->parser;
    const json_t *list = neo__get_list(parser, node, "entityInstances");
    neo__map_object *objects = neo__parser_take(parser, json_array_size(list), sizeof *objects);
    layer->first_object = reader->map->objects.count;
    for (size_t i = 0; objects && i < json_array_size(list) && !parser->failed; i++) {
        read_entity(reader, json_array_get(list, i), layer, &objects[i]);
        if (!NEO__PUSH(reader->map->objects, &objects[i]))
            neo__parser_report(parser, NEO_ERROR_MEMORY, "out of memory");
    }
    layer->object_count = reader->map->objects.count - layer->first_object;
}
