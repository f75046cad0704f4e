/* Wind chimes in a garden. One sample makes all eight, by its pitch, and each sounds from where it hangs. The music
 * ducks for them, a bee carries its hum about, and the wind is a stream that the game fills. The cave cross-fades the
 * music and adds effects. The volume is saved, so it is the same next time. */
#include <neo/audio.h>
#include <neo/data.h>
#include <neo/neo.h>

enum { WIDTH = 640, HEIGHT = 360, CHIMES = 8, SPACING = 60, BEAM_Y = 84, RATE = 22050, FRAMES = 2 * RATE };
#define BEAT (60.0 / 96) /* of the music, in seconds */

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
static neo_audio_group chimes, weather;
static neo_voice drums;
static neo_object bee;
static neo_save settings;
static neo_ui in_cave, with_drums;
static float gloom; /* from 0 in the garden to 1 in the cave */
static neo_timer saving;
static float ringing[CHIMES]; /* each fades from 1 to 0 */

/* A fundamental at 523 Hz, and an overtone that dies sooner. */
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

/* Forty cycles of a rough 200 Hz, which swell and sink once. */
static neo_sound synthesise_hum(void) {
    static float samples[RATE / 5];
    for (int i = 0; i < RATE / 5; i++) {
        float phase = NEO_TAU * 200 * (float)i / RATE;
        samples[i] = sinf(phase + 1.5f * sinf(phase)) * (0.8f + 0.2f * sinf(phase / 40));
    }
    return neo_sound_create(samples, RATE / 5, RATE);
}

/* Noise that rises and falls in gusts. Its group's filter makes wind of it. */
static void blow(float *samples, int frames, void *user) {
    static double seconds;
    for (int i = 0; i < frames; i++) {
        seconds += 1.0 / RATE;
        samples[i] = neo_random_float(NULL, -1, 1) * (float)(0.6 + 0.25 * sin(seconds) + 0.15 * sin(0.37 * seconds));
    }
}

/* From -1 for the lowest to 1 for the highest. */
static float side_of(int index) { return (float)(2 * index - CHIMES + 1) / (CHIMES - 1); }

static neo_rect bar_of(int index) {
    float x = (WIDTH + side_of(index) * SPACING * (CHIMES - 1)) / 2;
    return neo_rect_make(x - 16, BEAM_Y + 20, 32, 150 / sqrtf(scale[index].pitch));
}

static void strike(int index) {
    neo_sound_desc how = {.pitch = scale[index].pitch, .pitch_variation = 0.003f, .group = chimes, .max_copies = 8};
    neo_sound_play_at(chime, 0.4f, neo_rect_center(bar_of(index)), &how);
    ringing[index] = 1;
}

static void strike_later(neo_timer timer, neo_object owner, void *index) { strike(*(const int *)index); }

static void write_settings(neo_timer timer, neo_object owner, void *user) { neo_save_write(settings); }

static void change_drums(neo_ui box, void *user) { neo_voice_set_volume(drums, neo_ui_is_checked(box) ? 1 : 0, 0.5f); }

/* The drums start with the music, so they are in step whenever they are turned up. */
static void change_place(neo_ui box, void *user) {
    bool is_cave = neo_ui_is_checked(box);
    neo_music_desc how = {.cross_fade = 2, .start = neo_voice_time(neo_music_voice())};
    neo_music_play(neo_music_load(is_cave ? "cave.ogg" : "garden.ogg"), &how);
    drums = neo_music_play_layer(neo_music_load("drums.ogg"), neo_ui_is_checked(with_drums) ? 1 : 0, &how);
    neo_audio_set_reverb(NEO_AUDIO_MASTER, is_cave ? &(neo_reverb_desc){.decay = 4, .volume = 0.5f} : NULL);
    neo_audio_set_echo(chimes, is_cave ? &(neo_echo_desc){.delay = (float)BEAT * 0.75f} : NULL);
    neo_audio_set_low_pass(weather, is_cave ? 150 : 600, 2);
}

/* A write waits for the disk, so a drag makes two a second and not one a tick. */
static void change_volume(neo_ui slider, void *user) {
    neo_audio_set_volume(NEO_AUDIO_MASTER, neo_ui_value(slider));
    neo_save_set_float(settings, "volume", (double)neo_ui_value(slider));
    if (!neo_timer_is_alive(saving)) {
        saving = neo_timer_after(NEO_NULL(neo_object), 0.5, write_settings, NULL);
        strike(4);
    }
}

static void add_controls(float volume) {
    neo_ui row = neo_ui_flex_add(neo_ui_canvas_create(NULL), NEO_UI_ROW, 12);
    neo_ui_place(row, neo_v2(0.5f, 1), neo_v2(0, -10));
    neo_ui_style_of(row)->align = NEO_UI_CENTER;
    in_cave = neo_ui_checkbox_add(row, "Cave", false, change_place, NULL);
    with_drums = neo_ui_checkbox_add(row, "Drums", false, change_drums, NULL);
    neo_ui_label_add(row, "Volume");
    neo_ui_slider_add(row, &(neo_ui_slider_desc){.value = volume, .on_change = change_volume});
    neo_ui_set_focus(in_cave);
}

static void load(void *user) {
    settings = neo_save_open("neo-chimes", "settings");
    neo_audio_set_volume(NEO_AUDIO_MASTER, neo_clamp((float)neo_save_float(settings, "volume", 0.8), 0, 1));
    add_controls(neo_audio_volume(NEO_AUDIO_MASTER));

    chime = synthesise_chime();
    chimes = neo_audio_add_group("chimes", NEO_AUDIO_EFFECTS);
    neo_audio_set_ducking(NEO_AUDIO_MUSIC, chimes, &(neo_ducking_desc){.decibels = 6});
    weather = neo_audio_add_group("weather", NEO_AUDIO_EFFECTS);
    neo_audio_set_high_pass(weather, 80, 0);
    neo_stream_play(&(neo_stream_desc){.fill = blow, .sample_rate = RATE, .group = weather}, 0.12f);
    change_place(in_cave, NULL);

    neo_world garden = neo_world_create("garden", NULL, NULL);
    neo_world_load(garden);
    bee = neo_object_create(garden, "bee", neo_v2(0, 0));
    neo_sound_play_from(synthesise_hum(), 0.05f, bee,
                        &(neo_sound_desc){.loop = true, .max_distance = 420, .priority = 1});

    for (int i = 0; i < (int)(sizeof tune / sizeof tune[0]); i++)
        neo_timer_after(NEO_NULL(neo_object), 0.4 + 0.25 * i, strike_later, (void *)&tune[i]);
}

static void update(float dt, void *user) {
    float t = (float)neo_time_total();
    neo_object_transform(bee)->position = neo_v2(WIDTH / 2.0f + 380 * sinf(0.4f * t), 262 + 16 * sinf(2.3f * t));
    gloom = neo_move_towards(gloom, neo_ui_is_checked(in_cave) ? 1 : 0, dt / 2);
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

static neo_color by_place(uint32_t garden, uint32_t cave) {
    return neo_color_lerp(neo_color_from_hex(garden), neo_color_from_hex(cave), gloom);
}

/* The flowers light up in turn on the beat that is being heard, which is a little behind the ticks. */
static void draw_scenery(void) {
    neo_draw_rect(neo_rect_make(0, 0, WIDTH, HEIGHT), by_place(0x27366b, 0x0d0b1a));
    neo_draw_circle(neo_v2(572, 42), 22, neo_color_fade(neo_color_from_hex(0xfff4d0), 1 - gloom));
    for (int i = 0; i < 6; i++)
        neo_draw_circle(neo_v2(128.0f * (float)i, 400 + 22 * sinf(2.1f * (float)i)), 140, by_place(0x24506a, 0x1d1833));
    for (int i = 0; i < 16; i++) {
        float x = 40.0f * (float)i;
        float length = gloom * (44 + 26 * sinf(2.4f * (float)i));
        neo_draw_polygon((neo_vec2[]){{x - 4, 0}, {x + 44, 0}, {x + 20, length}}, 3, neo_color_from_hex(0x2a2347));
    }
    double beats = neo_voice_heard_time(neo_music_voice()) / BEAT;
    for (int i = 0; i < 16; i++) {
        neo_vec2 head = {20 + 40.0f * (float)i, 292 + 5 * sinf(1.7f * (float)i)};
        float glow = fmaxf(1 - (float)fmod(beats - i + 16, 16) / 2, 0);
        neo_draw_line(head, neo_v2(head.x, 310), 2, by_place(0x4f9a68, 0x4a4470));
        neo_draw_circle(head, 14 * glow, neo_color_fade(by_place(0xffe9a8, 0x7df9ff), 0.3f));
        neo_draw_circle(head, 4 + 2 * glow, neo_color_lerp(by_place(0xe58bb0, 0x3fa7c4), NEO_WHITE, glow));
    }
    neo_draw_rect(neo_rect_make(0, 308, WIDTH, HEIGHT - 308), by_place(0x16352f, 0x151126));
}

static void draw_bee(void) {
    neo_vec2 at = neo_draw_position_of(bee);
    neo_draw_circle(neo_v2(at.x, at.y - 7), 4 + sinf(60 * (float)neo_time_total()), neo_color_fade(NEO_WHITE, 0.7f));
    neo_draw_circle(at, 6, neo_color_from_hex(0xffc857));
    neo_draw_rect(neo_rect_make(at.x - 3, at.y - 5, 2, 10), neo_color_from_hex(0x10142a));
    neo_draw_rect(neo_rect_make(at.x + 1, at.y - 5, 2, 10), neo_color_from_hex(0x10142a));
}

static void draw(void *user) {
    draw_scenery();
    neo_draw_text(neo_v2(WIDTH / 2.0f, 14), neo_color_from_hex(0xfff4e0),
                  &(neo_draw_text_desc){.font = neo_font_builtin(3), .anchor = {0.5f, 0}}, "Chimes");
    neo_draw_text(neo_v2(WIDTH / 2.0f, 52), neo_color_from_hex(0xc5c0e0),
                  &(neo_draw_text_desc){.font = neo_font_builtin(1), .anchor = {0.5f, 0}},
                  "Click one, or press 1 to 8");
    for (int i = 0; i < CHIMES; i++)
        draw_chime(i);
    neo_draw_rect(neo_rect_make(76, BEAM_Y - 8, WIDTH - 2 * 76, 10), neo_color_from_hex(0x8a5a44));
    draw_bee();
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
