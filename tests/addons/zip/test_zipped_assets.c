/* Textures, maps, sheets and music from mounts, and what the files in one may refer to. */
#include "zips.h"

#include "../aseprite/ase_files.h"
#include "../audio/listening.h"
#include "../maps/levels.h"

#include <neo/sheet.h>

#include <SDL.h>

#define MAP_WITH(source) \
    "<map " GRID(1, 1) "><tileset firstgid='1' source='" source "'/>" LAYER("ground", 1, 1, "1") "</map>"
#define SET_OF(image) "<tileset tilewidth='8' tileheight='8'><image source='" image "'/></tileset>"

/* A QOI image of 8 x 8 in one colour: a pixel, a run of 62, a run of 1, and the end. */
#define SQUARE(file, rgb) \
    { .name = (file), "qoif\0\0\0\10\0\0\0\10\3\0\xFE" rgb "\xFD\xC0\0\0\0\0\0\0\0\1", .size = 28 }
#define RED "\xFF\0\0"
#define BLUE "\0\0\xFF"

static void assert_map_shows(const char *path, neo_color color) {
    assert_true(neo_map_build(neo_map_load(path), world, NULL));
    tick(1);
    capture();
    assert_pixel(4, 4, color);
}

static void a_map_finds_its_files_in_whichever_mount_has_them(void **state) {
    WRITE_ZIP("base.zip", {.name = "maps/a.tmx", MAP_WITH("../sets/a.tsx")},
              {.name = "sets/a.tsx", SET_OF("a.qoi"), .method = 8}, SQUARE("sets/a.qoi", RED));
    WRITE_ZIP("mod.zip", SQUARE("sets/a.qoi", BLUE));
    assert_true(neo_asset_mount("base.zip"));
    assert_map_shows("maps/a.tmx", neo_rgb(255, 0, 0));
    start_game((neo_game_desc){0});
    assert_true(neo_asset_mount("base.zip") && neo_asset_mount("mod.zip"));
    assert_map_shows("maps/a.tmx", neo_rgb(0, 0, 255));
}

static void a_damaged_file_is_named_by_its_zip(void **state) {
    WRITE_ZIP("art.zip", {.name = "hero.png", "not a picture"});
    assert_true(neo_asset_mount("art.zip"));
    neo_texture_load("hero.png");
    assert_complaint(NEO_ERROR_FORMAT, "art.zip/hero.png\"");
}

static void a_mounted_map_cannot_name_a_file_outside_the_assets(void **state) {
    make_folder("root");
    make_folder("folder");
    write_text("outside.tsx", SET_OF("a.qoi"));
    write_text("folder/folder.tmx", MAP_WITH("../outside.tsx"));
    WRITE_ZIP("reach.zip", {.name = "up.tmx", MAP_WITH("../outside.tsx")},
              {.name = "absolute.tmx", MAP_WITH("/outside.tsx")},
              {.name = "property.tmx", "<map " GRID(1, 1) ">" PROPERTY("music", "file", "../outside.tsx") "</map>"});
    start_game((neo_game_desc){.asset_root = "root"});
    assert_true(neo_asset_mount("reach.zip") && neo_asset_mount("folder"));
    static const char *const maps[] = {"up.tmx", "absolute.tmx", "property.tmx", "folder.tmx"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        assert_true(neo_map_is_null(neo_map_load(maps[i])));
        assert_complaint(NEO_ERROR_FORMAT, "outside.tsx\" leads out of its mount");
    }
}

static void a_sheet_with_the_artists_own_path_finds_the_image_beside_it(void **state) {
    WRITE_ZIP("sheet.zip", SQUARE("hero.qoi", RED),
              {.name = "hero.json",
               "{\"frames\":[{\"frame\":{\"x\":0,\"y\":0,\"w\":8,\"h\":8},\"duration\":50}],"
               "\"meta\":{\"image\":\"/art/hero.qoi\"}}"});
    assert_true(neo_asset_mount("sheet.zip"));
    assert_true(neo_texture_equals(neo_sheet_texture(neo_sheet_load("hero.json")), neo_texture_load("hero.qoi")));
}

/* Returns how many frames at a level SDL's disk driver has written. */
/* The piece is longer than a stream's buffer, so a loop has to seek in the zip. */
static void music_streams_and_loops_from_a_zip(void **state) {
    enum { FRAMES = 10 * RATE };
    size_t size;
    write_wav("piece.wav", RATE, FRAMES, RATE / 2, 16384, 16384);
    unsigned char *piece = read_file("piece.wav", &size);
    WRITE_ZIP("music.zip", {.name = "theme.wav", piece, size, .method = 8});
    free(piece);
    assert_true(neo_asset_mount("music.zip"));
    size_t before = memory.bytes;
    assert_true(neo_music_play(neo_music_load("theme.wav"), &(neo_music_desc){.start = 9}));
    hear(2 * RATE);
    assert_true(memory.bytes - before < size / 2);
    assert_int_equal(frames_between(0.5, 0.5), RATE / 2);
    assert_near(neo_sound_duration(neo_sound_load("theme.wav")), 10);
}

static void levels_and_aseprite_files_load_from_a_zip(void **state) {
    size_t size;
    write_hero("loose.aseprite");
    write_text("loose.ldtk", "{" DEFS_WITH("../art/hero.aseprite") ",'levels':[" LEVEL_WITH(
                                 "A", 0, "'externalRelPath':'a/A.ldtkl'") "]}");
    write_text("loose.ldtkl", LEVEL("A", 0, TILES("t", TILE(0, 0, 0))));
    char *project = (char *)read_file("loose.ldtk", &size);
    const size_t project_size = size;
    char *level = (char *)read_file("loose.ldtkl", &size);
    WRITE_ZIP("game.zip", {.name = "art/hero.aseprite", (const char *)ase.bytes, .size = ase.size},
              {.name = "maps/a.ldtk", project, .size = project_size}, {.name = "maps/a/A.ldtkl", level, .size = size});
    free(project);
    free(level);
    assert_true(neo_asset_mount("game.zip"));
    assert_map_shows("maps/a.ldtk#A", NEO_RED);
    assert_int_equal(neo_sheet_frame_count(neo_sheet_load_layer("art/hero.aseprite", "Sword")), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_map_finds_its_files_in_whichever_mount_has_them),
        GAME_TEST(a_damaged_file_is_named_by_its_zip),
        GAME_TEST(a_mounted_map_cannot_name_a_file_outside_the_assets),
        GAME_TEST(a_sheet_with_the_artists_own_path_finds_the_image_beside_it),
        HEARD_TEST(music_streams_and_loops_from_a_zip),
        GAME_TEST(levels_and_aseprite_files_load_from_a_zip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
