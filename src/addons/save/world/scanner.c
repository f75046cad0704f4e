/* The syntax of a saved world's lines: a word, and then fields such as `name=value,value`. A value is converted to
 * whatever kind its field has now, since a patch may have changed that. */
#include "addons/save/world/reader.h"

void neo__world_report(neo__world_reader *reader, neo_error code, const char *format, ...) {
    char cause[NEO__MESSAGE_SIZE / 2];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (!reader->has_failed)
        neo__fail(reader->caller, code, "the world under \"%.100s\", line %d: %s", reader->key, reader->line, cause);
    reader->has_failed = true;
}

bool neo__world_blame(neo__world_reader *reader) {
    neo__world_report(reader, neo_error_last() == NEO_ERROR_ARGUMENT ? NEO_ERROR_FORMAT : neo_error_last(), "%s",
                      neo_error_message());
    return false;
}

bool neo__scan_word(neo__world_reader *reader, const char **word, size_t *length) {
    for (; *reader->at && strchr(" \r\n", *reader->at); reader->at++)
        reader->line += *reader->at == '\n';
    *word = reader->at;
    *length = strcspn(reader->at, " \r\n");
    reader->at += *length;
    reader->strings.count = 0;
    reader->has_lost_pointer = false;
    /* No string is longer for being unescaped, and a bare word grows only by its terminator. */
    return (*length > 0 || neo__world_fail(reader, "it is cut short")) &&
           (NEO__RESERVE(reader->strings, 2 * strcspn(reader->at, "\n") + 1) || neo__world_no_memory(reader));
}

/* A string in quotes, or else a bare word. Brackets may follow, with a buffer's size or a reference's arguments. */
typedef struct token {
    const char *string;
    neo__reference bare;
    const char *start; /* in the line */
} token;

static bool scan_string(neo__world_reader *reader, const char **out) {
    char *end = reader->strings.items + reader->strings.count;
    *out = end;
    for (reader->at++; *reader->at != '"'; end++) {
        if (!*reader->at || *reader->at == '\n')
            return neo__world_fail(reader, "a string has no closing quote");
        bool is_escape = *reader->at == '\\';
        *end = *reader->at;
        if (is_escape && (reader->at[1] != 'x' || !neo__parse_hex(reader->at + 2, (uint8_t *)end) || !*end))
            return neo__world_fail(reader, "a string has a bad escape");
        reader->at += is_escape ? 4 : 1;
    }
    reader->at++;
    *end = '\0';
    reader->strings.count = (uint32_t)(end + 1 - reader->strings.items);
    return true;
}

static bool scan_bare(neo__world_reader *reader, const char **out) {
    size_t length = strspn(reader->at, NEO__IDENTIFIER_CHARACTERS "#+-.");
    if (length == 0)
        return neo__world_fail(reader, "a value is missing");
    char *copy = memcpy(reader->strings.items + reader->strings.count, reader->at, length);
    copy[length] = '\0';
    reader->strings.count += (uint32_t)length + 1;
    reader->at += length;
    *out = copy;
    return true;
}

static bool scan_arguments(neo__world_reader *reader, neo__reference *out) {
    size_t texts = 0;
    size_t numbers = 0;
    do {
        reader->at++;
        const char *word = "";
        uint64_t number;
        if (*reader->at == '"' && texts < NEO__COUNT_OF(out->texts)) {
            if (!scan_string(reader, &out->texts[texts++]))
                return false;
        } else if (numbers < NEO__COUNT_OF(out->numbers) && scan_bare(reader, &word) &&
                   neo__parse_digits(word, &number) && number <= UINT32_MAX) {
            out->numbers[numbers++] = (uint32_t)number;
        } else {
            break;
        }
        if (*reader->at == ')') {
            reader->at++;
            return true;
        }
    } while (*reader->at == ',');
    return neo__world_fail(reader, "the brackets after \"%.40s\" are damaged", out->word ? out->word : "a string");
}

static bool scan_token(neo__world_reader *reader, token *out) {
    *out = (token){.start = reader->at};
    return (*reader->at == '"' ? scan_string(reader, &out->string) : scan_bare(reader, &out->bare.word)) &&
           (*reader->at != '(' || scan_arguments(reader, &out->bare));
}

/* ---- Storing a value ---- */

static const char *make_string(neo__world_reader *reader, const char *string, size_t capacity) {
    const size_t size = strlen(string) + 1;
    if (capacity > NEO__LARGEST_BUFFER) {
        neo__world_report(reader, NEO_ERROR_LIMIT, "a string's buffer may have %d MB", NEO__LARGEST_BUFFER >> 20);
        return NULL;
    }
    char *copy = NEO__RESERVE_MORE(reader->made_strings, 1)
                     ? neo__alloc_zeroed(NEO__SIM, capacity > size ? capacity : size)
                     : NULL;
    if (copy)
        neo__block_set_unowned(reader->made_strings.items[reader->made_strings.count++] = memcpy(copy, string, size));
    return copy;
}

static neo__resolution store_string(neo__world_reader *reader, const token *value, const neo_field *field,
                                    void *address) {
    const char *string = value->string;
    if (!string && strcmp(value->bare.word, "none") != 0)
        return NEO__OF_ANOTHER_KIND;
    if (field->kind == NEO_FIELD_TEXT) {
        neo__store_text(string ? string : "", field, address);
        return NEO__RESOLVED;
    }
    /* Those in libneo's own lines are needed only until the line has been acted on. */
    if (string && !(field->flags_ & NEO__FIELD_OWN))
        string = field->kind == NEO_FIELD_STRING ? neo__keep_text(string)
                                                 : make_string(reader, string, value->bare.numbers[0]);
    memcpy(address, &string, sizeof string);
    return string || !value->string || neo__world_no_memory(reader) ? NEO__RESOLVED : NEO__UNRESOLVED;
}

static neo__resolution store(neo__world_reader *reader, const token *value, const neo_field *field, void *address) {
    const int kind = neo__value_kind(field);
    if (neo__is_reference(kind))
        return value->string ? NEO__OF_ANOTHER_KIND : neo__resolve(reader, &value->bare, kind, address);
    if (kind > NEO_FIELD_COLOR)
        return store_string(reader, value, field, address);
    return value->bare.word && neo__store_word(value->bare.word, field, address) ? NEO__RESOLVED : NEO__OF_ANOTHER_KIND;
}

/* A game's field that has become another kind of thing counts as a new one. */
static bool accept_change(neo__world_reader *reader, const neo_field *field, const token *value) {
    int length = reader->at - value->start < 60 ? (int)(reader->at - value->start) : 60;
    if (field->flags_ & NEO__FIELD_OWN)
        return neo__world_fail(reader, "`%s` cannot be %.*s", field->name, length, value->start);
    if (!reader->has_told_of_change)
        neo_log(NEO_LOG_INFO, "the saved `%s` is %.*s, which that field no longer holds, so it takes its default",
                field->name, length, value->start);
    reader->has_told_of_change = true;
    return true;
}

static bool scan_values(neo__world_reader *reader, const neo_field *field, char *item) {
    size_t offset = 0;
    do {
        reader->at++;
        token value;
        if (!scan_token(reader, &value))
            return false;
        if (!field || offset >= field->size)
            continue;
        neo__resolution result = store(reader, &value, field, item + field->offset + offset);
        if (result == NEO__UNRESOLVED || (result == NEO__OF_ANOTHER_KIND && !accept_change(reader, field, &value)))
            return false;
        offset += neo__value_size(field);
    } while (*reader->at == ',');
    return true;
}

bool neo__scan_fields(neo__world_reader *reader, const neo_field *fields, void *item) {
    for (;;) {
        size_t blanks = strspn(reader->at, " \r");
        reader->at += blanks;
        if (!*reader->at || *reader->at == '\n')
            return true;
        const char *name = reader->at;
        size_t length = strcspn(name, "= \r\n");
        reader->at += length;
        if (blanks == 0 || length == 0 || *reader->at != '=')
            return neo__world_fail(reader, "\"%.*s\" is not a field with its value", length < 40 ? (int)length : 40,
                                   name);
        if (!scan_values(reader, neo__find_field(fields, name, length), item))
            return false;
    }
}
