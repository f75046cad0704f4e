/* The streams between SDL and PhysicsFS: a zip on disk as PhysicsFS reads it, and a file in a zip as SDL does. Music is
 * read through both on the audio thread, so their memory is SDL's. */
#include "addons/zip/zip.h"

#include "platform/fs/os.h"
#include "platform/sdl.h"

#include <physfs.h>
#include <string.h>

/* ---- The zip ---- */

typedef struct zip_source {
    PHYSFS_Io io;
    SDL_RWops *file;
    const char *path;
    const neo__zip_directory *directory;
} zip_source;

static SDL_RWops *file_of(PHYSFS_Io *io) { return ((zip_source *)io)->file; }

/* Reads from the file, and then lays the directory's own copy over any part of it that was read. */
static PHYSFS_sint64 read_source(PHYSFS_Io *io, void *buffer, PHYSFS_uint64 size) {
    const neo__zip_directory *directory = ((zip_source *)io)->directory;
    uint64_t start = (uint64_t)SDL_RWtell(file_of(io));
    size_t count = SDL_RWread(file_of(io), buffer, 1, (size_t)size);
    uint64_t from = SDL_max(start, directory->start);
    uint64_t to = SDL_min(start + count, directory->start + directory->bytes.size);
    if (from < to)
        memcpy((char *)buffer + (from - start), directory->bytes.data + (from - directory->start), (size_t)(to - from));
    return (PHYSFS_sint64)count;
}

static int seek_source(PHYSFS_Io *io, PHYSFS_uint64 offset) {
    return SDL_RWseek(file_of(io), (Sint64)offset, RW_SEEK_SET) >= 0;
}

static PHYSFS_sint64 tell_source(PHYSFS_Io *io) { return SDL_RWtell(file_of(io)); }

static PHYSFS_sint64 source_size(PHYSFS_Io *io) { return (PHYSFS_sint64)((zip_source *)io)->directory->zip_size; }

static PHYSFS_Io *duplicate_source(PHYSFS_Io *io) {
    return neo__zip_source_open(((zip_source *)io)->path, ((zip_source *)io)->directory);
}

static void close_source(PHYSFS_Io *io) {
    SDL_RWclose(file_of(io));
    SDL_free(io);
}

PHYSFS_Io *neo__zip_source_open(const char *path, const neo__zip_directory *directory) {
    zip_source *source = SDL_malloc(sizeof *source);
    SDL_RWops *file = source ? neo__os_open_stream(path) : NULL;
    if (!file) {
        PHYSFS_setErrorCode(source ? PHYSFS_ERR_IO : PHYSFS_ERR_OUT_OF_MEMORY);
        SDL_free(source);
        return NULL;
    }
    *source = (zip_source){{.read = read_source,
                            .seek = seek_source,
                            .tell = tell_source,
                            .length = source_size,
                            .duplicate = duplicate_source,
                            .destroy = close_source},
                           file,
                           path,
                           directory};
    return &source->io;
}

/* ---- A file in it ---- */

static PHYSFS_File *entry_of(SDL_RWops *stream) { return stream->hidden.unknown.data1; }

static Sint64 SDLCALL entry_size(SDL_RWops *stream) { return PHYSFS_fileLength(entry_of(stream)); }

static Sint64 SDLCALL seek_entry(SDL_RWops *stream, Sint64 offset, int whence) {
    Sint64 here = PHYSFS_tell(entry_of(stream));
    Sint64 place = offset + (whence == RW_SEEK_CUR ? here : whence == RW_SEEK_END ? entry_size(stream) : 0);
    /* A file on disk can be sought past its end, and decoders do that. */
    if (place >= 0 &&
        (place == here || PHYSFS_seek(entry_of(stream), (PHYSFS_uint64)SDL_min(place, entry_size(stream)))))
        return place;
    return SDL_SetError("cannot seek in a zip's file");
}

static size_t SDLCALL read_entry(SDL_RWops *stream, void *buffer, size_t size, size_t count) {
    PHYSFS_sint64 bytes = PHYSFS_readBytes(entry_of(stream), buffer, (PHYSFS_uint64)size * count);
    return bytes > 0 ? (size_t)bytes / size : 0;
}

static size_t SDLCALL write_entry(SDL_RWops *stream, const void *buffer, size_t size, size_t count) {
    (void)stream;
    (void)buffer;
    (void)size;
    (void)count;
    return 0;
}

static int SDLCALL close_entry(SDL_RWops *stream) {
    PHYSFS_close(entry_of(stream));
    SDL_FreeRW(stream);
    return 0;
}

SDL_RWops *neo__zip_stream_open(const char *physfs_path) {
    /* Decoders read a few bytes and step back, and without a buffer each step would unpack the file from its start. */
    enum { BUFFER_SIZE = 64 << 10 };
    PHYSFS_File *file = PHYSFS_openRead(physfs_path);
    SDL_RWops *stream = file && PHYSFS_setBuffer(file, BUFFER_SIZE) ? SDL_AllocRW() : NULL;
    if (stream)
        *stream =
            (SDL_RWops){entry_size, seek_entry, read_entry, write_entry, close_entry, .hidden.unknown.data1 = file};
    else if (file)
        PHYSFS_close(file);
    return stream;
}
