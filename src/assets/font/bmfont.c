/* AngelCode's BMFont files. The text and XML forms are both a tag and then keys with values, so one scanner reads them,
 * and the core needs no XML parser. The binary form has the same records, packed. */
#include "assets/font/bitmap_face.h"
#include "base/text/format.h"
#include "base/text/utf8.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_PAGES = 256,
    MOST_GLYPHS = 1 << 20,
    LARGEST_LENGTH = 32767,
    LONGEST_NAME = 1024,
    LAST_CHARACTER = 0x10FFFF
};

typedef struct bmfont_reader {
    const char *caller, *path;
    neo__bitmap_face *face;
    const char *start, *end;
    const char *record, *record_end; /* the one being read: in text, its keys and values */
    bool is_binary, is_xml;
    bool is_packed;     /* each glyph is in one channel */
    int distance_range; /* in pixels, if the pages are distance fields */
    long long glyphs_stated;
} bmfont_reader;

static bool refuse(const bmfont_reader *reader, const char *cause) {
    int line = 1;
    for (const char *at = reader->start; at < reader->record; at++)
        line += *at == '\n';
    return neo__fail(reader->caller, NEO_ERROR_FORMAT, "\"%s\", %s %d: %s", reader->path,
                     reader->is_binary ? "byte" : "line",
                     reader->is_binary ? (int)(reader->record - reader->start) : line, cause);
}

/* ---- The records ---- */

static bool take_common(bmfont_reader *reader, long long line_height, long long base) {
    if (line_height < 1 || line_height > LARGEST_LENGTH || llabs(base) > LARGEST_LENGTH)
        return refuse(reader, "the lineHeight or the base is out of range");
    reader->face->line_height = (int)line_height;
    reader->face->ascent = (int)base;
    return true;
}

static int median(int a, int b, int c) { return a > b ? (b > c ? b : a < c ? a : c) : (a > c ? a : b < c ? b : c); }

/* An opaque page is white on black, and a distance field has its edge where the middle channel is at half. */
static void make_coverage(neo__image *page, int distance_range) {
    for (neo_color *pixel = page->pixels; pixel < neo__image_row(page, page->height); pixel++) {
        int level = median(pixel->r, pixel->g, pixel->b) * (distance_range ? pixel->a : 255) / 255;
        level = distance_range ? 128 + (level - 128) * distance_range : level;
        *pixel = neo_rgba(255, 255, 255, (uint8_t)(level < 0 ? 0 : level > 255 ? 255 : level));
    }
}

static bool take_page(bmfont_reader *reader, long long id, const char *name) {
    neo__bitmap_face *face = reader->face;
    if (id < 0 || id >= MOST_PAGES || (id < face->pages.count && face->pages.items[id].pixels) || !name[0])
        return refuse(reader, "a page needs a file, and an id of its own from 0 to 255");
    while (face->pages.count <= id)
        if (!NEO__PUSH(face->pages, (neo__image){0}))
            return neo__fail_memory(reader->caller);
    char beside[2 * LONGEST_NAME + 4096];
    const char *slash = strrchr(reader->path, '/');
    (void)snprintf(beside, sizeof beside, "%.*s%s",
                   slash && !neo__path_is_absolute(name) ? (int)(slash - reader->path + 1) : 0, reader->path, name);
    neo__name *full = neo__path_intern("/", beside);
    bool is_loaded =
        (full || neo__fail_memory(reader->caller)) &&
        (neo__vfs_may_refer(reader->path, full->text) || refuse(reader, "its page is outside the assets")) &&
        neo__image_load(reader->caller, full->text, &face->pages.items[id]);
    neo__name_release(full);
    return is_loaded;
}

enum { ID, X, Y, WIDTH, HEIGHT, LEFT, TOP, ADVANCE, PAGE, CHANNELS, GLYPH_FIELDS };

/* A packed font keeps a glyph in one channel of its page. */
static neo__coverage coverage_of(long long channels) {
    switch (channels) {
    case 1: return NEO__IN_BLUE;
    case 2: return NEO__IN_GREEN;
    case 4: return NEO__IN_RED;
    case 8: return NEO__IN_ALPHA;
    default: return NEO__AS_DRAWN;
    }
}

/* The id -1 is the glyph for missing characters. */
static bool take_glyph(bmfont_reader *reader, const long long *fields) {
    const neo__bitmap_face *face = reader->face;
    const neo__image *page =
        fields[PAGE] >= 0 && fields[PAGE] < face->pages.count ? &face->pages.items[fields[PAGE]] : NULL;
    for (int i = X; i <= ADVANCE; i++)
        if (fields[i] > LARGEST_LENGTH || fields[i] < (i <= HEIGHT ? 0 : -LARGEST_LENGTH))
            return refuse(reader, "a character's place or size is out of range");
    bool has_ink = fields[WIDTH] > 0 && fields[HEIGHT] > 0;
    if (has_ink && (!page || fields[X] + fields[WIDTH] > page->width || fields[Y] + fields[HEIGHT] > page->height))
        return refuse(reader, page && page->pixels ? "a character lies outside its page"
                                                   : "a character is on a page that is not listed");
    if (face->glyphs.count == MOST_GLYPHS)
        return refuse(reader, "there are over 1,048,576 characters");
    neo__coverage coverage = coverage_of(fields[CHANNELS]);
    reader->is_packed |= coverage != NEO__AS_DRAWN;
    uint32_t character =
        fields[ID] < 0 || fields[ID] > LAST_CHARACTER ? NEO__REPLACEMENT_CHARACTER : (uint32_t)fields[ID];
    return neo__bitmap_face_add(reader->caller, reader->face,
                                (neo__bitmap_glyph){character, (int)fields[X], (int)fields[Y], (int)fields[WIDTH],
                                                    (int)fields[HEIGHT], (int)fields[LEFT], (int)fields[TOP],
                                                    (int)fields[ADVANCE], (int)fields[PAGE], coverage});
}

static bool take_kerning(bmfont_reader *reader, long long left, long long right, long long amount) {
    if (llabs(amount) > LARGEST_LENGTH)
        return refuse(reader, "a kerning is out of range");
    return left < 0 || left > LAST_CHARACTER || right < 0 || right > LAST_CHARACTER ||
           neo__bitmap_face_kern(reader->caller, reader->face, (uint32_t)left, (uint32_t)right, (int)amount);
}

/* ---- Text and XML ---- */

static bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

/* Returns the end of a value. Some tools write a quotation mark as letter=""", so one ends it only before a blank. */
static const char *value_end(const char *at, const char *end) {
    char quote = (char)(at < end && (*at == '"' || *at == '\'') ? *at++ : 0);
    while (at < end && !(quote ? *at == quote && (at + 1 == end || is_blank(at[1]) || at[1] == '/' || at[1] == '>')
                               : is_blank(*at)))
        at++;
    return at;
}

/* Finds a key's value in the record, without its quotation marks. NULL if it has none. */
static const char *find_value(const bmfont_reader *reader, const char *key, const char **end) {
    for (const char *at = reader->record; at < reader->record_end; at++) {
        const char *name = at;
        while (at < reader->record_end && *at != '=' && !is_blank(*at))
            at++;
        if (at == reader->record_end || *at != '=')
            continue;
        *end = value_end(at + 1, reader->record_end);
        if ((size_t)(at - name) == strlen(key) && memcmp(name, key, strlen(key)) == 0)
            return at + 1 + (at + 1 < *end && (at[1] == '"' || at[1] == '\''));
        at = *end;
    }
    return NULL;
}

/* Returns a key's number, rounded, or 0 if it has none. One that is not a number is out of every range. */
static long long number_of(const bmfont_reader *reader, const char *key) {
    const char *end = NULL;
    const char *value = find_value(reader, key, &end);
    double number = value ? neo__parse_number(value, (size_t)(end - value)) : 0;
    return fabs(number) < 1e12 ? llround(number) : (long long)1e12;
}

/* Writes what an XML reference such as &amp; or &#233; stands for, and returns its bytes. 0 if there is none at this
 * place. */
static size_t resolve_reference(const char **at, char *out) {
    static const char *const entities[] = {"&&amp;", "<&lt;", ">&gt;", "\"&quot;", "'&apos;"};
    for (size_t i = 0; i < NEO__COUNT_OF(entities); i++) {
        const char *name = &entities[i][1];
        if (strncmp(*at, name, strlen(name)) == 0) {
            *at += strlen(entities[i] + 1);
            *out = entities[i][0];
            return 1;
        }
    }
    char *end = NULL;
    const bool is_hex = strncmp(*at, "&#x", 3) == 0;
    const unsigned long c = strncmp(*at, "&#", 2) == 0 ? strtoul(*at + 2 + is_hex, &end, is_hex ? 16 : 10) : 0;
    if (c == 0 || c > LAST_CHARACTER || *end != ';')
        return 0;
    *at = end + 1;
    const int more = (c >= 0x80) + (c >= 0x800) + (c >= 0x10000);
    for (int i = 0; i <= more; i++)
        out[i] = (char)(i > 0 ? 0x80 | (c >> 6 * (more - i) & 0x3F) : more ? 0xFF80UL >> more | c >> 6 * more : c);
    return (size_t)more + 1;
}

static bool read_page(bmfont_reader *reader) {
    char name[LONGEST_NAME + 4];
    size_t length = 0;
    const char *end = NULL;
    for (const char *at = find_value(reader, "file", &end); at && at < end;) {
        if (length >= LONGEST_NAME)
            return refuse(reader, "a page's name is too long");
        const size_t resolved = reader->is_xml ? resolve_reference(&at, name + length) : 0;
        length += resolved;
        if (resolved == 0)
            name[length++] = *at++;
    }
    name[length] = 0;
    return take_page(reader, number_of(reader, "id"), name);
}

static bool is_tag(const bmfont_reader *reader, const char *tag) {
    return strncmp(reader->record, tag, strlen(tag)) == 0 && is_blank(reader->record[strlen(tag)]);
}

static bool read_record(bmfont_reader *reader) {
    static const char *const keys[] = {"id",      "x",       "y",        "width", "height",
                                       "xoffset", "yoffset", "xadvance", "page",  "chnl"};
    if (is_tag(reader, "char")) {
        long long fields[GLYPH_FIELDS];
        for (int i = 0; i < GLYPH_FIELDS; i++)
            fields[i] = number_of(reader, keys[i]);
        const char *end = NULL;
        return find_value(reader, "xadvance", &end)
                   ? take_glyph(reader, fields)
                   : refuse(reader, reader->record_end == reader->end ? "the file is cut short"
                                                                      : "a character has no xadvance");
    }
    if (is_tag(reader, "kerning"))
        return take_kerning(reader, number_of(reader, "first"), number_of(reader, "second"),
                            number_of(reader, "amount"));
    if (is_tag(reader, "common"))
        return take_common(reader, number_of(reader, "lineHeight"), number_of(reader, "base"));
    if (is_tag(reader, "info"))
        reader->face->face.bitmap_size = (int)(llabs(number_of(reader, "size")) % (LARGEST_LENGTH + 1));
    if (is_tag(reader, "distanceField"))
        reader->distance_range = (int)(llabs(number_of(reader, "distanceRange")) % 256);
    if (is_tag(reader, "chars"))
        reader->glyphs_stated = number_of(reader, "count");
    return !is_tag(reader, "page") || read_page(reader);
}

/* Returns the end of the XML tag or comment that starts at a place. */
static const char *tag_end(const char *at, const char *end) {
    if (strncmp(at, "!--", 3) == 0)
        return strstr(at, "-->") ? strstr(at, "-->") : end;
    while (at < end && *at != '>')
        at = *at == '=' && (at[1] == '"' || at[1] == '\'') ? value_end(at + 1, end) : at + 1;
    return at;
}

static bool read_text(bmfont_reader *reader, const char *at) {
    reader->is_xml = *at == '<';
    while (at < reader->end) {
        if (reader->is_xml ? *at++ != '<' : is_blank(*at) && ++at)
            continue;
        reader->record = at;
        at = reader->record_end = reader->is_xml ? tag_end(at, reader->end) : at + strcspn(at, "\r\n");
        if (reader->is_xml && at == reader->end)
            return refuse(reader, "the file is cut short");
        if (!read_record(reader))
            return false;
        at++;
    }
    /* Some tools' count is one out. */
    return reader->face->glyphs.count + 1 >= reader->glyphs_stated ||
           refuse(reader, "the file is cut short, with fewer characters than it says");
}

/* ---- Binary ---- */

static long long number_at(const char *bytes, int size, bool is_signed) {
    long long value = 0;
    for (int i = size; i-- > 0;)
        value = value * 256 + (uint8_t)bytes[i];
    return is_signed && bytes[size - 1] & 0x80 ? value - (1LL << 8 * size) : value;
}

static bool read_packed_glyph(bmfont_reader *reader) {
    static const int sizes[GLYPH_FIELDS] = {4, 2, 2, 2, 2, 2, 2, 2, 1, 1};
    long long fields[GLYPH_FIELDS];
    const char *at = reader->record;
    for (int i = 0; i < GLYPH_FIELDS; at += sizes[i++])
        fields[i] = number_at(at, sizes[i], i >= LEFT && i <= ADVANCE);
    return take_glyph(reader, fields);
}

static bool read_block(bmfont_reader *reader, int kind, const char *end) {
    enum { INFO = 1, COMMON, PAGES, GLYPHS, KERNINGS };
    static const int least_sizes[] = {[INFO] = 2, [COMMON] = 4, [PAGES] = 1, [GLYPHS] = 20, [KERNINGS] = 10};
    bool is_read = true;
    for (const char *at = reader->record;
         is_read && kind >= INFO && kind <= KERNINGS && end - at >= least_sizes[kind];) {
        reader->record = at;
        if (kind == INFO)
            reader->face->face.bitmap_size = (int)llabs(number_at(at, 2, true));
        else if (kind == COMMON)
            is_read = take_common(reader, number_at(at, 2, false), number_at(at + 2, 2, false));
        else if (kind == PAGES)
            is_read = strlen(at) < LONGEST_NAME ? take_page(reader, reader->face->pages.count, at)
                                                : refuse(reader, "a page's name is too long");
        else if (kind == GLYPHS)
            is_read = read_packed_glyph(reader);
        else
            is_read =
                take_kerning(reader, number_at(at, 4, false), number_at(at + 4, 4, false), number_at(at + 8, 2, true));
        at = kind <= COMMON ? end : at + (kind == PAGES ? strlen(at) + 1 : (size_t)least_sizes[kind]);
    }
    return is_read;
}

static bool read_binary(bmfont_reader *reader) {
    enum { VERSION = 3, BLOCK_HEADER = 5 };
    reader->is_binary = true;
    if (reader->start[3] != VERSION)
        return refuse(reader, "only version 3 of the binary form is supported");
    for (const char *at = reader->start + 4; at < reader->end;) {
        reader->record = at;
        if (reader->end - at < BLOCK_HEADER || number_at(at + 1, 4, false) > reader->end - at - BLOCK_HEADER)
            return refuse(reader, "the file is cut short");
        int kind = (uint8_t)*at;
        reader->record = at + BLOCK_HEADER;
        at = reader->record + number_at(at + 1, 4, false);
        if (!read_block(reader, kind, at))
            return false;
    }
    return true;
}

static const char *first_word(neo__bytes file) {
    const char *at = (const char *)file.data;
    at += strncmp(at, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    return at + strspn(at, " \t\r\n");
}

bool neo__is_bmfont(neo__bytes file) {
    const char *start = first_word(file);
    return (file.size > 3 && memcmp(file.data, "BMF", 3) == 0) || strncmp(start, "info ", 5) == 0 ||
           strncmp(start, "common ", 7) == 0 || (*start == '<' && strstr(start, "<font"));
}

neo__face *neo__bmfont_open(const char *caller, const char *path, neo__bytes file) {
    const char *start = (const char *)file.data;
    bmfont_reader reader = {caller, path, neo__bitmap_face_create(caller), start, start + file.size, .record = start};
    neo__bitmap_face *face = reader.face;
    bool is_read = face && (*start == 'B' ? read_binary(&reader) : read_text(&reader, first_word(file))) &&
                   (face->line_height > 0 || refuse(&reader, "the file has no \"common\" record")) &&
                   (face->glyphs.count > 0 || refuse(&reader, "the file has no characters"));
    for (uint32_t i = 0; is_read && !reader.is_packed && i < face->pages.count; i++)
        if (face->pages.items[i].pixels && (reader.distance_range || neo__is_opaque(&face->pages.items[i])))
            make_coverage(&face->pages.items[i], reader.distance_range);
    if (is_read && face->face.bitmap_size == 0)
        face->face.bitmap_size = face->line_height;
    return neo__bitmap_face_finish(face, is_read);
}
