/* Turning what was drawn in Tiled's collision editor into the shapes that a cell can have. */
#include "base/number.h"
#include "data/map_reading.h"

#include <string.h>

/* In pixels: shapes are drawn by hand. */
#define NEAR 1.0f

static int parse_points(neo__reading *reading, const char *text, neo_vec2 *points) {
    static const char spaces[] = " \t\r\n";
    int count = 0;
    for (text += strspn(text, spaces); *text; text += strspn(text, spaces)) {
        size_t length = strcspn(text, spaces);
        const char *comma = memchr(text, ',', length);
        double x = comma ? neo__parse_number(text, (size_t)(comma - text)) : (double)NAN;
        double y = comma ? neo__parse_number(comma + 1, length - (size_t)(comma + 1 - text)) : (double)NAN;
        if (!(fabs(x) <= 1e9 && fabs(y) <= 1e9))
            return neo__reading_fail(reading, NEO_ERROR_FORMAT, "\"%.*s\" is not a point",
                                     length < 60 ? (int)length : 60, text);
        points[count++] = neo_v2((float)x, (float)y);
        text += length;
    }
    return count;
}

neo_vec2 *neo__read_points(neo__reading *reading, const json_t *outline, int *count) {
    const char *text = neo__get_text(reading, outline, "points", "");
    size_t most = json_array_size(outline);
    for (const char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ','))
        most++;
    neo_vec2 *points = neo__reading_take(reading, most, sizeof *points);
    *count = points ? parse_points(reading, text, points) : 0;
    for (size_t i = 0; points && i < json_array_size(outline); i++) {
        const json_t *point = json_array_get(outline, i);
        points[(*count)++] = neo_v2(neo__get_float(reading, point, "x", 0), neo__get_float(reading, point, "y", 0));
    }
    return points;
}

static bool is_near(float a, float b) { return fabsf(a - b) <= NEAR; }

static float height_at(float y, neo_vec2 size) {
    return is_near(y, 0) ? 1 : is_near(y, size.y) ? 0 : neo_clamp(1 - y / size.y, 0, 1);
}

/* A shape that stands on the tile's bottom from side to side, under a straight top. */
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

static bool fit_object(neo__reading *reading, const json_t *object, neo_vec2 size, neo_tile_shape *out) {
    neo_vec2 origin = neo_v2(neo__get_float(reading, object, "x", 0), neo__get_float(reading, object, "y", 0));
    neo_vec2 extent = neo_v2(neo__get_float(reading, object, "width", 0), neo__get_float(reading, object, "height", 0));
    const neo_vec2 corners[] = {{0, 0}, {extent.x, 0}, extent, {0, extent.y}};
    int count = 4;
    const neo_vec2 *points =
        neo__member(object, "polygon") ? neo__read_points(reading, neo__member(object, "polygon"), &count) : corners;
    return neo__get_float(reading, object, "rotation", 0) == 0 && !neo__member(object, "ellipse") &&
           !neo__member(object, "capsule") && fit_slope(points, count, origin, size, out);
}

static bool says_one_way(const char *class_name, const neo_properties *properties) {
    return strcmp(class_name, "one_way") == 0 || neo_properties_bool(properties, "one_way", false);
}

/* A point, or the empty box that a stray click leaves, stops nothing. */
static bool has_extent(neo__reading *reading, const json_t *object) {
    return neo__member(object, "polygon") || neo__member(object, "polyline") ||
           (!neo__member(object, "point") &&
            (neo__get_float(reading, object, "width", 0) != 0 || neo__get_float(reading, object, "height", 0) != 0));
}

void neo__read_tile_shape(neo__reading *reading, const json_t *tile, neo_vec2 size, bool fills_cell,
                          neo__tile_notes *notes) {
    const json_t *objects = neo__get_list(reading, neo__member(tile, "objectgroup"), "objects");
    bool is_one_way = says_one_way(notes->class_name, &notes->properties);
    const json_t *shape = NULL;
    int count = 0;
    for (size_t i = 0; i < json_array_size(objects); i++) {
        const json_t *object = json_array_get(objects, i);
        neo_properties properties = neo__read_properties(reading, object);
        is_one_way |= says_one_way(neo__get_class(reading, object), &properties);
        if (has_extent(reading, object)) {
            shape = object;
            count++;
        }
    }
    notes->has_shape = is_one_way || count > 0;
    bool is_exact = count == 1 && fills_cell && fit_object(reading, shape, size, &notes->shape);
    if (is_one_way || !is_exact || (notes->shape.left == 1 && notes->shape.right == 1))
        notes->shape = (neo_tile_shape){.kind = is_one_way ? NEO_TILE_ONE_WAY : NEO_TILE_SOLID};
    notes->is_rough = count > 0 && !is_exact && !is_one_way;
}
