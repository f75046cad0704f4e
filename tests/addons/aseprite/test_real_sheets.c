/* Sheets that Aseprite really wrote, against MANIFEST.tsv in the folder NEO_TEST_DATA. Skipped without that. */
#include "support.h"

#include <neo/sheet.h>

/* Describes a sheet as the end of its row in the manifest does. */
static void describe(neo_sheet sheet, char *out, size_t size) {
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    double seconds = 0;
    for (int i = 0; i < neo_sheet_frame_count(sheet); i++)
        seconds += (double)neo_sheet_frame(sheet, i).duration;
    (void)snprintf(out, size, "frames=%d;total_ms=%.0f;tags=%s", neo_sheet_frame_count(sheet), seconds * 1000,
                   neo_sheet_tag_count(sheet) ? "" : "-");
    for (int i = 0; i < neo_sheet_tag_count(sheet); i++) {
        const neo_sheet_tag *tag = neo_sheet_tag_at(sheet, i);
        (void)snprintf(out + strlen(out), size - strlen(out), "%s%s:%d-%d:%s", i ? "," : "", tag->name, tag->from,
                       tag->to, directions[tag->direction]);
    }
}

static void every_sheet_gives_its_frames_time_and_tags(void **state) {
    char text[4096];
    size_t size;
    int sheets = 0;
    start_game((neo_game_desc){.asset_root = getenv("NEO_TEST_DATA")});
    (void)snprintf(text, sizeof text, "%s/MANIFEST.tsv", getenv("NEO_TEST_DATA"));
    char *manifest = (char *)read_file(text, &size);
    for (char *row = strtok(manifest, "\r\n"); row; row = strtok(NULL, "\r\n")) {
        char *kind = strstr(row, "\taseprite\t");
        if (!kind)
            continue;
        *kind = '\0';
        describe(neo_sheet_load(row), text, sizeof text);
        assert_string_equal(text, strstr(kind + 1, ";frames=") + 1);
        sheets++;
    }
    free(manifest);
    assert_true(sheets > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {GAME_TEST(every_sheet_gives_its_frames_time_and_tags)};
    return getenv("NEO_TEST_DATA") ? cmocka_run_group_tests(tests, NULL, NULL) : 77;
}
