/* Decodes UTF-8, and measures and cuts it by characters. Overlong forms, surrogates and values past U+10FFFF are
 * malformed. */
#include "base/text/utf8.h"

#include "base/text/unicode.h"

#include <neo/utf8.h>

uint32_t neo__utf8_next_multibyte(const char **cursor) {
    static const uint32_t min_code_point[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = (uint8_t) * (*cursor)++;
    if (lead < 0xC2 || lead > 0xF4)
        return NEO__REPLACEMENT_CHARACTER;
    int continuation_bytes = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    uint32_t code_point = lead & (0x3FU >> continuation_bytes);
    for (int i = 0; i < continuation_bytes; i++) {
        uint32_t byte = (uint8_t)(*cursor)[0];
        if ((byte & 0xC0) != 0x80)
            return NEO__REPLACEMENT_CHARACTER;
        code_point = code_point << 6 | (byte & 0x3F);
        ++*cursor;
    }
    int is_surrogate = code_point >= 0xD800 && code_point <= 0xDFFF;
    if (code_point < min_code_point[continuation_bytes] || code_point > 0x10FFFF || is_surrogate)
        return NEO__REPLACEMENT_CHARACTER;
    return code_point;
}

int neo_utf8_length(const char *utf8) {
    int length = 0;
    for (; utf8 && *utf8; length++)
        neo__utf8_next(&utf8);
    return length;
}

int neo_utf8_offset(const char *utf8, int characters) {
    const char *at = utf8;
    for (; at && *at && characters > 0; characters--)
        neo__utf8_next(&at);
    return utf8 ? (int)(at - utf8) : 0;
}

void neo_utf8_truncate(char *utf8, size_t max_bytes) {
    for (const char *at = utf8; at && *at;) {
        size_t start = (size_t)(at - utf8);
        neo__utf8_next(&at);
        if ((size_t)(at - utf8) > max_bytes) {
            utf8[start] = '\0';
            return;
        }
    }
}

void neo_utf8_pop(char *utf8) {
    size_t last = 0;
    uint32_t before = 0;
    int32_t state = 0;
    for (const char *at = utf8; at && *at;) {
        size_t start = (size_t)(at - utf8);
        uint32_t character = neo__utf8_next(&at);
        last = neo__basic_ends_cluster(before, character, &state) ? start : last;
        before = character;
    }
    if (utf8)
        utf8[last] = '\0';
}
