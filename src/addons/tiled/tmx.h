/* Tiled's XML as the tree that its JSON form would give, so that one reader serves both. Attributes stay strings. */
#ifndef NEO_TILED_TMX_H
#define NEO_TILED_TMX_H

#include "addons/json/json.h"

/* As neo__json_parse. The root's "type" is its element's name, and its "unknown" that of the first element which is not
 * Tiled's. */
json_t *neo__tmx_parse(neo__bytes text, neo__parse_fault *fault);

#endif
