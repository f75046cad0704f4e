/* What the fuzz targets share: a scratch folder that the library cannot leave, and a small headless game. */
#ifndef NEO_FUZZ_HARNESS_H
#define NEO_FUZZ_HARNESS_H

#include <neo/neo.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

/* Returns the path of a file in the scratch folder, until the next call. That folder is the asset root and the data
 * folder, and has an image, tiles.png, of 64 x 48. */
const char *fuzz_path(const char *name);
/* Writes an input to the scratch folder. It can hold several files, with a line of "====" between them. They get the
 * given names, which end in NULL; the last takes all that is left, and those that the input lacks are removed. */
void fuzz_write_files(const uint8_t *data, size_t size, const char *const *names);

/* Starts a game. Each input gets its own, so that a finding repeats from that input alone. */
bool fuzz_start(neo_game_desc desc);
/* Shuts down, and fails if the library still holds memory. */
void fuzz_stop(void);
/* Checks that, since the previous check, a failure has logged one error, and a success none. */
bool fuzz_check_outcome(bool succeeded);
/* Reads a string to its end, so that AddressSanitizer looks at it. */
void fuzz_read_text(const char *text);

#endif
