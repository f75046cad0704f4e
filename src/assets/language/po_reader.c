/* The reader of gettext's .po files. It keeps what msgfmt would: no message that is fuzzy, obsolete or untranslated. */
#include "assets/language/catalog.h"

#include "base/text/utf8.h"

#include <stdlib.h>
#include <string.h>

typedef struct po_entry {
    const char *context, *source, *plural;
    const char *forms[NEO__MOST_PLURAL_FORMS];
    int count;
    int line; /* of its first translation */
    bool is_fuzzy, is_format, is_no_format;
} po_entry;

typedef struct po_reader {
    const char *caller, *path;
    neo__catalog_contents *out;
    const char *at;
    int line;
    po_entry entry;
    NEO__ARRAY(NEO__SCRATCH, char) string;
} po_reader;

static bool refuse(const po_reader *reader, const char *cause) {
    return neo__fail(reader->caller, NEO_ERROR_FORMAT, "\"%s\", line %d: %s", reader->path, reader->line, cause);
}

static void skip_blanks(po_reader *reader) {
    for (; *reader->at && strchr(" \t\r\n", *reader->at); reader->at++)
        reader->line += *reader->at == '\n' || (*reader->at == '\r' && reader->at[1] != '\n');
}

static bool take(po_reader *reader, const char *word) {
    bool is_there = strncmp(reader->at, word, strlen(word)) == 0;
    reader->at += is_there ? strlen(word) : 0;
    return is_there;
}

/* ---- Strings ---- */

/* Reads what follows a backslash. Returns 0 if that is no escape, or is that of a zero. */
static int read_escape(po_reader *reader) {
    static const char letters[] = "ntrabfv\\\"'?";
    const char *letter = *reader->at ? strchr(letters, *reader->at) : NULL;
    if (letter) {
        reader->at++;
        return "\n\t\r\a\b\f\v\\\"'?"[letter - letters];
    }
    bool is_hex = take(reader, "x");
    char digits[4] = "";
    size_t count = strspn(reader->at, is_hex ? "0123456789abcdefABCDEF" : "01234567");
    memcpy(digits, reader->at, count < (is_hex ? 2U : 3U) ? count : is_hex ? 2U : 3U);
    reader->at += strlen(digits);
    return (int)(strtol(digits, NULL, is_hex ? 16 : 8) & 0xFF);
}

static bool is_utf8(const char *text) {
    while (*text) {
        const char *start = text;
        if (neo__utf8_next(&text) == NEO__REPLACEMENT_CHARACTER && strncmp(start, "\uFFFD", 3) != 0)
            return false;
    }
    return true;
}

static bool read_quoted(po_reader *reader) {
    while (!take(reader, "\"")) {
        if (!*reader->at || *reader->at == '\n' || *reader->at == '\r')
            return refuse(reader, "a string has no closing quotation mark");
        int byte = take(reader, "\\") ? read_escape(reader) : (uint8_t)*reader->at++;
        if (byte == 0)
            return refuse(reader, "a backslash starts no escape; write \\\\ for one");
        if (!NEO__PUSH(reader->string, (char)byte))
            return neo__fail_memory(reader->caller);
    }
    return true;
}

/* Reads the strings after a keyword, as one. */
static bool read_string(po_reader *reader, const char **out) {
    reader->string.count = 0;
    skip_blanks(reader);
    const int line = reader->line;
    if (*reader->at != '"')
        return refuse(reader, "a string in quotation marks should come here");
    for (; take(reader, "\""); skip_blanks(reader))
        if (!read_quoted(reader))
            return false;
    char *copy = NEO__PUSH(reader->string, 0) ? neo__arena_take(&reader->out->strings, reader->string.count) : NULL;
    if (!copy)
        return neo__fail_memory(reader->caller);
    *out = memcpy(copy, reader->string.items, reader->string.count);
    if (is_utf8(copy))
        return true;
    reader->line = line;
    return refuse(reader, "this is not UTF-8; convert the file with msgconv --to-code=UTF-8");
}

/* ---- Entries ---- */

static const char *header_field(const char *header, const char *name) {
    for (const char *at = header; (at = strstr(at, name)); at++)
        if (at == header || at[-1] == '\n')
            return at + strlen(name) + strspn(at + strlen(name), " \t");
    return NULL;
}

static bool read_header(po_reader *reader) {
    const char *code = header_field(reader->entry.forms[0], "Language:");
    const char *rule = header_field(reader->entry.forms[0], "Plural-Forms:");
    if (code)
        (void)snprintf(reader->out->code, sizeof reader->out->code, "%.*s", (int)strcspn(code, " \r\n"), code);
    /* A template has only a placeholder for the rule. */
    if (!rule || strstr(rule, "EXPRESSION") || neo__plural_rule_parse(rule, &reader->out->rule))
        return true;
    reader->line = reader->entry.line;
    return refuse(reader, "the header's Plural-Forms is not a rule such as \"nplurals=2; plural=n != 1;\"");
}

bool neo__message_signature(const char *one, const char *many, neo__signature *out) {
    neo__signature other;
    if (!neo__signature_of(many ? many : one, out))
        return false;
    if (many && neo__signature_of(one, &other) && other.count > out->count)
        *out = other;
    return true;
}

/* "50% off" reads as a directive too, and xgettext marks it as one. */
static bool has_only_percentages(const char *text) {
    const char *sign = strchr(text, '%');
    while (sign && sign[1] == ' ')
        sign = strchr(sign + 1, '%');
    return !sign && strchr(text, '%');
}

/* Returns a form, or NULL if it is empty or would make printf misread its arguments. */
static const char *checked_form(const po_reader *reader, const char *form) {
    const po_entry *entry = &reader->entry;
    neo__signature signature;
    bool is_format = !entry->is_no_format && !has_only_percentages(entry->source) &&
                     neo__message_signature(entry->source, entry->plural, &signature) &&
                     (entry->is_format || signature.count > 0);
    if (!is_format || neo__format_fits(form, &signature, true))
        return form[0] ? form : NULL;
    neo_log(NEO_LOG_WARNING,
            "%s: \"%s\", line %d: the placeholders of \"%.100s\" do not fit those of \"%.100s\", so it is left out",
            reader->caller, reader->path, entry->line, form, entry->source);
    return NULL;
}

static bool add_entry(po_reader *reader) {
    const po_entry *entry = &reader->entry;
    const uint64_t key = neo__message_hash(entry->context, entry->source);
    if (!entry->context && !entry->source[0])
        return read_header(reader);
    if (neo__hashmap_get(&reader->out->translations, key)) {
        reader->line = entry->line;
        return refuse(reader, "this message has been translated above");
    }
    if (entry->is_fuzzy || !entry->forms[0][0])
        return true;
    neo__translation *kept =
        neo__arena_take(&reader->out->strings, sizeof *kept + (size_t)entry->count * sizeof *kept->forms);
    if (!kept || !neo__hashmap_put(NEO__ASSET, &reader->out->translations, key, kept))
        return neo__fail_memory(reader->caller);
    *kept = (neo__translation){entry->context, entry->source, entry->count};
    for (int i = 0; i < entry->count; i++)
        kept->forms[i] = checked_form(reader, entry->forms[i]);
    return true;
}

static bool read_forms(po_reader *reader) {
    po_entry *entry = &reader->entry;
    entry->line = reader->line;
    if (!entry->plural) {
        entry->count = 1;
        return (take(reader, "msgstr") || refuse(reader, "msgstr should come here")) &&
               read_string(reader, entry->forms);
    }
    do {
        char keyword[32];
        (void)snprintf(keyword, sizeof keyword, "msgstr[%d]", entry->count);
        if (entry->count == NEO__MOST_PLURAL_FORMS || !take(reader, keyword))
            return refuse(reader, "the forms of a plural should be msgstr[0], msgstr[1] and so on, up to 32 of them");
        if (!read_string(reader, &entry->forms[entry->count++]))
            return false;
    } while (strncmp(reader->at, "msgstr", 6) == 0);
    return true;
}

static bool read_entry(po_reader *reader) {
    po_entry *entry = &reader->entry;
    bool is_read = (!take(reader, "msgctxt") || read_string(reader, &entry->context)) &&
                   (take(reader, "msgid") || refuse(reader, "msgid should come here")) &&
                   read_string(reader, &entry->source) &&
                   (!take(reader, "msgid_plural") || read_string(reader, &entry->plural)) && read_forms(reader) &&
                   add_entry(reader);
    *entry = (po_entry){0};
    return is_read;
}

/* Of the comments, only the flags matter. An obsolete message is all comments, and takes its flags with it. */
static void read_comment(po_reader *reader) {
    char line[256];
    size_t size = strcspn(reader->at, "\r\n");
    (void)snprintf(line, sizeof line, "%.*s", (int)(size < sizeof line ? size : sizeof line - 1), reader->at);
    reader->at += size;
    if (line[1] == '~')
        reader->entry = (po_entry){0};
    if (line[1] != ',')
        return;
    reader->entry.is_fuzzy |= strstr(line, "fuzzy") != NULL;
    reader->entry.is_no_format |= strstr(line, "no-c-format") != NULL;
    reader->entry.is_format |= strstr(line, " c-format") || strstr(line, ",c-format");
}

bool neo__po_read(const char *caller, const char *path, neo__bytes file, neo__catalog_contents *out) {
    po_reader reader = {caller, path, out, (const char *)file.data, .line = 1};
    if (take(&reader, "\xDE\x12\x04\x95") || take(&reader, "\x95\x04\x12\xDE"))
        return neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is a compiled .mo file; load the .po that it was made from",
                         path);
    if (take(&reader, "\xFF\xFE") || take(&reader, "\xFE\xFF"))
        return refuse(&reader, "the file is UTF-16; save it as UTF-8");
    take(&reader, "\xEF\xBB\xBF");
    bool is_read = neo__plural_rule_parse("nplurals=2; plural=n != 1", &out->rule);
    for (skip_blanks(&reader); is_read && *reader.at; skip_blanks(&reader)) {
        if (*reader.at == '#')
            read_comment(&reader);
        else
            is_read = read_entry(&reader);
    }
    NEO__ARRAY_FREE(reader.string);
    return is_read &&
           (reader.at == (const char *)file.data + file.size || refuse(&reader, "there is a zero byte here"));
}
