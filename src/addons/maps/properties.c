/* Tiled's custom properties: the public lookups, which follow the chain of inheritance and convert strings, and then
 * the reader, which takes every spelling that Tiled has used. */
#include "addons/maps/properties.h"

#include "addons/json/parser.h"
#include "base/text/format.h"

#include <neo/properties.h>

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

const neo_property *neo_properties_find(const neo_properties *properties, const char *name) {
    for (; properties && name; properties = properties->inherited)
        for (int i = 0; i < properties->count; i++)
            if (strcmp(properties->items[i]->name, name) == 0)
                return properties->items[i];
    return NULL;
}

/* Returns `matches`, after a warning if that is false. */
static bool check_type(const char *caller, const neo_property *property, bool matches, const char *wanted) {
    return matches || neo__warn(caller, NEO_ERROR_ARGUMENT, "the property \"%s\" is not %s", property->name, wanted);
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
    return property && check_type(__func__, property, number >= INT_MIN && number <= INT_MAX && number == floor(number),
                                  "an int")
               ? (int)number
               : fallback;
}

float neo_properties_float(const neo_properties *properties, const char *name, float fallback) {
    const neo_property *property = neo_properties_find(properties, name);
    double number = property ? number_of(property) : 0;
    return property && check_type(__func__, property, fabs(number) <= (double)FLT_MAX, "a float") ? (float)number
                                                                                                  : fallback;
}

bool neo_properties_bool(const neo_properties *properties, const char *name, bool fallback) {
    const neo_property *property = neo_properties_find(properties, name);
    bool truth = property && property->number != 0;
    return property &&
                   check_type(__func__, property,
                              property->type == NEO_PROPERTY_BOOL || neo__parse_bool(property->text, &truth), "a bool")
               ? truth
               : fallback;
}

const char *neo_properties_string(const neo_properties *properties, const char *name, const char *fallback) {
    const neo_property *property = neo_properties_find(properties, name);
    bool has_text = property && (property->type == NEO_PROPERTY_STRING || property->type == NEO_PROPERTY_FILE);
    return property && check_type(__func__, property, has_text, "a string") ? property->text : fallback;
}

neo_color neo_properties_color(const neo_properties *properties, const char *name, neo_color fallback) {
    const neo_property *property = neo_properties_find(properties, name);
    neo_color color = property ? property->color : fallback;
    return property && check_type(__func__, property,
                                  property->type == NEO_PROPERTY_COLOR || neo__parse_color(property->text, &color),
                                  "a colour")
               ? color
               : fallback;
}

static const char *const type_names[] = {"string", "int",    "float", "bool", "color",
                                         "file",   "object", "class", "list", NULL};

static neo_property_type type_of_value(const json_t *value) {
    switch (value ? json_typeof(value) : JSON_NULL) {
    case JSON_OBJECT: return NEO_PROPERTY_CLASS;
    case JSON_ARRAY: return NEO_PROPERTY_LIST;
    case JSON_INTEGER: return NEO_PROPERTY_INT;
    case JSON_REAL: return NEO_PROPERTY_FLOAT;
    case JSON_TRUE:
    case JSON_FALSE: return NEO_PROPERTY_BOOL;
    default: return NEO_PROPERTY_STRING;
    }
}

/* Where a property's value and type are: under fixed keys of one node in a list, or under the property's name in two
 * objects. */
typedef struct property_source {
    const char *name;
    const json_t *values, *types;
    const char *value_key, *type_key;
    const json_t *node; /* NULL in the second case */
} property_source;

/* NOLINTNEXTLINE(misc-no-recursion): the parsers limit the nesting */
static void read_value(neo__parser *parser, property_source source, neo_property *out) {
    const json_t *value = neo__member(source.values, source.value_key);
    bool is_blank = !value || (json_is_string(value) && json_string_length(value) == 0);
    const char *key = source.value_key;
    if (out->type == NEO_PROPERTY_CLASS || out->type == NEO_PROPERTY_LIST)
        out->members = neo__read_property_set(
            parser, is_blank || json_is_string(value) ? neo__member(source.node, "properties") : value, NULL);
    else if (is_blank)
        return;
    else if (out->type == NEO_PROPERTY_STRING)
        out->text = neo__parser_keep(parser, neo__get_text(parser, source.values, key, ""));
    else if (out->type == NEO_PROPERTY_FILE)
        out->text = neo__parser_resolve(parser, neo__get_text(parser, source.values, key, ""));
    else if (out->type == NEO_PROPERTY_BOOL)
        out->number = neo__get_bool(parser, source.values, key, false);
    else if (out->type == NEO_PROPERTY_COLOR)
        out->color = neo__get_color(parser, source.values, key, NEO_TRANSPARENT);
    else
        out->number = neo__get_number(parser, source.values, key, 0, -HUGE_VAL, HUGE_VAL);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void add_property(neo__parser *parser, property_source source, const neo_property **items, int *count) {
    neo_property *property = neo__parser_take(parser, 1, sizeof *property);
    if (!property)
        return;
    const char *part = parser->part;
    parser->part = source.name[0] ? source.name : part;
    const json_t *value = neo__member(source.values, source.value_key);
    bool has_type = neo__member(source.types, source.type_key);
    *property = (neo_property){
        .name = neo__parser_keep(parser, source.name),
        .type = has_type ? (neo_property_type)neo__get_choice(parser, source.types, source.type_key, type_names)
                         : NEO_PROPERTY_STRING,
        .custom_type = neo__parser_keep(parser, neo__get_text(parser, source.node, "propertytype", "")),
        .text = ""};
    property->type = property->type == NEO_PROPERTY_STRING ? type_of_value(value) : property->type;
    read_value(parser, source, property);
    items[(*count)++] = property;
    parser->part = part;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
neo_properties neo__read_property_set(neo__parser *parser, const json_t *values, const json_t *types) {
    size_t size = json_array_size(values) + json_object_size(values);
    if (values && !json_is_array(values) && !json_is_object(values))
        neo__parser_report(parser, NEO_ERROR_FORMAT, "properties must be a list or an object");
    const neo_property **items =
        size > 0 ? (const neo_property **)neo__parser_take(parser, size, sizeof(const neo_property *)) : NULL;
    neo_properties set = {.items = items};
    for (size_t i = 0; items && i < json_array_size(values); i++) {
        const json_t *node = json_array_get(values, i);
        if (!json_is_object(node))
            neo__parser_report(parser, NEO_ERROR_FORMAT, "a property must be an object with a value");
        add_property(parser,
                     (property_source){neo__get_text(parser, node, "name", ""), node, node, "value", "type", node},
                     items, &set.count);
    }
    json_t *object = (json_t *)values;
    for (void *at = json_object_iter(object); items && at; at = json_object_iter_next(object, at)) {
        const char *name = json_object_iter_key(at);
        add_property(parser, (property_source){name, values, types, name, name, NULL}, items, &set.count);
    }
    return set;
}
