#include "base/containers/names.h"

#include "base/containers/hashmap.h"
#include "base/error.h"
#include "base/memory/memory.h"

#include <string.h>

static neo__hashmap names_by_hash;
static uint64_t last_id;
static neo__name *latest; /* objects come in runs of one name, which then need not be hashed */

static uint64_t key_of(const char *text) { return neo__hash_text(text) | 1; }

static neo__name *find_in_chain(neo__name *name, const char *text) {
    while (name && strcmp(name->text, text) != 0)
        name = name->same_hash;
    return name;
}

neo__name *neo__name_find(const char *text) {
    return text ? find_in_chain(neo__hashmap_get(&names_by_hash, key_of(text)), text) : NULL;
}

neo__name *neo__name_intern(const char *text) {
    uint64_t hash = key_of(text);
    neo__name *chain = neo__hashmap_get(&names_by_hash, hash);
    neo__name *name = find_in_chain(chain, text);
    if (name)
        return neo__name_retain(name);
    size_t text_size = strlen(text) + 1;
    name = neo__alloc(sizeof *name + text_size);
    if (!name || !neo__hashmap_put(&names_by_hash, hash, name)) {
        neo__free(name, sizeof *name + text_size);
        return NULL;
    }
    *name = (neo__name){.same_hash = chain, .hash = hash, .id = ++last_id, .holders = 1};
    memcpy(name->text, text, text_size);
    return name;
}

static bool is_latest(const char *text) {
    for (size_t i = 0; latest && latest->text[i] == text[i]; i++)
        if (!text[i])
            return true;
    return false;
}

bool neo__optional_name(const char *caller, const char *text, neo__name **out) {
    *out = NULL;
    if (!text || !text[0])
        return true;
    *out = latest = is_latest(text) ? neo__name_retain(latest) : neo__name_intern(text);
    return *out || neo__fail_memory(caller);
}

void neo__name_release(neo__name *name) {
    if (!name || --name->holders > 0)
        return;
    latest = name == latest ? NULL : latest;
    neo__name *chain = neo__hashmap_get(&names_by_hash, name->hash);
    neo__name **link = &chain;
    while (*link && *link != name)
        link = &(*link)->same_hash;
    *link = name->same_hash;
    if (chain)
        neo__hashmap_put(&names_by_hash, name->hash, chain);
    else
        neo__hashmap_remove(&names_by_hash, name->hash);
    neo__free(name, sizeof *name + strlen(name->text) + 1);
}

void neo__names_shutdown(void) { neo__hashmap_clear(&names_by_hash, NULL); }
