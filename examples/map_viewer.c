/* Shows any Tiled map or LDtk level. Drag or use the arrows to pan, turn the wheel to zoom, and press O for the
 * objects' outlines.
 *
 *     map_viewer [MAP] [--level NAME] [--layer NAME]
 *     map_viewer MAP --export OUT.png [--area X,Y,W,H] [--background RRGGBB]
 *
 * An export is that area of map pixels at 1:1, with first frames and with no parallax, shapes or text. A level's is on
 * its own colour, and has no background image, as in LDtk's simplified export. */
#define _POSIX_C_SOURCE 200809L

#include <neo/data.h>
#include <neo/neo.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct {
    const char *path, *export_path, *level, *layer;
    neo_rect area; /* empty for the whole map */
    neo_color background;
} options;

static neo_map map;
static neo_camera *camera;
static bool shows_outlines = true;

static neo_world show_map(void) {
    neo_world world = neo_world_create("map", NULL, NULL);
    neo_world_load(world);
    map = neo_map_load_level(options.path ? options.path : "meadow.tmx", options.level);
    if (!neo_map_is_loaded(map) ||
        !neo_map_build(map, world, &(neo_map_build_desc){.no_parallax = options.export_path}))
        return NEO_NULL(neo_world);
    if (options.layer && !neo_map_find_layer(map, options.layer)) {
        neo_log(NEO_LOG_ERROR, "the map has no layer \"%s\"", options.layer);
        return NEO_NULL(neo_world);
    }
    NEO_EACH (layer, world, .type = NEO_TYPE(neo_tilemap))
        if (options.layer)
            neo_object_set_visible(layer, strcmp(neo_object_name(layer), options.layer) == 0);
    camera = neo_camera_add(neo_object_create(world, "camera", neo_rect_center(neo_map_describe(map)->bounds)));
    return world;
}

static void load(void *user) {
    if (neo_world_is_null(show_map())) {
        neo_game_fail("the map could not be shown");
        return;
    }
    const neo_map_info *info = neo_map_describe(map);
    neo_vec2 fit = neo_vec2_divide(neo_screen_size(), neo_rect_size(info->bounds));
    float zoom = neo_max(neo_min(fit.x, fit.y), 1.0f / 16);
    neo_camera_set_zoom(camera, zoom > 1 ? floorf(zoom) : zoom);
    if (info->background.a > 0 && options.background.a == 0)
        neo_window_set_clear_color(info->background);
}

static void steer(float dt, void *user) {
    neo_vec2 *position = &camera->base.transform->position;
    neo_vec2 move = neo_vec2_scale(neo_input_vector(NEO_KEY_LEFT, NEO_KEY_RIGHT, NEO_KEY_UP, NEO_KEY_DOWN), 600 * dt);
    if (neo_input_is_down(NEO_MOUSE_LEFT))
        move = neo_vec2_subtract(move, neo_input_mouse_delta());
    *position = neo_vec2_add(*position, neo_vec2_scale(move, 1 / neo_camera_zoom(camera)));

    /* The point under the mouse stays under it. */
    neo_vec2 before = neo_render_screen_to_world(neo_input_mouse_position());
    neo_camera_set_zoom(camera,
                        neo_clamp(neo_camera_zoom(camera) * neo_exp(-0.2f * neo_input_wheel().y), 1.0f / 16, 32));
    *position =
        neo_vec2_add(*position, neo_vec2_subtract(before, neo_render_screen_to_world(neo_input_mouse_position())));
    shows_outlines ^= neo_input_is_pressed(NEO_KEY_O);
}

/* The i-th point of its outline, from its centre. */
static neo_vec2 outline_point(const neo_map_object *object, int i, int count) {
    static const neo_vec2 corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    if (object->point_count > 0)
        return object->points[i % count];
    neo_vec2 way = count == 4 ? corners[i % 4] : neo_vec2_from_angle(NEO_TAU * (float)i / (float)count);
    return neo_vec2_multiply(way, neo_vec2_max(neo_vec2_scale(object->size, 0.5f), neo_v2(2, 2)));
}

static void draw_outlines(void *user) {
    for (int i = 0; shows_outlines && neo_map_is_loaded(map) && i < neo_map_describe(map)->object_count; i++) {
        const neo_map_object *object = neo_map_object_at(map, i);
        bool is_round = object->shape == NEO_MAP_SHAPE_ELLIPSE || object->shape == NEO_MAP_SHAPE_POINT;
        int count = object->point_count > 0 ? object->point_count : is_round ? 24 : 4;
        if (object->shape == NEO_MAP_SHAPE_TILE || !object->visible || !object->layer->visible)
            continue;
        for (int j = 0; j < count - (object->shape == NEO_MAP_SHAPE_POLYLINE); j++)
            neo_draw_line(
                neo_vec2_add(object->center, neo_vec2_rotate(outline_point(object, j, count), object->rotation)),
                neo_vec2_add(object->center, neo_vec2_rotate(outline_point(object, j + 1, count), object->rotation)),
                2 / neo_camera_zoom(camera), neo_color_fade(NEO_WHITE, 0.8f));
    }
}

static void draw_help(void *user) {
    neo_vec2 screen = neo_screen_size();
    neo_draw_rect(neo_rect_make(0, screen.y - 32, screen.x, 32), neo_rgba(20, 22, 42, 220));
    neo_draw_text(neo_v2(screen.x / 2, screen.y - 16), NEO_WHITE,
                  &(neo_draw_text_desc){.font = neo_font_builtin(2), .anchor = {0.5f, 0.5f}},
                  "Drag or arrows: pan    Wheel: zoom    O: outlines");
}

static bool export_area(neo_game_desc desc) {
    desc.headless = true;
    if (neo_rect_is_empty(options.area) && neo_game_init(&desc)) {
        map = neo_map_load_level(options.path, options.level);
        options.area = neo_map_is_loaded(map) ? neo_map_describe(map)->bounds : options.area;
        neo_game_shutdown();
    }
    /* An isometric map with odd tiles has bounds on half pixels. */
    options.area =
        neo_rect_make(floorf(options.area.x), floorf(options.area.y), floorf(options.area.w), floorf(options.area.h));
    desc.width = (int)options.area.w;
    desc.height = (int)options.area.h;
    neo_world world = !neo_rect_is_empty(options.area) && neo_game_init(&desc) ? show_map() : NEO_NULL(neo_world);
    bool is_saved = false;
    if (!neo_world_is_null(world)) {
        /* A hair to the top left, because Tiled rounds what lies on half a pixel the other way. */
        camera->base.transform->position = neo_vec2_subtract(neo_rect_center(options.area), neo_v2(0.02f, 0.02f));
        NEO_EACH (text, world, .type = NEO_TYPE(neo_text))
            neo_object_set_visible(text, false);
        if (neo_map_describe(map)->level) {
            NEO_EACH (background, world, .type = NEO_TYPE(neo_sprite))
                neo_object_set_visible(background, false);
            neo_window_set_clear_color(options.background.a > 0 ? options.background
                                                                : neo_map_describe(map)->background);
        }
        is_saved = neo_game_screenshot(options.export_path);
    }
    neo_game_shutdown();
    return is_saved;
}

static bool read_area(const char *text) {
    float *parts[] = {&options.area.x, &options.area.y, &options.area.w, &options.area.h};
    for (int i = 0; i < 4; i++) {
        char *end;
        long number = strtol(text, &end, 10);
        if (end == text || *end != (i < 3 ? ',' : '\0') || number < (i < 2 ? -10000000 : 1) || number > 10000000)
            return false;
        *parts[i] = (float)number;
        text = end + 1;
    }
    return true;
}

static bool read_option(const char *name, const char *value) {
    const char **text = strcmp(name, "--export") == 0  ? &options.export_path
                        : strcmp(name, "--level") == 0 ? &options.level
                        : strcmp(name, "--layer") == 0 ? &options.layer
                                                       : NULL;
    if (text) {
        *text = value;
        return true;
    }
    if (strcmp(name, "--background") != 0)
        return strcmp(name, "--area") == 0 && read_area(value);
    options.background = neo_color_from_hex((uint32_t)strtoul(value, NULL, 16));
    return strlen(value) == 6 && strspn(value, "0123456789abcdefABCDEF") == 6;
}

static bool read_arguments(int count, char **arguments) {
    for (int i = 1; i < count; i++) {
        if (arguments[i][0] != '-' && !options.path)
            options.path = arguments[i];
        else if (++i == count || !read_option(arguments[i - 1], arguments[i]))
            return false;
    }
    return options.path || !options.export_path;
}

int main(int argc, char **argv) {
    if (!read_arguments(argc, argv)) {
        (void)fputs("Usage: map_viewer MAP [--level NAME] [--layer NAME] [--export OUT.png] [--area X,Y,W,H] "
                    "[--background RRGGBB]\n",
                    stderr);
        return 2;
    }
    char folder[4096];
    neo_game_desc desc = {.title = "Map viewer",
                          .asset_root = options.path ? getcwd(folder, sizeof folder) : NULL,
                          .pixel_art = true,
                          .clear_color = options.background.a > 0 ? options.background : neo_color_from_hex(0x20233d)};
    if (options.export_path)
        return export_area(desc) ? 0 : 1;
    desc.width = 1280;
    desc.height = 720;
    desc.on_load = load;
    desc.on_update = steer;
    desc.on_draw = draw_outlines;
    desc.on_draw_ui = draw_help;
    return neo_game_run(&desc);
}
