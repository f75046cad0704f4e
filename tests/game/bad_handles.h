/* What test_bad_handles.c shares with its parts for the add-ons, which are left out with them. */
#ifndef NEO_TESTS_BAD_HANDLES_H
#define NEO_TESTS_BAD_HANDLES_H

#include "support.h"

#include <neo/audio.h>
#include <neo/data.h>

typedef struct handles {
    neo_world world;
    neo_object object;
    neo_component_ref ref;
    neo_texture texture;
    neo_shader shader;
    neo_material material;
    neo_font font;
    neo_animation animation;
    neo_timer timer;
    neo_tween tween;
    neo_machine machine;
    neo_subscription subscription;
    neo_sequence sequence;
    neo_nav nav;
    neo_snapshot snapshot;
    neo_history history;
    neo_input_map map;
    neo_ui ui;
    neo_sound sound;
    neo_voice voice;
    neo_music music;
    neo_save save;
    neo_sheet sheet;
    neo_map tiled;
    void *component; /* NULL or removed, of any type */
} handles;

extern handles bad, good;
extern bool is_null_round;

typedef struct add_on_trial {
    const char *mark; /* what its headers say, and no others */
    /* These are NULL if it is not built. `name` is new each time, because a loader gives one handle for one path. */
    void (*make)(handles *all, const char *name);
    void (*destroy)(handles all);
    void (*try_all)(void);
    bool (*is_intact)(handles all);
} add_on_trial;

extern const add_on_trial audio_trial, data_trial;

void check(const char *function, bool gave_default, bool warns);

static inline bool is_zero(const void *value, size_t size) {
    while (size-- > 0)
        if (((const char *)value)[size] != 0)
            return false;
    return true;
}

/* By what they return: nothing, a false or zero or NULL, a zeroed struct, an empty string. SILENT ones must not warn.
 */
#define VOID(function, ...) check(#function, (function(__VA_ARGS__), true), true)
#define ZERO(function, ...) check(#function, !function(__VA_ARGS__), true)
#define ZEROED(T, function, ...) check(#function, is_zero((T[]){function(__VA_ARGS__)}, sizeof(T)), true)
#define EMPTY(function, ...) check(#function, function(__VA_ARGS__)[0] == '\0', true)
#define SILENT(function, ...) check(#function, !function(__VA_ARGS__), false)
#define SILENT_VOID(function, ...) check(#function, (function(__VA_ARGS__), true), false)
#define SILENT_NULL(function, ...) check(#function, neo_object_is_null(function(__VA_ARGS__)), false)
/* Where a null handle has a meaning of its own. */
#define UNLESS_NULL(attempt) (is_null_round ? (void)0 : (attempt))

#endif
