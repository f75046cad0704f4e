/* Eight chimes, synthesised at the start. One sample makes them all, by its pitch, and each is panned to where it
 * hangs. Strike them with the mouse or the keys 1 to 8. The volume is saved, so it is the same next time. */
#include <neo/audio.h>
#include <neo/data.h>
#include <neo/neo.h>

enum { WIDTH = 640, HEIGHT = 360, CHIMES = 8, SPACING = 60, BEAM_Y = 92, RATE = 22050, FRAMES = 2 * RATE };

static const struct {
    const char *note;
    float pitch;
    uint32_t rgb;
} scale[CHIMES] = {
    {"C", 1, 0xef6f6c},        {"D", 9.0f / 8, 0xf29559}, {"E", 5.0f / 4, 0xffc857},  {"F", 4.0f / 3, 0x9be564},
    {"G", 3.0f / 2, 0x56e3b5}, {"A", 5.0f / 3, 0x5bc0eb}, {"B", 15.0f / 8, 0x8d9bf5}, {"C", 2, 0xc792ea},
};
static const neo_button keys[CHIMES] = {NEO_KEY_1, NEO_KEY_2, NEO_KEY_3, NEO_KEY_4,
                                        NEO_KEY_5, NEO_KEY_6, NEO_KEY_7, NEO_KEY_8};
static const int tune[] = {0, 2, 4, 7, 6, 4, 5, 3, 1, 2, 0};

static neo_sound chime;
static neo_save settings;
static neo_ui percent;
static neo_timer saving;
static float ringing[CHIMES]; /* each fades from 1 to 0 */

/* A fundamental at 523 Hz, and an overtone that dies sooner. The first and last samples are silent, so none clicks. */
static neo_sound synthesise_chime(void) {
    static float samples[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        float t = (float)i / RATE;
        float envelope = fminf(t * 400, 1) * (1 - (float)i / FRAMES);
        float phase = NEO_TAU * 523.25f * t;
        samples[i] = envelope * (0.7f * sinf(phase) * expf(-2 * t) + 0.3f * sinf(2.76f * phase) * expf(-9 * t));
    }
    return neo_sound_create(samples, FRAMES, RATE);
}

/* From -1 for the lowest to 1 for the highest. */
static float side_of(int index) { return (float)(2 * index - CHIMES + 1) / (CHIMES - 1); }

static neo_rect bar_of(int index) {
    float x = (WIDTH + side_of(index) * SPACING * (CHIMES - 1)) / 2;
    return neo_rect_make(x - 16, BEAM_Y + 20, 32, 150 / sqrtf(scale[index].pitch));
}

static void strike(int index) {
    neo_sound_play(chime, 0.4f, &(neo_sound_desc){.pitch = scale[index].pitch, .pan = 0.7f * side_of(index)});
    ringing[index] = 1;
}

static void strike_later(neo_timer timer, neo_object owner, void *index) { strike(*(const int *)index); }

static void write_settings(neo_timer timer, neo_object owner, void *user) { neo_save_write(settings); }

static void apply_volume(float volume) {
    neo_audio_set_volume(NEO_AUDIO_MASTER, volume);
    neo_ui_set_textf(percent, "%.0f%%", (double)volume * 100);
}

/* A write waits for the disk, so a drag makes two a second and not one a tick. */
static void change_volume(neo_ui slider, void *user) {
    apply_volume(neo_ui_value(slider));
    neo_save_set_float(settings, "volume", (double)neo_ui_value(slider));
    if (!neo_timer_is_alive(saving)) {
        saving = neo_timer_after(NEO_NULL(neo_object), 0.5, write_settings, NULL);
        strike(4);
    }
}

static void load(void *user) {
    chime = synthesise_chime();
    settings = neo_save_open("neo-chimes", "settings");
    float volume = neo_clamp((float)neo_save_float(settings, "volume", 0.8), 0, 1);

    neo_ui row = neo_ui_flex_add(neo_ui_canvas_create(NULL), NEO_UI_ROW, 12);
    neo_ui_place(row, neo_v2(0.5f, 1), neo_v2(0, -28));
    neo_ui_style_of(row)->align = NEO_UI_CENTER;
    neo_ui_label_add(row, "Volume");
    neo_ui_set_focus(neo_ui_slider_add(row, &(neo_ui_slider_desc){.value = volume, .on_change = change_volume}));
    percent = neo_ui_label_add(row, "");
    neo_ui_style_of(percent)->size.x = 52;
    apply_volume(volume);

    for (int i = 0; i < (int)(sizeof tune / sizeof tune[0]); i++)
        neo_timer_after(NEO_NULL(neo_object), 0.4 + 0.25 * i, strike_later, (void *)&tune[i]);
}

static void update(float dt, void *user) {
    bool is_clicked = neo_input_is_pressed(NEO_MOUSE_LEFT);
    for (int i = 0; i < CHIMES; i++) {
        ringing[i] = neo_move_towards(ringing[i], 0, dt);
        if (neo_input_is_pressed(keys[i]) || (is_clicked && neo_rect_contains(bar_of(i), neo_input_mouse_position())))
            strike(i);
    }
}

static void draw_chime(int index) {
    neo_rect bar = bar_of(index);
    neo_color color = neo_color_from_hex(scale[index].rgb);
    float ring = ringing[index];
    neo_vec2 hook = {neo_rect_center(bar).x, BEAM_Y};
    bar.x += 4 * ring * sinf(25 * ring);
    neo_vec2 center = neo_rect_center(bar);
    neo_draw_circle_outline(center, 70 - 50 * ring, 2, neo_color_fade(color, 0.7f * ring));
    neo_draw_line(hook, neo_v2(center.x, bar.y), 2, neo_color_from_hex(0x6c7299));
    neo_draw_rect(bar, neo_color_lerp(color, NEO_WHITE, 0.6f * ring));
    neo_draw_rect(neo_rect_make(bar.x + 4, bar.y, 3, bar.h), neo_color_fade(NEO_WHITE, 0.35f));
    neo_draw_rect(neo_rect_make(bar.x + bar.w - 5, bar.y, 5, bar.h), neo_color_fade(NEO_BLACK, 0.2f));
    neo_draw_text(neo_v2(center.x, bar.y + bar.h - 16), neo_color_from_hex(0x10142a),
                  &(neo_draw_text_desc){.font = neo_font_builtin(2), .anchor = {0.5f, 0.5f}}, scale[index].note);
}

static void draw(void *user) {
    neo_draw_text(neo_v2(WIDTH / 2.0f, 20), neo_color_from_hex(0xfff4e0),
                  &(neo_draw_text_desc){.font = neo_font_builtin(3), .anchor = {0.5f, 0}}, "Chimes");
    neo_draw_text(neo_v2(WIDTH / 2.0f, 58), neo_color_from_hex(0xa59fc4),
                  &(neo_draw_text_desc){.font = neo_font_builtin(1), .anchor = {0.5f, 0}},
                  "Click one, or press 1 to 8");
    for (int i = 0; i < CHIMES; i++)
        draw_chime(i);
    neo_draw_rect(neo_rect_make(76, BEAM_Y - 8, WIDTH - 2 * 76, 10), neo_color_from_hex(0x8a5a44));
}

static void finish(void *user) {
    if (neo_timer_is_alive(saving))
        neo_save_write(settings);
}

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Sound",
                                         .width = WIDTH,
                                         .height = HEIGHT,
                                         .window_width = 2 * WIDTH,
                                         .window_height = 2 * HEIGHT,
                                         .scale_mode = NEO_SCALE_FIT,
                                         .clear_color = NEO_COLOR_INIT(0x10142a),
                                         .on_load = load,
                                         .on_update = update,
                                         .on_draw = draw,
                                         .on_shutdown = finish});
}
