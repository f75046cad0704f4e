/* The operating system's file calls (os.h) for Windows. Paths are converted to UTF-16, and error codes to errno. */
#include "platform/fs/os.h"

#ifdef _WIN32

#include "platform/sdl.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <wchar.h>

enum { LONGEST_PATH = NEO__LONGEST_PATH, LARGEST_WRITE = 1 << 30 };
/* A file that is busy is waited for this long, in milliseconds. */
enum { FIRST_PAUSE = 1, LAST_PAUSE = 1024 };

typedef struct wide_text {
    wchar_t text[LONGEST_PATH];
} wide_text;

/* Sets errno from the last Windows error, and returns false. */
static bool fail_with_errno(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME: errno = ENOENT; break;
    case ERROR_ACCESS_DENIED: errno = EACCES; break;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: errno = EBUSY; break;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: errno = ENOSPC; break;
    case ERROR_INSUFFICIENT_BUFFER:
    case ERROR_FILENAME_EXCED_RANGE: errno = ENAMETOOLONG; break;
    default: errno = EIO;
    }
    return false;
}

/* Waits after a call on a file has failed, and returns whether to try it again. Virus scanners, indexers and backups
 * open a file for a moment after it is written. Replacing or deleting it then is refused as a sharing violation, or as
 * denied access. `*pause` starts as FIRST_PAUSE. When this returns false, errno has the cause. */
static bool wait_while_busy(DWORD *pause) {
    fail_with_errno();
    if ((errno != EBUSY && errno != EACCES) || *pause > LAST_PAUSE)
        return false;
    Sleep(*pause);
    *pause *= 2;
    return true;
}

/* Converts text to UTF-16. What is not UTF-8 has come from getenv or argv, in the system's code page. */
static bool widen(const char *text, wide_text *out) {
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, out->text, LONGEST_PATH) > 0 ||
           MultiByteToWideChar(CP_ACP, 0, text, -1, out->text, LONGEST_PATH) > 0 || fail_with_errno();
}

/* Converts text to UTF-8. `length` is what the call that filled `wide` returned. */
static bool narrow(const wide_text *wide, DWORD length, char *out, size_t size) {
    return length > 0 && length < LONGEST_PATH &&
           WideCharToMultiByte(CP_UTF8, 0, wide->text, -1, out, (int)size, NULL, NULL) > 0;
}

/* Opens a file as CreateFileW does, and waits if it is busy. NULL leaves the cause in errno. */
static HANDLE create_file(const wchar_t *path, DWORD access, DWORD sharing, DWORD disposition) {
    DWORD pause = FIRST_PAUSE;
    do {
        HANDLE file = CreateFileW(path, access, sharing, NULL, disposition, FILE_ATTRIBUTE_NORMAL, NULL);
        if (file != INVALID_HANDLE_VALUE) /* NOLINT(performance-no-int-to-ptr) */
            return file;
    } while (wait_while_busy(&pause));
    return NULL;
}

/* Opens a file or a folder only to ask about it. NULL leaves the cause in errno. */
static HANDLE open_to_query(const char *path) {
    wide_text wide;
    if (!widen(path, &wide))
        return NULL;
    HANDLE file = CreateFileW(wide.text, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return file != INVALID_HANDLE_VALUE || fail_with_errno() ? file : NULL; /* NOLINT(performance-no-int-to-ptr) */
}

static neo__path_kind describe(const char *path, BY_HANDLE_FILE_INFORMATION *facts) {
    HANDLE file = open_to_query(path);
    if (!file)
        return NEO__PATH_UNREACHABLE;
    bool is_on_disk = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, facts);
    CloseHandle(file);
    if (!is_on_disk)
        return NEO__PATH_SPECIAL;
    return facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? NEO__PATH_FOLDER : NEO__PATH_FILE;
}

neo__path_kind neo__os_inspect(const char *path, uint64_t *size) {
    BY_HANDLE_FILE_INFORMATION facts = {0};
    neo__path_kind kind = describe(path, &facts);
    if (size)
        *size = (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow;
    return kind;
}

static uint64_t tenths_of_microseconds(FILETIME time) {
    return (uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
}

uint64_t neo__os_stamp(const char *path, double *age) {
    BY_HANDLE_FILE_INFORMATION facts = {0};
    if (describe(path, &facts) != NEO__PATH_FILE)
        return 0;
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    uint64_t written = tenths_of_microseconds(facts.ftLastWriteTime);
    *age = ((double)tenths_of_microseconds(now) - (double)written) / 1e7;
    return (written ^ (uint64_t)facts.nFileSizeLow << 31) << 1 | 1;
}

bool neo__os_is_same_file(const char *first, const char *second) {
    BY_HANDLE_FILE_INFORMATION a = {0};
    BY_HANDLE_FILE_INFORMATION b = {0};
    return describe(first, &a) == NEO__PATH_FILE && describe(second, &b) == NEO__PATH_FILE &&
           a.dwVolumeSerialNumber == b.dwVolumeSerialNumber && a.nFileIndexHigh == b.nFileIndexHigh &&
           a.nFileIndexLow == b.nFileIndexLow;
}

bool neo__os_real_path(const char *path, char out[NEO__LONGEST_PATH]) {
    HANDLE file = open_to_query(path);
    if (!file)
        return false;
    wide_text real;
    /* The device's own name for the volume, since not every volume has a letter. */
    bool is_known = narrow(&real, GetFinalPathNameByHandleW(file, real.text, LONGEST_PATH, VOLUME_NAME_NT), out,
                           NEO__LONGEST_PATH) ||
                    fail_with_errno();
    CloseHandle(file);
    for (char *slash = is_known ? strchr(out, '\\') : NULL; slash; slash = strchr(slash, '\\'))
        *slash = '/';
    return is_known;
}

static Sint64 SDLCALL seek_stream(SDL_RWops *stream, Sint64 offset, int whence) {
    FILE *file = stream->hidden.unknown.data1;
    return _fseeki64(file, offset, whence) == 0 ? _ftelli64(file) : SDL_SetError("%s", strerror(errno));
}

static Sint64 SDLCALL measure_stream(SDL_RWops *stream) {
    return _filelengthi64(_fileno(stream->hidden.unknown.data1));
}

static size_t SDLCALL read_stream(SDL_RWops *stream, void *out, size_t size, size_t count) {
    return fread(out, size, count, stream->hidden.unknown.data1);
}

static int SDLCALL close_stream(SDL_RWops *stream) {
    const int result = fclose(stream->hidden.unknown.data1);
    SDL_FreeRW(stream);
    return result;
}

/* SDL's own streams lock their files, so music could not be saved again while it plays. */
SDL_RWops *neo__os_open_stream(const char *path) {
    wide_text wide;
    HANDLE handle = widen(path, &wide)
                        ? create_file(wide.text, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                      OPEN_EXISTING)
                        : NULL;
    if (!handle)
        return NULL;
    const int descriptor = _open_osfhandle((intptr_t)handle, _O_RDONLY);
    FILE *file = descriptor < 0 ? NULL : _fdopen(descriptor, "rb");
    SDL_RWops *stream = file ? SDL_AllocRW() : NULL;
    if (stream)
        *stream =
            (SDL_RWops){measure_stream, seek_stream, read_stream, .close = close_stream, .hidden.unknown.data1 = file};
    else if (file)
        (void)fclose(file);
    else if (descriptor >= 0)
        _close(descriptor);
    else
        CloseHandle(handle);
    return stream;
}

FILE *neo__os_open(const char *path, const char *mode) {
    wide_text wide_path;
    wide_text wide_mode;
    return widen(path, &wide_path) && widen(mode, &wide_mode) ? _wfopen(wide_path.text, wide_mode.text) : NULL;
}

bool neo__os_list_folder(const char *path, neo__name_visitor *visit, void *context) {
    wchar_t pattern[LONGEST_PATH + 2];
    int size = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, pattern, LONGEST_PATH);
    if (size == 0)
        return false;
    memcpy(pattern + size - 1, L"/*", sizeof L"/*");
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern, &entry);
    if (search == INVALID_HANDLE_VALUE) /* NOLINT(performance-no-int-to-ptr) */
        return false;
    char name[3 * MAX_PATH];
    while (WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL) > 0 &&
           visit(name, context) && FindNextFileW(search, &entry)) {
    }
    FindClose(search);
    return true;
}

uint32_t neo__os_upper_case(uint32_t character, void **locale) {
    (void)locale;
    wchar_t letter = (wchar_t)character;
    return letter == character && CharUpperBuffW(&letter, 1) == 1 ? letter : character;
}

bool neo__os_working_folder(char *out, size_t size) {
    wide_text folder;
    return narrow(&folder, GetCurrentDirectoryW(LONGEST_PATH, folder.text), out, size);
}

static bool folder_from(const wchar_t *variable, char *out, size_t size) {
    wide_text folder;
    return narrow(&folder, GetEnvironmentVariableW(variable, folder.text, LONGEST_PATH), out, size);
}

bool neo__os_default_data_folder(char *out, size_t size) { return folder_from(L"APPDATA", out, size); }

bool neo__os_chosen_data_folder(char *out, size_t size) { return folder_from(L"XDG_DATA_HOME", out, size); }

void neo__os_make_folders_for(const char *path) {
    wide_text start;
    if (!widen(path, &start))
        return;
    for (wchar_t *slash = wcspbrk(start.text + 1, L"/\\"); slash; slash = wcspbrk(slash + 1, L"/\\")) {
        *slash = L'\0';
        CreateDirectoryW(start.text, NULL);
        *slash = L'\\';
    }
}

/* Windows cannot lock a folder, so this locks a hidden file in it. */
neo__os_lock neo__os_lock_folder_of(const char *path) {
    char name[LONGEST_PATH];
    wide_text wide;
    const char *slash = strrchr(path, '/');
    if (!slash || (size_t)snprintf(name, sizeof name, "%.*s/.lock", (int)(slash - path), path) >= sizeof name ||
        !widen(name, &wide))
        return -1;
    HANDLE file = CreateFileW(wide.text, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL, OPEN_ALWAYS,
                              FILE_ATTRIBUTE_HIDDEN, NULL);
    if ((neo__os_lock)file != -1)
        LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &(OVERLAPPED){0});
    return (neo__os_lock)file;
}

void neo__os_unlock(neo__os_lock lock) {
    if (lock == -1)
        return;
    HANDLE file = (HANDLE)lock; /* NOLINT(performance-no-int-to-ptr) */
    UnlockFileEx(file, 0, 1, 0, &(OVERLAPPED){0});
    CloseHandle(file);
}

static bool write_synced(const wchar_t *path, const char *data, size_t size) {
    HANDLE file = create_file(path, GENERIC_WRITE, 0, CREATE_ALWAYS);
    if (!file)
        return false;
    DWORD written = 0;
    while (size > 0 && WriteFile(file, data, size < LARGEST_WRITE ? (DWORD)size : LARGEST_WRITE, &written, NULL)) {
        data += written;
        size -= written;
    }
    bool is_synced = (size == 0 && FlushFileBuffers(file)) || fail_with_errno();
    return (CloseHandle(file) || fail_with_errno()) && is_synced;
}

bool neo__os_replace_file(const char *path, const char *temporary, const void *data, size_t size) {
    wide_text to;
    wide_text from;
    if (!widen(path, &to) || !widen(temporary, &from))
        return false;
    bool may_go_on = write_synced(from.text, data, size);
    for (DWORD pause = FIRST_PAUSE; may_go_on; may_go_on = wait_while_busy(&pause))
        if (MoveFileExW(from.text, to.text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
    DeleteFileW(from.text);
    return false;
}

bool neo__os_remove(const char *path) {
    wide_text wide;
    bool may_go_on = widen(path, &wide);
    for (DWORD pause = FIRST_PAUSE; may_go_on; may_go_on = wait_while_busy(&pause))
        if (DeleteFileW(wide.text))
            return true;
    return errno == ENOENT;
}

#endif
