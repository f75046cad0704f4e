/** @file
 * The component macros for C++17, which has no designated initialisers. They are written just as in C, and each
 * `.field = value` becomes an assignment. So a value holds no comma outside parentheses (`neo_v2(1, 2)`, not `{1, 2}`),
 * there are at most 16 of them, and the struct must be trivially copyable. In C this header is empty. */
#ifndef NEO_CPP_H
#define NEO_CPP_H

#include <neo/common.h>

#ifdef __cplusplus
#include <type_traits>

template <typename T> const T *neo_address_of_(const T &value) { return &value; }

#define NEO_ASSIGN_(...) NEO_ASSIGN_16_(__VA_ARGS__, , , , , , , , , , , , , , , , , )
#define NEO_ASSIGN_4_(a, b, c, d) (void)(neo_value_ a), (void)(neo_value_ b), (void)(neo_value_ c), (void)(neo_value_ d)
#define NEO_ASSIGN_16_(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, extra, ...) \
    static_assert(sizeof(#extra) == 1, "at most 16 fields can be set here");       \
    NEO_ASSIGN_4_(a, b, c, d), NEO_ASSIGN_4_(e, f, g, h), NEO_ASSIGN_4_(i, j, k, l), NEO_ASSIGN_4_(m, n, o, p)

/* Gives the address of a temporary T with those fields set, valid to the end of the full expression. */
#define NEO_TEMPORARY_(T, ...)    \
    neo_address_of_([&] {         \
        T neo_value_{};           \
        NEO_ASSIGN_(__VA_ARGS__); \
        return neo_value_;        \
    }())

#define NEO_DEFINE_(T, ...)                                                                     \
    static_assert(std::is_trivially_copyable<T>::value, "a component is copied byte for byte"); \
    static_assert(offsetof(T, base) == 0, "neo_component base must come first");                \
    NEO_DECLARE(T);                                                                             \
    NEO_DEFINE_LOOP_(T)                                                                         \
    const neo_component_type neo_type_of_##T = [] {                                             \
        neo_component_type neo_value_{};                                                        \
        neo_value_.name = #T;                                                                   \
        neo_value_.size = sizeof(T);                                                            \
        neo_value_.update_loop_ = neo_loop_of_##T;                                              \
        NEO_ASSIGN_(__VA_ARGS__);                                                               \
        return neo_value_;                                                                      \
    }()
#define NEO_ADD_(object, T, ...) \
    ((neo_struct_of_##T *)neo_object_add((object), NEO_TYPE(T), NEO_TEMPORARY_(neo_initial_of_##T, __VA_ARGS__)))
#endif

#endif
