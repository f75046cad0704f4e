/* Nothing clicks. Each change is made to a low, loud note, at several points of its wave, and no step between two
 * samples may be much more than a fade of a few milliseconds makes. */
#include "listening.h"

enum { NOTE = 53 };
#define MOST_STEP 0.012 /* a cut would be up to 0.5, and the note's own steps are 0.004 */

static neo_sound sound;
static neo_music music, other;
static neo_voice voice;

static void assert_smooth(void (*begin)(void), void (*change)(int turn), const char *name) {
    start_game((neo_game_desc){0});
    heard.count = 0;
    hear(1);
    sound = tone(NOTE);
    music = tune(NOTE);
    other = neo_music_load(write_tone("other.wav", 48000, 48000, NOTE));
    begin();
    for (int turn = 0; turn < 8; turn++) {
        play_for(0.15);
        change(turn);
    }
    play_for(0.15);
    if (largest_step() > MOST_STEP || rms(LEFT, 0, heard.count) < 0.05)
        fail_msg("%s makes a step of %g, at a level of %g", name, largest_step(), rms(LEFT, 0, heard.count));
}

#define assert_no_click(begin, change) assert_smooth(begin, change, #change " after " #begin)

static void loop_sound(void) { voice = neo_sound_play(sound, 1, LOOP); }

static void loop_music(void) {
    neo_music_play(music, NULL);
    voice = neo_music_voice();
}

static void pause_and_resume(int turn) { neo_voice_set_paused(voice, turn % 2 == 0); }
static void pause_group(int turn) { neo_audio_set_paused(NEO_AUDIO_MASTER, turn % 2 == 0); }
static void set_volume(int turn) { neo_voice_set_volume(voice, (float)(turn % 2), 0); }
static void set_group_volume(int turn) { neo_audio_set_volume(NEO_AUDIO_MASTER, (float)(turn % 2)); }
static void set_pan(int turn) { neo_voice_set_pan(voice, turn % 2 ? -1 : 1); }
static void set_pitch(int turn) { neo_voice_set_pitch(voice, turn % 2 ? 1 : 1.7f); }
static void seek(int turn) { neo_voice_seek(voice, 0.123 * turn); }
static void move(int turn) { neo_voice_set_position(voice, neo_v2(turn % 2 ? 32 : 1e4f, 32)); }
static void low_pass(int turn) { neo_audio_set_low_pass(NEO_AUDIO_MASTER, turn % 2 ? 0 : 20, 0); }
static void high_pass(int turn) { neo_audio_set_high_pass(NEO_AUDIO_MASTER, turn % 2 ? 0 : 5000, 0); }

static void echo(int turn) {
    neo_audio_set_echo(NEO_AUDIO_MASTER,
                       turn % 3 == 2 ? NULL : &(neo_echo_desc){.delay = 0.02f + 0.013f * (float)turn});
}

static void reverb(int turn) {
    neo_audio_set_reverb(NEO_AUDIO_MASTER,
                         turn % 3 == 2 ? NULL : &(neo_reverb_desc){.decay = 3.0f / (float)(1 + turn)});
}

static void restore(int turn) {
    static neo_snapshot earlier;
    if (turn == 0)
        earlier = neo_snapshot_take();
    else
        neo_snapshot_restore(earlier);
}

static void no_change_to_a_voice_or_a_group_clicks(void **state) {
    void (*const beginnings[])(void) = {loop_sound, loop_music};
    for (int i = 0; i < COUNT_OF(beginnings); i++) {
        assert_no_click(beginnings[i], pause_and_resume);
        assert_no_click(beginnings[i], pause_group);
        assert_no_click(beginnings[i], set_volume);
        assert_no_click(beginnings[i], set_group_volume);
        assert_no_click(beginnings[i], set_pan);
        assert_no_click(beginnings[i], set_pitch);
        assert_no_click(beginnings[i], seek);
        assert_no_click(beginnings[i], move);
        assert_no_click(beginnings[i], low_pass);
        assert_no_click(beginnings[i], high_pass);
        assert_no_click(beginnings[i], echo);
        assert_no_click(beginnings[i], reverb);
        assert_no_click(beginnings[i], restore);
    }
}

static void stop_or_start(int turn) { turn % 2 ? loop_sound() : neo_voice_stop(voice, 0); }
static void stop_all(int turn) { turn % 2 ? loop_sound() : neo_audio_stop_sounds(0); }
static void steal_own(int turn) { neo_sound_play(sound, 1, &(neo_sound_desc){.max_copies = 1}); }

static void steal(int turn) {
    if (turn == 0)
        neo_audio_set_voice_count(1);
    loop_sound();
}

static void destroy_sound(int turn) {
    neo_sound_destroy(sound);
    sound = tone(NOTE);
    loop_sound();
}

static void run_out(int turn) {
    neo_voice_stop(voice, 0);
    neo_sound_play(neo_sound_load(write_tone("short.wav", 22050, 1248, NOTE)), 1, NULL);
}

static void no_start_or_end_of_a_sound_clicks(void **state) {
    assert_no_click(loop_sound, stop_or_start);
    assert_no_click(loop_sound, stop_all);
    assert_no_click(loop_sound, steal);
    assert_no_click(loop_sound, steal_own);
    assert_no_click(loop_sound, destroy_sound);
    assert_no_click(loop_sound, run_out);
}

static void a_reverbs_decay_changes_without_a_step(void **state) {
    neo_sound_play(tone(NOTE), 0.5f, LOOP);
    for (int turn = 0; turn < 6; turn++) {
        neo_audio_set_reverb(NEO_AUDIO_MASTER, &(neo_reverb_desc){.decay = turn % 2 ? 5 : 0.1f, .volume = 1});
        play_for(0.35);
    }
    for (int i = RATE / 4; i < heard.count; i++)
        assert_true(fabsf(heard.frames[i][LEFT] - 2 * heard.frames[i - 1][LEFT] + heard.frames[i - 2][LEFT]) < 0.002);
}

static void stop_music(int turn) { turn % 2 ? loop_music() : neo_music_stop(0); }
static void pause_music(int turn) { neo_music_set_paused(turn % 2 == 0); }
static void switch_music(int turn) { neo_music_play(turn % 2 ? music : other, NULL); }
static void interrupt_cross_fade(int turn) {
    neo_music_play(turn % 2 ? music : other, &(neo_music_desc){.cross_fade = 0.4f});
}
static void finish_music(int turn) {
    neo_music_play(turn % 2 ? music : other, &(neo_music_desc){.once = true, .start = 0.9});
}

static void destroy_music(int turn) {
    neo_music_destroy(music);
    music = neo_music_load("53.wav");
    loop_music();
}

static void no_start_or_end_of_music_clicks(void **state) {
    assert_no_click(loop_music, stop_music);
    assert_no_click(loop_music, pause_music);
    assert_no_click(loop_music, switch_music);
    assert_no_click(loop_music, interrupt_cross_fade);
    assert_no_click(loop_music, finish_music);
    assert_no_click(loop_music, destroy_music);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HEARD_TEST(no_change_to_a_voice_or_a_group_clicks),
        HEARD_TEST(no_start_or_end_of_a_sound_clicks),
        HEARD_TEST(a_reverbs_decay_changes_without_a_step),
        HEARD_TEST(no_start_or_end_of_music_clicks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
