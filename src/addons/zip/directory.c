/* Reading a zip's central directory, as section 4.3 of PKWARE's APPNOTE lays it out. Numbers are little-endian. */
#include "addons/zip/zip.h"

#include "base/error.h"
#include "base/text/utf8.h"
#include "platform/sdl.h"

#include <neo/utf8.h>

#include <string.h>

enum { LARGEST_DIRECTORY = 64 << 20, LONGEST_NAME = 1024, LONGEST_COMMENT = 0xFFFF };
/* The sizes of the records, and the offsets of their fields. */
enum { END_SIZE = 22, END_DISK = 4, END_DIRECTORY_SIZE = 12, END_COMMENT_SIZE = 20 };
enum { LOCATOR_SIZE = 20, LOCATOR_OFFSET = 8, END64_SIZE = 56, END64_DIRECTORY_SIZE = 40 };
enum {
    ENTRY_SIZE = 46,
    ENTRY_FLAGS = 8,
    ENTRY_METHOD = 10,
    ENTRY_CRC = 16,
    ENTRY_NAME_SIZE = 28,
    ENTRY_UNIX_MODE = 40
};
enum { STORED = 0, DEFLATED = 8, ENCRYPTED_FLAG = 1, UTF8_FLAG = 0x800, UNIX_TYPE_MASK = 0xF000, UNIX_LINK = 0xA000 };

typedef struct zip_reader {
    const char *caller, *path;
    SDL_RWops *file;
    neo__zip_directory *directory;
} zip_reader;

static uint64_t number_at(const uint8_t *bytes, int size) {
    uint64_t value = 0;
    while (size-- > 0)
        value = value << 8 | bytes[size];
    return value;
}

static bool refuse(const zip_reader *reader, const char *cause) {
    return neo__fail(reader->caller, NEO_ERROR_FORMAT, "cannot mount \"%s\": %s", reader->path, cause);
}

static bool refuse_entry(const zip_reader *reader, const char *name, const char *cause) {
    return neo__fail(reader->caller, NEO_ERROR_FORMAT, "cannot mount \"%s\": its file \"%.200s\" %s", reader->path,
                     name, cause);
}

static bool read_part(const zip_reader *reader, uint64_t start, size_t size, neo__bytes *out) {
    *out = (neo__bytes){neo__alloc(NEO__ASSET, size + 1), size};
    return (out->data || neo__fail_memory(reader->caller)) &&
           ((SDL_RWseek(reader->file, (Sint64)start, RW_SEEK_SET) >= 0 &&
             SDL_RWread(reader->file, out->data, 1, size) == size) ||
            neo__fail(reader->caller, NEO_ERROR_IO, "\"%s\" could not be read to its end", reader->path));
}

static size_t end_size(const uint8_t *end) { return END_SIZE + (size_t)number_at(end + END_COMMENT_SIZE, 2); }

/* Returns the end record in a file's last bytes, or NULL. It has the last such signature, which is where PhysicsFS will
 * look. After its comment there may be only zeros, with which tar pads a zip that it writes to a pipe. */
static const uint8_t *find_end(neo__bytes tail) {
    size_t zeros = 0;
    while (zeros < tail.size && tail.data[tail.size - 1 - zeros] == 0)
        zeros++;
    for (size_t from_end = 4; from_end <= tail.size; from_end++) {
        const uint8_t *end = tail.data + tail.size - from_end;
        if (memcmp(end, "PK\5\6", 4) == 0)
            return from_end >= END_SIZE && end_size(end) <= from_end && from_end - end_size(end) <= zeros ? end : NULL;
    }
    return NULL;
}

static bool refuse_for_no_end(const zip_reader *reader) {
    char start[4] = {0};
    SDL_RWseek(reader->file, 0, RW_SEEK_SET);
    SDL_RWread(reader->file, start, 1, sizeof start);
    return refuse(reader, memcmp(start, "PK\3\4", 4) == 0 ? "the zip is cut short, or its end is damaged"
                                                          : "it is neither a zip nor a folder");
}

/* Reads the directory, which ends where the end records start. */
static bool read_directory(const zip_reader *reader, neo__bytes tail, uint64_t tail_start) {
    const uint8_t *end = find_end(tail);
    if (!end)
        return refuse_for_no_end(reader);
    reader->directory->zip_size = tail_start + (uint64_t)(end - tail.data) + end_size(end);
    uint64_t size = number_at(end + END_DIRECTORY_SIZE, 4);
    if (end - tail.data >= LOCATOR_SIZE && memcmp(end - LOCATOR_SIZE, "PK\6\7", 4) == 0) {
        uint64_t offset = number_at(end - LOCATOR_SIZE + LOCATOR_OFFSET, 8);
        if (end - tail.data < LOCATOR_SIZE + END64_SIZE)
            return refuse(reader, "the zip's end is damaged");
        end -= LOCATOR_SIZE + END64_SIZE;
        /* PhysicsFS asserts that the record is no earlier than the locator says. */
        if (memcmp(end, "PK\6\6", 4) != 0 || offset > tail_start + (uint64_t)(end - tail.data))
            return refuse(reader, "the zip's end is damaged");
        size = number_at(end + END64_DIRECTORY_SIZE, 8);
    } else if (number_at(end + END_DISK, 2) != 0) {
        return refuse(reader, "it is one part of a split zip");
    }
    uint64_t stop = tail_start + (uint64_t)(end - tail.data);
    if (size > stop)
        return refuse(reader, "the zip's end is damaged");
    if (size > LARGEST_DIRECTORY)
        return neo__fail(reader->caller, NEO_ERROR_LIMIT, "cannot mount \"%s\": its list of files takes over %d MiB",
                         reader->path, LARGEST_DIRECTORY >> 20);
    reader->directory->start = stop - size;
    return read_part(reader, stop - size, (size_t)size, &reader->directory->bytes);
}

/* Rewrites a name so that PhysicsFS can open it. Its length stays, and so does whether it ends with a slash. */
static void make_plain(uint8_t *name, size_t size) {
    for (size_t i = 0; i < size; i++)
        name[i] = name[i] == '\\' ? '/' : name[i];
    for (size_t i = 0; i < size; i++) {
        bool starts_part = i == 0 || name[i - 1] == '/';
        bool ends_part = i + 1 == size || name[i + 1] == '/';
        if (name[i] == ':' || (name[i] == '.' && starts_part) || (name[i] == '/' && starts_part && !ends_part))
            name[i] = name[i] == '.' ? '\1' : '\2';
    }
}

static bool leaves_the_zip(const char *name) {
    for (const char *part = name; *part; part += strspn(part, "/\\")) {
        size_t length = strcspn(part, "/\\");
        if (length == 2 && part[0] == '.' && part[1] == '.')
            return true;
        part += length;
    }
    return neo__path_is_absolute(name);
}

static bool require_usable(const zip_reader *reader, const uint8_t *record, const char *name) {
    uint64_t method = number_at(record + ENTRY_METHOD, 2);
    if (leaves_the_zip(name))
        return refuse_entry(reader, name, "has a path that leads out of the zip");
    if (record[ENTRY_FLAGS] & ENCRYPTED_FLAG)
        return refuse_entry(reader, name, "needs a password");
    return method == STORED || method == DEFLATED ||
           refuse_entry(reader, name, "is compressed by another method than Deflate, which is not supported");
}

static bool is_utf8(const char *text) {
    while (*text)
        if (neo__utf8_next(&text) == NEO__REPLACEMENT_CHARACTER)
            return false;
    return true;
}

/* Interns a record's name. One that is not flagged as UTF-8 is in code page 437, as Windows writes it. Unix tools write
 * UTF-8 without the flag, so a name that can be that is. */
static neo__name *key_of(const uint8_t *record, const char *name) {
    static const char upper_half[] = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
                                     "áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                                     "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                     "αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\xC2\xA0";
    if (number_at(record + ENTRY_FLAGS, 2) & UTF8_FLAG || is_utf8(name))
        return neo__path_intern("", name);
    char decoded[3 * LONGEST_NAME + 1] = "";
    for (size_t length = 0; *name; name++) {
        uint8_t code = (uint8_t)*name;
        const char *character = code < 0x80 ? name : upper_half + neo_utf8_offset(upper_half, code - 0x80);
        size_t size = (size_t)neo_utf8_offset(character, 1);
        memcpy(decoded + length, character, size);
        length += size;
    }
    return neo__path_intern("", decoded);
}

/* Checks a record whose name lies within the directory, and adds an entry for it unless it is a folder's. */
static bool add_entry(const zip_reader *reader, uint8_t *record, size_t name_size) {
    neo__zip_directory *directory = reader->directory;
    char name[LONGEST_NAME + 1] = "";
    memcpy(name, record + ENTRY_SIZE, name_size < LONGEST_NAME ? name_size : LONGEST_NAME);
    if (name_size > LONGEST_NAME)
        return neo__fail(reader->caller, NEO_ERROR_LIMIT,
                         "cannot mount \"%s\": the path \"%.80s...\" has over %d bytes", reader->path, name,
                         LONGEST_NAME);
    if (name_size == 0 || strlen(name) != name_size)
        return refuse(reader, "the name of one of its files is damaged");
    if (!require_usable(reader, record, name))
        return false;
    make_plain(record + ENTRY_SIZE, name_size);
    if (strchr("/\\", name[name_size - 1]))
        return true;
    neo__zip_entry entry = {.key = key_of(record, name),
                            .name_at = (uint32_t)(record + ENTRY_SIZE - directory->bytes.data),
                            .name_size = (uint32_t)name_size,
                            .crc = (uint32_t)number_at(record + ENTRY_CRC, 4),
                            .is_link = (number_at(record + ENTRY_UNIX_MODE, 2) & UNIX_TYPE_MASK) == UNIX_LINK};
    if (entry.key && NEO__PUSH(directory->entries, entry))
        return true;
    neo__name_release(entry.key);
    return neo__fail_memory(reader->caller);
}

static bool read_entries(const zip_reader *reader) {
    neo__bytes bytes = reader->directory->bytes;
    for (size_t at = 0, size; at < bytes.size; at += size) {
        uint8_t *record = bytes.data + at;
        bool is_record = bytes.size - at >= ENTRY_SIZE && memcmp(record, "PK\1\2", 4) == 0;
        /* The sizes of the name, the extra field and the comment follow each other. */
        size = ENTRY_SIZE;
        for (size_t field = 0; is_record && field < 3; field++)
            size += (size_t)number_at(record + ENTRY_NAME_SIZE + 2 * field, 2);
        if (!is_record || size > bytes.size - at)
            return refuse(reader, "the zip's list of files is damaged");
        if (!add_entry(reader, record, (size_t)number_at(record + ENTRY_NAME_SIZE, 2)))
            return false;
    }
    return true;
}

static bool index_entries(const zip_reader *reader) {
    neo__zip_directory *directory = reader->directory;
    for (uint32_t i = 0; i < directory->entries.count; i++) {
        neo__zip_entry *entry = &directory->entries.items[i];
        if (neo__hashmap_get(&directory->by_key, entry->key->id))
            return refuse_entry(reader, entry->key->text, "is there twice");
        if (!neo__hashmap_put(NEO__ASSET, &directory->by_key, entry->key->id, entry))
            return neo__fail_memory(reader->caller);
    }
    return true;
}

bool neo__zip_directory_read(const char *caller, const char *path, neo__zip_directory *out) {
    enum { LONGEST_TAIL = END64_SIZE + LOCATOR_SIZE + END_SIZE + LONGEST_COMMENT };
    *out = (neo__zip_directory){0};
    size_t size = 0;
    zip_reader reader = {caller, path, neo__file_open(caller, path, (neo__size_limits){1, SIZE_MAX}, &size), out};
    if (!reader.file)
        return false;
    size_t tail_start = size > LONGEST_TAIL ? size - LONGEST_TAIL : 0;
    neo__bytes tail;
    bool is_read = read_part(&reader, tail_start, size - tail_start, &tail) &&
                   read_directory(&reader, tail, tail_start) && read_entries(&reader) && index_entries(&reader);
    neo__bytes_free(&tail);
    SDL_RWclose(reader.file);
    return is_read;
}

void neo__zip_directory_free(neo__zip_directory *directory) {
    for (uint32_t i = 0; i < directory->entries.count; i++)
        neo__name_release(directory->entries.items[i].key);
    NEO__ARRAY_FREE(directory->entries);
    neo__hashmap_clear(&directory->by_key, NULL);
    neo__bytes_free(&directory->bytes);
}
