/* The originals of the assets. A build keeps a copy of them beside the game, but it is the originals that people edit.
 * So the build names their folder in the copy's file `.originals`, and a file that is newer there is read from there.
 * No package has that file. */
#ifndef NEO_PLATFORM_FS_ORIGINALS_H
#define NEO_PLATFORM_FS_ORIGINALS_H

#include "platform/fs/file.h"

/* Reads the note in the asset root, if it has one. False without memory. */
bool neo__originals_start(void);
/* Writes where the original of a file would be, given its full path. False if it can have none. */
bool neo__original_of(const char *copy, char original[NEO__LONGEST_PATH]);
/* Returns a path from the asset root for one that is among the originals, and any other as it is. */
const char *neo__without_originals(const char *path);
/* Returns whether there is an original, and its copy is missing or no newer. */
bool neo__supersedes(const char *original, const char *copy);

#endif
