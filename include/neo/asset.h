/** @file
 * Where assets are found, and reading a game's own files, such as dialogue or levels, from there. */
#ifndef NEO_ASSET_H
#define NEO_ASSET_H

#include <neo/common.h>

NEO_BEGIN_C_

/** Reads a whole file of up to 1 GiB by an absolute path or one from the asset root, or gives the bytes that the same
 * path gave before. They have a zero after them, so text can be used as a string, and they last until shutdown, even if
 * the file is reloaded. Their number, without the zero, goes in `size`, which may be NULL. An empty file gives "".
 * Failure gives NULL, and a size of 0. */
const void *neo_asset_read(const char *path, size_t *size);

/** Mounts a folder or, with the add-on neo::zip, a zip file, until shutdown. Its files then take the place of those
 * with the same paths in the asset root and in earlier mounts. A relative path is sought in the asset root, beside the
 * executable, and then in the working folder. Handles that were loaded before keep what they had. */
bool neo_asset_mount(const char *path);

/** Loads again, under the same handles, what has changed on disk, and returns how many files that was. A file that is
 * broken or half written is reported, and its asset stays as it was. While recording or replaying it does nothing.
 *
 * A game in a window does this by itself, unless it is in a package or sets `ignore_environment`. */
int neo_asset_reload(void);

/** The event that is posted for each asset that has been reloaded. Its data is the path, as a string. */
#define NEO_EVENT_RELOADED "neo.reloaded"

NEO_END_C_

#endif
