/* Zips as mounts. PhysicsFS finds the files in one, unpacks them and seeks in them. It checks no CRC, cannot open a
 * name such as "./a.png", and says only "corrupted" of any fault, so libneo reads the central directory first. It
 * checks that, keeps each file's CRC, and shows PhysicsFS a copy in which the names are plain. */
#ifndef NEO_ZIP_ZIP_H
#define NEO_ZIP_ZIP_H

#include "base/memory/memory.h"
#include "platform/fs/file.h"

struct PHYSFS_Io;

/* A file in a zip. */
typedef struct neo__zip_entry {
    neo__name *key;              /* its virtual path */
    uint32_t name_at, name_size; /* its name for PhysicsFS, within the directory's bytes */
    uint32_t crc;
    bool is_link;
} neo__zip_entry;

/* A zip's central directory. */
typedef struct neo__zip_directory {
    neo__bytes bytes;  /* with the names made plain */
    uint64_t start;    /* where it lies in the file */
    uint64_t zip_size; /* the file's, without any padding at its end */
    NEO__ARRAY(NEO__ASSET, neo__zip_entry) entries;
    neo__hashmap by_key; /* from a key's id to its entry */
} neo__zip_directory;

/* Reads and checks a zip's central directory. False after reporting the failure; free it either way. */
bool neo__zip_directory_read(const char *caller, const char *path, neo__zip_directory *out);
void neo__zip_directory_free(neo__zip_directory *directory);

/* Opens a zip for PhysicsFS, with `directory` in place of its own. Both arguments must outlast it. NULL on failure. */
struct PHYSFS_Io *neo__zip_source_open(const char *path, const neo__zip_directory *directory);
/* Opens a file of PhysicsFS's as a stream of SDL's, which any one thread may read. NULL on failure. */
struct SDL_RWops *neo__zip_stream_open(const char *physfs_path);

/* Makes neo_asset_mount take zips. It runs before main, and linking neo::zip makes the linker keep it. */
void neo__zip_register(void);

#endif
