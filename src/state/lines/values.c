/* Reading a field's values from memory, and writing them as text. docs/formats.md gives the syntax. */
#include "state/lines/walk.h"

#include "base/text/format.h"
#include "base/text/utf8.h"

uint64_t neo__integer_at(int kind, const void *address) {
    union {
        int8_t i8;
        uint8_t u8;
        int16_t i16;
        uint16_t u16;
        int32_t i32;
        uint32_t u32;
        uint64_t u64;
    } value;
    switch (kind) {
    case NEO_FIELD_BOOL: return *(const uint8_t *)address != 0;
    case NEO_FIELD_INT8:
    case NEO_FIELD_UINT8: memcpy(&value, address, 1); return kind == NEO_FIELD_INT8 ? (uint64_t)value.i8 : value.u8;
    case NEO_FIELD_INT16:
    case NEO_FIELD_UINT16: memcpy(&value, address, 2); return kind == NEO_FIELD_INT16 ? (uint64_t)value.i16 : value.u16;
    case NEO_FIELD_INT32:
    case NEO_FIELD_UINT32: memcpy(&value, address, 4); return kind == NEO_FIELD_INT32 ? (uint64_t)value.i32 : value.u32;
    default: memcpy(&value, address, 8); return value.u64;
    }
}

const char *neo__string_at(const neo_field *field, const void *address, size_t *length) {
    const char *string = address;
    if (field->kind == NEO_FIELD_TEXT) {
        const char *end = memchr(string, 0, field->size);
        *length = end ? (size_t)(end - string) : field->size;
        return string;
    }
    memcpy(&string, address, sizeof string);
    *length = string ? strlen(string) : 0;
    return string;
}

void neo__text_add(neo__text *text, const char *bytes, size_t length) {
    if (text->has_failed || !NEO__RESERVE_MORE(text->bytes, length + 1)) {
        text->has_failed = true;
        return;
    }
    memcpy(text->bytes.items + text->bytes.count, bytes, length);
    text->bytes.count += (uint32_t)length;
    text->bytes.items[text->bytes.count] = '\0';
}

void neo__text_put(neo__text *text, const char *string) { neo__text_add(text, string, strlen(string)); }

static void put_hex(neo__text *text, uint8_t byte) {
    static const char digits[] = "0123456789abcdef";
    neo__text_add(text, (const char[]){digits[byte >> 4], digits[byte & 15]}, 2);
}

void neo__text_quote(neo__text *text, const char *string, size_t length) {
    neo__text_put(text, "\"");
    for (size_t at = 0; at < length;) {
        char character[5] = {0};
        memcpy(character, string + at, length - at < 4 ? length - at : 4);
        const char *end = character;
        uint32_t code = neo__utf8_next(&end);
        bool is_plain =
            code >= ' ' && code != '"' && code != '\\' && code != 0x7F && code != NEO__REPLACEMENT_CHARACTER;
        if (is_plain) {
            neo__text_add(text, character, (size_t)(end - character));
        } else {
            neo__text_put(text, "\\x");
            put_hex(text, (uint8_t)character[0]);
        }
        at += is_plain ? (size_t)(end - character) : 1;
    }
    neo__text_put(text, "\"");
}

void neo__text_number(neo__text *text, uint64_t number) {
    char digits[20];
    char *first = digits + sizeof digits;
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    neo__text_add(text, first, (size_t)(digits + sizeof digits - first));
}

static void put_real(neo__text *text, double value, bool is_float) {
    char number[NEO__NUMBER_SIZE];
    if (signbit(value) && !isnan(value))
        neo__text_put(text, "-");
    value = fabs(value);
    if (value < 1e7 && value == floor(value))
        neo__text_number(text, (uint64_t)value);
    else
        neo__text_put(text, isnan(value) ? "nan" : isinf(value) ? "inf" : neo__write_number(value, is_float, number));
}

static void put_integer(neo__text *text, int kind, uint64_t value) {
    bool is_negative = kind != NEO_FIELD_UINT64 && value >> 63;
    if (is_negative)
        neo__text_put(text, "-");
    neo__text_number(text, is_negative ? 0 - value : value);
}

void neo__text_value(neo__text *text, const neo_field *field, const void *address) {
    int kind = neo__value_kind(field);
    float single = 0;
    double real = 0;
    size_t length = 0;
    if (kind == NEO_FIELD_BOOL) {
        neo__text_put(text, neo__integer_at(kind, address) ? "true" : "false");
    } else if (kind <= NEO_FIELD_UINT64) {
        put_integer(text, kind, neo__integer_at(kind, address));
    } else if (kind <= NEO_FIELD_DOUBLE) {
        memcpy(kind == NEO_FIELD_FLOAT ? (void *)&single : &real, address, neo__value_size(field));
        put_real(text, kind == NEO_FIELD_FLOAT ? (double)single : real, kind == NEO_FIELD_FLOAT);
    } else if (kind == NEO_FIELD_COLOR) {
        neo__text_put(text, "#");
        for (size_t i = 0; i < sizeof(neo_color); i++)
            put_hex(text, ((const uint8_t *)address)[i]);
    } else {
        const char *string = neo__string_at(field, address, &length);
        if (string)
            neo__text_quote(text, string, length);
        else
            neo__text_put(text, "none");
    }
}

void neo__text_reference(neo__text *text, const neo__reference *reference) {
    neo__text_put(text, reference->word ? reference->word : "none");
    const char *separator = "(";
    for (size_t i = 0; i < NEO__COUNT_OF(reference->texts) && reference->texts[i]; i++, separator = ",") {
        neo__text_put(text, separator);
        neo__text_quote(text, reference->texts[i], strlen(reference->texts[i]));
    }
    size_t count = NEO__COUNT_OF(reference->numbers);
    while (count > 0 && reference->numbers[count - 1] == 0)
        count--;
    for (size_t i = 0; i < count; i++, separator = ",") {
        neo__text_put(text, separator);
        neo__text_number(text, reference->numbers[i]);
    }
    if (*separator == ',')
        neo__text_put(text, ")");
}

size_t neo__values_to_write(const neo_field *field, const void *item) {
    size_t size = neo__value_size(field);
    size_t end = field->size;
    while (field->flags_ & NEO__FIELD_OWN && end > 0 && ((const char *)item)[field->offset + end - 1] == 0)
        end--;
    /* Half of a vector would look like a mistake. */
    return (end > 0 && field->size <= sizeof(neo_rect) ? field->size : end + size - 1) / size;
}
