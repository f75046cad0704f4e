/* Reading custom properties, and classes, from the nodes of a Tiled file. */
#ifndef NEO_MAPS_PROPERTIES_H
#define NEO_MAPS_PROPERTIES_H

#include "addons/json/parser.h"

#include <neo/properties.h>

/* Reads properties from a list, or from the two objects, of values and of types, that JSON had before Tiled 1.2. */
neo_properties neo__read_property_set(neo__parser *parser, const json_t *values, const json_t *types);

/* Reads a node's own properties. */
static inline neo_properties neo__read_properties(neo__parser *parser, const json_t *node) {
    return neo__read_property_set(parser, neo__member(node, "properties"), neo__member(node, "propertytypes"));
}

/* Returns the class of a tile or an object. Its key is "type", except in Tiled 1.9. */
static inline const char *neo__get_class(neo__parser *parser, const json_t *node) {
    const char *name = neo__get_text(parser, node, "type", "");
    return name[0] ? name : neo__get_text(parser, node, "class", "");
}

#endif
