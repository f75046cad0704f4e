#include "base/utf8.h"

uint32_t neo__utf8_next_wide(const char **cursor) {
    static const uint32_t least_for_length[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = (uint8_t) * (*cursor)++;
    if (lead < 0xC2 || lead > 0xF4)
        return NEO__REPLACEMENT_CHARACTER;
    int following = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    uint32_t character = lead & (0x3FU >> following);
    for (int i = 0; i < following; i++) {
        uint32_t byte = (uint8_t)(*cursor)[0];
        if ((byte & 0xC0) != 0x80)
            return NEO__REPLACEMENT_CHARACTER;
        character = character << 6 | (byte & 0x3F);
        ++*cursor;
    }
    int is_surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < least_for_length[following] || character > 0x10FFFF || is_surrogate)
        return NEO__REPLACEMENT_CHARACTER;
    return character;
}
