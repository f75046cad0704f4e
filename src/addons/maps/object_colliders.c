/* Giving a map's object a collider of the shape that it has in Tiled. The object is at that shape's centre, and has its
 * rotation. */
#include "addons/maps/outlines.h"
#include "addons/maps/tiled_map.h"
#include "collision/shapes/placement.h"
#include "scene/component/component.h"

static neo_collider *add_tile(const char *caller, neo_object object, const neo__map_object *source,
                              const neo__tile_info *info) {
    const neo_vec2 scale = neo_vec2_divide(
        neo__tileset_fit(source->tile.tileset, info->outline_size, source->view.size), info->outline_size);
    neo__pieces *pieces = neo__pieces_create(info->piece_count);
    for (int i = 0; pieces && i < info->piece_count; i++) {
        const neo__piece piece = neo__piece_mapped(&info->pieces[i], neo_v2(source->flip_x ? -scale.x : scale.x, 0),
                                                   neo_v2(0, source->flip_y ? -scale.y : scale.y));
        neo__pieces_add(pieces, &piece);
    }
    if (!pieces)
        neo__fail_memory(caller);
    return neo__collider_add_pieces(caller, object, pieces);
}

static neo_collider *add_outline(const char *caller, neo_object object, const neo_map_object *view,
                                 const neo__outline *outline) {
    if (outline->count > NEO__MOST_POLYGON_POINTS) {
        neo__fail(caller, NEO_ERROR_LIMIT, "object %d has %d points, and a collider may have %d", view->id,
                  outline->count, NEO__MOST_POLYGON_POINTS);
        return NULL;
    }
    neo__pieces *pieces = neo__pieces_create(neo__outline_most_pieces(outline));
    int count = 0;
    const neo__polygon_fault fault =
        pieces ? neo__outline_pieces(outline, pieces->items, &count) : NEO__NO_MEMORY_TO_SPLIT;
    if (fault == NEO__NO_MEMORY_TO_SPLIT || count == 0) {
        neo__free(pieces);
        if (fault != NEO__NO_MEMORY_TO_SPLIT)
            return neo_collider_add_box(object, neo_v2(0, 0));
        neo__fail_memory(caller);
        return NULL;
    }
    if (fault != NEO__SOUND_POLYGON)
        neo__warn(caller, NEO_ERROR_FORMAT, "the polygon of object %d %s, so only its edges collide", view->id,
                  neo__polygon_fault_text(fault));
    for (int i = 0; i < count; i++) {
        const neo__piece piece = pieces->items[i];
        neo__pieces_add(pieces, &piece);
    }
    return neo__collider_add_pieces(caller, object, pieces);
}

neo_collider *neo__map_add_collider(const char *caller, neo_object object, const neo__tiled_map *map,
                                    const neo__map_object *source) {
    const neo_map_object *view = &source->view;
    const neo__tile_info *info = view->shape == NEO_MAP_SHAPE_TILE ? neo__tile_info_of(source->tile) : NULL;
    const neo_vec2 size = neo_vec2_abs(view->size);
    const bool is_round = view->shape == NEO_MAP_SHAPE_ELLIPSE || view->shape == NEO_MAP_SHAPE_CAPSULE;
    const bool is_skewed = map->layout.kind == NEO__GRID_ISOMETRIC || map->layout.kind == NEO__GRID_OBLIQUE;
    neo_collider *collider;
    if (!is_round && view->point_count == 0) {
        collider =
            info && info->piece_count > 0 ? add_tile(caller, object, source, info) : neo_collider_add_box(object, size);
    } else if (is_round && !is_skewed && size.x == size.y) {
        collider = neo_collider_add_circle(object, size.x / 2);
    } else {
        neo__outline outline = {view->shape == NEO_MAP_SHAPE_RECTANGLE ? NEO_MAP_SHAPE_POLYGON : view->shape,
                                source->drawn_size,
                                view->points,
                                view->point_count,
                                .x = {1, 0},
                                .y = {0, 1}};
        if (is_round && map->layout.kind == NEO__GRID_OBLIQUE) {
            outline.x.y = map->layout.skew.y / map->layout.tile.x;
            outline.y.x = map->layout.skew.x / map->layout.tile.y;
        } else if (is_round && is_skewed) {
            neo__outline_project(&outline, map->layout.tile);
        }
        if (is_round)
            outline.origin = neo_vec2_add(neo_vec2_scale(outline.x, -outline.size.x / 2),
                                          neo_vec2_scale(outline.y, -outline.size.y / 2));
        collider = add_outline(caller, object, view, &outline);
    }
    if (collider) {
        collider->is_static = true;
        collider->one_way = (info && info->is_one_way) || neo__is_marked_one_way(view->class_name, &view->properties);
    }
    return collider;
}

neo_collider *neo_map_add_collider(neo_object object, const neo_map_object *source) {
    if (!neo__require_changeable(__func__, object))
        return NULL;
    const neo__tiled_map *map = source ? neo__find_tiled_map(source->map) : NULL;
    if (map)
        return neo__map_add_collider(__func__, object, map, (const neo__map_object *)source);
    neo__fail(__func__, NEO_ERROR_ARGUMENT, "the source is not an object of a loaded map");
    return NULL;
}
