/** @file
 * The custom properties of a Tiled map and its parts: part of the add-on neo::data. They last as long as their map. */
#ifndef NEO_PROPERTIES_H
#define NEO_PROPERTIES_H

#include <neo/color.h>

NEO_BEGIN_C_

/** As Tiled has it. It says which field of a neo_property holds the value. */
typedef enum neo_property_type {
    NEO_PROPERTY_STRING = 0, /**< in `text` */
    NEO_PROPERTY_INT,        /**< in `number` */
    NEO_PROPERTY_FLOAT,      /**< in `number` */
    NEO_PROPERTY_BOOL,       /**< in `number`, as 0 or 1 */
    NEO_PROPERTY_COLOR,      /**< in `color` */
    NEO_PROPERTY_FILE,       /**< its text is the full path, which the loaders take as it is */
    NEO_PROPERTY_OBJECT,     /**< its number is an object's id, or 0 for none */
    NEO_PROPERTY_CLASS,      /**< in `members` */
    NEO_PROPERTY_LIST        /**< in `members`, which have no names */
} neo_property_type;

typedef struct neo_property neo_property;

/** A set of properties, and a link to the set that it inherits. */
typedef struct neo_properties {
    int count;                              /**< of its own, without the inherited ones */
    const neo_property *const *items;       /**< `count` of them */
    const struct neo_properties *inherited; /**< a template's, then a tile's, then a tileset's; or NULL */
} neo_properties;

/** One named value. */
struct neo_property {
    const char *name;        /**< "" for an item of a list */
    neo_property_type type;  /**< says which field holds the value */
    const char *custom_type; /**< the name of its enum or class, or "" */
    const char *text;        /**< of a string or a file; else "" */
    double number;           /**< of an int, a float, a bool or an object */
    neo_color color;         /**< of a colour */
    /** Of a class or a list. Tiled stores only the members that differ from the class's defaults, and in JSON without
     * their types, so there a colour or a file is a string and an object an int. */
    neo_properties members;
};

/** Its own, or else an inherited one; NULL if there is none, or if `properties` is NULL. */
const neo_property *neo_properties_find(const neo_properties *properties, const char *name);

/** @{ These give the fallback for a missing property, and with a warning for one that cannot be read as that type. A
 * string that spells a number, a bool or a colour can, since old maps have only strings. */
int neo_properties_int(const neo_properties *properties, const char *name, int fallback);
float neo_properties_float(const neo_properties *properties, const char *name, float fallback);
bool neo_properties_bool(const neo_properties *properties, const char *name, bool fallback);
const char *neo_properties_string(const neo_properties *properties, const char *name, const char *fallback);
neo_color neo_properties_color(const neo_properties *properties, const char *name, neo_color fallback);
/** @} */

NEO_END_C_

#endif
