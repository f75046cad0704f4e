/* The names in a folder, from the operating system. Paths and names are UTF-8. */
#ifndef NEO_PLATFORM_FS_FOLDER_H
#define NEO_PLATFORM_FS_FOLDER_H

#include <neo/common.h>

/* Returns whether to go on to the next name. */
typedef bool neo__name_visitor(const char *name, void *context);

/* Visits the names in a folder, in no particular order. False if it cannot be listed. */
bool neo__folder_list(const char *path, neo__name_visitor *visit, void *context);
/* The capital of a letter in any script, whatever the locale. Any other character is returned as it is. */
uint32_t neo__upper_case(uint32_t character);

#endif
