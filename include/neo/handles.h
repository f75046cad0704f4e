/** @file
 * The handles by which a game names the library's objects. They are passed by value, and all-zero is null. Each is
 * checked in every build: a call with a null or stale one warns, does nothing, and returns zero, false, NULL, "" or a
 * null handle unless its comment says otherwise. Liveness tests, look-ups and hierarchy navigation do not warn. Handles
 * from an earlier game stay stale. */
#ifndef NEO_HANDLES_H
#define NEO_HANDLES_H

#include <neo/common.h>

NEO_BEGIN_C_

/* NOLINTBEGIN(bugprone-macro-parentheses): T is a type */
#ifdef __cplusplus
#define NEO_NULL(T) (T{0, 0})
#else
/** The null handle of a type, in C and C++ alike: `NEO_NULL(neo_object)`. */
#define NEO_NULL(T) ((T){0, 0})
#endif

/* Declares the handle `T`, `bool T_equals(T a, T b)` and `bool T_is_null(T handle)`. A stale handle is not null. */
#define NEO_HANDLE_(T)                                                                                     \
    typedef struct T {                                                                                     \
        uint32_t index, generation;                                                                        \
    } T;                                                                                                   \
    static inline bool T##_equals(T a, T b) { return a.index == b.index && a.generation == b.generation; } \
    static inline bool T##_is_null(T handle) { return handle.index == 0 && handle.generation == 0; }       \
    struct T

/* NOLINTEND(bugprone-macro-parentheses) */

NEO_HANDLE_(neo_world);         /**< A world; see world.h. */
NEO_HANDLE_(neo_object);        /**< An object in a world; see object.h. */
NEO_HANDLE_(neo_component_ref); /**< A checked reference to a component; see neo_component_to_ref. */
NEO_HANDLE_(neo_texture);       /**< A texture; see texture.h. */
NEO_HANDLE_(neo_shader);        /**< A shader; see material.h. */
NEO_HANDLE_(neo_material);      /**< A material; see material.h. */
NEO_HANDLE_(neo_font);          /**< A font; see font.h. */
NEO_HANDLE_(neo_animation);     /**< An animation; see animation.h. */
NEO_HANDLE_(neo_timer);         /**< A timer; see timer.h. */
NEO_HANDLE_(neo_tween);         /**< A tween; see tween.h. */
NEO_HANDLE_(neo_machine);       /**< A state machine; see machine.h. */
NEO_HANDLE_(neo_subscription);  /**< A subscription to an event; see event.h. */
NEO_HANDLE_(neo_input_map);     /**< An action map; see actions.h. */
NEO_HANDLE_(neo_ui);            /**< A UI canvas, or an element of one; see ui.h. */
NEO_HANDLE_(neo_sequence);      /**< A sequence; see sequence.h. */
NEO_HANDLE_(neo_nav);           /**< A grid to find paths on; see nav.h. */
NEO_HANDLE_(neo_snapshot);      /**< A snapshot; see snapshot.h. */
NEO_HANDLE_(neo_history);       /**< A history of the latest ticks; see snapshot.h. */
NEO_HANDLE_(neo_sound);         /**< A sound, decoded whole; see audio.h. */
NEO_HANDLE_(neo_voice);         /**< One playing of a sound; see audio.h. */
NEO_HANDLE_(neo_music);         /**< A piece of music, which is streamed; see audio.h. */
NEO_HANDLE_(neo_map);           /**< A loaded map; see map.h. */
NEO_HANDLE_(neo_sheet);         /**< A loaded sheet; see sheet.h. */
NEO_HANDLE_(neo_save);          /**< An open save, or a section of one; see save.h. */

NEO_END_C_

#endif
