/** @file
 * The custom properties of a Tiled map and its parts, and LDtk's fields: part of the add-on neo::data. They last as
 * long as their map. */
#ifndef NEO_PROPERTIES_H
#define NEO_PROPERTIES_H

#include <neo/color.h>

NEO_BEGIN_C_

/** The type of a property, which says which field of a neo_property holds the value. */
typedef enum neo_property_type {
    NEO_PROPERTY_STRING = 0, /**< A string, in `text`. */
    NEO_PROPERTY_INT,        /**< An integer, in `number`. */
    NEO_PROPERTY_FLOAT,      /**< A real number, in `number`. */
    NEO_PROPERTY_BOOL,       /**< A bool, in `number` as 0 or 1. */
    NEO_PROPERTY_COLOR,      /**< A colour, in `color`. */
    NEO_PROPERTY_FILE,       /**< A file's full path, in `text`. The loaders take it as it is. */
    NEO_PROPERTY_OBJECT,     /**< An object's id, or 0 for none, in `number`. From LDtk, also the iid in `text`, and the
                                `level` in `members`. */
    NEO_PROPERTY_CLASS,      /**< An instance of a class, in `members`. */
    NEO_PROPERTY_LIST        /**< A list, in `members`, which have no names. */
} neo_property_type;

typedef struct neo_property neo_property;

/** A set of properties, and a link to the set that it inherits. */
typedef struct neo_properties {
    int count;                              /**< The number of properties, without the inherited ones. */
    const neo_property *const *items;       /**< The properties. */
    const struct neo_properties *inherited; /**< The next set: a template's, a tile's, a tileset's, or NULL. */
} neo_properties;

/** One named value. */
struct neo_property {        /* NOLINT(clang-analyzer-optin.performance.Padding): the order is part of the API */
    const char *name;        /**< The name, or "" for an item of a list. */
    neo_property_type type;  /**< The type, which says which field holds the value. */
    const char *custom_type; /**< The name of its enum or class, or "". */
    const char *text;        /**< The value of a string or a file, or else "". */
    double number;           /**< The value of an int, a float, a bool or an object. */
    neo_color color;         /**< The value of a colour. */
    /** The members of a class or a list. Tiled stores only those that differ from the class's defaults, and in JSON
     * without their types, so there a colour or a file is a string and an object an int. */
    neo_properties members;
};

/** Finds a property in a set, or else in those that it inherits. Returns NULL if there is none, or if `properties` is
 * NULL. */
const neo_property *neo_properties_find(const neo_properties *properties, const char *name);

/** @name Typed lookups
 * Each returns the fallback for a missing property, and also, with a warning, for one that cannot be read as its type.
 * A string that spells a number, a bool or a colour can be, since old maps have only strings. @{ */

/** Returns a property as an int. A number must be whole, and within an int's range. */
int neo_properties_int(const neo_properties *properties, const char *name, int fallback);
/** Returns a property as a float. */
float neo_properties_float(const neo_properties *properties, const char *name, float fallback);
/** Returns a property as a bool. */
bool neo_properties_bool(const neo_properties *properties, const char *name, bool fallback);
/** Returns the text of a string or a file property. */
const char *neo_properties_string(const neo_properties *properties, const char *name, const char *fallback);
/** Returns a property as a colour. */
neo_color neo_properties_color(const neo_properties *properties, const char *name, neo_color fallback);
/** @} */

NEO_END_C_

#endif
