#include "content/text/wording.h"

#include "content/content_bus.h"

#include <string.h>

/* A phrase is parts, of which the first is the text or the format, and the rest are its arguments. */
typedef struct part {
    neo__argument value; /* for a message, its count */
    uint32_t message;    /* its number, or 0 */
    uint32_t size;       /* of the string that follows the part, with its terminator, or 0 */
    uint32_t type;       /* a neo__argument_type; that of the first is none unless it is a format */
    uint32_t unused;
} part;

const neo__message *neo__message_at(const char *text) {
    return neo__content.translator && text ? neo__content.translator->message_at(text) : NULL;
}

static void start(neo__wording *out) {
    neo__formatted_start(&out->string);
    neo__formatted_start(&out->phrase);
}

void neo__wording_free(neo__wording *wording) {
    neo__formatted_free(&wording->string);
    neo__formatted_free(&wording->phrase);
}

static bool finish(const char *caller, neo__wording *out) {
    if (!out->string.has_failed && !out->phrase.has_failed)
        return true;
    neo__wording_free(out);
    return neo__fail_memory(caller);
}

/* A string argument need not end within its precision, so `size` is how much of it may be read. */
static void pack_string(neo__formatted *phrase, neo__argument_type type, const char *text, size_t size) {
    const neo__message *message = neo__message_at(text);
    const part packed = {{.integer = message ? message->count : 0},
                         message ? message->number : 0,
                         message || !text ? 0 : (uint32_t)size + 1,
                         (uint32_t)type,
                         0};
    neo__formatted_append(phrase, (const char *)&packed, sizeof packed);
    if (packed.size > 0) {
        neo__formatted_append(phrase, text, size);
        neo__formatted_append(phrase, "", 1);
    }
}

bool neo__word_plainly(const char *caller, neo__wording *out, const char *text) {
    start(out);
    neo__formatted_append(&out->string, text, text ? strlen(text) : 0);
    if (neo__message_at(text))
        pack_string(&out->phrase, NEO__NO_ARGUMENT, text, 0);
    return finish(caller, out);
}

/* A translation that does not fit the arguments gives way to the game's own text. */
static void apply(neo__wording *out, const char *format, const neo__message *message, int64_t count,
                  const neo__signature *signature, const neo__argument *arguments, bool escapes) {
    if (message && !neo__format_fits(format, signature, false))
        format = message->many && count != 1 ? message->many : message->one;
    if (neo__format_fits(format, signature, false))
        neo__apply_format(&out->string, format, arguments, escapes);
}

static void pack_format(neo__formatted *phrase, const char *format, const neo__signature *signature,
                        const neo__argument *arguments) {
    bool has_message = neo__message_at(format);
    for (int i = 0; i < signature->count; i++)
        has_message |= signature->types[i] == NEO__STRING_ARGUMENT && neo__message_at(arguments[i].string);
    if (has_message)
        pack_string(phrase, NEO__STRING_ARGUMENT, format, strlen(format));
    const neo__message *message = neo__message_at(format);
    const char *source = !message ? format : message->many ? message->many : message->one;
    for (int i = 0; has_message && i < signature->count; i++) {
        if (signature->types[i] == NEO__STRING_ARGUMENT)
            pack_string(phrase, NEO__STRING_ARGUMENT, arguments[i].string,
                        neo__string_argument_size(source, arguments, i));
        else
            neo__formatted_append(phrase, (const char *)&(part){arguments[i], .type = signature->types[i]},
                                  sizeof(part));
    }
}

bool neo__word_format(const char *caller, neo__wording *out, bool escapes, const char *format, va_list arguments) {
    if (!neo__require_pointer(caller, format, "format"))
        return false;
    start(out);
    const neo__message *message = neo__message_at(format);
    neo__signature signature;
    neo__argument taken[NEO__MOST_ARGUMENTS] = {{0}};
    bool is_plain = !escapes && !message && !neo__content.translator && !strchr(format, '$');
    bool is_taken = !is_plain &&
                    (message ? neo__content.translator->signature_of(message->one, message->many, &signature)
                             : neo__signature_of(format, &signature)) &&
                    neo__take_arguments(&signature, arguments, taken);
    if (!is_taken && !message && !escapes)
        return neo__format(caller, &out->string, format, arguments);
    if (!is_taken)
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "the format \"%s\" could not be applied",
                         message ? message->one : format);
    apply(out, format, message, message ? message->count : 0, &signature, taken, escapes);
    pack_format(&out->phrase, format, &signature, taken);
    return finish(caller, out);
}

bool neo__word_message(const char *caller, neo__wording *out, const neo__message *message, int64_t count) {
    const part only = {{.integer = count}, .message = message->number};
    return neo__word_again(caller, out, false, (const char *)&only, sizeof only);
}

/* Reads a part, and gives a string's or a message's text as its value. */
static part unpack(const char **at, const neo__message **message, int64_t *count) {
    part next;
    memcpy(&next, *at, sizeof next);
    *at += sizeof next + next.size;
    *message = next.message ? neo__content.translator->message_numbered(next.message) : NULL;
    *count = next.value.integer;
    if (*message || next.size)
        next.value.string = *message ? neo__content.translator->translate(*message, *count) : *at - next.size;
    return next;
}

bool neo__word_again(const char *caller, neo__wording *out, bool escapes, const char *phrase, size_t size) {
    start(out);
    neo__formatted_append(&out->phrase, phrase, size);
    const char *at = phrase;
    const neo__message *message = NULL;
    int64_t count = 0;
    const part first = unpack(&at, &message, &count);
    neo__signature signature = {0};
    neo__argument arguments[NEO__MOST_ARGUMENTS] = {{0}};
    for (; at < phrase + size; signature.count++) {
        const part next = unpack(&at, &(const neo__message *){NULL}, &(int64_t){0});
        signature.types[signature.count] = (uint8_t)next.type;
        arguments[signature.count] = next.value;
    }
    if (first.type == NEO__NO_ARGUMENT)
        neo__formatted_append(&out->string, first.value.string, strlen(first.value.string));
    else
        apply(out, first.value.string, message, count, &signature, arguments, escapes);
    return finish(caller, out);
}
