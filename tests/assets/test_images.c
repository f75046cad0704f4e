/* Decodes $NEO_TEST_DATA/images, where each image has its pixels beside it in <name>.rgba. */
#include "support.h"

#include <dirent.h>

enum { SKIPPED = 77 };

/* Compares with the expected pixels. Samples of 16 bits may be off by 1, and the colour of a clear pixel does not
 * count. */
static bool is_close(neo_color a, neo_color b) {
    return abs(a.a - b.a) <= 1 && (b.a == 0 || (abs(a.r - b.r) <= 1 && abs(a.g - b.g) <= 1 && abs(a.b - b.b) <= 1));
}

static void check_image(const char *answer_path) {
    char path[4096];
    (void)snprintf(path, sizeof path, "%.*s", (int)(strlen(answer_path) - strlen(".rgba")), answer_path);
    neo_texture texture = neo_texture_load(path);
    if (!neo_texture_is_loaded(texture))
        fail_msg("%s", neo_error_message());
    size_t size;
    neo_color *answer = (neo_color *)read_file(answer_path, &size);
    int width = (int)neo_texture_size(texture).x;
    int count = width * (int)neo_texture_size(texture).y;
    assert_int_equal(size, count * sizeof *answer);
    for (int i = 0; i < count; i++)
        if (!is_close(neo_texture_pixel(texture, i % width, i / width), answer[i]))
            fail_msg("%s differs at (%d, %d)", path, i % width, i / width);
    free(answer);
}

static void every_image_loads_to_its_answer(void **state) {
    char path[4096];
    int stem = snprintf(path, sizeof path, "%s/images/", getenv("NEO_TEST_DATA"));
    DIR *folder = opendir(path);
    assert_non_null(folder);
    int count = 0;
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        const char *extension = strrchr(entry->d_name, '.');
        if (!extension || strcmp(extension, ".rgba") != 0)
            continue;
        (void)snprintf(path + stem, sizeof path - (size_t)stem, "%s", entry->d_name);
        check_image(path);
        count++;
    }
    assert_true(count > 0 && closedir(folder) == 0);
    print_message("%d images\n", count);
}

int main(void) {
    const char *data = getenv("NEO_TEST_DATA");
    if (!data || !data[0]) {
        puts("skipped: NEO_TEST_DATA is not set");
        return SKIPPED;
    }
    const struct CMUnitTest tests[] = {GAME_TEST(every_image_loads_to_its_answer)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
