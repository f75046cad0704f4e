/* Public LDtk projects and Aseprite files in $NEO_TEST_CONTENT, against their editors' own exports. Each row of its
 * MANIFEST.tsv names a kind, a file, an answer, and how the two correspond. Skipped without that folder. */
#include "support.h"

#include <jansson.h>
#include <neo/data.h>

typedef struct row {
    const char *file, *answer, *correspondence;
} row;

static char *read_text(const char *name) {
    char path[4096];
    size_t size;
    (void)snprintf(path, sizeof path, "%s/%s", getenv("NEO_TEST_CONTENT"), name);
    unsigned char *bytes = read_file(path, &size);
    char *text = calloc(size + 1, 1);
    memcpy(text, bytes, size);
    free(bytes);
    return text;
}

/* Cuts off and returns the text before a separator. */
static char *cut(char **text, const char *separators) {
    char *start = *text;
    *text += strcspn(start, separators);
    if (**text)
        *(*text)++ = '\0';
    return start;
}

static int cut_number(char **text, const char *separators) { return (int)strtol(cut(text, separators), NULL, 10); }

/* Returns what follows a key, such as "level=", in a row's correspondence. It lasts until the next call. */
static const char *value_of(const row *each, const char *key) {
    static char value[256];
    const char *at = strstr(each->correspondence, key);
    assert_non_null(at);
    (void)snprintf(value, sizeof value, "%.*s", (int)strcspn(at + strlen(key), ";"), at + strlen(key));
    return value;
}

static void start(int width, int height) {
    start_game(
        (neo_game_desc){.width = width, .height = height, .pixel_art = true, .asset_root = getenv("NEO_TEST_CONTENT")});
}

static void check_rows(const char *kind, int least, void (*check)(const row *each)) {
    if (!getenv("NEO_TEST_CONTENT"))
        skip();
    char *manifest = read_text("MANIFEST.tsv");
    int count = 0;
    for (char *rest = manifest; *rest;) {
        char *line = cut(&rest, "\n");
        if (strcmp(cut(&line, "\t"), kind) != 0)
            continue;
        row each = {.file = cut(&line, "\t")};
        each.answer = cut(&line, "\t");
        each.correspondence = cut(&line, "\t");
        start(64, 64);
        check(&each);
        count++;
    }
    free(manifest);
    print_message("%d rows of %s\n", count, kind);
    assert_true(count >= least);
}

static json_t *read_json(const char *name) {
    char *text = read_text(name);
    json_t *root = json_loads(text, 0, NULL);
    free(text);
    assert_non_null(root);
    return root;
}

static int number_in(const json_t *object, const char *key) {
    return (int)json_number_value(json_object_get(object, key));
}

/* ---- Aseprite ---- */

static void check_frame(const row *each, neo_sheet sheet, neo_rect source, neo_texture exported, neo_rect part) {
    assert_vec2(neo_rect_size(source), part.w, part.h);
    for (int y = 0; y < (int)part.h; y++) {
        for (int x = 0; x < (int)part.w; x++) {
            const neo_color ours = neo_texture_pixel(neo_sheet_texture(sheet), (int)source.x + x, (int)source.y + y);
            const neo_color theirs = neo_texture_pixel(exported, (int)part.x + x, (int)part.y + y);
            if (!neo_color_equals(ours, theirs) && ours.a + theirs.a > 0)
                fail_msg("%s at %d, %d is %d %d %d %d, not %d %d %d %d", each->answer, x, y, ours.r, ours.g, ours.b,
                         ours.a, theirs.r, theirs.g, theirs.b, theirs.a);
        }
    }
}

static void check_exported_frame(const row *each) {
    const neo_texture exported = neo_texture_load(each->answer);
    const neo_vec2 size = neo_texture_size(exported);
    const neo_sheet sheet = neo_sheet_load(each->file);
    check_frame(each, sheet, neo_sheet_frame(sheet, (int)strtol(value_of(each, "frame="), NULL, 10)).source, exported,
                neo_rect_make(0, 0, size.x, size.y));
}

static void check_exported_sheet(const row *each) {
    const neo_sheet own = neo_sheet_load(each->file);
    const neo_sheet exported = neo_sheet_load(strchr(each->answer, ';') + 1);
    assert_true(neo_sheet_frame_count(own) > 0);
    assert_int_equal(neo_sheet_frame_count(own), neo_sheet_frame_count(exported));
    for (int i = 0; i < neo_sheet_frame_count(own); i++) {
        const neo_frame trimmed = neo_sheet_frame(exported, i);
        const neo_rect whole = neo_sheet_frame(own, i).source;
        assert_vec2(neo_rect_size(whole), trimmed.trim.w, trimmed.trim.h);
        check_frame(
            each, own,
            neo_rect_make(whole.x + trimmed.trim.x, whole.y + trimmed.trim.y, trimmed.source.w, trimmed.source.h),
            neo_sheet_texture(exported), trimmed.source);
        assert_near(neo_sheet_frame(own, i).duration, neo_sheet_frame(exported, i).duration);
    }
    assert_int_equal(neo_sheet_tag_count(own), neo_sheet_tag_count(exported));
    for (int i = 0; i < neo_sheet_tag_count(own); i++) {
        const neo_sheet_tag *ours = neo_sheet_tag_at(own, i);
        const neo_sheet_tag *theirs = neo_sheet_tag_at(exported, i);
        assert_string_equal(ours->name, theirs->name);
        assert_true(ours->from == theirs->from && ours->to == theirs->to && ours->direction == theirs->direction &&
                    ours->passes == theirs->passes);
    }
}

static void every_frame_is_aseprites_own(void **state) { check_rows("aseprite", 96, check_exported_frame); }
static void a_file_equals_its_exported_sheet(void **state) { check_rows("aseprite-sheet", 1, check_exported_sheet); }

/* ---- LDtk ---- */

static neo_map load_level(const row *each, const char *level) {
    const neo_map map = neo_map_load_level(each->file, level);
    if (neo_map_is_null(map))
        fail_msg("%s", neo_error_message());
    return map;
}

static int count_entities(neo_map map, const neo_map_layer *layer, const char *name) {
    int count = 0;
    for (int i = 0; i < neo_map_describe(map)->object_count; i++)
        count += neo_map_object_at(map, i)->layer == layer && (!name || !strcmp(neo_map_object_at(map, i)->name, name));
    return count;
}

/* A line has the world, level, width, height, layer, type, visibility, tiles, values and entities. */
static void check_layer_counts(const row *each, char *line) {
    char level[256];
    const char *world_name = cut(&line, "\t");
    (void)snprintf(level, sizeof level, "%s/%s", strcmp(world_name, "-") ? world_name : "", cut(&line, "\t"));
    const neo_map map = load_level(each, level);
    const int width = cut_number(&line, "\t");
    const int height = cut_number(&line, "\t");
    assert_rect(neo_map_describe(map)->bounds, 0, 0, width, height);
    const neo_map_layer *layer = neo_map_find_layer(map, cut(&line, "\t"));
    assert_non_null(layer);
    const bool has_values = strcmp(cut(&line, "\t"), "IntGrid") == 0;
    assert_int_equal(layer->visible, cut_number(&line, "\t"));
    int tiles = 0;
    int values = 0;
    for (int i = 0; layer->kind == NEO_MAP_LAYER_TILES && i < layer->size.column * layer->size.row; i++) {
        tiles += neo_map_tiles_at(map, layer->name, i % layer->size.column, i / layer->size.column, NULL, 0);
        values += has_values && neo_map_value(map, layer->name, i % layer->size.column, i / layer->size.column) != 0;
    }
    if (tiles != cut_number(&line, "\t") || values != cut_number(&line, "\t"))
        fail_msg("%s, %s, %s has %d tiles and %d values", each->file, level, layer->name, tiles, values);
    int entities = 0;
    while (*line && *line != '-') {
        const char *name = cut(&line, "=");
        const int count = cut_number(&line, ";");
        assert_int_equal(count_entities(map, layer, name), count);
        entities += count;
    }
    assert_int_equal(count_entities(map, layer, NULL), entities);
}

static void check_counts(const row *each) {
    char *table = read_text(each->answer);
    char *rest = table;
    for (cut(&rest, "\n"); *rest;)
        check_layer_counts(each, cut(&rest, "\n"));
    free(table);
    const neo_map first = load_level(each, NULL);
    assert_int_equal(neo_map_level_count(first), strtol(value_of(each, "; "), NULL, 10));
    for (int i = 0; i < neo_map_level_count(first); i++)
        assert_true(neo_map_build(load_level(each, neo_map_level_at(first, i)->name), world, NULL));
    tick(1);
}

static void check_values(const row *each) {
    const neo_map map = load_level(each, value_of(each, "level="));
    const neo_map_layer *layer = neo_map_find_layer(map, value_of(each, "layer="));
    char *table = read_text(each->answer);
    char *rest = table;
    for (int i = 0; i < layer->size.column * layer->size.row; i++) {
        assert_true(*rest);
        assert_int_equal(neo_map_value(map, layer->name, i % layer->size.column, i / layer->size.column),
                         cut_number(&rest, ","));
    }
    assert_int_equal(rest[strspn(rest, "\r\n")], '\0');
    free(table);
}

static void check_entities(const row *each) {
    const neo_map map = load_level(each, value_of(each, "level="));
    json_t *level = read_json(each->answer);
    const char *name;
    json_t *list;
    int count = 0;
    assert_rect(neo_map_describe(map)->bounds, 0, 0, number_in(level, "width"), number_in(level, "height"));
    json_object_foreach (json_object_get(level, "entities"), name, list) {
        for (size_t i = 0; i < json_array_size(list); i++, count++) {
            const json_t *theirs = json_array_get(list, i);
            const neo_map_object *ours = neo_map_find_entity(map, json_string_value(json_object_get(theirs, "iid")));
            assert_non_null(ours);
            assert_string_equal(ours->name, name);
            assert_vec2(ours->size, number_in(theirs, "width"), number_in(theirs, "height"));
            assert_near(ours->center.x + (ours->pivot.x - 0.5f) * ours->size.x, number_in(theirs, "x"));
            assert_near(ours->center.y + (ours->pivot.y - 0.5f) * ours->size.y, number_in(theirs, "y"));
        }
    }
    assert_int_equal(neo_map_describe(map)->object_count, count);
    json_decref(level);
}

/* Both pictures go over one colour. An export has no background image. */
static void check_picture(const row *each) {
    const neo_vec2 size = neo_texture_size(neo_texture_load(each->answer));
    start((int)size.x, (int)size.y);
    const neo_map map = load_level(each, value_of(each, "level="));
    const char *layer = strstr(each->correspondence, "layer=") ? value_of(each, "layer=") : NULL;
    const neo_color back =
        strstr(each->correspondence, "level-colour") ? neo_map_describe(map)->background : neo_rgb(255, 0, 255);
    assert_true(neo_map_build(map, world, &(neo_map_build_desc){.no_parallax = true}));
    NEO_EACH (object, world, .type = NEO_TYPE(neo_sprite))
        neo_object_set_visible(object, false);
    NEO_EACH (object, world, .type = NEO_TYPE(neo_tilemap))
        if (layer)
            neo_object_set_visible(object, strcmp(neo_object_name(object), layer) == 0);
    neo_window_set_clear_color(back);
    capture();
    const neo_texture exported = neo_texture_load(each->answer);
    for (int i = 0; i < picture.width * picture.height; i++) {
        const neo_color theirs = neo_texture_pixel(exported, i % picture.width, i / picture.width);
        const neo_color over = neo_color_lerp(back, neo_rgb(theirs.r, theirs.g, theirs.b), (float)theirs.a / 255);
        if (!colors_match(picture.pixels[i], over))
            fail_msg("%s differs at %d, %d", each->answer, i % picture.width, i / picture.width);
    }
}

static void every_layer_has_what_its_file_has(void **state) { check_rows("ldtk-counts", 21, check_counts); }
static void values_are_ldtks_own(void **state) { check_rows("ldtk-intgrid", 5, check_values); }
static void entities_are_ldtks_own(void **state) { check_rows("ldtk-entities", 4, check_entities); }
static void layers_look_as_ldtk_exports_them(void **state) { check_rows("ldtk-layer-png", 18, check_picture); }
static void levels_look_as_ldtk_exports_them(void **state) { check_rows("ldtk-level-png", 5, check_picture); }

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(every_frame_is_aseprites_own),
        GAME_TEST(a_file_equals_its_exported_sheet),
        GAME_TEST(every_layer_has_what_its_file_has),
        GAME_TEST(values_are_ldtks_own),
        GAME_TEST(entities_are_ldtks_own),
        PIXEL_TEST(layers_look_as_ldtk_exports_them),
        PIXEL_TEST(levels_look_as_ldtk_exports_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
