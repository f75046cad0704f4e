/* Storing values that are given as text in a field, whatever its kind: for saved worlds, and for the inspector. */
#include "state/lines/walk.h"

#include "base/text/format.h"

#include <errno.h>
#include <float.h>
#include <stdlib.h>

bool neo__parse_hex(const char *digits, uint8_t *out) {
    static const char all[] = "0123456789abcdef";
    const char *high = digits[0] ? strchr(all, digits[0]) : NULL;
    const char *low = high && digits[1] ? strchr(all, digits[1]) : NULL;
    *out = low ? (uint8_t)((high - all) << 4 | (low - all)) : 0;
    return low != NULL;
}

bool neo__parse_digits(const char *word, uint64_t *out) {
    errno = 0;
    bool is_digits = word[0] && !word[strspn(word, "0123456789")];
    *out = is_digits ? strtoull(word, NULL, 10) : 0;
    return is_digits && errno == 0;
}

static bool parse_real(const char *word, double *out) {
    const char *unsigned_word = word + (*word == '-');
    bool is_nan = strcmp(word, "nan") == 0;
    *out = strcmp(unsigned_word, "inf") == 0 ? (*word == '-' ? -HUGE_VAL : HUGE_VAL)
           : strcmp(word, "true") == 0       ? 1
           : strcmp(word, "false") == 0      ? 0
                                             : neo__parse_number(word, strlen(word));
    return is_nan || !isnan(*out);
}

/* Stores a number in an integer of any size, rounded towards zero and clamped to its range. */
static void store_integer(const char *word, double real, const neo_field *field, void *address) {
    const size_t size = neo__value_size(field);
    const bool is_signed = (field->kind - NEO_FIELD_INT8) % 2 == 0;
    const bool is_negative = real < 0;
    uint64_t magnitude;
    if (!neo__parse_digits(word + is_negative, &magnitude))
        magnitude = fabs(real) >= 0x1p64 ? UINT64_MAX : isnan(real) ? 0 : (uint64_t)fabs(real);
    uint64_t most = UINT64_MAX >> (64 - 8 * size + is_signed);
    most = !is_negative ? most : is_signed ? most + 1 : 0;
    magnitude = magnitude < most ? magnitude : most;
    const uint64_t value = is_negative ? 0 - magnitude : magnitude;
    const void *const sized[] = {[1] = &(uint8_t){(uint8_t)value},
                                 [2] = &(uint16_t){(uint16_t)value},
                                 [4] = &(uint32_t){(uint32_t)value},
                                 [8] = &value};
    memcpy(address, sized[size], size);
}

static bool store_number(const char *word, const neo_field *field, void *address) {
    const int kind = neo__value_kind(field);
    double real;
    if (!parse_real(word, &real))
        return false;
    if (kind == NEO_FIELD_BOOL)
        memcpy(address, &(bool){real != 0}, sizeof(bool));
    else if (kind == NEO_FIELD_DOUBLE)
        memcpy(address, &real, sizeof real);
    else if (kind == NEO_FIELD_FLOAT)
        memcpy(address, &(float){(float)(isfinite(real) ? fmax(fmin(real, (double)FLT_MAX), -(double)FLT_MAX) : real)},
               sizeof(float));
    else
        store_integer(word, real, field, address);
    return true;
}

static bool store_color(const char *word, void *address) {
    uint8_t channels[sizeof(neo_color)];
    bool is_color = word[0] == '#' && strlen(word) == 1 + 2 * sizeof channels;
    for (size_t i = 0; is_color && i < sizeof channels; i++)
        is_color = neo__parse_hex(word + 1 + 2 * i, &channels[i]);
    if (is_color)
        memcpy(address, channels, sizeof channels);
    return is_color;
}

/* A string that fills its array exactly was saved without a terminator. A longer one is cut between characters. */
void neo__store_text(const char *string, const neo_field *field, char *address) {
    size_t length = strlen(string);
    if (length > field->size)
        for (length = field->size - 1; length > 0 && (string[length] & 0xC0) == 0x80;)
            length--;
    memset(address, 0, field->size);
    memcpy(address, string, length); /* NOLINT(bugprone-not-null-terminated-result) */
}

bool neo__store_word(const char *word, const neo_field *field, void *address) {
    return field->kind == NEO_FIELD_COLOR ? store_color(word, address) : store_number(word, field, address);
}
