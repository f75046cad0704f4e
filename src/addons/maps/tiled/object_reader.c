/* Reading a map's objects and their templates. A template is read once, as a draft that each instance copies and
 * overrides. The draft is then placed: Tiled's position, which is a corner or an anchor, becomes a centre in the world.
 */
#include "addons/maps/tiled/map_reader.h"
#include "base/math/aabb.h"
#include "scene/hierarchy/pose.h"

#include <neo/texture.h>

#include <string.h>

enum { DEEPEST_TEMPLATE = 16 };

/* An object as the file gives it, before it is placed. */
typedef struct draft {
    neo__map_object object;
    neo_vec2 position;
    float degrees;
} draft;

static const draft default_draft = {
    .object = {.view = {.name = "", .class_name = "", .text = "", .visible = true, .iid = "", .pivot = {0.5f, 0.5f}},
               .opacity = 1}};

/* Warns of a font setting that is not supported, unless the map has had that warning. */
static void warn_of_font(neo__map_reader *reader, const json_t *text) {
    static const char *const keys[] = {"fontfamily", "bold", "italic", "underline", "strikeout"};
    for (size_t i = 0; i < NEO__COUNT_OF(keys) && !reader->has_warned_of_fonts; i++) {
        reader->has_warned_of_fonts = neo__member(text, keys[i]) && !json_is_false(neo__member(text, keys[i]));
        if (reader->has_warned_of_fonts)
            neo__parser_warn(&reader->parser, "a text's %s is not supported; all are in the plain built-in font",
                             keys[i]);
    }
}

static void read_text(neo__parser *parser, const json_t *text, neo__map_object *object) {
    static const char *const across[] = {"left", "center", "right", "justify", NULL};
    static const char *const down[] = {"top", "center", "bottom", NULL};
    object->view.shape = NEO_MAP_SHAPE_TEXT;
    object->view.text = neo__parser_keep(parser, neo__get_text(parser, text, "text", ""));
    object->text_color = neo__get_color(parser, text, "color", NEO_BLACK);
    object->text_anchor.x = (float)(neo__get_choice(parser, text, "halign", across) % 3) / 2;
    object->text_anchor.y = (float)neo__get_choice(parser, text, "valign", down) / 2;
    object->text_size = neo__get_int(parser, text, "pixelsize", 16, -1, 100000);
    object->wraps = neo__get_bool(parser, text, "wrap", false);
}

static void read_shape(neo__parser *parser, const json_t *node, neo__map_object *object) {
    static const struct {
        const char *key;
        neo_map_shape shape;
    } marks[] = {{"ellipse", NEO_MAP_SHAPE_ELLIPSE},
                 {"capsule", NEO_MAP_SHAPE_CAPSULE},
                 {"point", NEO_MAP_SHAPE_POINT},
                 {"polygon", NEO_MAP_SHAPE_POLYGON},
                 {"polyline", NEO_MAP_SHAPE_POLYLINE}};
    for (size_t i = 0; i < NEO__COUNT_OF(marks); i++) {
        const json_t *mark = neo__member(node, marks[i].key);
        if (!mark || json_is_false(mark))
            continue;
        object->view.shape = marks[i].shape;
        object->view.point_count = 0;
        if (marks[i].shape == NEO_MAP_SHAPE_POLYGON || marks[i].shape == NEO_MAP_SHAPE_POLYLINE)
            object->view.points = neo__read_points(parser, mark, &object->view.point_count);
    }
    if (neo__member(node, "text"))
        read_text(parser, neo__member(node, "text"), object);
}

/* Reads a tile object's tile. In a template, the GID belongs to the template's own tileset, which is `own_set`. */
static void read_tile(neo__map_reader *reader, const json_t *node, const neo__tileset_range *own_set,
                      neo__map_object *object) {
    neo_tile tile = neo__tile_from_gid((uint32_t)neo__get_number(&reader->parser, node, "gid", 0, 0, UINT32_MAX));
    if (tile == NEO_NO_TILE)
        return;
    int id = own_set ? (tile & NEO__LAST_GID) - own_set->first_gid : 0;
    object->tile = !own_set  ? neo__palette_lookup(&reader->map->palette, tile)
                   : id >= 0 ? (neo__tile_ref){own_set->tileset, id}
                             : (neo__tile_ref){0};
    object->view.shape = NEO_MAP_SHAPE_TILE;
    object->flip_x = tile & NEO_TILE_FLIP_X;
    object->flip_y = tile & NEO_TILE_FLIP_Y;
    if (tile & NEO_TILE_FLIP_DIAGONAL)
        neo__parser_warn(&reader->parser, "a tile object's diagonal flip is not supported; give it a rotation");
    if (neo_texture_is_null(neo__tile_image_at(object->tile, 0).texture))
        neo__warn_of_id(reader, tile);
}

/* Overrides a draft with the fields that a node has. */
static void apply_overrides(neo__map_reader *reader, const json_t *node, const neo__tileset_range *own_set,
                            draft *out) {
    neo__parser *parser = &reader->parser;
    neo_map_object *view = &out->object.view;
    const char *class_name = neo__get_class(parser, node);
    if (neo__member(node, "name"))
        view->name = neo__parser_keep(parser, neo__get_text(parser, node, "name", ""));
    if (class_name[0])
        view->class_name = neo__parser_keep(parser, class_name);
    out->position.x = neo__get_float(parser, node, "x", 0);
    out->position.y = neo__get_float(parser, node, "y", 0);
    view->size.x = neo__get_float(parser, node, "width", view->size.x);
    view->size.y = neo__get_float(parser, node, "height", view->size.y);
    out->degrees = neo__get_float(parser, node, "rotation", out->degrees);
    view->visible = neo__get_bool(parser, node, "visible", view->visible);
    out->object.opacity = neo__get_float(parser, node, "opacity", out->object.opacity);
    view->properties = neo__read_properties(parser, node);
    read_shape(parser, node, &out->object);
    warn_of_font(reader, neo__member(node, "text"));
    read_tile(reader, node, own_set, &out->object);
}

static const draft *read_template(neo__map_reader *reader, const char *source);

/* Returns one set of a template's own properties, and after them those of the template that it uses. */
static neo_properties join_properties(neo__parser *parser, neo_properties own, neo_properties base) {
    const size_t count = (size_t)own.count + (size_t)base.count;
    const neo_property **items =
        base.count > 0 ? (const neo_property **)neo__parser_take(parser, count, sizeof(const neo_property *)) : NULL;
    for (int i = 0; items && i < own.count + base.count; i++)
        items[i] = i < own.count ? own.items[i] : base.items[i - own.count];
    return items ? (neo_properties){(int)count, items, NULL} : own;
}

/* NOLINTNEXTLINE(misc-no-recursion): DEEPEST_TEMPLATE limits it */
static draft *read_template_contents(neo__map_reader *reader, const json_t *root) {
    neo__parser *parser = &reader->parser;
    const json_t *node = neo__member(root, "object");
    const json_t *tileset = neo__member(root, "tileset");
    const char *source = neo__get_text(parser, node, "template", "");
    if (++reader->template_depth > DEEPEST_TEMPLATE)
        neo__parser_report(parser, NEO_ERROR_FORMAT, "templates use each other in a cycle, or more than %d deep",
                           DEEPEST_TEMPLATE);
    const draft *base = source[0] && !parser->failed ? read_template(reader, source) : &default_draft;
    reader->template_depth--;
    draft *read = neo__parser_take(parser, 1, sizeof *read);
    if (!read || !base)
        return NULL;
    neo__tileset_range own_set = {neo__get_int(parser, tileset, "firstgid", 1, 1, NEO__LAST_GID), NULL};
    own_set.tileset = tileset ? neo__read_tileset(reader, tileset) : NULL;
    *read = *base;
    apply_overrides(reader, node, &own_set, read);
    read->object.view.properties = join_properties(parser, read->object.view.properties, base->object.view.properties);
    return read;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static draft *read_template_file(neo__map_reader *reader, const char *path) {
    neo__parser *parser = &reader->parser;
    json_t *root = neo__parser_open(parser, path, 0);
    neo__parser outer = *parser;
    draft *read =
        root && neo__enter_file(parser, path, root, "template", "object") ? read_template_contents(reader, root) : NULL;
    neo__leave_file(parser, &outer);
    json_decref(root);
    return read;
}

/* Returns a template's draft, and reads its file if that has not been read. It is cached by the map's spelling of its
 * path, since resolving that for each instance would use up the arena, and also by its full path. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static const draft *read_template(neo__map_reader *reader, const char *source) {
    uint64_t spelling = neo__hash_mix(neo__hash_text(source), (uintptr_t)reader->parser.path) | 1;
    draft *read = neo__hashmap_get(&reader->templates, spelling);
    if (read)
        return read;
    const char *path = neo__parser_resolve(&reader->parser, source);
    uint64_t key = neo__hash_text(path) | 1;
    read = neo__hashmap_get(&reader->templates, key);
    read = read ? read : read_template_file(reader, path);
    if (read && !(neo__hashmap_put(NEO__SCRATCH, &reader->templates, key, read) &&
                  neo__hashmap_put(NEO__SCRATCH, &reader->templates, spelling, read)))
        neo__parser_report(&reader->parser, NEO_ERROR_MEMORY, "out of memory");
    return read;
}

/* Links an object's properties to its template's and then its tile's, and takes the tile's class if it has none. */
static void inherit(neo__parser *parser, const draft *base, neo__map_object *object) {
    const neo__tile_metadata *tile = neo__tile_metadata_of(object->tile);
    if (tile && !object->view.class_name[0])
        object->view.class_name = tile->class_name;
    object->view.properties.inherited = neo__tile_properties(object->tile);
    neo_properties *middle =
        base->object.view.properties.count > 0 ? neo__parser_take(parser, 1, sizeof *middle) : NULL;
    if (!middle)
        return;
    *middle = base->object.view.properties;
    middle->inherited = object->view.properties.inherited;
    object->view.properties.inherited = middle;
}

/* Converts an object's coordinates to map pixels. They differ on an isometric or an oblique map, where they run along
 * its axes. */
static neo_vec2 project_to_screen(const neo__grid_layout *layout, neo_vec2 point) {
    if (layout->kind == NEO__GRID_OBLIQUE)
        return neo_v2(point.x + point.y / layout->tile.y * layout->skew.x,
                      point.y + point.x / layout->tile.x * layout->skew.y);
    if (layout->kind != NEO__GRID_ISOMETRIC)
        return point;
    return neo_v2(layout->top_x + (point.x - point.y) / layout->tile.y * layout->pitch.x, (point.x + point.y) / 2);
}

/* Fills in a tile object's size, and returns the offset from its position to its centre, before rotation. */
static neo_vec2 tile_center_offset(neo__map_object *object) {
    const neo__tileset *set = object->tile.tileset;
    const neo__tileset_metadata *metadata = set ? set->metadata : NULL;
    neo_vec2 own = neo_rect_size(neo__tile_image_at(object->tile, 0).source);
    neo_vec2 *size = &object->view.size;
    *size = neo_v2(size->x != 0 ? size->x : own.x, size->y != 0 ? size->y : own.y);
    neo_vec2 to_center =
        neo_vec2_multiply(*size, neo_vec2_subtract(neo_v2(0.5f, 0.5f), metadata ? metadata->anchor : neo_v2(0, 1)));
    return set && own.x > 0 ? neo_vec2_add(to_center, neo_vec2_multiply(set->offset, neo_vec2_divide(*size, own)))
                            : to_center;
}

/* Projects an object's points, or its box's corners, and makes them relative to their centre. Returns the offset from
 * the object's position to that centre, before rotation. */
static neo_vec2 project_outline(neo__map_reader *reader, neo_map_object *view) {
    const neo__grid_layout *layout = &reader->map->layout;
    const neo_vec2 corners[] = {{0, 0}, {view->size.x, 0}, view->size, {0, view->size.y}};
    bool is_box = view->point_count == 0;
    int count = is_box ? 4 : view->point_count;
    neo_vec2 *points = neo__parser_take(&reader->parser, (size_t)count, sizeof *points);
    if (!points)
        return neo_v2(0, 0);
    for (int i = 0; i < count; i++)
        points[i] = neo_vec2_subtract(project_to_screen(layout, is_box ? corners[i] : view->points[i]),
                                      project_to_screen(layout, corners[0]));
    neo_rect box = neo__rect_of(neo__aabb_around(points, count));
    for (int i = 0; i < count; i++)
        points[i] = neo_vec2_subtract(points[i], neo_rect_center(box));
    view->points = points;
    view->point_count = is_box && view->shape != NEO_MAP_SHAPE_RECTANGLE ? 0 : count;
    view->size = neo_rect_size(box);
    return neo_rect_center(box);
}

static void place_object(neo__map_reader *reader, const draft *read, neo__map_object *object) {
    const neo__grid_layout *layout = &reader->map->layout;
    neo_map_object *view = &object->view;
    if (view->shape == NEO_MAP_SHAPE_POINT)
        view->size = neo_v2(0, 0);
    object->drawn_size = view->size;
    neo_vec2 to_center = neo_vec2_scale(view->size, 0.5f);
    if (view->shape == NEO_MAP_SHAPE_TILE)
        to_center = tile_center_offset(object);
    else if (view->point_count > 0 || ((layout->kind == NEO__GRID_ISOMETRIC || layout->kind == NEO__GRID_OBLIQUE) &&
                                       view->shape != NEO_MAP_SHAPE_TEXT))
        to_center = project_outline(reader, view);
    view->rotation = (float)(fmod((double)read->degrees, 360) * (3.14159265358979323846 / 180));
    neo_vec2 position = neo_vec2_add(project_to_screen(layout, read->position), view->layer->offset);
    view->center = neo_vec2_add(position, neo__rotate(to_center, neo__rot_of(view->rotation)));
    object->y = project_to_screen(layout, read->position).y;
}

static void read_object(neo__map_reader *reader, const json_t *node, const neo__map_layer *layer) {
    neo__parser *parser = &reader->parser;
    const char *source = neo__get_text(parser, node, "template", "");
    const draft *base = source[0] ? read_template(reader, source) : &default_draft;
    neo__map_object *object = neo__parser_take(parser, 1, sizeof *object);
    if (!base || !object)
        return;
    draft read = *base;
    apply_overrides(reader, node, NULL, &read);
    *object = read.object;
    object->view.map = reader->map->handle;
    object->view.id = neo__get_int(parser, node, "id", 0, 0, INT32_MAX);
    object->view.layer = &layer->view;
    inherit(parser, base, object);
    /* A build goes through these for each object, even where thousands share a template's or a tile's. */
    neo__parser_charge(parser, strlen(object->view.name) + strlen(object->view.class_name) + strlen(object->view.text));
    place_object(reader, &read, object);
    object->view.texture = neo__tile_image_at(object->tile, 0).texture;
    object->view.source = neo__tile_image_at(object->tile, 0).source;
    if (!NEO__PUSH(reader->map->objects, object))
        neo__parser_report(parser, NEO_ERROR_MEMORY, "out of memory");
}

void neo__read_object_layer(neo__map_reader *reader, const json_t *node, neo__map_layer *layer) {
    static const char *const orders[] = {"topdown", "index", NULL};
    const json_t *list = neo__get_list(&reader->parser, node, "objects");
    layer->sorts_by_y = neo__get_choice(&reader->parser, node, "draworder", orders) == 0;
    layer->is_trigger = neo_properties_bool(&layer->view.properties, "trigger", false);
    layer->collides = neo_properties_bool(&layer->view.properties, "solid", layer->is_trigger);
    layer->first_object = reader->map->objects.count;
    for (size_t i = 0; i < json_array_size(list) && !reader->parser.failed; i++)
        read_object(reader, json_array_get(list, i), layer);
    layer->object_count = reader->map->objects.count - layer->first_object;
}
