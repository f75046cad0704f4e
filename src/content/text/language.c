/* The current language, and neo_tr. Which catalog is current is simulation state, as the labels that follow it are. */
#include "assets/assets.h"
#include "assets/language/catalog.h"
#include "content/content_bus.h"
#include "content/text/wording.h"

#include <neo/language.h>

#include <string.h>

#define LARGEST_PO_FILE ((size_t)64 << 20)

typedef struct neo__messages {
    neo__arena memory;
    NEO__ARRAY(NEO__ASSET, neo__message *) numbered;
    neo__hashmap by_text;
    neo__hashmap by_address; /* of each string that has been returned */
} neo__messages;

static const neo__catalog_contents *current(void) {
    return neo__content.language
               ? ((const neo__catalog *)neo__table_at(&neo__assets.catalogs, neo__content.language))->contents
               : NULL;
}

static const char *look_up(const char *context, const char *one, const char *many, int64_t count) {
    const neo__catalog_contents *catalog = current();
    const neo__translation *found =
        catalog ? neo__hashmap_get(&catalog->translations, neo__message_hash(context, one)) : NULL;
    const uint64_t size = count < 0 ? 0 - (uint64_t)count : (uint64_t)count;
    int form = found && many ? neo__plural_form(&catalog->rule, size) : 0;
    const char *text = found && strcmp(found->source, one) == 0 ? found->forms[form < found->count ? form : 0] : NULL;
    return text ? text : many && size != 1 ? many : one;
}

static const char *translate(const neo__message *message, int64_t count) {
    return look_up(message->context, message->one, message->many, count);
}

static const neo__message *message_at(const char *address) {
    return neo__hashmap_get(&neo__content.messages->by_address, neo__key_of(address));
}

static const neo__message *message_numbered(uint32_t number) {
    return neo__content.messages->numbered.items[number - 1];
}

/* ---- Catalogs as assets ---- */

static bool load(const char *caller, void *record) {
    neo__catalog *catalog = record;
    neo__bytes file;
    if (!neo__vfs_read(caller, &catalog->asset.path, (neo__size_limits){0, LARGEST_PO_FILE}, &file))
        return false;
    catalog->contents = neo__alloc_zeroed(NEO__ASSET, sizeof *catalog->contents);
    bool is_read = (catalog->contents || neo__fail_memory(caller)) &&
                   neo__po_read(caller, neo__asset_file_name(&catalog->asset), file, catalog->contents);
    neo__bytes_free(&file);
    return is_read;
}

static void unload(void *record) {
    neo__catalog_contents *contents = ((neo__catalog *)record)->contents;
    if (!contents)
        return;
    neo__arena_free(&contents->strings);
    neo__hashmap_clear(&contents->translations, NULL);
    neo__free(contents);
}

static bool is_right_to_left(const char *code) {
    char padded[8];
    (void)snprintf(padded, sizeof padded, " %.*s ", (int)strcspn(code, "_-@."), code);
    bool has_script = strstr(code, "Arab") || strstr(code, "Hebr") || strstr(code, "@arabic");
    return has_script || (!strstr(code, "Latn") && !strstr(code, "@latin") &&
                          strstr(" ar arc ary arz azb ckb dv fa he iw ks mzn nqo pnb ps sd syr ug ur yi ", padded));
}

static void announce(void) {
    neo__content.is_right_to_left = current() && is_right_to_left(current()->code);
    neo__assets.font_revision++;
    for (int id = 0; id < NEO__BUS_COUNT; id++)
        if (neo__buses.all[id] && neo__buses.all[id]->language_changed)
            neo__buses.all[id]->language_changed();
}

static bool replace(const char *caller, void *record, void *fresh) {
    (void)caller;
    neo__catalog *catalog = record;
    NEO__SWAP(neo__catalog_contents *, catalog->contents, ((neo__catalog *)fresh)->contents);
    neo__arena_absorb(&catalog->contents->strings, &((neo__catalog *)fresh)->contents->strings);
    announce();
    return true;
}

static const neo__asset_type catalog_type = {NEO__ASSET_CATALOG, &neo__assets.catalogs, load, unload, NULL, replace};

static void shut_down(void) {
    neo__messages *messages = neo__content.messages;
    neo__asset_destroy_all(&catalog_type);
    neo__arena_free(&messages->memory);
    NEO__ARRAY_FREE(messages->numbered);
    neo__hashmap_clear(&messages->by_text, NULL);
    neo__hashmap_clear(&messages->by_address, NULL);
    neo__free(messages);
}

static bool start(const char *caller) {
    static const neo__translator translator = {message_at, message_numbered, translate, neo__message_signature,
                                               shut_down};
    if (!neo__content.messages && !(neo__content.messages = neo__alloc_zeroed(NEO__ASSET, sizeof(neo__messages))))
        return neo__fail_memory(caller);
    neo__content.translator = &translator;
    return true;
}

bool neo_language_load(const char *path) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__) || !start(__func__))
        return false;
    const neo__catalog *catalog = path ? neo__asset_load(__func__, &catalog_type, path, 0) : NULL;
    if (path && !catalog)
        return false;
    neo__content.language = catalog ? catalog->asset.index : 0;
    announce();
    return true;
}

const char *neo_language_code(void) { return neo__require_game(__func__) && current() ? current()->code : ""; }
bool neo_language_is_right_to_left(void) { return neo__require_game(__func__) && neo__content.is_right_to_left; }

/* ---- Messages ---- */

static bool keep(neo__arena *memory, const char *text, const char **out) {
    char *copy = text ? neo__arena_take(memory, strlen(text) + 1) : NULL;
    *out = copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
    return copy || !text;
}

static neo__message *intern(const char *context, const char *one, const char *many) {
    neo__messages *messages = neo__content.messages;
    const uint64_t key = neo__hash_mix(neo__message_hash(context, one), many ? neo__hash_text(many) : 0) | 1;
    neo__message *message = neo__hashmap_get(&messages->by_text, key);
    if (message)
        return message;
    message = neo__arena_take(&messages->memory, sizeof *message);
    if (!message || !keep(&messages->memory, context, &message->context) ||
        !keep(&messages->memory, one, &message->one) || !keep(&messages->memory, many, &message->many) ||
        !NEO__PUSH(messages->numbered, message))
        return NULL;
    message->number = messages->numbered.count;
    return neo__hashmap_put(NEO__ASSET, &messages->by_text, key, message) ? message : NULL;
}

/* Before a game starts, as for a window's title, there is no language. */
static const char *answer(const char *caller, const char *context, const char *one, const char *many, int64_t count) {
    const char *own = many && count != 1 && count != -1 ? many : one;
    if (!neo__require_pointer(caller, one, "the text") || !neo__status.running || !start(caller))
        return own ? own : "";
    neo__message *message = intern(context, one, many);
    const char *text = message ? translate(message, count) : NULL;
    if (!message || !neo__hashmap_put(NEO__ASSET, &neo__content.messages->by_address, neo__key_of(text), message)) {
        neo__fail_memory(caller);
        return own;
    }
    message->count = count;
    return text;
}

const char *neo_tr(const char *text) { return answer(__func__, NULL, text, NULL, 1); }
const char *neo_tr_in(const char *context, const char *text) { return answer(__func__, context, text, NULL, 1); }

const char *neo_tr_plural(const char *context, const char *one, const char *many, int64_t count) {
    return neo__require_pointer(__func__, many, "the plural") ? answer(__func__, context, one, many, count) : "";
}
