/* Seeded scenes that cover what the library draws, against their reference pictures. Their art is made here. */
#include "compare.h"

enum { WIDTH = 320, HEIGHT = 180, CELL = 16, CELLS = 4 };

static neo_texture sheet;

/* Returns a texel of a sheet of four cells, each an F on a disc of its own colour. An F shows every flip and rotation,
 * and the disc's translucent rim shows the blending. */
static neo_color sheet_texel(int x, int y) {
    static const uint32_t colors[CELLS] = {0xe04848, 0x48b858, 0x4878e8, 0xe8b038};
    neo_color color = neo_color_from_hex(colors[x / CELL]);
    x %= CELL;
    bool is_stem = x >= 5 && x < 7 && y >= 3 && y < 13;
    bool is_arm = x >= 5 && ((y >= 3 && y < 5 && x < 12) || (y >= 7 && y < 9 && x < 10));
    int distance = (2 * x - 15) * (2 * x - 15) + (2 * y - 15) * (2 * y - 15);
    color.a = distance < 190 ? 255 : distance < 256 ? 128 : 0;
    return is_stem || is_arm ? NEO_WHITE : color;
}

static void open_scene(neo_game_desc desc) {
    desc.width = WIDTH;
    desc.height = HEIGHT;
    desc.seed = 1;
    desc.pixel_art = true;
    desc.clear_color = neo_color_from_hex(0x283048);
    start_game(desc);
    neo_color texels[CELL * CELLS * CELL];
    for (int i = 0; i < COUNT_OF(texels); i++)
        texels[i] = sheet_texel(i % (CELLS * CELL), i / (CELLS * CELL));
    sheet = neo_texture_create(CELLS * CELL, CELL, texels);
}

static neo_rect cell(int number) { return neo_rect_make((float)(number % CELLS * CELL), 0, CELL, CELL); }

static neo_sprite *add_sprite(int number, int x, int y, float scale) {
    neo_sprite *sprite = neo_sprite_add(spawn("sprite", (float)x, (float)y), sheet);
    sprite->source = cell(number);
    sprite->base.transform->scale = neo_v2(scale, scale);
    return sprite;
}

static void add_block(neo_rect rect, neo_color color) {
    neo_sprite *block = neo_sprite_add(spawn("block", rect.x, rect.y), neo_texture_white());
    block->anchor = neo_v2(0, 0);
    block->size = neo_rect_size(rect);
    block->color = color;
    block->depth = 10;
}

/* Adds rows of sprites: cells, flips and depths; tints and fades; rotations; scales and anchors. Returns the first. */
static neo_sprite *add_sprite_rows(void) {
    neo_sprite *first = add_sprite(0, 16, 16, 1);
    for (int i = 1; i < CELLS; i++)
        add_sprite(i, 16 + 20 * i, 16, 1);
    for (int i = 0; i < 4; i++) {
        neo_sprite *flipped = add_sprite(1, 110 + 20 * i, 16, 1);
        flipped->flip_x = i & 1;
        flipped->flip_y = i & 2;
        add_sprite(i, 210 + 9 * i, 16, 1)->depth = (float)i;
        add_sprite(i, 270 + 9 * i, 16, 1);
    }
    const neo_color tints[] = {NEO_RED, NEO_GREEN, NEO_BLUE, NEO_YELLOW};
    for (int i = 0; i < 8; i++) {
        add_sprite(3, 22 + 39 * i, 48, 2)->color = i < 4 ? tints[i] : neo_color_fade(NEO_WHITE, (float)(8 - i) / 5);
        add_sprite(i, 22 + 39 * i, 88, 2)->base.transform->rotation = i < 4 ? (float)i * NEO_PI / 2 : (float)i * 0.7f;
    }
    const neo_vec2 scales[] = {{0.5f, 0.5f}, {1.5f, 1.5f}, {3, 3}, {3, 1}, {-2, 3}};
    for (int i = 0; i < COUNT_OF(scales); i++)
        add_sprite(i, 16 + 50 * i, 144, 1)->base.transform->scale = scales[i];
    neo_sprite *hinged = add_sprite(2, 280, 120, 2);
    hinged->anchor = neo_v2(0, 0);
    hinged->base.transform->rotation = 0.5f;
    return first;
}

static void sprites(void **state) {
    open_scene((neo_game_desc){0});
    add_sprite_rows();
    assert_picture("sprites");
}

static void a_sprite_that_is_one_pixel_off_is_caught(void **state) {
    open_scene((neo_game_desc){0});
    neo_transform *moved = add_sprite_rows()->base.transform;
    assert_true(matches_picture("sprites"));
    moved->position.x += 1;
    assert_false(matches_picture("sprites"));
    moved->position = neo_vec2_add(moved->position, neo_v2(-1, 1));
    assert_false(matches_picture("sprites"));
    assert_true(neo_rect_contains(neo_rect_make(7, 7, 19, 19), neo_rect_center(extent_of(NEO_MAGENTA))));
    assert_true(count_pixels(NEO_MAGENTA) > 4 * MISMATCHES_ALLOWED);
}

/* A column for each filter: magnified, at a fractional scale and position, rotated, and minified. */
static void filters(void **state) {
    open_scene((neo_game_desc){0});
    const neo_filter each[] = {NEO_FILTER_NEAREST, NEO_FILTER_LINEAR, NEO_FILTER_EXACT};
    for (int i = 0; i < COUNT_OF(each); i++) {
        int x = 54 + 106 * i;
        neo_sprite *column[] = {add_sprite(1, x, 44, 5), add_sprite(2, x - 24, 112, 2.3f),
                                add_sprite(0, x + 22, 140, 3), add_sprite(3, x - 24, 160, 0.7f)};
        column[1]->base.transform->position.x += 0.3f;
        column[2]->base.transform->rotation = 0.4f;
        for (int row = 0; row < COUNT_OF(column); row++)
            column[row]->filter = each[i];
    }
    assert_picture("filters");
}

/* A row for each blend mode over grey bars: plain, tinted, faded, rotated, and two that overlap. */
static void blend_modes(void **state) {
    open_scene((neo_game_desc){0});
    for (int i = 0; i < WIDTH / 16; i++) {
        uint8_t grey = (uint8_t)(i % 4 * 85);
        add_block(neo_rect_make((float)(16 * i), 0, 16, HEIGHT), neo_rgb(grey, grey, grey));
    }
    const neo_blend each[] = {NEO_BLEND_ALPHA, NEO_BLEND_ADD, NEO_BLEND_MULTIPLY};
    for (int i = 0; i < 6 * COUNT_OF(each); i++) {
        int column = i % 6;
        neo_sprite *sprite = add_sprite(column, column < 5 ? 32 + 58 * column : 288, 30 + 60 * (i / 6), 3);
        sprite->blend = each[i / 6];
        sprite->color = column == 1 ? NEO_YELLOW : neo_color_fade(NEO_WHITE, column == 2 ? 0.5f : 1);
        sprite->base.transform->rotation = column == 3 ? 0.6f : 0;
    }
    assert_picture("blend_modes");
}

static void draw_shapes(void *user) {
    neo_draw_rect(neo_rect_make(8, 8, 50, 36), NEO_RED);
    neo_draw_rect(neo_rect_make(30.5f, 20.25f, 50, 36), neo_color_fade(NEO_CYAN, 0.5f));
    neo_draw_rect_outline(neo_rect_make(90, 8, 50, 48), 1, NEO_WHITE);
    neo_draw_rect_outline(neo_rect_make(98, 16, 34, 32), 6, neo_color_fade(NEO_YELLOW, 0.5f));
    neo_draw_circle(neo_v2(180, 32), 25, NEO_GREEN);
    neo_draw_circle(neo_v2(204, 40), 16, neo_color_fade(NEO_RED, 0.5f));
    neo_draw_circle_outline(neo_v2(270, 32), 26, 1, NEO_WHITE);
    neo_draw_circle_outline(neo_v2(270, 32), 18, 6, NEO_YELLOW);
    neo_draw_circle(neo_v2(270, 32), 2, NEO_WHITE);
    for (int i = 0; i < 7; i++) {
        neo_vec2 way = neo_vec2_rotate(neo_v2(1, 0), (float)i * NEO_PI / 12);
        neo_draw_line(neo_vec2_add(neo_v2(12, 74), neo_vec2_scale(way, 24)),
                      neo_vec2_add(neo_v2(12, 74), neo_vec2_scale(way, 96)), 0.5f + (float)i, NEO_WHITE);
    }
    const neo_vec2 filled[] = {{160, 76}, {200, 104}, {186, 166}, {134, 160}, {122, 108}};
    const neo_vec2 outlined[] = {{218, 164}, {306, 150}, {252, 80}};
    neo_draw_polygon(filled, COUNT_OF(filled), NEO_BLUE);
    neo_draw_polygon_outline(filled, COUNT_OF(filled), 1, NEO_WHITE);
    neo_draw_polygon_outline(outlined, COUNT_OF(outlined), 5, NEO_CYAN);
    neo_draw_texture(sheet, neo_v2(258, 132), NEO_WHITE,
                     &(neo_draw_texture_desc){.source = cell(3), .anchor = {0.5f, 0.5f}, .flip_x = true});
}

static void shapes(void **state) {
    open_scene((neo_game_desc){.on_draw = draw_shapes});
    assert_picture("shapes");
}

static neo_text *add_text(const char *string, float x, float y) {
    neo_text *added = neo_text_add(spawn("text", x, y), neo_font_default(), string);
    added->anchor = neo_v2(0, 0);
    return added;
}

static void draw_caption(void *user) {
    neo_draw_textf(neo_v2(WIDTH - 4, HEIGHT - 4), NEO_CYAN, &(neo_draw_text_desc){.anchor = {1, 1}}, "Score %d", 120);
}

static void text(void **state) {
    open_scene((neo_game_desc){.on_draw_ui = draw_caption});
    char ascii['~' - ' ' + 1] = {0};
    for (int i = 0; i < '~' - ' '; i++)
        ascii[i] = (char)('!' + i);
    add_text(ascii, 4, 2)->wrap_width = WIDTH - 8;
    for (int i = 0; i < 3; i++) {
        add_block(neo_rect_make((float)(4 + 106 * i), 44, 100, 40), NEO_BLACK);
        neo_text *wrapped = add_text("Words that wrap at the edge of a box.", (float)(4 + 106 * i), 46);
        wrapped->wrap_width = 100;
        wrapped->align = (neo_align)i;
    }
    neo_text *outlined = add_text("Outline", 6, 92);
    outlined->base.transform->scale = neo_v2(2, 2);
    outlined->color = NEO_YELLOW;
    outlined->outline_color = NEO_RED;
    add_text("Faded", 120, 98)->color = neo_color_fade(NEO_WHITE, 0.4f);
    add_text("Half shown, half hidden", 170, 98)->revealed = 10;
    add_text("Scale 1.5", 6, 134)->base.transform->scale = neo_v2(1.5f, 1.5f);
    neo_transform *rotated = add_text("Rotated", 130, 150)->base.transform;
    rotated->scale = neo_v2(2, 2);
    rotated->rotation = -0.35f;
    assert_picture("text");
}

/* Adds a chequered floor about the origin, seeded sprites and a label, for cameras to look at. */
static void add_field(void) {
    neo_random random = neo_random_from_seed(2);
    for (int i = 0; i < 15 * 15; i += 2) {
        int row = i / 15;
        add_block(neo_rect_make((float)(i % 15 * 32 - 240), (float)(row * 32 - 240), 32, 32), neo_rgb(64, 76, 108));
    }
    for (int i = 0; i < 40; i++) {
        int x = neo_random_int(&random, -160, 160);
        add_sprite(i, x, neo_random_int(&random, -100, 100), 1);
    }
    add_text("Origin", -16, -6);
}

static neo_camera *add_camera(neo_vec2 position, float zoom, float rotation, neo_rect viewport) {
    neo_camera *camera = neo_camera_add(spawn("camera", position.x, position.y));
    neo_camera_set_zoom(camera, zoom);
    camera->base.transform->rotation = rotation;
    camera->viewport = viewport;
    return camera;
}

static void a_zoomed_and_rotated_camera(void **state) {
    open_scene((neo_game_desc){0});
    add_field();
    add_camera(neo_v2(10, 5), 1.75f, 0.3f, (neo_rect){0});
    assert_picture("camera");
}

static void a_split_screen_with_a_minimap(void **state) {
    open_scene((neo_game_desc){0});
    add_field();
    add_camera(neo_v2(0.4f, 0.3f), 1, 0, neo_rect_make(0, 0, 0.5f, 1))->pixel_snap = true;
    add_camera(neo_v2(0, 0), 3, 0, neo_rect_make(0.5f, 0, 0.5f, 1))->background = neo_rgb(72, 32, 48);
    add_camera(neo_v2(0, 0), 0.25f, 0, neo_rect_make(0.375f, 0.7f, 0.25f, 0.3f))->background = NEO_BLACK;
    assert_picture("split_screen");
}

static void a_letterbox(void **state) {
    open_scene((neo_game_desc){.scale_mode = NEO_SCALE_FIT,
                               .window_width = 400,
                               .window_height = 300,
                               .letterbox_color = neo_rgb(40, 8, 8),
                               .on_draw_ui = draw_caption});
    add_field();
    add_camera(neo_v2(0, 0), 1, 0, (neo_rect){0});
    assert_picture("letterbox");
}

/* Adds a map with a row for each cell, a column for each combination of flips, and one hole. */
static neo_tilemap *add_map(float x, float y) {
    neo_tilemap_desc desc = {.columns = 8, .rows = CELLS, .tile_width = CELL, .tile_height = CELL, .texture = sheet};
    neo_tilemap *map = neo_tilemap_add(spawn("map", x, y), &desc);
    for (int i = 0; i < 8 * CELLS; i++) {
        neo_tile flips =
            (i & 1 ? NEO_TILE_FLIP_X : 0) | (i & 2 ? NEO_TILE_FLIP_Y : 0) | (i & 4 ? NEO_TILE_FLIP_DIAGONAL : 0);
        neo_tilemap_set(map, i % 8, i / 8, i == 10 ? NEO_NO_TILE : i / 8 | flips);
    }
    return map;
}

/* The last map is of solid tiles at a fractional scale, where a seam would show. */
static void tilemaps(void **state) {
    open_scene((neo_game_desc){0});
    add_map(4, 4);
    neo_tilemap *scaled = add_map(150.5f, 4);
    scaled->base.transform->scale = neo_v2(1.5f, 1.25f);
    scaled->color = neo_rgba(255, 255, 128, 160);
    add_map(20, 80)->base.transform->rotation = 0.25f;
    neo_tile solid[6 * 4];
    for (int i = 0; i < COUNT_OF(solid); i++)
        solid[i] = (i + i / 6) % 4;
    neo_tilemap_desc desc = {.columns = 6, .rows = 4, .tile_width = 8, .tile_height = 8, .tiles = solid};
    desc.texture = quartered_texture(16);
    neo_tilemap_add(spawn("map", 180.3f, 96.6f), &desc)->base.transform->scale = neo_v2(2.37f, 2.37f);
    assert_picture("tilemaps");
}

static neo_emitter *add_emitter(float x, float y, neo_color from, neo_color to) {
    neo_emitter *emitter = neo_emitter_add(spawn("emitter", x, y));
    emitter->auto_emit = true;
    emitter->rate = 20;
    emitter->burst_count = 3;
    emitter->lifetime = 1;
    emitter->start_color = from;
    emitter->end_color = to;
    return emitter;
}

/* A fountain of plain squares, an additive flame, and a ring of growing sprites. */
static void particles(void **state) {
    open_scene((neo_game_desc){0});
    neo_emitter *fountain = add_emitter(56, 150, NEO_CYAN, NEO_BLUE);
    fountain->spread = 0.5f;
    fountain->speed = 240;
    fountain->gravity = neo_v2(0, 320);
    neo_emitter *flame = add_emitter(150, 150, NEO_YELLOW, neo_color_fade(NEO_RED, 0));
    flame->spread = 0.6f;
    flame->size = neo_v2(12, 12);
    flame->blend = NEO_BLEND_ADD;
    neo_emitter *ring = add_emitter(250, 90, NEO_WHITE, neo_color_fade(NEO_WHITE, 0.3f));
    ring->burst_count = 1;
    ring->spread = 2 * NEO_PI;
    ring->speed = 55;
    ring->texture = sheet;
    ring->source = cell(1);
    ring->start_scale = 0.4f;
    ring->end_scale = 1.5f;
    tick(70);
    assert_picture("particles");
}

/* A row of outlines, and under it a row of flashes at different stages. The last of each is rotated and flipped. */
static void outlines_and_flashes(void **state) {
    open_scene((neo_game_desc){0});
    const neo_color colors[] = {NEO_WHITE, NEO_YELLOW, NEO_RED, NEO_CYAN};
    for (int i = 0; i < 8; i++) {
        neo_sprite *sprite = add_sprite(i, 44 + 77 * (i % 4), i < 4 ? 48 : 132, 3);
        sprite->flip_x = i % 4 == 3;
        sprite->base.transform->rotation = i % 4 == 3 ? 0.5f : 0;
        if (i < 4) {
            neo_outline *outline = neo_outline_add(sprite->base.object);
            outline->color = colors[i];
            outline->thickness = (float)(1 + i);
        } else {
            neo_object_flash(sprite->base.object, colors[i % 4], i == 4 ? 10 : 2.0f / (float)i);
        }
    }
    tick(10);
    assert_picture("outline_flash");
}

static neo_ui add_menu(neo_ui canvas, float x) {
    neo_ui menu = neo_ui_menu_add(canvas);
    neo_ui_place(menu, neo_v2(0, 0), neo_v2(x, 4));
    return menu;
}

static void draw_dot(neo_ui element, neo_rect bounds, void *user) {
    neo_draw_circle(neo_rect_center(bounds), bounds.h / 2, NEO_GREEN);
}

/* Every widget, with one hovered, one focused and one disabled; a scrolled list; a nine-slice; a rotated button. */
static void ui(void **state) {
    open_scene((neo_game_desc){0});
    neo_ui canvas = neo_ui_canvas_create(NULL);
    neo_ui menu = add_menu(canvas, 4);
    neo_ui_style_of(neo_ui_label_add(menu, "Options"))->text_align = NEO_ALIGN_CENTER;
    neo_ui hovered = neo_ui_button_add(menu, "Hovered", NULL, NULL);
    neo_ui_style_of(neo_ui_button_add(menu, "Disabled", NULL, NULL))->enabled = false;
    neo_ui_checkbox_add(menu, "Checked", true, NULL, NULL);
    neo_ui_slider_add(menu, &(neo_ui_slider_desc){.value = 0.3f});
    neo_ui_progress_add(menu, 0.7f);
    neo_ui_field_add(menu, &(neo_ui_field_desc){.placeholder = "Name"});
    neo_ui field = neo_ui_field_add(menu, &(neo_ui_field_desc){.text = "Focused"});
    neo_ui list = neo_ui_scroll_add(add_menu(canvas, 116), 100);
    for (int i = 0; i < 12; i++)
        neo_ui_set_textf(neo_ui_button_add(list, NULL, NULL, NULL), "Row %d", i);
    neo_ui_set_value(list, 44);
    neo_ui image = neo_ui_image_add(canvas, sheet);
    neo_ui_place(image, neo_v2(1, 0), neo_v2(-8, 8));
    neo_ui_style *style = neo_ui_style_of(image);
    style->source = cell(2);
    style->slices = neo_insets_make(7, 7);
    style->size = neo_v2(100, 50);
    neo_ui rotated = neo_ui_button_add(canvas, "Rotated", NULL, NULL);
    neo_ui_place(rotated, neo_v2(0.8f, 0.6f), neo_v2(0, 0));
    neo_ui_style_of(rotated)->rotation = -0.3f;
    neo_ui_style_of(rotated)->scale = 1.5f;
    neo_ui dot = neo_ui_custom_add(canvas, &(neo_ui_custom_desc){.on_draw = draw_dot});
    neo_ui_place(dot, neo_v2(0.5f, 1), neo_v2(0, -12));
    neo_ui_style_of(dot)->content_size = neo_v2(30, 30);
    assert_true(neo_ui_set_focus(field));
    neo_input_send_mouse(neo_rect_center(neo_ui_screen_bounds(hovered)));
    tick(1);
    assert_picture("ui");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(sprites),
        PIXEL_TEST(a_sprite_that_is_one_pixel_off_is_caught),
        PIXEL_TEST(filters),
        PIXEL_TEST(blend_modes),
        PIXEL_TEST(shapes),
        PIXEL_TEST(text),
        PIXEL_TEST(a_zoomed_and_rotated_camera),
        PIXEL_TEST(a_split_screen_with_a_minimap),
        PIXEL_TEST(a_letterbox),
        PIXEL_TEST(tilemaps),
        PIXEL_TEST(particles),
        PIXEL_TEST(outlines_and_flashes),
        PIXEL_TEST(ui),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
