/* A map as text: after "neo-bindings 1", a line for each action, with its name and then its buttons. */
#include "input/actions/action_map.h"
#include "input/button_names.h"

#include <string.h>

enum { MOST_ACTIONS = 10000 };

static size_t put(char *out, size_t length, char c) {
    if (out)
        out[length] = c;
    return length + 1;
}

/* Only measures, if `out` is NULL. */
static size_t write_map(const neo__action_map *map, char *out) {
    size_t length = 0;
    for (const char *at = "neo-bindings 1\n"; *at; at++)
        length = put(out, length, *at);
    for (uint32_t i = 0; i < map->actions.count; i++) {
        const neo__binding *action = &map->actions.items[i];
        length += neo__write_word(action->name->text, out ? out + length : NULL);
        for (uint32_t j = 0; j < action->buttons.count; j++) {
            length = put(out, length, ' ');
            length += neo__write_word(neo_button_name(action->buttons.items[j]), out ? out + length : NULL);
        }
        length = put(out, length, '\n');
    }
    return length;
}

int neo_input_map_to_text(neo_input_map map, char *out, int capacity) {
    const neo__action_map *record = NEO__REQUIRE(neo__action_maps, __func__, map);
    if (out && capacity > 0)
        out[0] = '\0';
    if (!record || !neo__require_buffer(__func__, out, capacity))
        return 0;
    size_t length = write_map(record, NULL);
    if (out && length < (size_t)capacity)
        out[write_map(record, out)] = '\0';
    return (int)length;
}

static bool read_action(neo__tokenizer *reader, neo__action_map *into) {
    if (!neo__read_word(reader, "an action"))
        return false;
    if (!reader->word.items[0])
        return neo__tokenizer_fail(reader, "an action's name is empty");
    if (into->actions.count == MOST_ACTIONS)
        return neo__tokenizer_fail(reader, "there are more than %d actions", MOST_ACTIONS);
    if (!neo__action_map_bind(into, reader->word.items, NEO_BUTTON_NONE))
        return neo__fail_memory(reader->caller);
    const char *name = neo__find_action(into, reader->word.items)->name->text;
    for (neo_button button; neo__tokenizer_has_word(reader);)
        if (!neo__read_button(reader, &button) ||
            !(neo__action_map_bind(into, name, button) || neo__fail_memory(reader->caller)))
            return false;
    return true;
}

/* There must be room for them all. */
static void adopt_actions(neo__action_map *map, neo__action_map *from) {
    for (uint32_t i = 0; i < from->actions.count; i++) {
        neo__binding *known = neo__find_action(map, from->actions.items[i].name->text);
        if (known)
            neo__free_action(known);
        *(known ? known : &map->actions.items[map->actions.count++]) = from->actions.items[i];
    }
    from->actions.count = 0;
}

bool neo_input_map_from_text(neo_input_map map, const char *text) {
    neo__action_map *record = NEO__REQUIRE(neo__action_maps, __func__, map);
    if (!record || !neo__require_pointer(__func__, text, "the text"))
        return false;
    neo__tokenizer reader = {.caller = __func__, .source = "the bindings", .at = text, .end = text + strlen(text)};
    neo__action_map read = {0};
    bool is_sound = neo__tokenizer_open(&reader, "neo-bindings", 1);
    while (is_sound && neo__tokenizer_next_line(&reader))
        is_sound = read_action(&reader, &read);
    is_sound = is_sound && (NEO__RESERVE_MORE(record->actions, read.actions.count) || neo__fail_memory(__func__));
    if (is_sound)
        adopt_actions(record, &read);
    neo__free_actions(&read);
    neo__tokenizer_close(&reader);
    return is_sound;
}
