/* The state as text, for `diff`: the lines that the hash covers, each after a label that says what it is about. */
#include "state/lines/walk.h"

#include "platform/fs/os.h"

#include <errno.h>

typedef struct dump_walk {
    neo__walk walk;
    neo__text *text;
} dump_walk;

/* Writes a label such as `"level"/"hero"#12 walker `. */
static void put_label(const neo__walk *walk, neo__text *text) {
    if (walk->world) {
        neo__text_quote(text, walk->world->name->text, strlen(walk->world->name->text));
        neo__text_put(text, walk->object ? "/" : " ");
    }
    if (walk->object) {
        const char *name = neo__name_text(walk->object->name);
        neo__text_quote(text, name, strlen(name));
        neo__text_put(text, "#");
        neo__text_number(text, walk->cache->things[NEO__THING_OBJECT].numbers.items[neo__object_index(walk->object)]);
        neo__text_put(text, " ");
    }
    if (walk->component || walk->global) {
        neo__text_put(text, walk->global ? walk->global->name->text : neo__type_name(walk->component->type));
        neo__text_put(text, " ");
    }
}

static void put_field(const neo__walk *walk, neo__text *text, const neo_field *field, const char *item) {
    size_t count = field->flags_ & NEO__FIELD_SAVED_ONLY ? 0 : neo__values_to_write(field, item);
    for (size_t i = 0; i < count; i++) {
        const char *address = item + field->offset + i * neo__value_size(field);
        neo__text_put(text, i == 0 ? " " : ",");
        if (i == 0) {
            neo__text_put(text, field->name);
            neo__text_put(text, "=");
        }
        if (neo__is_reference(field->kind)) {
            const neo__reference reference = neo__reference_to(walk, field->kind, address);
            neo__text_reference(text, &reference);
        } else {
            neo__text_value(text, field, address);
        }
    }
}

static void dump_line(neo__state_walk *walk, const neo__line_kind *line, const void *item) {
    dump_walk *state = (dump_walk *)walk;
    put_label(&state->walk, state->text);
    neo__text_put(state->text, line->word);
    for (const neo_field *field = line->fields; field->name; field++)
        put_field(&state->walk, state->text, field, item);
    neo__text_put(state->text, "\n");
}

bool neo__dump_state(const char *caller, neo__text *out) {
    dump_walk state = {.walk.base.emit = dump_line, .text = out};
    return neo__walk_state(caller, &state.walk) && (!out->has_failed || neo__fail_memory(caller));
}

static bool write_file(const char *caller, const char *path, const neo__text *text) {
    FILE *file = neo__os_open(path, "wb");
    bool is_written = file && fwrite(text->bytes.items, 1, text->bytes.count, file) == text->bytes.count;
    is_written &= file && fclose(file) == 0;
    return is_written || neo__fail(caller, NEO_ERROR_IO, "cannot write \"%s\": %s", path, strerror(errno));
}

bool neo_state_dump(const char *path) {
    neo__text text = {0};
    bool is_dumped = neo__require_game(__func__) && neo__require_not_logging(__func__) &&
                     neo__require_name(__func__, path, "the path") &&
                     (neo__status.is_muted || (neo__dump_state(__func__, &text) && write_file(__func__, path, &text)));
    NEO__ARRAY_FREE(text.bytes);
    return is_dumped;
}
