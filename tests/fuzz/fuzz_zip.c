/* Fuzzes zips. An input is mounted, and then the files that the seeds have are read. */
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {"a.txt", "deep/b.txt", "A.TXT", "b.txt"};
    fuzz_write_files(data, size, (const char *[]){"pack.zip", NULL});
    REQUIRE(fuzz_start((neo_game_desc){0}));
    bool is_mounted = fuzz_check_outcome(neo_asset_mount("pack.zip"));
    for (size_t i = 0; is_mounted && i < sizeof names / sizeof *names; i++) {
        const char *text = neo_asset_read(names[i], NULL);
        if (fuzz_check_outcome(text != NULL))
            fuzz_read_text(text);
    }
    fuzz_stop();
    return 0;
}
