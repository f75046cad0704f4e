/** @file
 * Reading a game's own files, such as dialogue or levels, from where its textures and sounds are found. */
#ifndef NEO_ASSET_H
#define NEO_ASSET_H

#include <neo/common.h>

NEO_BEGIN_C_

/** Reads a whole file of up to 1 GiB by an absolute path or one from the asset root, or gives the bytes that the same
 * path gave before. They have a zero after them, so text can be used as a string, and they last until shutdown. Their
 * number, without the zero, goes in `size`, which may be NULL. An empty file gives "". Failure gives NULL, and a size
 * of 0. */
const void *neo_asset_read(const char *path, size_t *size);

NEO_END_C_

#endif
