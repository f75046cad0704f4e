/* Reading what is drawn in Tiled's collision editor. It all becomes convex pieces. One shape that is a whole cell, a
 * slab or a slope also becomes that kind of tile, which is quicker to collide with, and meets its neighbours exactly.
 */
#include "addons/maps/outlines.h"
#include "addons/maps/tiled/map_reader.h"
#include "base/text/format.h"
#include "scene/hierarchy/pose.h"

/* How many pixels a collision shape may be off its tile's edge, since shapes are drawn by hand. */
#define TOLERANCE 1.0f

static int parse_points(neo__parser *parser, const char *text, neo_vec2 *points) {
    static const char spaces[] = " \t\r\n";
    int count = 0;
    for (text += strspn(text, spaces); *text; text += strspn(text, spaces)) {
        size_t length = strcspn(text, spaces);
        const char *comma = memchr(text, ',', length);
        double x = comma ? neo__parse_number(text, (size_t)(comma - text)) : (double)NAN;
        double y = comma ? neo__parse_number(comma + 1, length - (size_t)(comma + 1 - text)) : (double)NAN;
        if (!(fabs(x) <= 1e9 && fabs(y) <= 1e9))
            return neo__parser_fail(parser, NEO_ERROR_FORMAT, "\"%.*s\" is not a point", length < 60 ? (int)length : 60,
                                    text);
        points[count++] = neo_v2((float)x, (float)y);
        text += length;
    }
    return count;
}

neo_vec2 *neo__read_points(neo__parser *parser, const json_t *outline, int *count) {
    const char *text = neo__get_text(parser, outline, "points", "");
    size_t most = json_array_size(outline);
    for (const char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ','))
        most++;
    neo_vec2 *points = neo__parser_take(parser, most, sizeof *points);
    *count = points ? parse_points(parser, text, points) : 0;
    for (size_t i = 0; points && i < json_array_size(outline); i++) {
        const json_t *point = json_array_get(outline, i);
        points[(*count)++] = neo_v2(neo__get_float(parser, point, "x", 0), neo__get_float(parser, point, "y", 0));
    }
    return points;
}

static bool is_near(float a, float b) { return fabsf(a - b) <= TOLERANCE; }

static float height_at(float y, neo_vec2 size) {
    return is_near(y, 0) ? 1 : is_near(y, size.y) ? 0 : neo_clamp(1 - y / size.y, 0, 1);
}

/* Fits a slope to an outline. Returns false unless it stands on the tile's bottom from side to side, under a straight
 * top. */
static bool fit_slope(const neo_vec2 *points, int count, neo_vec2 origin, neo_vec2 size, neo_tile_shape *out) {
    float tops[] = {size.y, size.y};
    bool has_foot[] = {false, false};
    for (int i = 0; i < count; i++) {
        neo_vec2 point = neo_vec2_add(origin, points[i]);
        int side = is_near(point.x, size.x);
        if (!side && !is_near(point.x, 0))
            return false;
        tops[side] = neo_min(tops[side], point.y);
        has_foot[side] |= is_near(point.y, size.y);
    }
    *out = (neo_tile_shape){NEO_TILE_SLOPE, height_at(tops[0], size), height_at(tops[1], size)};
    return has_foot[0] && has_foot[1];
}

static bool fit_object(neo__parser *parser, const json_t *object, neo_vec2 size, neo_tile_shape *out) {
    neo_vec2 origin = neo_v2(neo__get_float(parser, object, "x", 0), neo__get_float(parser, object, "y", 0));
    neo_vec2 extent = neo_v2(neo__get_float(parser, object, "width", 0), neo__get_float(parser, object, "height", 0));
    const neo_vec2 corners[] = {{0, 0}, {extent.x, 0}, extent, {0, extent.y}};
    int count = 4;
    const neo_vec2 *points =
        neo__member(object, "polygon") ? neo__read_points(parser, neo__member(object, "polygon"), &count) : corners;
    return neo__get_float(parser, object, "rotation", 0) == 0 && !neo__member(object, "ellipse") &&
           !neo__member(object, "capsule") && !neo__member(object, "polyline") &&
           fit_slope(points, count, origin, size, out);
}

/* Returns whether a collision object can stop anything. A point cannot, nor the empty box that a stray click leaves. */
static bool has_extent(neo__parser *parser, const json_t *object) {
    return neo__member(object, "polygon") || neo__member(object, "polyline") ||
           (!neo__member(object, "point") &&
            (neo__get_float(parser, object, "width", 0) != 0 || neo__get_float(parser, object, "height", 0) != 0));
}

/* Reads a collision object, in texels from the centre of its tile's image. In a tileset with an isometric grid, objects
 * are drawn along that grid's axes, on a cell at the image's bottom left. */
static neo__outline read_outline(neo__parser *parser, const json_t *grid, const json_t *object, neo_vec2 image) {
    static const char *const orientations[] = {"orthogonal", "isometric", NULL};
    const json_t *line =
        neo__member(object, "polygon") ? neo__member(object, "polygon") : neo__member(object, "polyline");
    neo__outline outline = {
        .shape = neo__member(object, "polygon")   ? NEO_MAP_SHAPE_POLYGON
                 : line                           ? NEO_MAP_SHAPE_POLYLINE
                 : neo__member(object, "ellipse") ? NEO_MAP_SHAPE_ELLIPSE
                 : neo__member(object, "capsule") ? NEO_MAP_SHAPE_CAPSULE
                                                  : NEO_MAP_SHAPE_RECTANGLE,
        .size = neo_v2(neo__get_float(parser, object, "width", 0), neo__get_float(parser, object, "height", 0)),
        .origin = neo_vec2_scale(image, -0.5f),
        .x = {1, 0},
        .y = {0, 1}};
    if (line)
        outline.points = neo__read_points(parser, line, &outline.count);
    if (neo__get_choice(parser, grid, "orientation", orientations) == 1) {
        const neo_vec2 cell = neo_v2((float)neo__get_int(parser, grid, "width", 1, 1, NEO__LARGEST_TILE),
                                     (float)neo__get_int(parser, grid, "height", 1, 1, NEO__LARGEST_TILE));
        neo__outline_project(&outline, neo_vec2_max(cell, neo_v2(1, 1)));
        outline.origin = neo_vec2_add(outline.origin, neo_v2(cell.x / 2, image.y - cell.y));
    }
    outline.origin =
        neo_vec2_add(outline.origin, neo_vec2_add(neo_vec2_scale(outline.x, neo__get_float(parser, object, "x", 0)),
                                                  neo_vec2_scale(outline.y, neo__get_float(parser, object, "y", 0))));
    const neo_vec2 rot = neo__rot_of(
        (float)(fmod((double)neo__get_float(parser, object, "rotation", 0), 360) * (3.14159265358979323846 / 180)));
    outline.x = neo__rotate(outline.x, rot);
    outline.y = neo__rotate(outline.y, rot);
    return outline;
}

/* A tile's pieces, as they are gathered. */
typedef NEO__ARRAY(NEO__SCRATCH, neo__piece) piece_list;

static void add_pieces(neo__parser *parser, const neo__outline *outline, int tile_id, piece_list *list) {
    if (outline->count > NEO__MOST_POLYGON_POINTS) {
        neo__parser_report(parser, NEO_ERROR_LIMIT, "a collision shape of tile %d has over %d points", tile_id,
                           NEO__MOST_POLYGON_POINTS);
        return;
    }
    int count = (int)list->count;
    const neo__polygon_fault fault = NEO__RESERVE_MORE(*list, (size_t)neo__outline_most_pieces(outline))
                                         ? neo__outline_pieces(outline, list->items, &count)
                                         : NEO__NO_MEMORY_TO_SPLIT;
    /* Splitting a polygon takes time by the square of its points. */
    neo__parser_charge(parser, ((size_t)count - list->count) * sizeof(neo__piece) +
                                   (size_t)outline->count * (size_t)outline->count / 16);
    list->count = (uint32_t)count;
    if (fault == NEO__NO_MEMORY_TO_SPLIT)
        neo__parser_report(parser, NEO_ERROR_MEMORY, "out of memory");
    else if (fault != NEO__SOUND_POLYGON)
        neo__parser_warn(parser, "a collision polygon of tile %d %s, so only its edges collide", tile_id,
                         neo__polygon_fault_text(fault));
}

void neo__read_tile_shape(neo__map_reader *reader, const json_t *tileset, const neo__tileset *set, const json_t *tile,
                          neo__tile_info *info) {
    neo__parser *parser = &reader->parser;
    const json_t *objects = neo__get_list(parser, neo__member(tile, "objectgroup"), "objects");
    const neo_vec2 size = info->outline_size;
    const json_t *only = NULL;
    int count = 0;
    piece_list list = {0};
    for (size_t i = 0; i < json_array_size(objects) && !parser->failed; i++) {
        const json_t *object = json_array_get(objects, i);
        neo_properties properties = neo__read_properties(parser, object);
        info->is_one_way |= neo__is_marked_one_way(neo__get_class(parser, object), &properties);
        if (!has_extent(parser, object) || size.x <= 0 || size.y <= 0)
            continue;
        const neo__outline outline = read_outline(parser, neo__member(tileset, "grid"), object, size);
        add_pieces(parser, &outline, info->id, &list);
        only = outline.x.y == 0 ? object : NULL;
        count++;
    }
    neo__piece *pieces = list.count > 0 ? neo__parser_take(parser, list.count, sizeof *pieces) : NULL;
    info->pieces = pieces ? memcpy(pieces, list.items, list.count * sizeof *pieces) : NULL;
    info->piece_count = pieces ? (int)list.count : 0;
    NEO__ARRAY_FREE(list);
    info->has_shape = info->is_one_way || count > 0;
    const neo__grid_layout *layout = &reader->map->layout;
    const bool fills_cell = layout->kind == NEO__GRID_ORTHOGONAL &&
                            (set->sizing == NEO__TILE_GRID_SIZE || neo_vec2_equals(size, layout->tile)) &&
                            neo_vec2_equals(set->offset, neo_v2(0, 0));
    const bool is_simple = count == 1 && only && fills_cell && fit_object(parser, only, size, &info->shape);
    if (count == 0 || (is_simple && info->shape.left == 1 && info->shape.right == 1))
        info->shape = (neo_tile_shape){.kind = info->is_one_way ? NEO_TILE_ONE_WAY : NEO_TILE_SOLID};
    else if (!is_simple || info->is_one_way)
        info->shape = (neo_tile_shape){.kind = NEO__TILE_OUTLINED};
}
