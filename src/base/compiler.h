/* Assertions, and hints to the compiler and to AddressSanitizer. Each has a form that does nothing. */
#ifndef NEO_BASE_COMPILER_H
#define NEO_BASE_COMPILER_H

#include <neo/common.h>

#include <assert.h>

/* Checks something that only a bug in libneo can make false, never a game's input. Builds with NDEBUG leave it out. */
#ifdef NDEBUG
#define NEO__HAS_ASSERTIONS 0
#define NEO__ASSERT(condition) ((void)(0 && (condition)))
#else
#define NEO__HAS_ASSERTIONS 1
#define NEO__ASSERT(condition) assert(condition)
#endif

/* Goes before the `extern` of a state struct, so that position-independent code reaches it directly. */
#if defined(__ELF__)
#define NEO__HIDDEN __attribute__((visibility("hidden")))
#else
#define NEO__HIDDEN
#endif

#if defined(__GNUC__) || defined(__clang__)
/* Without the empty asm, gcc takes a function that only prefetches to have no effect, and drops the calls to it. */
#define NEO__PREFETCH(address)       \
    do {                             \
        __builtin_prefetch(address); \
        __asm__ volatile("");        \
    } while (0)
/* Stops a short loop from being turned into a call or into vector code. */
#define NEO__KEEP_LOOP() __asm__ volatile("")
/* Goes before a loop, to have it unrolled four times. */
#define NEO__UNROLL _Pragma("GCC unroll 4")
/* Makes an array be stored and loaded, where the compiler would take it from a vector register a lane at a time. */
#define NEO__KEEP_IN_MEMORY(array) __asm__("" : "+m"(array))
/* Makes an x86 vector be loaded once, where gcc would load it again for each use. */
#define NEO__KEEP_IN_REGISTER(vector) __asm__("" : "+x"(vector))
#define NEO__ALWAYS_INLINE inline __attribute__((always_inline))
#define NEO__NEVER_INLINE __attribute__((noinline))
#define NEO__COLD __attribute__((cold))
#define NEO__UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define NEO__VPRINTF(format_index) __attribute__((format(NEO_PRINTF_DIALECT_, (format_index), 0)))
#else
#define NEO__PREFETCH(address) ((void)(address))
#define NEO__KEEP_LOOP() ((void)0)
#define NEO__UNROLL
#define NEO__KEEP_IN_MEMORY(array) ((void)0)
#define NEO__KEEP_IN_REGISTER(vector) ((void)0)
#ifdef _MSC_VER
#define NEO__ALWAYS_INLINE __forceinline
#define NEO__NEVER_INLINE __declspec(noinline)
#else
#define NEO__ALWAYS_INLINE inline
#define NEO__NEVER_INLINE
#endif
#define NEO__COLD
#define NEO__UNLIKELY(condition) (condition)
#define NEO__VPRINTF(format_index)
#endif

/* Returns the place of the highest set bit, of which there must be one. */
static inline unsigned neo__highest_bit(unsigned long long bits) {
#if defined(__GNUC__) || defined(__clang__)
    return 63 - (unsigned)__builtin_clzll(bits);
#else
    unsigned place = 0;
    while (bits >>= 1)
        place++;
    return place;
#endif
}

/* Counts trailing zeros: the place of the lowest set bit, of which there must be one. */
static inline unsigned neo__lowest_bit(unsigned long long bits) {
#if defined(__GNUC__) || defined(__clang__)
    return (unsigned)__builtin_ctzll(bits);
#else
    unsigned place = 0;
    for (; !(bits & 1); bits >>= 1)
        place++;
    return place;
#endif
}

#if defined(__SANITIZE_ADDRESS__)
#define NEO__ASAN 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define NEO__ASAN 1
#endif
#endif

#ifdef NEO__ASAN
#include <sanitizer/asan_interface.h>
#define NEO__IS_POISONING 1
#define NEO__POISON(address, size) ASAN_POISON_MEMORY_REGION(address, size)
#define NEO__UNPOISON(address, size) ASAN_UNPOISON_MEMORY_REGION(address, size)
#else
#define NEO__IS_POISONING 0
#define NEO__POISON(address, size) ((void)(address), (void)(size))
#define NEO__UNPOISON(address, size) ((void)(address), (void)(size))
#endif

/* Goes before a function that reads memory which may be poisoned. */
#ifdef NEO__ASAN
#define NEO__IGNORES_POISON __attribute__((no_sanitize("address", "undefined")))
#else
#define NEO__IGNORES_POISON
#endif

/* A type that is aligned as malloc's blocks are. MSVC has max_align_t only in C++. */
#ifdef _MSC_VER
typedef struct {
    _Alignas(16) char bytes[16];
} neo__max_align;
#else
typedef max_align_t neo__max_align;
#endif

#define NEO__SWAP(T, a, b) \
    do {                   \
        T swapped_ = (a);  \
        (a) = (b);         \
        (b) = swapped_;    \
    } while (0)

#define NEO__COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
