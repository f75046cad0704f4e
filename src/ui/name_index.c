/* The name index: a hash map from each name to a linked list of the elements that have it. The lists are unordered, so
 * a search for a shared name walks the tree for the first in drawing order. A few search hints let the next such search
 * resume where the last one ended. */
#include "ui/element.h"

#include <string.h>

static neo__ui_search_hint *hint_for(const neo__name *name) {
    return &neo__ui.search_hints[name->id % NEO__UI_SEARCH_HINTS];
}

void neo__ui_forget_name_searches(void) { memset(neo__ui.search_hints, 0, sizeof neo__ui.search_hints); }

void neo__ui_name_index_unlink(const neo__ui_element *element) {
    for (int i = 0; i < NEO__UI_SEARCH_HINTS; i++)
        if (neo__ui.search_hints[i].from == element)
            neo__ui.search_hints[i].from = element->previous ? element->previous : element->parent;
}

void neo__ui_remove_name(neo__ui_element *element) {
    if (!element->name)
        return;
    if (element->next_same_name)
        element->next_same_name->previous_same_name = element->previous_same_name;
    if (element->previous_same_name)
        element->previous_same_name->next_same_name = element->next_same_name;
    else if (element->next_same_name)
        neo__hashmap_put(NEO__SIM, &neo__ui.first_by_name, element->name->id, element->next_same_name);
    else
        neo__hashmap_remove(&neo__ui.first_by_name, element->name->id);
    neo__name_release(element->name);
    element->name = NULL;
}

/* Renames an element. It takes over the reference to `name`, even when it fails for want of memory. */
static bool insert_name(neo__ui_element *element, neo__name *name) {
    neo__ui_element *first = neo__hashmap_get(&neo__ui.first_by_name, name->id);
    if (!neo__hashmap_put(NEO__SIM, &neo__ui.first_by_name, name->id, element)) {
        neo__name_release(name);
        return false;
    }
    neo__ui_remove_name(element);
    if (hint_for(name)->name == name)
        *hint_for(name) = (neo__ui_search_hint){0};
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
    const neo__ui_element *element = wanted ? neo__hashmap_get(&neo__ui.first_by_name, wanted->id) : NULL;
    /* Of several elements with the name, only the tree tells which is drawn first. */
    if (element && element->next_same_name) {
        neo__ui_search_hint *hint = hint_for(wanted);
        for (element = hint->name == wanted ? hint->from : &neo__ui.root; element->name != wanted;)
            element = neo__ui_next_element(element, &neo__ui.root);
        *hint = (neo__ui_search_hint){wanted, element};
    }
    return neo__ui_handle_of(element);
}

void neo__ui_validate_names(void) {
    bool has_passed[NEO__UI_SEARCH_HINTS] = {false};
    uint32_t lists = 0;
    for (const neo__ui_element *element = &neo__ui.root; element;
         element = neo__ui_next_element(element, &neo__ui.root)) {
        for (int i = 0; i < NEO__UI_SEARCH_HINTS; i++)
            has_passed[i] |= neo__ui.search_hints[i].from == element;
        if (!element->name)
            continue;
        const neo__ui_element *previous = element->previous_same_name;
        const neo__ui_element *next = element->next_same_name;
        const neo__ui_search_hint *hint = hint_for(element->name);
        NEO__ASSERT(previous ? previous->next_same_name == element
                             : neo__hashmap_get(&neo__ui.first_by_name, element->name->id) == element);
        NEO__ASSERT(!next || (next->previous_same_name == element && next->name == element->name));
        NEO__ASSERT(hint->name != element->name || has_passed[hint - neo__ui.search_hints]);
        lists += !previous;
    }
    NEO__ASSERT(lists == neo__ui.first_by_name.count);
}
