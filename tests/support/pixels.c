#include "support.h"

test_picture picture;

void capture(void) {
    picture.width = (int)neo_window_size().x;
    picture.height = (int)neo_window_size().y;
    free(picture.pixels);
    picture.pixels = calloc((size_t)picture.width * picture.height, sizeof(neo_color));
    assert_true(neo_game_read_pixels(0, 0, picture.width, picture.height, picture.pixels));
}

neo_color pixel_at(int x, int y) {
    assert_in_range(x, 0, picture.width - 1);
    assert_in_range(y, 0, picture.height - 1);
    return picture.pixels[y * picture.width + x];
}

bool colors_match(neo_color a, neo_color b) {
    return abs(a.r - b.r) <= 3 && abs(a.g - b.g) <= 3 && abs(a.b - b.b) <= 3 && a.a == b.a;
}

int count_pixels(neo_color color) {
    int count = 0;
    for (int i = 0; i < picture.width * picture.height; i++)
        count += colors_match(picture.pixels[i], color);
    return count;
}

static neo_rect extent(neo_color color, bool matching) {
    neo_rect all = {0};
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            neo_rect one = {(float)x, (float)y, 1, 1};
            if (colors_match(picture.pixels[y * picture.width + x], color) == matching)
                all = neo_rect_is_empty(all) ? one : neo_rect_union(all, one);
        }
    }
    return all;
}

neo_rect extent_of(neo_color color) { return extent(color, true); }

neo_rect extent_except(neo_color color) { return extent(color, false); }

void check_area(neo_rect area, neo_color expected, const char *file, int line) {
    for (int y = (int)area.y; y < (int)(area.y + area.h); y++) {
        for (int x = (int)area.x; x < (int)(area.x + area.w); x++) {
            neo_color actual = pixel_at(x, y);
            if (colors_match(actual, expected))
                continue;
            print_error("(%d, %d) is %02X%02X%02X, not %02X%02X%02X; see failure.png\n", x, y, actual.r, actual.g,
                        actual.b, expected.r, expected.g, expected.b);
            neo_game_screenshot("failure.png");
            _fail(file, line);
        }
    }
}

static neo_texture quarters(int width, int height, const neo_color colors[4]) {
    neo_color *pixels = calloc((size_t)width * height, sizeof *pixels);
    for (int i = 0; i < width * height; i++) {
        bool right = i % width >= width / 2;
        pixels[i] = colors[i / width < height / 2 ? right : 3 - right];
    }
    neo_texture texture = neo_texture_create(width, height, pixels);
    free(pixels);
    return texture;
}

neo_texture plain_texture(int width, int height, neo_color color) {
    return quarters(width, height, (neo_color[]){color, color, color, color});
}

neo_texture quartered_texture(int side) {
    neo_texture texture = quarters(side, side, (neo_color[]){NEO_RED, NEO_GREEN, NEO_BLUE, NEO_YELLOW});
    neo_texture_set_filter(texture, NEO_FILTER_NEAREST);
    return texture;
}
