/* Bindings: an action map as text, for storing. After "neo-bindings 1" comes a line for each action, with its name and
 * then its buttons. Text is read into a temporary map and merged only if all of it is good, so a fault changes
 * nothing. */
#include "base/text/tokenizer.h"
#include "input/actions/action_map.h"
#include "input/buttons.h"

#include <string.h>

enum { MAX_ACTIONS = 10000 };

static size_t put(char *out, size_t length, char c) {
    if (out)
        out[length] = c;
    return length + 1;
}

/* Writes a map's text without a terminator, and returns its length. If `out` is NULL, it only measures. */
static size_t write_map(const neo__action_map *map, char *out) {
    size_t length = 0;
    for (const char *at = "neo-bindings 1\n"; *at; at++)
        length = put(out, length, *at);
    for (uint32_t i = 0; i < map->actions.count; i++) {
        const neo__action_record *action = &map->actions.items[i];
        length += neo__write_token(action->name->text, out ? out + length : NULL);
        for (uint32_t j = 0; j < action->buttons.count; j++) {
            length = put(out, length, ' ');
            length += neo__write_token(neo_button_name(action->buttons.items[j]), out ? out + length : NULL);
        }
        length = put(out, length, '\n');
    }
    return length;
}

int neo_input_map_to_text(neo_input_map map, char *out, int capacity) {
    const neo__action_map *record = neo__require_action_map(__func__, map);
    if (out && capacity > 0)
        out[0] = '\0';
    if (!record || !neo__require_buffer(__func__, out, capacity))
        return 0;
    size_t length = write_map(record, NULL);
    if (out && length < (size_t)capacity)
        out[write_map(record, out)] = '\0';
    return (int)length;
}

static bool read_action(neo__tokenizer *tokenizer, neo__action_map *into) {
    if (!neo__read_token(tokenizer, "an action"))
        return false;
    if (!tokenizer->token.items[0])
        return neo__tokenizer_fail(tokenizer, "an action's name is empty");
    if (into->actions.count == MAX_ACTIONS)
        return neo__tokenizer_fail(tokenizer, "there are more than %d actions", MAX_ACTIONS);
    if (!neo__action_map_bind(into, tokenizer->token.items, NEO_BUTTON_NONE))
        return neo__fail_memory(tokenizer->caller);
    const char *name = neo__find_action(into, tokenizer->token.items)->name->text;
    for (neo_button button; neo__tokenizer_has_token(tokenizer);)
        if (!neo__read_button(tokenizer, &button) ||
            !(neo__action_map_bind(into, name, button) || neo__fail_memory(tokenizer->caller)))
            return false;
    return true;
}

/* Moves the actions of `from` into `map`, in place of those with the same names. `map` must have room for them all. */
static void merge_actions(neo__action_map *map, neo__action_map *from) {
    NEO__ASSERT(map->actions.capacity - map->actions.count >= from->actions.count);
    for (uint32_t i = 0; i < from->actions.count; i++) {
        neo__action_record *existing = neo__find_action(map, from->actions.items[i].name->text);
        if (existing)
            neo__free_action(existing);
        *(existing ? existing : &map->actions.items[map->actions.count++]) = from->actions.items[i];
    }
    from->actions.count = 0;
}

bool neo_input_map_from_text(neo_input_map map, const char *text) {
    neo__action_map *record = neo__require_action_map(__func__, map);
    if (!record || !neo__require_pointer(__func__, text, "the text"))
        return false;
    neo__tokenizer tokenizer = {.caller = __func__, .source = "the bindings", .at = text, .end = text + strlen(text)};
    neo__action_map parsed = {0};
    bool ok = neo__tokenizer_open(&tokenizer, "neo-bindings", 1);
    while (ok && neo__tokenizer_next_line(&tokenizer))
        ok = read_action(&tokenizer, &parsed);
    ok = ok && (NEO__RESERVE_MORE(record->actions, parsed.actions.count) || neo__fail_memory(__func__));
    if (ok)
        merge_actions(record, &parsed);
    neo__free_actions(&parsed);
    neo__tokenizer_close(&tokenizer);
    return ok;
}
