#include "ui/naming.h"

#include <string.h>

enum { BOOKMARKS = 8 };

/* Where a search for a shared name may start, since nothing that is drawn earlier has that name. */
typedef struct bookmark {
    const neo__name *name;
    const neo__element *from;
} bookmark;

static neo__hashmap first_by_name;
static bookmark bookmarks[BOOKMARKS];

static bookmark *bookmark_for(const neo__name *name) { return &bookmarks[name->id % BOOKMARKS]; }

void neo__naming_reordered(void) { memset(bookmarks, 0, sizeof bookmarks); }

void neo__naming_unlinking(const neo__element *element) {
    for (int i = 0; i < BOOKMARKS; i++)
        if (bookmarks[i].from == element)
            bookmarks[i].from = element->previous ? element->previous : element->parent;
}

void neo__drop_name(neo__element *element) {
    if (!element->name)
        return;
    if (element->next_namesake)
        element->next_namesake->previous_namesake = element->previous_namesake;
    if (element->previous_namesake)
        element->previous_namesake->next_namesake = element->next_namesake;
    else if (element->next_namesake)
        neo__hashmap_put(NEO__SIM, &first_by_name, element->name->id, element->next_namesake);
    else
        neo__hashmap_remove(&first_by_name, element->name->id);
    neo__name_release(element->name);
    element->name = NULL;
}

/* Takes over the name, also when it fails. */
static bool give_name(neo__element *element, neo__name *name) {
    neo__element *first = neo__hashmap_get(&first_by_name, name->id);
    if (!neo__hashmap_put(NEO__SIM, &first_by_name, name->id, element)) {
        neo__name_release(name);
        return false;
    }
    neo__drop_name(element);
    if (bookmark_for(name)->name == name)
        *bookmark_for(name) = (bookmark){0};
    element->name = name;
    element->previous_namesake = NULL;
    element->next_namesake = first;
    if (first)
        first->previous_namesake = element;
    return true;
}

bool neo_ui_set_name(neo_ui element, const char *name) {
    neo__element *record = neo__require_element(__func__, element);
    neo__name *interned;
    if (!record || !neo__optional_name(__func__, NEO__SIM, name, &interned))
        return false;
    if (interned == record->name)
        neo__name_release(interned);
    else if (!interned)
        neo__drop_name(record);
    else if (!give_name(record, interned))
        return neo__fail_memory(__func__);
    return true;
}

const char *neo_ui_name(neo_ui element) {
    const neo__element *record = neo__require_element(__func__, element);
    return record ? neo__name_text(record->name) : "";
}

neo_ui neo_ui_find(const char *name) {
    const neo__name *wanted = neo__name_find(NEO__SIM, name);
    const neo__element *element = wanted ? neo__hashmap_get(&first_by_name, wanted->id) : NULL;
    /* Only the tree knows which of several is drawn first. */
    if (element && element->next_namesake) {
        bookmark *mark = bookmark_for(wanted);
        for (element = mark->name == wanted ? mark->from : &neo__ui.root; element->name != wanted;)
            element = neo__next_element(element, &neo__ui.root);
        *mark = (bookmark){wanted, element};
    }
    return neo__handle_of(element);
}

void neo__naming_shutdown(void) {
    neo__hashmap_clear(&first_by_name, NULL);
    neo__naming_reordered();
}
