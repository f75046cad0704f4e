/* Maps that Tiled really wrote: those that MANIFEST.tsv lists, in the folder that NEO_TEST_DATA names. */
#include "support.h"

#include <neo/map.h>

static void show(const char *folder, const char *path) {
    start_game((neo_game_desc){.asset_root = folder, .pixel_art = true});
    neo_map map = neo_map_load(path);
    if (neo_map_is_null(map) || !neo_map_build(map, world, NULL))
        fail_msg("%s", neo_error_message());
    logged.complaints = 0; /* some use what is not supported */
    neo_rect bounds = neo_map_describe(map)->bounds;
    neo_camera *camera = neo_camera_add(neo_object_create(world, "camera", neo_rect_center(bounds)));
    neo_camera_set_zoom(camera, 64 / neo_max(bounds.w, bounds.h));
    tick(2);
    capture();
    if (count_pixels(NEO_BLACK) == 64 * 64)
        fail_msg("%s shows nothing", path);
}

static void every_listed_map_loads_and_shows_something(void **state) {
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
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        char *tab = strchr(line, '\t');
        if (!tab || strncmp(tab, "\tmap\t", 5) != 0)
            continue;
        *tab = '\0';
        show(folder, line);
        count++;
    }
    free(text);
    assert_true(count > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(every_listed_map_loads_and_shows_something),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
