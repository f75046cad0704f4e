/* Where assets are found. */
#ifndef NEO_PLATFORM_FS_VFS_H
#define NEO_PLATFORM_FS_VFS_H

#include "base/containers/names.h"

/* Settles the root once, as a full path, so that nothing depends on the working folder later. False without memory. */
bool neo__asset_root_start(const char *name);
void neo__asset_root_shutdown(void);
/* The full, normalised path, with a hold on it. NULL after reporting the failure, which may be a missing root. */
neo__name *neo__asset_path(const char *caller, const char *path);

#endif
