/** @file
 * Where assets are found, and reading a game's own files, such as dialogue or levels, from there. */
#ifndef NEO_ASSET_H
#define NEO_ASSET_H

#include <neo/common.h>

NEO_BEGIN_C_

/** Reads a whole file of up to 1 GiB by an absolute path or one from the asset root, or gives the bytes that the same
 * path gave before. They have a zero after them, so text can be used as a string, and they last until shutdown. Their
 * number, without the zero, goes in `size`, which may be NULL. An empty file gives "". Failure gives NULL, and a size
 * of 0. */
const void *neo_asset_read(const char *path, size_t *size);

/** Mounts a folder or, with the add-on neo::zip, a zip file, until shutdown. Its files then take the place of those
 * with the same paths in the asset root and in earlier mounts. A relative path is sought in the asset root, beside the
 * executable, and then in the working folder. Handles that were loaded before keep what they had. */
bool neo_asset_mount(const char *path);

NEO_END_C_

#endif
