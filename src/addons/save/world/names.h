/* What libneo's own component types and callbacks are called in saved worlds. */
#ifndef NEO_SAVE_WORLD_NAMES_H
#define NEO_SAVE_WORLD_NAMES_H

#include <neo/state.h>

/* Returns the type that is built in, or else registered, under a name; NULL if there is none. */
const neo_component_type *neo__find_saved_type(const char *name);
/* Registers libneo's own callbacks. False after reporting the failure. */
bool neo__register_own_callbacks(const char *caller);

#endif
