/* A game that says in its log what it sees, and does one thing for each of a few keys. web.mjs plays it in a browser.
 * The left half of its screen is red and the right half blue, with text in the middle. */
#include <neo/audio.h>
#include <neo/data.h>
#include <neo/neo.h>

#include <stdlib.h>
#include <string.h>

typedef struct probe {
    int ticks, frames;
    neo_save save;
    neo_font font;
} probe;

static void beep(void) {
    float samples[800];
    for (int i = 0; i < 800; i++)
        samples[i] = i % 16 < 8 ? 0.5f : -0.5f;
    neo_sound_play(neo_sound_create(samples, 800, 8000), 1, NULL);
}

static void fill_with_a_level(float *samples, int frames, void *user) {
    for (int i = 0; i < frames; i++)
        samples[i] = 0.25f;
}

/* Says how long each kind of file is, and how loud its first twentieth of a second, as a sound and as music together.
 */
static void measure_kinds(void) {
    static const char *const names[] = {"ima.wav", "pcm_s24be.aiff", "48000.ogg", "opus.ogg", "flac.ogg", "44100.mp3"};
    static float frames[2205][2];
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        neo_sound sound = neo_sound_load(names[i]);
        neo_sound_play(sound, 0.5f, NULL);
        neo_music_play(neo_music_load(names[i]), NULL);
        neo_audio_render(frames[0], 2205, 44100);
        double power = 0;
        for (int frame = 1000; frame < 2205; frame++)
            power += frames[frame][0] * frames[frame][0] / 1205;
        neo_log(NEO_LOG_INFO, "%s %.5f %.2f", names[i], (double)neo_sound_duration(sound), sqrt(2 * power));
        neo_audio_stop_sounds(0);
        neo_music_stop(0);
        neo_audio_render(frames[0], 2205, 44100);
    }
}

static void say_text(neo_ui field, void *user) { neo_log(NEO_LOG_INFO, "field: %s", neo_ui_text(field)); }

/* Joined letters are narrower than lone ones only if the port has its shaper. */
static void add_field(neo_font font) {
    neo_ui_set_focus(neo_ui_field_add(neo_ui_canvas_create(NULL), &(neo_ui_field_desc){.on_change = say_text}));
    neo_log(NEO_LOG_INFO, "joined: %d", neo_font_measure(font, "ببب").x < 2 * neo_font_measure(font, "ب").x);
}

static void load(void *user) {
    probe *game = user;
    game->save = neo_save_open("probe", "slot");
    game->font = neo_font_load("font.ttf", 24);
    if (getenv("NEO_PROBE_BEEP"))
        beep();
    else if (getenv("NEO_PROBE_FIELD"))
        add_field(game->font);
    else if (getenv("NEO_PROBE_STREAM"))
        neo_stream_play(&(neo_stream_desc){.fill = fill_with_a_level, .latency = 0.5f}, 1);
    else if (neo_asset_mount("music.zip"))
        neo_music_play(neo_music_load("music.wav"), NULL);
}

static void report(const probe *game) {
    neo_vec2 window = neo_window_size();
    neo_vec2 mouse = neo_input_mouse_position();
    neo_log(NEO_LOG_INFO,
            "{\"ticks\": %d, \"frames\": %d, \"renderer\": \"%s\", \"window\": [%g, %g], \"mouse\": [%g, %g], "
            "\"mode\": %d, "
            "\"written\": %d, \"unwritten\": %d, \"name\": \"%s\", \"usesTouch\": %d, \"fingers\": %d}",
            game->ticks, game->frames, neo_window_renderer_name(), (double)window.x, (double)window.y, (double)mouse.x,
            (double)mouse.y, (int)neo_window_current_mode(), (int)neo_save_int(game->save, "written", 0),
            (int)neo_save_int(game->save, "unwritten", 0), neo_save_string(game->save, "name", ""),
            neo_input_uses_touch(), neo_input_touches(NULL, 0));
}

static void count(neo_save save, const char *key) { neo_save_set_int(save, key, neo_save_int(save, key, 0) + 1); }

static void write_too_much(neo_save save) {
    enum { SIZE = 8 << 20 };
    char *text = calloc(SIZE + 1, 1);
    if (text)
        neo_save_set_string(save, "large", memset(text, 'x', SIZE));
    free(text);
    neo_save_write(save);
    neo_save_remove(save, "large");
}

static void update(float dt, void *user) {
    probe *game = user;
    game->ticks++;
    if (neo_input_is_pressed(NEO_KEY_W)) {
        count(game->save, "written");
        neo_save_set_string(game->save, "name", "Zoë 日本");
        neo_save_write(game->save);
    }
    if (neo_input_is_pressed(NEO_KEY_B))
        beep();
    if (neo_input_is_pressed(NEO_KEY_U))
        count(game->save, "unwritten");
    if (neo_input_is_pressed(NEO_KEY_L))
        write_too_much(game->save);
    if (neo_input_is_pressed(NEO_KEY_F))
        neo_window_set_mode(neo_window_current_mode() ? NEO_WINDOW_WINDOWED : NEO_WINDOW_BORDERLESS);
    if (neo_input_is_pressed(NEO_KEY_E))
        neo_game_fail("the <b>dragon</b> is missing");
    if (neo_input_is_pressed(NEO_KEY_C))
        __builtin_trap();
    if (neo_input_is_pressed(NEO_KEY_Q))
        neo_game_quit();
    neo_touch touch;
    if (neo_input_touches(&touch, 1) > 0 && touch.is_cancelled)
        neo_log(NEO_LOG_INFO, "cancelled");
    report(game);
}

static void draw(void *user) {
    probe *game = user;
    game->frames++;
    neo_draw_rect(neo_rect_make(0, 0, 200, 200), neo_rgb(255, 0, 0));
    neo_draw_rect(neo_rect_make(200, 0, 200, 200), neo_rgb(0, 0, 255));
    neo_draw_text(neo_screen_center(), NEO_WHITE, &(neo_draw_text_desc){.font = game->font, .anchor = {0.5f, 0.5f}},
                  "Zoë");
}

/* Its state lies in main's own frame, which has to outlast the call that never returns. */
int main(void) {
    probe game = {0};
    if (getenv("NEO_PROBE_KINDS") && neo_game_init(&(neo_game_desc){0})) {
        measure_kinds();
        neo_game_shutdown();
        return 0;
    }
    return neo_game_run(&(neo_game_desc){.title = "</title><b>Probe",
                                         .width = 400,
                                         .height = 200,
                                         .scale_mode = NEO_SCALE_FIT,
                                         .fixed_window = getenv("NEO_PROBE_FIXED") != NULL,
                                         .max_fps = getenv("NEO_PROBE_SLOW") ? 10 : 0,
                                         .on_load = load,
                                         .on_update = update,
                                         .on_draw_ui = draw,
                                         .user = &game});
}
