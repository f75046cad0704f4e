/* Maps that Tiled really wrote, against Tiled's own pictures of them. MANIFEST.tsv, in the folder that NEO_TEST_DATA
 * names, lists each map with its picture and the area that this shows. */
#include "support.h"

#include <neo/map.h>

/* The manifest's columns. */
enum { PATH, KIND, FEATURES, REFERENCE, WIDTH, HEIGHT, LEFT, TOP, HIDDEN_LAYERS, HIDDEN_SHAPES, NOTES, COLUMNS };

/* The warnings that these maps should give, each for a feature that is not supported. Any other fails the test. */
static const struct {
    const char *path, *fragment;
} known_warnings[] = {
    {"map-with-many-layers", "a text's bold"},
    {"b64zstd.tmx", "a text's bold"},
    {"objecttemplates.tmx", "a text's bold"},
    {"tmx/objects.tmx", "a text's fontfamily"},
};

static const char *current_path;
static int known_warnings_seen;

static void check_log(neo_log_level level, const char *message, void *user) {
    for (int i = 0; i < COUNT_OF(known_warnings); i++) {
        if (strstr(current_path, known_warnings[i].path) && strstr(message, known_warnings[i].fragment)) {
            known_warnings_seen++;
            return;
        }
    }
    if (level != NEO_LOG_INFO) {
        print_error("%s\n", message);
        logged.complaints++;
    }
}

static int blend(int over, int under, int alpha) { return (over * alpha + under * (255 - alpha)) / 255; }

/* Counts the captured pixels that differ visibly from a reference picture that is laid over the background. */
static long count_differences(neo_texture reference, neo_color background) {
    enum { TOLERANCE = 8 };
    long count = 0;
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            neo_color ours = picture.pixels[y * picture.width + x];
            neo_color theirs = neo_texture_pixel(reference, x, y);
            count += abs(ours.r - blend(theirs.r, background.r, theirs.a)) > TOLERANCE ||
                     abs(ours.g - blend(theirs.g, background.g, theirs.a)) > TOLERANCE ||
                     abs(ours.b - blend(theirs.b, background.b, theirs.a)) > TOLERANCE;
        }
    }
    return count;
}

static int number_in(const char *field) { return (int)strtol(field, NULL, 10); }

static void check_map(const char *folder, char *const *row) {
    neo_color background = neo_rgb(90, 20, 110);
    int width = number_in(row[WIDTH]);
    int height = number_in(row[HEIGHT]);
    current_path = row[PATH];
    start_game((neo_game_desc){.width = width,
                               .height = height,
                               .asset_root = folder,
                               .pixel_art = true,
                               .clear_color = background,
                               .on_log = check_log});
    neo_map map = neo_map_load(row[PATH]);
    if (neo_map_is_null(map) || !neo_map_build(map, world, &(neo_map_build_desc){.no_parallax = true}))
        fail_msg("%s", neo_error_message());
    /* Tiled's pictures have no text, and it rounds what lies on half a pixel the other way. */
    NEO_EACH (text, world, .type = NEO_TYPE(neo_text))
        neo_object_set_visible(text, false);
    neo_camera_add(spawn("camera", (float)number_in(row[LEFT]) + (float)width / 2 - 0.02f,
                         (float)number_in(row[TOP]) + (float)height / 2 - 0.02f));
    capture();
    neo_texture reference = neo_texture_load(row[REFERENCE]);
    assert_vec2(neo_texture_size(reference), width, height);
    /* Every rasteriser samples rotated or scaled art in its own way, so its edges may differ. */
    bool has_soft_edges = strstr(row[NOTES], "edge pixels") || strstr(row[FEATURES], "rotated");
    long allowed = (long)width * height * (has_soft_edges ? 30 : 1) / 1000;
    long differences = count_differences(reference, background);
    if (differences > allowed)
        fail_msg("%s differs from Tiled's picture in %ld pixels, of which %ld may", row[PATH], differences, allowed);
    tick(2); /* a warning from its colliders or animations fails the test */
}

static void every_listed_map_looks_as_it_does_in_tiled(void **state) {
    const char *folder = getenv("NEO_TEST_DATA");
    if (!folder) {
        print_message("NEO_TEST_DATA is not set\n");
        skip();
    }
    char manifest[4096];
    (void)snprintf(manifest, sizeof manifest, "%s/MANIFEST.tsv", folder);
    size_t size;
    char *text = (char *)read_file(manifest, &size);
    int count = 0;
    char *lines = NULL;
    for (char *line = strtok_r(text, "\n", &lines); line; line = strtok_r(NULL, "\n", &lines)) {
        char *row[COLUMNS];
        char *fields = NULL;
        for (int i = 0; i < COLUMNS; i++)
            row[i] = strtok_r(i == 0 ? line : NULL, "\t", &fields);
        if (!row[KIND] || strcmp(row[KIND], "map") != 0)
            continue;
        assert_non_null(row[NOTES]);
        check_map(folder, row);
        count++;
    }
    current_path = "";
    free(text);
    assert_true(count > 0);
    assert_int_equal(known_warnings_seen, COUNT_OF(known_warnings));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(every_listed_map_looks_as_it_does_in_tiled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
