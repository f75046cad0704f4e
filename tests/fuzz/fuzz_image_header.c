/* Fuzzes the checks that an image passes before SDL_image sees it. The decoders are not ours, and are not run. */
#include "harness.h"

#include "assets/image/image_header.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    neo__image_header header = neo__image_inspect(data, size);
    REQUIRE(header.format || !header.damage);
    REQUIRE(!header.format || header.damage || (header.width > 0 && header.height > 0));
    REQUIRE(header.orientation >= 0 && header.orientation <= 8);
    return 0;
}
