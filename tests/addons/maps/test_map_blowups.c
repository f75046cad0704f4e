/* Small maps that would cost far more than their size, if nothing stopped them. */
#include "support.h"

#include "render/render_bus.h"

#include <neo/data.h>

#define MAP "<map width='1' height='1' tilewidth='1' tileheight='1'>"

/* Writes a file whose middle is repeated. The middle is a printf format, which is given the repeat's index. */
static void write_repeated(const char *path, const char *start, const char *middle, int count, const char *end) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(start, file);
    for (int i = 0; i < count; i++)
        fprintf(file, middle, i);
    fputs(end, file);
    assert_int_equal(fclose(file), 0);
}

static void assert_refused(neo_error code, const char *fragment) {
    assert_true(neo_map_is_null(neo_map_load("map.tmx")));
    assert_complaint(code, fragment);
}

/* Writes a map with a zstd bomb: a header, and then 3 blocks for each repeat, each of 128 KB of the byte 1. */
static void write_bomb(int side, int repeats) {
    char start[256];
    snprintf(start, sizeof start,
             MAP "<layer width='%d' height='%d'><data encoding='base64' compression='zstd'>KLUv/QBY", side, side);
    write_repeated("map.tmx", start, "AgAQAQIAEAECABAB", repeats, "AQAA</data></layer></map>");
}

static void a_large_bomb_stores_no_cells(void **state) {
    long requests = memory.requests;
    write_bomb(8192, 1000);
    assert_refused(NEO_ERROR_FORMAT, "more than the 67108864 cells");
    write_bomb(8192, 600);
    assert_refused(NEO_ERROR_FORMAT, "but its size gives 67108864");
    assert_in_range(memory.requests - requests, 0, 100);
    write_bomb(8193, 1000);
    assert_refused(NEO_ERROR_LIMIT, "a layer or a chunk has more than");
}

static void a_layer_that_was_measured_is_then_stored(void **state) {
    write_bomb(1536, 24);
    neo_map map = neo_map_load("map.tmx");
    assert_complaint(NEO_ERROR_FORMAT, "no tileset has the tile 16843009");
    assert_int_equal(neo_map_describe(map)->size.row, 1536);
}

static void too_many_xml_names_are_refused(void **state) {
    write_repeated("map.tmx", "<map ", "a%d='' ", 30000, "/>");
    assert_refused(NEO_ERROR_LIMIT, "different names");
    write_repeated("map.tmx", MAP, "<a%d/>", 30000, "</map>");
    assert_refused(NEO_ERROR_LIMIT, "different names");
}

static void elements_that_are_left_out_count_as_values(void **state) {
    write_repeated("map.tmx", MAP, "<grid/>", 2100000, "</map>");
    assert_refused(NEO_ERROR_LIMIT, "values");
}

static void a_template_is_read_once_however_it_is_spelled(void **state) {
    write_repeated("t.tx", "<template><object name='", "x", 3, "'/></template>");
    write_repeated("map.tmx", MAP "<objectgroup>", "<object template='%d/../t.tx'/>", 2, "</objectgroup></map>");
    neo_map map = neo_map_load("map.tmx");
    assert_ptr_equal(neo_map_object_at(map, 0)->name, neo_map_object_at(map, 1)->name);
}

static void a_templates_text_counts_for_each_instance(void **state) {
    write_repeated("t.tx", "<template><object><text>", "0123456789", 100000, "</text></object></template>");
    write_repeated("map.tmx", MAP "<objectgroup>", "<object template='t.tx'/>", 200, "</objectgroup></map>");
    assert_refused(NEO_ERROR_LIMIT, "128 MB");
}

/* The tile's size puts a billion cells in view, too many to look at one by one. */
static void empty_cells_in_view_cost_little(void **state) {
    enum { LAYERS = 2 };
    static const char *const orientations[] = {"orthogonal", "isometric", "staggered"};
    for (int i = 0; i < COUNT_OF(orientations); i++) {
        char start[256];
        snprintf(start, sizeof start,
                 "<map orientation='%s' width='30000' height='30000' tilewidth='1' tileheight='1'>"
                 "<tileset firstgid='1' tilewidth='16384' tileheight='16384'/>",
                 orientations[i]);
        write_repeated("map.tmx", start, "<layer/>", LAYERS, "</map>");
        start_game((neo_game_desc){0});
        assert_true(neo_map_build(neo_map_load("map.tmx"), world, NULL));
        uint64_t before = neo__render.tile_visits;
        neo_game_draw();
        /* A line of cells meets a chunk every 64 cells, or every 32 if it is a diagonal. */
        uint64_t cells = i == 0 ? UINT64_C(16450) * 16450 : UINT64_C(30000) * 30000;
        assert_in_range(neo__render.tile_visits - before, 1, LAYERS * cells / 30);
    }
}

static void tiles_beside_empty_chunks_are_drawn(void **state) {
    static const char *const forms[] = {"renderorder='right-down'", "renderorder='left-up'", "orientation='isometric'",
                                        "orientation='staggered' staggeraxis='x'"};
    static const neo_cell cells[] = {{0, 0}, {128, 63}, {127, 127}, {64, 192}, {191, 192}, {0, 191}, {199, 64}};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        start_game((neo_game_desc){.width = 512, .height = 512});
        assert_true(neo_game_screenshot("tiles.png"));
        FILE *file = fopen("map.tmx", "wb");
        assert_non_null(file);
        fprintf(file,
                "<map %s infinite='1' width='200' height='200' tilewidth='2' tileheight='2'><tileset firstgid='1' "
                "tilewidth='2' tileheight='2'><image source='tiles.png'/></tileset><layer><data>",
                forms[i]);
        for (int j = 0; j < COUNT_OF(cells); j++)
            fprintf(file, "<chunk x='%d' y='%d' width='1' height='1'>1</chunk>", cells[j].column, cells[j].row);
        fputs("</data></layer></map>", file);
        assert_int_equal(fclose(file), 0);
        assert_true(neo_map_build(neo_map_load("map.tmx"), world, NULL));
        neo_game_draw();
        assert_int_equal(neo_game_stats().quads, COUNT_OF(cells));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_large_bomb_stores_no_cells),
        GAME_TEST(a_layer_that_was_measured_is_then_stored),
        GAME_TEST(too_many_xml_names_are_refused),
        GAME_TEST(elements_that_are_left_out_count_as_values),
        GAME_TEST(a_template_is_read_once_however_it_is_spelled),
        GAME_TEST(a_templates_text_counts_for_each_instance),
        GAME_TEST(empty_cells_in_view_cost_little),
        GAME_TEST(tiles_beside_empty_chunks_are_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
