/* Looking properties up. */
#include "base/number.h"
#include "data/reading.h"

#include <neo/properties.h>

#include <float.h>
#include <limits.h>
#include <string.h>

const neo_property *neo_properties_find(const neo_properties *properties, const char *name) {
    for (; properties && name; properties = properties->inherited)
        for (int i = 0; i < properties->count; i++)
            if (strcmp(properties->items[i]->name, name) == 0)
                return properties->items[i];
    return NULL;
}

static bool fits(const char *caller, const neo_property *property, bool does, const char *wanted) {
    return does || neo__warn(caller, NEO_ERROR_ARGUMENT, "the property \"%s\" is not %s", property->name, wanted);
}

static double number_of(const neo_property *property) {
    if (property->type == NEO_PROPERTY_STRING)
        return neo__parse_number(property->text, strlen(property->text));
    bool is_number = property->type == NEO_PROPERTY_INT || property->type == NEO_PROPERTY_FLOAT ||
                     property->type == NEO_PROPERTY_OBJECT;
    return is_number ? property->number : (double)NAN;
}

int neo_properties_int(const neo_properties *properties, const char *name, int fallback) {
    const neo_property *property = neo_properties_find(properties, name);
    double number = property ? number_of(property) : 0;
    return property &&
                   fits(__func__, property, number >= INT_MIN && number <= INT_MAX && number == floor(number), "an int")
               ? (int)number
               : fallback;
}

float neo_properties_float(const neo_properties *properties, const char *name, float fallback) {
    const neo_property *property = neo_properties_find(properties, name);
    double number = property ? number_of(property) : 0;
    return property && fits(__func__, property, fabs(number) <= (double)FLT_MAX, "a float") ? (float)number : fallback;
}

bool neo_properties_bool(const neo_properties *properties, const char *name, bool fallback) {
    const neo_property *property = neo_properties_find(properties, name);
    bool truth = property && property->number != 0;
    return property && fits(__func__, property,
                            property->type == NEO_PROPERTY_BOOL || neo__parse_bool(property->text, &truth), "a bool")
               ? truth
               : fallback;
}

const char *neo_properties_string(const neo_properties *properties, const char *name, const char *fallback) {
    const neo_property *property = neo_properties_find(properties, name);
    bool has_text = property && (property->type == NEO_PROPERTY_STRING || property->type == NEO_PROPERTY_FILE);
    return property && fits(__func__, property, has_text, "a string") ? property->text : fallback;
}

neo_color neo_properties_color(const neo_properties *properties, const char *name, neo_color fallback) {
    const neo_property *property = neo_properties_find(properties, name);
    neo_color color = property ? property->color : fallback;
    return property &&
                   fits(__func__, property,
                        property->type == NEO_PROPERTY_COLOR || neo__parse_color(property->text, &color), "a colour")
               ? color
               : fallback;
}
