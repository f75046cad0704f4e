/* The parser's error reports, arena allocation, file access and typed getters. parser.h describes how they are used. */
#include "addons/json/parser.h"

#include "base/text/format.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_FILE = 256 << 20, LARGEST_ARENA = 128 << 20, PREFIX_SIZE = 640 };

/* Returns the start of a message: the public function, and the current file and part. */
static const char *prefix_of(const neo__parser *parser, char out[PREFIX_SIZE]) {
    if (!parser->path)
        return parser->caller;
    size_t length = strlen(parser->path);
    const char *tail = parser->path + (length > 350 ? length - 350 : 0);
    int used = snprintf(out, PREFIX_SIZE, "%.40s: in \"%.350s\"", parser->caller, tail);
    if (parser->level)
        used += snprintf(out + used, (size_t)(PREFIX_SIZE - used), ", level \"%.80s\"", parser->level);
    if (parser->part && parser->part[0])
        (void)snprintf(out + used, (size_t)(PREFIX_SIZE - used), ", at \"%.80s\"", parser->part);
    return out;
}

static void NEO__VPRINTF(4)
    report(const neo__parser *parser, neo_log_level level, neo_error code, const char *format, va_list arguments) {
    char prefix[PREFIX_SIZE];
    char cause[PREFIX_SIZE];
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    if (!parser->failed)
        neo__report(level, prefix_of(parser, prefix), code, "%s", cause);
}

void neo__parser_report(neo__parser *parser, neo_error code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(parser, NEO_LOG_ERROR, code, format, arguments);
    va_end(arguments);
    parser->failed = true;
}

void neo__parser_warn(const neo__parser *parser, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(parser, NEO_LOG_WARNING, NEO_ERROR_FORMAT, format, arguments);
    va_end(arguments);
}

static void require_room(neo__parser *parser, uint64_t size) {
    if (parser->arena->total + parser->charged + size > LARGEST_ARENA)
        neo__parser_report(parser, NEO_ERROR_LIMIT, "its objects, properties and names take over %d MB",
                           LARGEST_ARENA >> 20);
}

void neo__parser_charge(neo__parser *parser, size_t size) {
    require_room(parser, size);
    parser->charged += size;
}

void *neo__parser_take(neo__parser *parser, size_t count, size_t size) {
    require_room(parser, (uint64_t)count * size);
    void *piece = parser->failed ? NULL : neo__arena_take(parser->arena, count * size);
    if (!piece)
        neo__parser_report(parser, NEO_ERROR_MEMORY, "out of memory");
    return piece;
}

const char *neo__parser_keep(neo__parser *parser, const char *text) {
    size_t size = parser->failed ? 0 : strlen(text) + 1;
    char *copy = size > 1 ? neo__parser_take(parser, size, 1) : NULL;
    return copy ? memcpy(copy, text, size) : "";
}

const char *neo__parser_try_resolve(neo__parser *parser, const char *relative) {
    neo__name *folder = parser->failed ? NULL : neo__path_intern(parser->path, "..");
    neo__name *full = folder ? neo__path_intern(folder->text, relative) : NULL;
    if (!full)
        neo__parser_report(parser, NEO_ERROR_MEMORY, "out of memory");
    bool is_allowed = !full || full == folder || neo__vfs_may_refer(parser->path, full->text);
    const char *kept = is_allowed ? neo__parser_keep(parser, neo__name_text(full)) : NULL;
    neo__name_release(full);
    neo__name_release(folder);
    return kept;
}

const char *neo__parser_resolve(neo__parser *parser, const char *relative) {
    const char *path = neo__parser_try_resolve(parser, relative);
    if (!path)
        neo__parser_report(parser, NEO_ERROR_FORMAT, "the path \"%.200s\" leads out of its mount", relative);
    return path ? path : "";
}

neo__vfs_status neo__parser_stat(neo__parser *parser, const char *path) {
    char prefix[PREFIX_SIZE];
    neo__vfs_path resolved = {0};
    parser->failed = parser->failed || !neo__vfs_resolve(prefix_of(parser, prefix), path, &resolved);
    neo__vfs_status status = parser->failed ? NEO__VFS_NO_FILE : neo__vfs_stat(&resolved);
    neo__vfs_path_release(&resolved);
    return status;
}

bool neo__parser_read(neo__parser *parser, const char *path, neo__bytes *out) {
    char prefix[PREFIX_SIZE];
    const char *caller = prefix_of(parser, prefix);
    neo__vfs_path resolved = {0};
    parser->failed = parser->failed || !neo__vfs_resolve(caller, path, &resolved) ||
                     !neo__vfs_read(caller, &resolved, (neo__size_limits){1, LARGEST_FILE}, out);
    neo__vfs_path_release(&resolved);
    return !parser->failed;
}

json_t *neo__parser_parse(neo__parser *parser, const char *path, neo__bytes text, unsigned json_options) {
    neo__parse_fault fault;
    json_t *root = parser->parse(text, json_options, &fault);
    if (!root)
        neo__parser_report(parser, fault.code, "cannot read \"%s\": %s", path, fault.cause);
    return root;
}

json_t *neo__parser_open(neo__parser *parser, const char *path, unsigned json_options) {
    neo__bytes text;
    if (!neo__parser_read(parser, path, &text))
        return NULL;
    json_t *root = neo__parser_parse(parser, path, text, json_options);
    neo__bytes_free(&text);
    return root;
}

bool neo__parser_decode_image(neo__parser *parser, const char *name, neo__bytes file, neo__image *out) {
    char prefix[PREFIX_SIZE];
    parser->failed = parser->failed ||
                     !neo__image_decode_stored(prefix_of(parser, prefix), name, file.data, file.size, out, &(int){0});
    return !parser->failed;
}

neo_texture neo__parser_texture(neo__parser *parser, const char *path, neo__orienting orienting) {
    char prefix[PREFIX_SIZE];
    const neo__texture *texture = parser->failed ? NULL : neo__texture_load(prefix_of(parser, prefix), path, orienting);
    parser->failed = !texture;
    return texture ? texture->handle : NEO_NULL(neo_texture);
}

static void refuse(neo__parser *parser, const json_t *value, const char *key, const char *wanted) {
    if (json_is_string(value))
        neo__parser_report(parser, NEO_ERROR_FORMAT, "%s is \"%.60s\"; it must be %s", key, json_string_value(value),
                           wanted);
    else if (json_is_number(value))
        neo__parser_report(parser, NEO_ERROR_FORMAT, "%s is %.15g; it must be %s", key, json_number_value(value),
                           wanted);
    else
        neo__parser_report(parser, NEO_ERROR_FORMAT, "%s %s %s", key, value ? "must be" : "is missing; it must be",
                           wanted);
}

double neo__number_of(const json_t *value) {
    if (json_is_string(value))
        return neo__parse_number(json_string_value(value), json_string_length(value));
    return json_is_number(value) ? json_number_value(value) : (double)NAN;
}

double neo__get_number(neo__parser *parser, const json_t *node, const char *key, double fallback, double least,
                       double most) {
    const json_t *value = neo__member(node, key);
    double number = value ? neo__number_of(value) : fallback;
    if (number >= least && number <= most)
        return number;
    char wanted[80];
    (void)snprintf(wanted, sizeof wanted, "a number from %.15g to %.15g", least, most);
    refuse(parser, value, key, wanted);
    return fmin(fmax(fallback, least), most);
}

int neo__get_int(neo__parser *parser, const json_t *node, const char *key, int fallback, int least, int most) {
    double number = neo__get_number(parser, node, key, fallback, least, most);
    if (number != floor(number))
        refuse(parser, neo__member(node, key), key, "a whole number");
    return (int)number;
}

float neo__get_float(neo__parser *parser, const json_t *node, const char *key, float fallback) {
    return (float)neo__get_number(parser, node, key, (double)fallback, -1e9, 1e9);
}

bool neo__parse_bool(const char *text, bool *out) {
    *out = strcmp(text, "true") == 0 || strcmp(text, "1") == 0;
    return *out || strcmp(text, "false") == 0 || strcmp(text, "0") == 0;
}

bool neo__get_bool(neo__parser *parser, const json_t *node, const char *key, bool fallback) {
    const json_t *value = neo__member(node, key);
    bool truth = !value ? fallback : json_is_true(value) || json_number_value(value) != 0;
    if (value && !json_is_boolean(value) && !json_is_number(value) &&
        !(json_is_string(value) && neo__parse_bool(json_string_value(value), &truth)))
        refuse(parser, value, key, "true or false");
    return truth;
}

const char *neo__get_text(neo__parser *parser, const json_t *node, const char *key, const char *fallback) {
    const json_t *value = neo__member(node, key);
    if (value && !json_is_string(value))
        refuse(parser, value, key, "a string");
    return json_is_string(value) ? json_string_value(value) : fallback;
}

bool neo__parse_color(const char *text, neo_color *out) {
    text += *text == '#';
    size_t length = strspn(text, "0123456789abcdefABCDEF");
    if (text[length] || (length != 6 && length != 8))
        return false;
    uint32_t bits = (uint32_t)strtoul(text, NULL, 16);
    *out = neo_color_from_hex(bits & 0xFFFFFF);
    out->a = (uint8_t)(length == 8 ? bits >> 24 : 255);
    return true;
}

neo_color neo__get_color(neo__parser *parser, const json_t *node, const char *key, neo_color fallback) {
    const char *text = neo__get_text(parser, node, key, "");
    if (text[0] && !neo__parse_color(text, &fallback))
        refuse(parser, neo__member(node, key), key, "a colour, as #RRGGBB or #AARRGGBB");
    return fallback;
}

const json_t *neo__get_list(neo__parser *parser, const json_t *node, const char *key) {
    const json_t *value = neo__member(node, key);
    bool ok = !value || json_is_array(value);
    for (size_t i = 0; ok && !parser->failed && i < json_array_size(value); i++)
        ok = json_is_object(json_array_get(value, i));
    if (!ok)
        refuse(parser, value, key, "a list of objects");
    return parser->failed ? NULL : value;
}

int neo__get_choice(neo__parser *parser, const json_t *node, const char *key, const char *const *names) {
    const char *text = neo__get_text(parser, node, key, "");
    for (int i = 0; names[i]; i++)
        if (!text[0] || strcmp(text, names[i]) == 0)
            return i;
    neo__parser_warn(parser, "the %s \"%.60s\" is not supported; it is taken as \"%s\"", key, text, names[0]);
    return 0;
}
