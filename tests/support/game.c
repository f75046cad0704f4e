#include "support.h"

test_memory memory;
test_log logged;
neo_world world;
static neo_renderer renderer = NEO_RENDERER_SOFTWARE;

/* Each block carries its size, so that a wrong `old_size` is caught. */
static void *resize(void *block, size_t old_size, size_t new_size, void *user) {
    max_align_t *header = block ? (max_align_t *)block - 1 : NULL;
    assert_int_equal(header ? *(size_t *)header : 0, old_size);
    if (new_size == 0) {
        memory.bytes -= old_size;
        free(header);
        return NULL;
    }
    memory.requests++;
    if (memory.refuse_from && memory.requests >= memory.refuse_from &&
        (!memory.refuse_to || memory.requests <= memory.refuse_to))
        return NULL;
    max_align_t *resized = realloc(header, sizeof *header + new_size);
    if (!resized)
        return NULL;
    *(size_t *)resized = new_size;
    memory.bytes += new_size - old_size;
    return resized + 1;
}

static void keep_log(neo_log_level level, const char *message, void *user) {
    logged.complaints += level != NEO_LOG_INFO;
    note_logged(message);
    (void)snprintf(logged.last, sizeof logged.last, "%s", message);
}

neo_game_desc test_desc(neo_game_desc desc) {
    desc.headless = desc.ignore_environment = true;
    desc.renderer = renderer;
    desc.allocator = (neo_allocator){resize, NULL};
    logged.is_elsewhere = desc.on_log != NULL;
    desc.on_log = desc.on_log ? desc.on_log : keep_log;
    static char working_folder[4096];
    desc.asset_root = desc.asset_root ? desc.asset_root : getcwd(working_folder, sizeof working_folder);
    desc.width = desc.width ? desc.width : 64;
    desc.height = desc.height ? desc.height : 64;
    desc.clear_color = desc.clear_color.a ? desc.clear_color : NEO_BLACK;
    return desc;
}

void stop_game(void) {
    neo_game_shutdown();
    int complaints = logged.complaints;
    size_t leaked = memory.bytes;
    logged.complaints = 0;
    memory = (test_memory){0};
    if (complaints > 0)
        fail_msg("%d unexpected lines in the log, the last: %s", complaints, logged.last);
    assert_int_equal(leaked, 0);
}

void start_game(neo_game_desc desc) {
    stop_game();
    neo_game_desc complete = test_desc(desc);
    if (!neo_game_init(&complete))
        fail_msg("%s", neo_error_message());
    assert_string_equal(neo_window_renderer_name(), renderer == NEO_RENDERER_OPENGL ? "opengl" : "software");
    world = neo_world_create("test", NULL, NULL);
    assert_true(neo_world_load(world));
    take_trace();
}

int set_up(void **state) {
    renderer = NEO_RENDERER_SOFTWARE;
    start_game((neo_game_desc){0});
    return 0;
}

int set_up_opengl(void **state) {
    renderer = NEO_RENDERER_OPENGL;
    start_game((neo_game_desc){0});
    return 0;
}

int tear_down(void **state) {
    stop_game();
    free(picture.pixels);
    picture.pixels = NULL;
    return 0;
}

void tick(int count) {
    for (int i = 0; i < count; i++)
        neo_game_tick();
}

neo_object spawn(const char *name, float x, float y) { return neo_object_create(world, name, neo_v2(x, y)); }

bool sweep_is_over(void) {
    bool is_over = memory.requests < memory.refuse_from;
    assert_true(is_over || IS_WINDOWS);
    return is_over;
}
