/* The kind of mount that is a zip. Each has a folder of its own in PhysicsFS's tree, so a game may use PhysicsFS too.
 */
#include "addons/zip/zip.h"

#include "base/error.h"
#include "platform/fs/vfs.h"
#include "platform/sdl.h"

#include <inttypes.h>
#include <physfs.h>
#include <string.h>
#include <zlib.h>

enum { MOUNT_NAME_SIZE = 32 };

typedef struct zip_mount {
    neo__zip_directory directory;
    char name[MOUNT_NAME_SIZE]; /* both its name and its folder, in PhysicsFS */
    bool started_physfs;        /* then it is the first zip, and so the last to close */
} zip_mount;

static const char *physfs_error(void) { return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()); }

static void free_zip(zip_mount *zip) {
    if (zip->started_physfs)
        PHYSFS_deinit();
    neo__zip_directory_free(&zip->directory);
    neo__free(zip);
}

static bool hand_to_physfs(const char *caller, const char *path, zip_mount *zip) {
    /* The program's path is only for PhysicsFS's base folder, which nothing here uses. */
    zip->started_physfs = !PHYSFS_isInit() && PHYSFS_init(path);
    if (!PHYSFS_isInit())
        return neo__fail(caller, NEO_ERROR_PLATFORM, "PhysicsFS did not start: %s", physfs_error());
    (void)snprintf(zip->name, sizeof zip->name, "libneo-%" PRIu32 ".zip", neo__fs.mounts.count);
    PHYSFS_Io *source = neo__zip_source_open(path, &zip->directory);
    if (source && PHYSFS_mountIo(source, zip->name, zip->name, 1))
        return true;
    const char *cause = physfs_error();
    if (source)
        source->destroy(source);
    return neo__fail(caller, NEO_ERROR_FORMAT, "cannot mount \"%s\": the zip is damaged (%s)", path, cause);
}

/* PhysicsFS refuses a zip with nothing in it, so it is not shown one. */
static bool open_zip(const char *caller, neo__mount *mount) {
    zip_mount *zip = neo__alloc_zeroed(NEO__ASSET, sizeof *zip);
    if (!zip)
        return neo__fail_memory(caller);
    mount->contents = zip;
    if (neo__zip_directory_read(caller, mount->path->text, &zip->directory) &&
        (zip->directory.entries.count == 0 || hand_to_physfs(caller, mount->path->text, zip)))
        return true;
    free_zip(zip);
    return false;
}

static void close_zip(neo__mount *mount) {
    zip_mount *zip = mount->contents;
    if (zip->directory.entries.count > 0)
        PHYSFS_unmount(zip->name);
    free_zip(zip);
}

static const neo__zip_entry *entry_for(const neo__mount *mount, const neo__name *key) {
    return neo__hashmap_get(&((const zip_mount *)mount->contents)->directory.by_key, key->id);
}

static bool zip_has(const neo__mount *mount, const neo__name *key, const char *full) {
    (void)full;
    return entry_for(mount, key) != NULL;
}

/* Unpacks a file once through, and rewinds it. Music is checked like this too, so that it cannot go wrong as it plays.
 */
static bool require_intact(const char *caller, const char *full, SDL_RWops *stream, size_t size, uint32_t expected) {
    uint8_t block[16 << 10];
    uLong crc = 0;
    size_t total = 0;
    for (size_t count; (count = SDL_RWread(stream, block, 1, sizeof block)) > 0; total += count)
        crc = crc32(crc, block, (uInt)count);
    return (total == size && crc == expected && SDL_RWseek(stream, 0, RW_SEEK_SET) == 0) ||
           neo__fail(caller, NEO_ERROR_FORMAT, "cannot read \"%s\": the zip is damaged; the file %s", full,
                     total == size ? "does not match its checksum" : "cannot be unpacked to its end");
}

static SDL_RWops *open_in_zip(const char *caller, const neo__mount *mount, const neo__name *key, const char *full,
                              neo__size_limits limits, size_t *size) {
    const zip_mount *zip = mount->contents;
    const neo__zip_entry *entry = entry_for(mount, key);
    if (entry->is_link) {
        neo__fail(caller, NEO_ERROR_FORMAT, "cannot read \"%s\": it is a link, and links in a zip are not followed",
                  full);
        return NULL;
    }
    char path[NEO__LONGEST_PATH];
    (void)snprintf(path, sizeof path, "%s/%.*s", zip->name, (int)entry->name_size,
                   (const char *)zip->directory.bytes.data + entry->name_at);
    SDL_RWops *stream = neo__zip_stream_open(path);
    if (!stream) {
        neo__fail(caller, NEO_ERROR_FORMAT, "cannot read \"%s\": the zip is damaged, or has changed on disk (%s)", full,
                  physfs_error());
        return NULL;
    }
    *size = (size_t)SDL_RWsize(stream);
    if (neo__require_size(caller, full, (uint64_t)SDL_RWsize(stream), limits) &&
        require_intact(caller, full, stream, *size, entry->crc))
        return stream;
    SDL_RWclose(stream);
    return NULL;
}

/* Looks for the path in another letter case, and under a folder: people often zip the folder and not its contents. */
static bool suggest_in_zip(const neo__mount *mount, const neo__name *key, neo__spelling *out) {
    const neo__zip_directory *directory = &((const zip_mount *)mount->contents)->directory;
    for (uint32_t i = 0; i < directory->entries.count; i++) {
        const char *name = directory->entries.items[i].key->text;
        const char *slash = strchr(name, '/');
        if (SDL_strcasecmp(name, key->text) == 0 || (slash && strcmp(slash + 1, key->text) == 0))
            return snprintf(out->path, sizeof out->path, "%s/%s", mount->path->text, name) > 0;
    }
    return false;
}

#ifdef _MSC_VER
#pragma section(".CRT$XCU", read)
__declspec(allocate(".CRT$XCU")) void (*neo__zip_constructor)(void) = neo__zip_register;
#else
__attribute__((constructor))
#endif
void neo__zip_register(void) {
    static const neo__mount_kind zip_kind = {open_zip, close_zip, zip_has, open_in_zip, suggest_in_zip};
    neo__fs.zip_kind = &zip_kind;
}
