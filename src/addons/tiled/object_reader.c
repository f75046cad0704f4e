/* Objects and their templates. A template is read once, as a draft that each of its instances starts from. */
#include "addons/tiled/grid_layout.h"
#include "addons/tiled/map_reader.h"
#include "render/view.h"

#include <neo/texture.h>

#include <string.h>

/* An object as the file gives it, before it is placed. */
typedef struct draft {
    neo__map_object object;
    neo_vec2 position;
    float degrees;
} draft;

static const draft blank = {
    .object = {.shown = {.name = "", .class_name = "", .text = "", .visible = true}, .opacity = 1}};

/* Once for a map. */
static void warn_of_font(neo__map_reader *reader, const json_t *text) {
    static const char *const keys[] = {"fontfamily", "bold", "italic", "underline", "strikeout"};
    for (size_t i = 0; i < NEO__COUNT_OF(keys) && !reader->has_warned_of_fonts; i++) {
        reader->has_warned_of_fonts = neo__member(text, keys[i]) && !json_is_false(neo__member(text, keys[i]));
        if (reader->has_warned_of_fonts)
            neo__parser_warn(&reader->file, "a text's %s is not supported; all are in the plain built-in font",
                             keys[i]);
    }
}

static void read_text(neo__parser *file, const json_t *text, neo__map_object *object) {
    static const char *const across[] = {"left", "center", "right", "justify", NULL};
    static const char *const down[] = {"top", "center", "bottom", NULL};
    object->shown.shape = NEO_MAP_SHAPE_TEXT;
    object->shown.text = neo__parser_keep(file, neo__get_text(file, text, "text", ""));
    object->text_color = neo__get_color(file, text, "color", NEO_BLACK);
    object->text_anchor.x = (float)(neo__get_choice(file, text, "halign", across) % 3) / 2;
    object->text_anchor.y = (float)neo__get_choice(file, text, "valign", down) / 2;
    object->text_size = neo__get_int(file, text, "pixelsize", 16, -1, 100000);
    object->wraps = neo__get_bool(file, text, "wrap", false);
}

static void read_shape(neo__parser *file, const json_t *node, neo__map_object *object) {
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
        object->shown.shape = marks[i].shape;
        object->shown.point_count = 0;
        if (marks[i].shape == NEO_MAP_SHAPE_POLYGON || marks[i].shape == NEO_MAP_SHAPE_POLYLINE)
            object->shown.points = neo__read_points(file, mark, &object->shown.point_count);
    }
    if (neo__member(node, "text"))
        read_text(file, neo__member(node, "text"), object);
}

/* A template's ids are those of its own tileset, which is then given. */
static void read_tile(neo__map_reader *reader, const json_t *node, const neo__tileset_use *own_set,
                      neo__map_object *object) {
    neo_tile tile = neo__tile_from_gid((uint32_t)neo__get_number(&reader->file, node, "gid", 0, 0, UINT32_MAX));
    if (tile == NEO_NO_TILE)
        return;
    int id = own_set ? (tile & NEO__LAST_GID) - own_set->first_gid : 0;
    object->tile = !own_set  ? neo__tile_of(reader->map, tile)
                   : id >= 0 ? (neo__tile_ref){own_set->tileset, id}
                             : (neo__tile_ref){0};
    object->shown.shape = NEO_MAP_SHAPE_TILE;
    object->flip_x = tile & NEO_TILE_FLIP_X;
    object->flip_y = tile & NEO_TILE_FLIP_Y;
    if (tile & NEO_TILE_FLIP_DIAGONAL)
        neo__parser_warn(&reader->file, "a tile object's diagonal flip is not supported; give it a rotation");
    if (neo_texture_is_null(neo__picture_of(object->tile, 0).texture))
        neo__warn_of_id(reader, tile);
}

/* What the node says goes before what the draft has. */
static void amend(neo__map_reader *reader, const json_t *node, const neo__tileset_use *own_set, draft *out) {
    neo__parser *file = &reader->file;
    neo_map_object *shown = &out->object.shown;
    const char *class_name = neo__get_class(file, node);
    if (neo__member(node, "name"))
        shown->name = neo__parser_keep(file, neo__get_text(file, node, "name", ""));
    if (class_name[0])
        shown->class_name = neo__parser_keep(file, class_name);
    out->position.x = neo__get_float(file, node, "x", 0);
    out->position.y = neo__get_float(file, node, "y", 0);
    shown->size.x = neo__get_float(file, node, "width", shown->size.x);
    shown->size.y = neo__get_float(file, node, "height", shown->size.y);
    out->degrees = neo__get_float(file, node, "rotation", out->degrees);
    shown->visible = neo__get_bool(file, node, "visible", shown->visible);
    out->object.opacity = neo__get_float(file, node, "opacity", out->object.opacity);
    shown->properties = neo__read_properties(file, node);
    read_shape(file, node, &out->object);
    warn_of_font(reader, neo__member(node, "text"));
    read_tile(reader, node, own_set, &out->object);
}

static draft *read_template_contents(neo__map_reader *reader, const json_t *root) {
    neo__parser *file = &reader->file;
    const json_t *node = neo__member(root, "object");
    const json_t *tileset = neo__member(root, "tileset");
    if (neo__member(node, "template"))
        neo__parser_report(file, NEO_ERROR_FORMAT, "a template cannot use a template, which could make a cycle");
    draft *read = neo__parser_take(file, 1, sizeof *read);
    if (!read)
        return NULL;
    neo__tileset_use own_set = {neo__get_int(file, tileset, "firstgid", 1, 1, NEO__LAST_GID), NULL};
    own_set.tileset = tileset ? neo__read_tileset(reader, tileset) : NULL;
    *read = blank;
    amend(reader, node, &own_set, read);
    return read;
}

static draft *read_template_file(neo__map_reader *reader, const char *path) {
    neo__parser *file = &reader->file;
    json_t *root = neo__parser_open(file, path, 0);
    neo__parser asker = *file;
    draft *read =
        root && neo__enter_file(file, path, root, "template", "object") ? read_template_contents(reader, root) : NULL;
    neo__leave_file(file, &asker);
    json_decref(root);
    return read;
}

/* Known by how the map spells it, since resolving that for each instance would use the arena up, and by its full path,
 * so that another spelling does not read it again. */
static const draft *read_template(neo__map_reader *reader, const char *source) {
    uint64_t spelling = neo__hash_text(source) | 1;
    draft *read = neo__hashmap_get(&reader->templates, spelling);
    if (read)
        return read;
    const char *path = neo__parser_resolve(&reader->file, source);
    uint64_t key = neo__hash_text(path) | 1;
    read = neo__hashmap_get(&reader->templates, key);
    read = read ? read : read_template_file(reader, path);
    if (read && !(neo__hashmap_put(NEO__ASSET, &reader->templates, key, read) &&
                  neo__hashmap_put(NEO__ASSET, &reader->templates, spelling, read)))
        neo__parser_report(&reader->file, NEO_ERROR_MEMORY, "out of memory");
    return read;
}

static void inherit(neo__parser *file, const draft *base, neo__map_object *object) {
    const neo__tile_info *notes = neo__tile_info_of(object->tile);
    if (notes && !object->shown.class_name[0])
        object->shown.class_name = notes->class_name;
    object->shown.properties.inherited = neo__properties_of(object->tile);
    neo_properties *middle = base->object.shown.properties.count > 0 ? neo__parser_take(file, 1, sizeof *middle) : NULL;
    if (!middle)
        return;
    *middle = base->object.shown.properties;
    middle->inherited = object->shown.properties.inherited;
    object->shown.properties.inherited = middle;
}

/* These return the way from the object's position to its centre, before its rotation. */
static neo_vec2 settle_tile(neo__map_object *object) {
    const neo__tileset *set = object->tile.tileset;
    neo_vec2 own = neo_rect_size(neo__picture_of(object->tile, 0).source);
    neo_vec2 *size = &object->shown.size;
    *size = neo_v2(size->x != 0 ? size->x : own.x, size->y != 0 ? size->y : own.y);
    neo_vec2 arm = neo_vec2_multiply(*size, neo_vec2_subtract(neo_v2(0.5f, 0.5f), set ? set->anchor : neo_v2(0, 1)));
    return set && own.x > 0 ? neo_vec2_add(arm, neo_vec2_multiply(set->offset, neo_vec2_divide(*size, own))) : arm;
}

static neo_vec2 settle_outline(neo__map_reader *reader, neo_map_object *shown) {
    const neo__grid_layout *grid_layout = &reader->map->grid_layout;
    const neo_vec2 corners[] = {{0, 0}, {shown->size.x, 0}, shown->size, {0, shown->size.y}};
    bool is_box = shown->point_count == 0;
    int count = is_box ? 4 : shown->point_count;
    neo_vec2 *points = neo__parser_take(&reader->file, (size_t)count, sizeof *points);
    if (!points)
        return neo_v2(0, 0);
    for (int i = 0; i < count; i++)
        points[i] = neo_vec2_subtract(neo__grid_layout_project(grid_layout, is_box ? corners[i] : shown->points[i]),
                                      neo__grid_layout_project(grid_layout, corners[0]));
    neo_rect box = neo__rect_of(neo__aabb_around(points, count));
    for (int i = 0; i < count; i++)
        points[i] = neo_vec2_subtract(points[i], neo_rect_center(box));
    shown->points = points;
    shown->point_count = is_box && shown->shape != NEO_MAP_SHAPE_RECTANGLE ? 0 : count;
    shown->size = neo_rect_size(box);
    return neo_rect_center(box);
}

static void place(neo__map_reader *reader, const draft *read, neo__map_object *object) {
    const neo__grid_layout *grid_layout = &reader->map->grid_layout;
    neo_map_object *shown = &object->shown;
    if (shown->shape == NEO_MAP_SHAPE_POINT)
        shown->size = neo_v2(0, 0);
    neo_vec2 arm = neo_vec2_scale(shown->size, 0.5f);
    if (shown->shape == NEO_MAP_SHAPE_TILE)
        arm = settle_tile(object);
    else if (shown->point_count > 0 ||
             (grid_layout->orientation == NEO_MAP_ISOMETRIC && shown->shape != NEO_MAP_SHAPE_TEXT))
        arm = settle_outline(reader, shown);
    shown->rotation = (float)(fmod((double)read->degrees, 360) * (3.14159265358979323846 / 180));
    neo_vec2 position = neo_vec2_add(neo__grid_layout_project(grid_layout, read->position), shown->layer->offset);
    shown->center = neo_vec2_add(position, neo__rotate(arm, neo__rot_of(shown->rotation)));
    object->y = neo__grid_layout_project(grid_layout, read->position).y;
}

static void read_object(neo__map_reader *reader, const json_t *node, const neo__map_layer *layer) {
    neo__parser *file = &reader->file;
    const char *source = neo__get_text(file, node, "template", "");
    const draft *base = source[0] ? read_template(reader, source) : &blank;
    neo__map_object *object = neo__parser_take(file, 1, sizeof *object);
    if (!base || !object)
        return;
    draft read = *base;
    amend(reader, node, NULL, &read);
    *object = read.object;
    object->shown.map = reader->map->handle;
    object->shown.id = neo__get_int(file, node, "id", 0, 0, INT32_MAX);
    object->shown.layer = &layer->shown;
    inherit(file, base, object);
    /* A build goes through these for each object, even where thousands share a template's or a tile's. */
    neo__parser_charge(file,
                       strlen(object->shown.name) + strlen(object->shown.class_name) + strlen(object->shown.text));
    place(reader, &read, object);
    if (!NEO__PUSH(reader->map->objects, object))
        neo__parser_report(file, NEO_ERROR_MEMORY, "out of memory");
}

void neo__read_object_layer(neo__map_reader *reader, const json_t *node, neo__map_layer *layer) {
    static const char *const orders[] = {"topdown", "index", NULL};
    const json_t *list = neo__get_list(&reader->file, node, "objects");
    layer->sorts_by_y = neo__get_choice(&reader->file, node, "draworder", orders) == 0;
    layer->first_object = reader->map->objects.count;
    for (size_t i = 0; i < json_array_size(list) && !reader->file.failed; i++)
        read_object(reader, json_array_get(list, i), layer);
    layer->object_count = reader->map->objects.count - layer->first_object;
}
