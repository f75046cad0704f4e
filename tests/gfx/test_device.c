/* A GPU that is old, is lost, will not start or has a low limit, made by standing between the library and SDL. */
#define _GNU_SOURCE
#include "support.h"

#include <SDL.h>
#include <SDL_opengl.h>

/* A function of a shared SDL is replaced by defining its name, and one of a static SDL by the linker's --wrap. */
#ifdef _WIN32
#define STAND_IN(name) __wrap_##name
#define FIND_REAL(real, name)              \
    extern __typeof__(name) __real_##name; \
    (real) = __real_##name
#else
#include <dlfcn.h>
#define STAND_IN(name) name
#define FIND_REAL(real, name) *(void **)&(real) = dlsym(RTLD_NEXT, #name)
#endif

static int contexts_made, surfaces_made, largest_side;
static bool refuses_contexts, is_lost;
static GLenum (*real_get_error)(void);
static void (*real_get_integer)(GLenum, GLint *);

SDL_GLContext STAND_IN(SDL_GL_CreateContext)(SDL_Window *window) {
    SDL_GLContext (*real)(SDL_Window *);
    FIND_REAL(real, SDL_GL_CreateContext);
    if (refuses_contexts) {
        SDL_SetError("no GPU today");
        return NULL;
    }
    SDL_GLContext context = real(window);
    contexts_made += context != NULL;
    is_lost = false;
    return context;
}

static GLenum get_error(void) { return is_lost ? GL_CONTEXT_LOST : real_get_error(); }

static void get_integer(GLenum name, GLint *out) {
    real_get_integer(name, out);
    *out = name == GL_MAX_TEXTURE_SIZE && largest_side ? largest_side : *out;
}

void *STAND_IN(SDL_GL_GetProcAddress)(const char *proc) {
    void *(*real)(const char *);
    FIND_REAL(real, SDL_GL_GetProcAddress);
    void *address = real(proc);
    if (strcmp(proc, "glGetError") == 0) {
        *(void **)&real_get_error = address;
        memcpy(&address, (GLenum(*[])(void)){get_error}, sizeof address);
    } else if (strcmp(proc, "glGetIntegerv") == 0) {
        *(void **)&real_get_integer = address;
        memcpy(&address, (void (*[])(GLenum, GLint *)){get_integer}, sizeof address);
    }
    return address;
}

/* SDL_image makes one of these for the pixels of a QOI image, so the count says whether it began to decode. */
SDL_Surface *STAND_IN(SDL_CreateRGBSurfaceWithFormatFrom)(void *pixels, int width, int height, int depth, int pitch,
                                                          Uint32 format) {
    SDL_Surface *(*real)(void *, int, int, int, int, Uint32);
    FIND_REAL(real, SDL_CreateRGBSurfaceWithFormatFrom);
    surfaces_made++;
    return real(pixels, width, height, depth, pitch, format);
}

static void add_one_of_everything(void) {
    for (int filter = NEO_FILTER_NEAREST; filter <= NEO_FILTER_LINEAR; filter++) {
        neo_sprite *sprite = neo_sprite_add(spawn("sprite", 16.0f * (float)filter, 8), quartered_texture(2));
        neo_texture_set_filter(sprite->texture, (neo_filter)filter);
        sprite->size = neo_v2(14, 14);
    }
    neo_text_add(spawn("pixel text", 16, 26), neo_font_default(), "Hi");
    neo_text_add(spawn("outline text", 44, 26), neo_font_load(dejavu_sans(), 16), "Hi");
    neo_tilemap_add(spawn("map", 0, 48),
                    &(neo_tilemap_desc){2, 1, 8, 8, quartered_texture(16), .tiles = (neo_tile[]){1, 2}});
}

static neo_color first[64 * 64];

static void draw_first_picture(void) {
    add_one_of_everything();
    neo_camera_add(spawn("eye", 32, 32))->ambient = neo_rgb(90, 90, 90);
    neo_light_add(spawn("lamp", 20, 20), 40);
    assert_true(neo_game_read_pixels(0, 0, 64, 64, first));
    contexts_made = 0;
}

static void the_picture_survives_a_lost_context(void **state) {
    draw_first_picture();
    is_lost = true;
    neo_game_frame(STEP);
    neo_game_frame(STEP);
    assert_int_equal(contexts_made, 1);
    capture();
    assert_memory_equal(picture.pixels, first, sizeof first);
}

static void many_reset_events_make_one_rebuild(void **state) {
    draw_first_picture();
    for (int i = 0; i < 50; i++)
        assert_int_equal(
            SDL_PushEvent(&(SDL_Event){.type = i % 2 ? SDL_RENDER_TARGETS_RESET : SDL_RENDER_DEVICE_RESET}), 1);
    neo_game_frame(STEP);
    assert_int_equal(contexts_made, strcmp(neo_window_renderer_name(), "opengl") == 0);
    assert_int_equal(contexts_made, neo_window_has_shaders());
    capture();
    assert_memory_equal(picture.pixels, first, sizeof first);
}

static void a_context_that_does_not_come_back_gives_way_to_software(void **state) {
    draw_first_picture();
    is_lost = refuses_contexts = true;
    neo_game_frame(STEP);
    is_lost = refuses_contexts = false;
    assert_int_equal(logged.complaints--, 1);
    assert_string_equal(neo_window_renderer_name(), "software");
    capture();
    for (int i = 0; i < COUNT_OF(first); i++)
        assert_true(colors_match(picture.pixels[i], first[i]));
}

static void without_opengl_the_software_renderer_draws_and_says_so_once(void **state) {
    stop_game();
    refuses_contexts = true;
    neo_game_desc desc = test_desc((neo_game_desc){0});
    bool has_started = neo_game_init(&desc);
    refuses_contexts = false;
    assert_true(has_started);
    assert_string_equal(neo_window_renderer_name(), "software");
    world = neo_world_create("test", NULL, NULL);
    neo_world_load(world);
    neo_sprite_add(spawn("square", 4, 4), plain_texture(8, 8, NEO_RED));
    neo_game_frame(STEP);
    capture();
    assert_rect(extent_of(NEO_RED), 0, 0, 8, 8);
    assert_int_equal(logged.complaints--, 1);
    assert_non_null(strstr(logged.last, "software renderer draws (no GPU today)"));
}

/* ctest runs the suites again under the oldest versions, and this shows that Mesa has obeyed. */
static void the_context_is_of_the_version_under_test(void **state) {
    const GLubyte *(*get_string)(GLenum);
    *(void **)&get_string = SDL_GL_GetProcAddress("glGetString");
    const char *version = (const char *)get_string(GL_VERSION);
    const char *wanted = getenv("NEO_TEST_OPENGL");
    assert_non_null(version);
    if (wanted)
        assert_memory_equal(version, wanted, strlen(wanted));
}

static void the_picture_does_not_depend_on_the_atlass_history(void **state) {
    static neo_color noise[40 * 40];
    neo_random random = neo_random_from_seed(1);
    neo_object objects[60];
    for (int i = 0; i < COUNT_OF(objects); i++) {
        for (int k = 0; k < COUNT_OF(noise); k++)
            noise[k] = neo_color_from_hex(neo_random_bits(&random));
        objects[i] = spawn(NULL, (float)(i * 37 % 64), (float)(i * 53 % 64));
        neo_sprite_add(objects[i], neo_texture_create(5 + i % 35, 5 + i % 29, noise))->filter = NEO_FILTER_NEAREST;
        neo_object_transform(objects[i])->scale = neo_v2(1.5f, 1.5f);
    }
    neo_game_frame(STEP);
    for (int i = 0; i < COUNT_OF(objects); i += 3)
        neo_object_destroy(objects[i]);
    assert_true(neo_game_read_pixels(0, 0, 64, 64, first));
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET}), 1);
    neo_game_frame(STEP);
    capture();
    assert_memory_equal(picture.pixels, first, sizeof first);
}

static void textures_on_several_pages_are_one_batch(void **state) {
    enum { COUNT = 40 };
    for (int i = 0; i < COUNT; i++) {
        neo_sprite *sprite =
            neo_sprite_add(spawn(NULL, (float)i + 0.5f, 32), plain_texture(512, 512, neo_rgb(5 * i, 0, 99)));
        sprite->size = neo_v2(1, 64);
    }
    capture();
    assert_int_equal(neo_game_stats().atlas_pages, 3);
    assert_int_equal(neo_game_stats().draw_calls, 1);
    for (int i = 0; i < COUNT; i++)
        assert_area((float)i, 0, 1, 64, neo_rgb(5 * i, 0, 99));
}

/* A sound QOI image of black pixels, in runs of 62. */
static bool decodes(int width, int height) {
    uint8_t file[512] = {
        'q', 'o', 'i', 'f', 0, 0, (uint8_t)(width >> 8), (uint8_t)width, 0, 0, (uint8_t)(height >> 8), (uint8_t)height,
        4};
    size_t size = 14;
    for (int left = width * height; left > 0; left -= 62)
        file[size++] = (uint8_t)(0xC0 + SDL_min(left, 62) - 1);
    file[size + 7] = 1;
    surfaces_made = 0;
    return neo_texture_is_loaded(neo_texture_decode(file, size + 8));
}

static void an_image_past_the_limit_is_refused_before_decoding(void **state) {
    assert_true(decodes(16384, 1));
    assert_int_equal(surfaces_made, 1);
    for (int tall = 0; tall < 2; tall++) {
        assert_false(decodes(tall ? 1 : 16385, tall ? 16385 : 1));
        assert_complaint(NEO_ERROR_LIMIT, "the limit is 16384");
        assert_int_equal(surfaces_made, 0);
    }
}

static void an_image_too_large_for_the_gpu_says_so(void **state) {
    largest_side = 2048;
    start_game((neo_game_desc){0});
    largest_side = 0;
    assert_true(decodes(2048, 2));
    assert_false(decodes(2049, 2));
    assert_complaint(NEO_ERROR_LIMIT, "too large for this GPU, which takes 2048");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        OPENGL_TEST(the_picture_survives_a_lost_context),
        PIXEL_TEST(many_reset_events_make_one_rebuild),
        OPENGL_TEST(a_context_that_does_not_come_back_gives_way_to_software),
        OPENGL_TEST(without_opengl_the_software_renderer_draws_and_says_so_once),
        OPENGL_TEST(the_context_is_of_the_version_under_test),
        PIXEL_TEST(the_picture_does_not_depend_on_the_atlass_history),
        PIXEL_TEST(textures_on_several_pages_are_one_batch),
        GAME_TEST(an_image_past_the_limit_is_refused_before_decoding),
        OPENGL_TEST(an_image_too_large_for_the_gpu_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
