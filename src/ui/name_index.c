#include "ui/element.h"

#include <string.h>

enum { SEARCH_HINTS = 8 };

/* Where a search for a shared name may start, since nothing that is drawn earlier has that name. */
typedef struct search_hint {
    const neo__name *name;
    const neo__ui_element *from;
} search_hint;

static neo__hashmap first_by_name;
static search_hint search_hints[SEARCH_HINTS];

static search_hint *hint_for(const neo__name *name) { return &search_hints[name->id % SEARCH_HINTS]; }

void neo__ui_forget_name_searches(void) { memset(search_hints, 0, sizeof search_hints); }

void neo__ui_name_index_unlink(const neo__ui_element *element) {
    for (int i = 0; i < SEARCH_HINTS; i++)
        if (search_hints[i].from == element)
            search_hints[i].from = element->previous ? element->previous : element->parent;
}

void neo__ui_remove_name(neo__ui_element *element) {
    if (!element->name)
        return;
    if (element->next_same_name)
        element->next_same_name->previous_same_name = element->previous_same_name;
    if (element->previous_same_name)
        element->previous_same_name->next_same_name = element->next_same_name;
    else if (element->next_same_name)
        neo__hashmap_put(NEO__SIM, &first_by_name, element->name->id, element->next_same_name);
    else
        neo__hashmap_remove(&first_by_name, element->name->id);
    neo__name_release(element->name);
    element->name = NULL;
}

/* Takes over the name, also when it fails. */
static bool insert_name(neo__ui_element *element, neo__name *name) {
    neo__ui_element *first = neo__hashmap_get(&first_by_name, name->id);
    if (!neo__hashmap_put(NEO__SIM, &first_by_name, name->id, element)) {
        neo__name_release(name);
        return false;
    }
    neo__ui_remove_name(element);
    if (hint_for(name)->name == name)
        *hint_for(name) = (search_hint){0};
    element->name = name;
    element->previous_same_name = NULL;
    element->next_same_name = first;
    if (first)
        first->previous_same_name = element;
    return true;
}

bool neo_ui_set_name(neo_ui element, const char *name) {
    neo__ui_element *record = neo__ui_require_element(__func__, element);
    neo__name *interned;
    if (!record || !neo__optional_name(__func__, NEO__SIM, name, &interned))
        return false;
    if (interned == record->name)
        neo__name_release(interned);
    else if (!interned)
        neo__ui_remove_name(record);
    else if (!insert_name(record, interned))
        return neo__fail_memory(__func__);
    return true;
}

const char *neo_ui_name(neo_ui element) {
    const neo__ui_element *record = neo__ui_require_element(__func__, element);
    return record ? neo__name_text(record->name) : "";
}

neo_ui neo_ui_find(const char *name) {
    const neo__name *wanted = neo__name_find(NEO__SIM, name);
    const neo__ui_element *element = wanted ? neo__hashmap_get(&first_by_name, wanted->id) : NULL;
    /* Only the tree knows which of several is drawn first. */
    if (element && element->next_same_name) {
        search_hint *hint = hint_for(wanted);
        for (element = hint->name == wanted ? hint->from : &neo__ui.root; element->name != wanted;)
            element = neo__ui_next_element(element, &neo__ui.root);
        *hint = (search_hint){wanted, element};
    }
    return neo__ui_handle_of(element);
}

void neo__naming_shutdown(void) {
    neo__hashmap_clear(&first_by_name, NULL);
    neo__ui_forget_name_searches();
}
