/* Hints to the compiler and to AddressSanitizer, each with a form that does nothing. */
#ifndef NEO_BASE_COMPILER_H
#define NEO_BASE_COMPILER_H

#if defined(__GNUC__) || defined(__clang__)
#define NEO__PREFETCH(address) __builtin_prefetch(address)
#define NEO__ALWAYS_INLINE inline __attribute__((always_inline))
#define NEO__VPRINTF(format_index) __attribute__((format(printf, (format_index), 0)))
#else
#define NEO__PREFETCH(address) ((void)(address))
#define NEO__ALWAYS_INLINE inline
#define NEO__VPRINTF(format_index)
#endif

#if defined(__SANITIZE_ADDRESS__)
#define NEO__ASAN 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define NEO__ASAN 1
#endif
#endif

#ifdef NEO__ASAN
#include <sanitizer/asan_interface.h>
#define NEO__POISON(address, size) ASAN_POISON_MEMORY_REGION(address, size)
#define NEO__UNPOISON(address, size) ASAN_UNPOISON_MEMORY_REGION(address, size)
#else
#define NEO__POISON(address, size) ((void)(address), (void)(size))
#define NEO__UNPOISON(address, size) ((void)(address), (void)(size))
#endif

#define NEO__COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
