/** @file
 * What every other header needs: the standard types and a few compiler shims. Macros that end in an underscore are
 * private. */
#ifndef NEO_COMMON_H
#define NEO_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define NEO_BEGIN_C_ extern "C" {
#define NEO_END_C_ }
#else
#define NEO_BEGIN_C_
#define NEO_END_C_
#endif

#if defined(__MINGW32__) && !defined(__clang__)
#define NEO_PRINTF_DIALECT_ gnu_printf /* there `printf` means Microsoft's, and libneo calls MinGW's own */
#else
#define NEO_PRINTF_DIALECT_ printf
#endif

#if defined(__GNUC__) || defined(__clang__)
#define NEO_PRINTF_(format_index) __attribute__((format(NEO_PRINTF_DIALECT_, (format_index), (format_index) + 1)))
#else
#define NEO_PRINTF_(format_index)
#endif

/** A mask with every layer set. */
#define NEO_ALL_LAYERS UINT32_C(0xFFFFFFFF)

#endif
