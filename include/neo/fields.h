/** @file
 * Describing a struct's fields, which puts them in the state hash, in saved worlds and in the inspector:
 *
 *     NEO_DEFINE(walker, .on_update = walk, .fields = NEO_FIELDS(walker, speed, target, stats.health));
 *
 * A field may be a bool, an integer, an enum, a float or a double; a neo_vec2, neo_rect, neo_color, neo_cell,
 * neo_transform or neo_random; any handle; a string; or a fixed array of those. A string is an array of char, a
 * `const char *`, or a `char *` from neo_state_alloc. Name a nested struct's fields one by one, and in C a grid's rows.
 * Any other type does not compile. */
#ifndef NEO_FIELDS_H
#define NEO_FIELDS_H

#include <neo/color.h>
#include <neo/handles.h>
#include <neo/random.h>
#include <neo/rect.h>
#include <neo/transform.h>

/** The address of a cell in a tilemap. */
typedef struct neo_cell {
    int column, row; /**< The column and the row, counted from 0 at the top left. */
} neo_cell;

/** What a field holds. An array has the kind of its elements. */
typedef enum neo_field_kind {
    NEO_FIELD_BOOL = 0, /**< A bool. */
    /* clang-format off */
    /** @{ Integers, by their size. A plain char counts as unsigned, and a neo_cell as two of 32 bits. */
    NEO_FIELD_INT8, NEO_FIELD_UINT8, NEO_FIELD_INT16, NEO_FIELD_UINT16,
    NEO_FIELD_INT32, NEO_FIELD_UINT32, NEO_FIELD_INT64, NEO_FIELD_UINT64,
    /** @} */
    NEO_FIELD_FLOAT,        /**< A float. A neo_transform counts as seven. */
    NEO_FIELD_DOUBLE,       /**< A double. */
    NEO_FIELD_VEC2,         /**< A neo_vec2. */
    NEO_FIELD_RECT,         /**< A neo_rect. */
    NEO_FIELD_COLOR,        /**< A neo_color. */
    NEO_FIELD_TEXT,         /**< An array of char, up to its first zero. */
    NEO_FIELD_STRING,       /**< A `const char *`. One from a saved world lasts until shutdown. */
    NEO_FIELD_OWNED_STRING, /**< A `char *`. A saved world gives a new block from neo_state_alloc, of the old size. */
    /** @{ The handle of that name. */
    NEO_FIELD_OBJECT, NEO_FIELD_COMPONENT_REF, NEO_FIELD_WORLD, NEO_FIELD_TIMER, NEO_FIELD_TWEEN,
    NEO_FIELD_MACHINE, NEO_FIELD_SUBSCRIPTION, NEO_FIELD_SEQUENCE, NEO_FIELD_TEXTURE, NEO_FIELD_FONT,
    NEO_FIELD_ANIMATION, NEO_FIELD_SHADER, NEO_FIELD_SOUND, NEO_FIELD_MUSIC, NEO_FIELD_MAP,
    NEO_FIELD_SHEET, NEO_FIELD_MATERIAL, NEO_FIELD_INPUT_MAP, NEO_FIELD_UI, NEO_FIELD_VOICE,
    NEO_FIELD_SAVE, NEO_FIELD_SNAPSHOT, NEO_FIELD_HISTORY, NEO_FIELD_NAV,
    /** @} */
    NEO_FIELD_KINDS_
    /* clang-format on */
} neo_field_kind;

/** One field of a struct. A table of them ends with one that has no name. */
typedef struct neo_field {
    const char *name; /**< Its name, by which saved worlds know it. */
    int kind;         /**< A neo_field_kind. */
    uint32_t offset;  /**< Where it is in the struct, in bytes. */
    uint32_t size;    /**< Its size in bytes, with all of an array. */
    unsigned flags_;
} neo_field;

/** Makes the table for up to 48 fields of the struct `T`. */
#define NEO_FIELDS(T, ...) NEO_TABLE_(NEO_LIST_(T, __VA_ARGS__), {NULL, 0, 0, 0, 0})

/* NOLINTBEGIN(bugprone-macro-parentheses, bugprone-sizeof-expression, readability-named-parameter): the arguments are
 * types and members */
/* clang-format off */
#define NEO_FIELD_(T, f) {#f, NEO_KIND_OF_(T, f), offsetof(T, f), sizeof(((T *)0)->f), 0}

#define NEO_TYPES_(X) \
    X(bool, BOOL) X(signed char, INT8) X(unsigned char, UINT8) X(short, INT16) X(unsigned short, UINT16) \
    X(int, INT32) X(unsigned, UINT32) X(long, INT32 + 2 * (sizeof(long) / 8)) \
    X(unsigned long, UINT32 + 2 * (sizeof(long) / 8)) X(long long, INT64) X(unsigned long long, UINT64) \
    X(float, FLOAT) X(double, DOUBLE) X(neo_vec2, VEC2) X(neo_rect, RECT) X(neo_color, COLOR) X(neo_cell, INT32) \
    X(neo_transform, FLOAT) X(neo_random, UINT64) X(const char *, STRING) X(char *, OWNED_STRING) \
    X(neo_object, OBJECT) X(neo_component_ref, COMPONENT_REF) X(neo_world, WORLD) X(neo_timer, TIMER) \
    X(neo_tween, TWEEN) X(neo_machine, MACHINE) X(neo_subscription, SUBSCRIPTION) X(neo_sequence, SEQUENCE) \
    X(neo_texture, TEXTURE) X(neo_font, FONT) X(neo_animation, ANIMATION) X(neo_shader, SHADER) \
    X(neo_sound, SOUND) X(neo_music, MUSIC) X(neo_map, MAP) X(neo_sheet, SHEET) \
    X(neo_material, MATERIAL) X(neo_input_map, INPUT_MAP) X(neo_ui, UI) X(neo_voice, VOICE) \
    X(neo_save, SAVE) X(neo_snapshot, SNAPSHOT) X(neo_history, HISTORY) X(neo_nav, NAV)

#ifdef __cplusplus
#include <type_traits>

#define NEO_OVERLOAD_(T, kind) constexpr int neo_kind_of_(T *) { return NEO_FIELD_##kind; }
NEO_TYPES_(NEO_OVERLOAD_)
NEO_OVERLOAD_(char, UINT8)
template <size_t N> constexpr int neo_kind_of_(char (*)[N]) { return NEO_FIELD_TEXT; }
template <typename T, std::enable_if_t<std::is_enum<T>::value, int> = 0> constexpr int neo_kind_of_(T *) {
    return neo_kind_of_(static_cast<std::underlying_type_t<T> *>(nullptr));
}
template <typename T, size_t N> constexpr int neo_kind_of_(T (*)[N]) {
    static_assert(!std::is_same<std::remove_all_extents_t<T>, char>::value, "name each string of an array by itself");
    return neo_kind_of_(static_cast<T *>(nullptr));
}
#define NEO_KIND_OF_(T, f) neo_kind_of_(static_cast<std::remove_reference_t<decltype(((T *)0)->f)> *>(nullptr))
#define NEO_TABLE_(...) ([] { static const neo_field neo_table_[] = {__VA_ARGS__}; return neo_table_; }())
#else
#define NEO_ASSOCIATE_(T, kind) T *: NEO_FIELD_##kind, T (*)[]: NEO_FIELD_##kind,
#define NEO_KIND_OF_(T, f) \
    _Generic(&((T *)0)->f, NEO_TYPES_(NEO_ASSOCIATE_) char *: NEO_FIELD_UINT8, char (*)[]: NEO_FIELD_TEXT)
#define NEO_TABLE_(...) ((const neo_field[]){__VA_ARGS__})
#endif

#define NEO_LIST_(T, ...) NEO_LIST_OF_(NEO_COUNT_(__VA_ARGS__, \
    48, 47, 46, 45, 44, 43, 42, 41, 40, 39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 29, 28, 27, 26, 25, \
    24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0), T, __VA_ARGS__)
#define NEO_COUNT_( \
    a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0, c1, c2, c3, c4, c5, c6, c7, \
    d0, d1, d2, d3, d4, d5, d6, d7, e0, e1, e2, e3, e4, e5, e6, e7, f0, f1, f2, f3, f4, f5, f6, f7, count, ...) count
#define NEO_LIST_OF_(count, ...) NEO_LIST_N_(count, __VA_ARGS__)
#define NEO_LIST_N_(count, ...) NEO_LIST_##count##_(__VA_ARGS__)
#define NEO_LIST_1_(T, f) NEO_FIELD_(T, f)
#define NEO_LIST_2_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_1_(T, __VA_ARGS__)
#define NEO_LIST_3_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_2_(T, __VA_ARGS__)
#define NEO_LIST_4_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_3_(T, __VA_ARGS__)
#define NEO_LIST_5_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_4_(T, __VA_ARGS__)
#define NEO_LIST_6_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_5_(T, __VA_ARGS__)
#define NEO_LIST_7_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_6_(T, __VA_ARGS__)
#define NEO_LIST_8_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_7_(T, __VA_ARGS__)
#define NEO_LIST_9_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_8_(T, __VA_ARGS__)
#define NEO_LIST_10_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_9_(T, __VA_ARGS__)
#define NEO_LIST_11_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_10_(T, __VA_ARGS__)
#define NEO_LIST_12_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_11_(T, __VA_ARGS__)
#define NEO_LIST_13_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_12_(T, __VA_ARGS__)
#define NEO_LIST_14_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_13_(T, __VA_ARGS__)
#define NEO_LIST_15_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_14_(T, __VA_ARGS__)
#define NEO_LIST_16_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_15_(T, __VA_ARGS__)
#define NEO_LIST_17_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_16_(T, __VA_ARGS__)
#define NEO_LIST_18_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_17_(T, __VA_ARGS__)
#define NEO_LIST_19_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_18_(T, __VA_ARGS__)
#define NEO_LIST_20_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_19_(T, __VA_ARGS__)
#define NEO_LIST_21_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_20_(T, __VA_ARGS__)
#define NEO_LIST_22_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_21_(T, __VA_ARGS__)
#define NEO_LIST_23_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_22_(T, __VA_ARGS__)
#define NEO_LIST_24_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_23_(T, __VA_ARGS__)
#define NEO_LIST_25_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_24_(T, __VA_ARGS__)
#define NEO_LIST_26_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_25_(T, __VA_ARGS__)
#define NEO_LIST_27_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_26_(T, __VA_ARGS__)
#define NEO_LIST_28_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_27_(T, __VA_ARGS__)
#define NEO_LIST_29_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_28_(T, __VA_ARGS__)
#define NEO_LIST_30_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_29_(T, __VA_ARGS__)
#define NEO_LIST_31_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_30_(T, __VA_ARGS__)
#define NEO_LIST_32_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_31_(T, __VA_ARGS__)
#define NEO_LIST_33_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_32_(T, __VA_ARGS__)
#define NEO_LIST_34_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_33_(T, __VA_ARGS__)
#define NEO_LIST_35_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_34_(T, __VA_ARGS__)
#define NEO_LIST_36_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_35_(T, __VA_ARGS__)
#define NEO_LIST_37_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_36_(T, __VA_ARGS__)
#define NEO_LIST_38_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_37_(T, __VA_ARGS__)
#define NEO_LIST_39_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_38_(T, __VA_ARGS__)
#define NEO_LIST_40_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_39_(T, __VA_ARGS__)
#define NEO_LIST_41_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_40_(T, __VA_ARGS__)
#define NEO_LIST_42_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_41_(T, __VA_ARGS__)
#define NEO_LIST_43_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_42_(T, __VA_ARGS__)
#define NEO_LIST_44_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_43_(T, __VA_ARGS__)
#define NEO_LIST_45_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_44_(T, __VA_ARGS__)
#define NEO_LIST_46_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_45_(T, __VA_ARGS__)
#define NEO_LIST_47_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_46_(T, __VA_ARGS__)
#define NEO_LIST_48_(T, f, ...) NEO_FIELD_(T, f), NEO_LIST_47_(T, __VA_ARGS__)
/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses, bugprone-sizeof-expression, readability-named-parameter) */

#endif
