#include "scene/fields.h"

#include "scene/scene.h"

const char neo__no_memory[] = "out of memory";

size_t neo__value_size(const neo_field *field) {
    static const uint8_t sizes[NEO__FIELD_KINDS] = {[NEO_FIELD_BOOL] = sizeof(bool),
                                                    [NEO_FIELD_INT8] = 1,
                                                    [NEO_FIELD_UINT8] = 1,
                                                    [NEO_FIELD_INT16] = 2,
                                                    [NEO_FIELD_UINT16] = 2,
                                                    [NEO_FIELD_INT32] = 4,
                                                    [NEO_FIELD_UINT32] = 4,
                                                    [NEO_FIELD_FLOAT] = 4,
                                                    [NEO_FIELD_COLOR] = 4,
                                                    [NEO_FIELD_STRING] = sizeof(void *),
                                                    [NEO_FIELD_OWNED_STRING] = sizeof(void *),
                                                    [NEO__FIELD_COMPONENT] = sizeof(void *),
                                                    [NEO__FIELD_POINTER] = sizeof(void *),
                                                    [NEO__FIELD_CALLBACK] = sizeof(void (*)(void))};
    size_t size = sizes[neo__value_kind(field)];
    /* The rest are doubles, 64-bit integers and handles. */
    return field->kind == NEO_FIELD_TEXT ? field->size : size ? size : 8;
}

static const char *fault_of(const neo_field *field, size_t start, size_t end) {
    if (!field->name[0] || field->name[strspn(field->name, NEO__IDENTIFIER_CHARACTERS ".[]")])
        return "may have only letters, digits, underscores, points and brackets in its name";
    if (field->kind < 0 || field->kind >= (field->flags_ & NEO__FIELD_OWN ? NEO__FIELD_KINDS : NEO_FIELD_KINDS_))
        return "is of no neo_field_kind";
    if (field->size == 0 || field->size % neo__value_size(field) != 0)
        return "has a size that does not suit its kind";
    if (field->offset < start)
        return "lies in `base`";
    return field->offset > end || field->size > end - field->offset
               ? "lies outside the struct; is its table another struct's?"
               : NULL;
}

bool neo__require_fields(const char *caller, const char *owner, const neo_field *fields, size_t start, size_t end) {
    for (const neo_field *field = fields; field && field->name; field++) {
        const char *fault = neo__find_field(fields, field->name, strlen(field->name)) != field
                                ? "is described twice"
                                : fault_of(field, start, end);
        if (fault)
            return neo__fail(caller, NEO_ERROR_ARGUMENT, "the field \"%s\" of \"%s\" %s", field->name, owner, fault);
    }
    return true;
}

bool neo__require_valid_type(const char *caller, const neo_component_type *type) {
    if (!neo__require_pointer(caller, type, "type"))
        return false;
    if (type->size < sizeof(neo_component))
        return neo__fail(caller, NEO_ERROR_ARGUMENT,
                         "the type \"%s\" has %zu bytes, too few to start with `neo_component base`",
                         neo__type_name(type), type->size);
    if (type->size > INT32_MAX)
        return neo__fail(caller, NEO_ERROR_LIMIT, "the type \"%s\" has %zu bytes; the limit is 2 GiB",
                         neo__type_name(type), type->size);
    return neo__require_fields(caller, neo__type_name(type), type->fields, sizeof(neo_component), type->size);
}

const neo_field *neo__field_around(const neo_field *fields, size_t offset) {
    for (const neo_field *field = fields; field && field->name; field++)
        if (offset - field->offset < field->size)
            return field;
    return NULL;
}

const neo_field *neo__find_field(const neo_field *fields, const char *name, size_t length) {
    for (const neo_field *field = fields; field && field->name; field++)
        if (field->name[0] == name[0] && strncmp(field->name, name, length) == 0 && !field->name[length])
            return field;
    return NULL;
}

void *neo__block_append(void *block, size_t used, const void *item, size_t size) {
    char *grown =
        block && used + size <= neo__block_size(block) ? block : neo__resize(NEO__SIM, block, 2 * (used + size));
    if (grown)
        memcpy(grown + used, item, size);
    return grown;
}
