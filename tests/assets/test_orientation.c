/* Images with an EXIF orientation. */
#include "oriented.h"

/* The quarters as each orientation shows them, clockwise from the top left. */
static const char *const shown[] = {NULL, "0123", "1032", "2301", "3210", "0321", "3012", "2103", "1230"};

static void assert_oriented(neo_texture texture, int orientation) {
    assert_true(neo_texture_is_loaded(texture));
    int width = orientation >= 5 ? 16 : 32;
    int height = orientation >= 5 ? 32 : 16;
    assert_vec2(neo_texture_size(texture), width, height);
    for (int i = 0; i < 4; i++) {
        neo_color corner = neo_texture_pixel(texture, i == 1 || i == 2 ? width - 1 : 0, i >= 2 ? height - 1 : 0);
        assert_within(corner.g, 80 * (shown[orientation][i] - '0'), 4);
    }
}

static neo_texture decode(image_file file) { return neo_texture_decode(file.bytes, file.size); }

static void every_orientation_is_applied_in_both_byte_orders(void **state) {
    for (int i = 0; i < 16; i++) {
        image_file file = jpeg_with(exif_block(i / 2 + 1, i % 2));
        assert_oriented(decode(file), i / 2 + 1);
        write_file("photo.jpg", file.bytes, file.size);
        neo_texture loaded = neo_texture_load("photo.jpg");
        assert_oriented(loaded, i / 2 + 1);
        neo_texture_destroy(loaded);
    }
}

static void damaged_exif_is_harmless(void **state) {
    assert_oriented(decode(jpeg_with(exif_block(0, true))), 1);
    assert_oriented(decode(jpeg_with(exif_block(9, false))), 1);
    image_file whole = exif_block(6, true);
    for (size_t i = 0; i < whole.size; i++) {
        image_file exif = whole;
        exif.size = i;
        assert_oriented(decode(jpeg_with(exif)), i < END_OF_ORIENTATION ? 1 : 6);
        exif = whole;
        exif.bytes[i] = 0xFF;
        neo_texture texture = decode(jpeg_with(exif));
        assert_oriented(texture, neo_texture_size(texture).x == 16 ? 6 : 1);
    }
}

static uint32_t crc32_of(const uint8_t *data, size_t size) {
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < size * 8; i++)
        sum = sum >> 1 ^ ((sum ^ data[i / 8] >> i % 8) & 1 ? 0xEDB88320U : 0);
    return ~sum;
}

static void a_png_has_its_orientation_in_a_chunk(void **state) {
    enum { END_OF_HEADER = 33, LAST_CHUNK = 12 };
    start_game((neo_game_desc){.width = 32, .height = 16});
    neo_sprite_add(spawn("picture", 16, 8), decode(jpeg_with(exif_block(1, true))));
    assert_true(neo_game_screenshot("plain.png"));
    size_t size;
    unsigned char *plain = read_file("plain.png", &size);
    for (int i = 0; i < 3; i++) {
        size_t place = i == 0 ? size - LAST_CHUNK : END_OF_HEADER;
        bool is_damaged = i == 2;
        image_file exif = exif_block(8, false);
        image_file png = {0};
        put_bytes(&png, plain, place);
        put_number(&png, (uint32_t)exif.size, 4, true);
        put_bytes(&png, "eXIf", 4);
        put_bytes(&png, exif.bytes, exif.size);
        put_number(&png, crc32_of(png.bytes + place + 4, exif.size + 4) + is_damaged, 4, true);
        put_bytes(&png, plain + place, size - place);
        assert_oriented(decode(png), is_damaged ? 1 : 8);
    }
    free(plain);
}

static void running_out_of_memory_while_orienting_leaks_nothing(void **state) {
    memory.refuse_from = memory.refuse_to = memory.requests + 2;
    assert_false(neo_texture_is_loaded(decode(jpeg_with(exif_block(6, true)))));
    assert_complaint(NEO_ERROR_MEMORY, "the pixels");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(every_orientation_is_applied_in_both_byte_orders),
        GAME_TEST(damaged_exif_is_harmless),
        GAME_TEST(a_png_has_its_orientation_in_a_chunk),
        GAME_TEST(running_out_of_memory_while_orienting_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
