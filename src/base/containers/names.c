#include "base/containers/names.h"

#include "base/base.h"
#include "base/error.h"

#include <string.h>

static neo__name_table *table_of(neo__heap heap) {
    NEO__ASSERT(heap != NEO__SCRATCH);
    return heap == NEO__SIM ? &neo__base.names : &neo__base.asset_names;
}

static uint64_t key_of(const char *text) { return neo__hash_text(text) | 1; }

static neo__name *find_in_chain(neo__name *name, const char *text) {
    while (name && strcmp(name->text, text) != 0)
        name = name->same_hash;
    return name;
}

neo__name *neo__name_find(neo__heap heap, const char *text) {
    return text ? find_in_chain(neo__hashmap_get(&table_of(heap)->by_hash, key_of(text)), text) : NULL;
}

neo__name *neo__name_intern(neo__heap heap, const char *text) {
    neo__name_table *table = table_of(heap);
    uint64_t hash = key_of(text);
    neo__name *chain = neo__hashmap_get(&table->by_hash, hash);
    neo__name *name = find_in_chain(chain, text);
    if (name)
        return neo__name_retain(name);
    size_t text_size = strlen(text) + 1;
    name = neo__alloc(heap, sizeof *name + text_size);
    if (!name || !neo__hashmap_put(heap, &table->by_hash, hash, name)) {
        neo__free(name);
        return NULL;
    }
    *name = (neo__name){.same_hash = chain, .hash = hash, .id = ++table->last_id, .refcount = 1, .heap = heap};
    memcpy(name->text, text, text_size);
    return name;
}

static bool has_text(const neo__name *name, const char *text) {
    for (size_t i = 0; name && name->text[i] == text[i]; i++)
        if (!text[i])
            return true;
    return false;
}

bool neo__optional_name(const char *caller, neo__heap heap, const char *text, neo__name **out) {
    neo__name **latest = &table_of(heap)->latest;
    *out = NULL;
    if (!text || !text[0])
        return true;
    *out = *latest = has_text(*latest, text) ? neo__name_retain(*latest) : neo__name_intern(heap, text);
    return *out || neo__fail_memory(caller);
}

void neo__name_release(neo__name *name) {
    NEO__ASSERT(!name || name->refcount > 0);
    if (!name || --name->refcount > 0)
        return;
    neo__name_table *table = table_of(name->heap);
    table->latest = name == table->latest ? NULL : table->latest;
    neo__name *chain = neo__hashmap_get(&table->by_hash, name->hash);
    neo__name **link = &chain;
    while (*link && *link != name)
        link = &(*link)->same_hash;
    *link = name->same_hash;
    if (chain)
        neo__hashmap_put(name->heap, &table->by_hash, name->hash, chain);
    else
        neo__hashmap_remove(&table->by_hash, name->hash);
    neo__free(name);
}
