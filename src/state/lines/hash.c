/* Version 2 of the state hash, which is a hash of the state's lines. It has to be the same on every platform and
 * compiler, and recordings store it, so none of this arithmetic may change within a version. */
#include "state/lines/walk.h"

#include "platform/fs/file.h"

const char *const neo__part_names[NEO__STATE_PARTS] = {"the random state",
                                                       "objects",
                                                       "the fields of the game's components",
                                                       "the game's described variables",
                                                       "colliders",
                                                       "texts",
                                                       "built-in components",
                                                       "timers, tweens, machines or sequences",
                                                       "the UI",
                                                       "saved values"};

typedef struct hash_walk {
    neo__walk walk;
    uint64_t parts[NEO__STATE_PARTS];
    /* Many lines in a row name one asset. */
    const char *latest_path;
    uint64_t latest_path_hash;
} hash_walk;

static uint64_t hash_bytes(const char *bytes, size_t length) {
    uint64_t hash = NEO__HASH_START;
    for (size_t i = 0; i < length; i++)
        hash = neo__hash_byte(hash, (uint8_t)bytes[i]);
    return hash;
}

/* An absolute path differs between machines, so only its last name counts. */
static uint64_t hash_path(hash_walk *state, const char *path) {
    if (path != state->latest_path)
        state->latest_path_hash = neo__hash_text(neo__path_is_absolute(path) ? strrchr(path, '/') : path);
    state->latest_path = path;
    return state->latest_path_hash;
}

static uint64_t hash_reference(hash_walk *state, int kind, const void *address) {
    const neo__reference reference = neo__reference_to(&state->walk, kind, address);
    if (!reference.word)
        return 0;
    uint64_t hash = neo__hash_text(reference.word);
    for (size_t i = 0; i < NEO__COUNT_OF(reference.texts) && reference.texts[i]; i++)
        hash = neo__hash_mix(hash, i == 0 && reference.is_path ? hash_path(state, reference.texts[0])
                                                               : neo__hash_text(reference.texts[i]));
    for (size_t i = 0; i < NEO__COUNT_OF(reference.numbers); i++)
        hash = neo__hash_mix(hash, reference.numbers[i]);
    return hash;
}

/* Returns a number's bits, with 0 for both zeros and one pattern for every NaN. Compilers differ in the sign that they
 * give those. */
static uint64_t bits_of(double value) {
    uint64_t bits;
    value += 0.0;
    memcpy(&bits, &value, sizeof bits);
    return isnan(value) ? UINT64_MAX : bits;
}

static uint64_t hash_value(hash_walk *state, const neo_field *field, int kind, const unsigned char *address) {
    float single;
    double real;
    size_t length;
    if (kind == NEO_FIELD_FLOAT) {
        memcpy(&single, address, sizeof single);
        return bits_of((double)single);
    }
    if (kind <= NEO_FIELD_UINT64)
        return neo__integer_at(kind, address);
    if (kind == NEO_FIELD_DOUBLE) {
        memcpy(&real, address, sizeof real);
        return bits_of(real);
    }
    if (kind == NEO_FIELD_COLOR)
        return (uint64_t)address[0] << 24 | (uint64_t)address[1] << 16 | (uint64_t)address[2] << 8 | address[3];
    if (neo__is_reference(kind))
        return hash_reference(state, kind, address);
    const char *string = neo__string_at(field, address, &length);
    return length > 0 ? hash_bytes(string, length) : 0;
}

static void hash_line(neo__state_walk *walk, const neo__line_kind *line, const void *item) {
    hash_walk *state = (hash_walk *)walk;
    uint64_t hash = neo__hash_mix(state->parts[walk->part], (uint8_t)line->word[0] + 256U * (uint8_t)line->word[1]);
    /* A component is mixed with its object's number, or moving one to the next object could go unseen. */
    if (line == &neo__component_line)
        hash = neo__hash_mix(
            hash, state->walk.cache->things[NEO__THING_OBJECT].numbers.items[state->walk.component->object.index]);
    for (const neo_field *field = line->fields; field->name; field++) {
        if (field->flags_ & NEO__FIELD_SAVED_ONLY)
            continue;
        const int kind = neo__value_kind(field);
        const size_t size = neo__value_size(field);
        uint64_t place = (uint64_t)(field - line->fields) << 32;
        for (size_t at = 0; at < field->size; at += size, place++) {
            uint64_t value = hash_value(state, field, kind, (const unsigned char *)item + field->offset + at);
            if (value != 0)
                hash = neo__hash_mix(neo__hash_mix(hash, place), value);
        }
    }
    state->parts[walk->part] = hash;
}

bool neo__hash_state(const char *caller, neo__state_hash *out) {
    hash_walk state = {.walk.base.emit = hash_line};
    if (!neo__walk_state(caller, &state.walk))
        return false;
    uint64_t whole = 1;
    for (int part = 0; part < NEO__STATE_PARTS; part++) {
        whole = neo__hash_mix(whole, state.parts[part]);
        out->parts[part] = (uint8_t)(neo__hash_mix(1, state.parts[part]) >> 56);
    }
    out->whole = (uint32_t)(whole >> 32);
    return true;
}

uint32_t neo_state_hash(void) {
    neo__state_hash hash;
    return neo__require_game(__func__) && neo__require_not_logging(__func__) && neo__hash_state(__func__, &hash)
               ? hash.whole
               : 0;
}
