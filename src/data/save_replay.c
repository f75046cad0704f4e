#include "data/save_replay.h"

#include "base/memory.h"
#include "input/player.h"
#include "input/recorder.h"

#include <stdlib.h>
#include <string.h>

static json_t *stored; /* by name */

/* GAME/SLOT.json, which is the same on every machine. */
static const char *name_of(const char *path) {
    const char *name = strrchr(path, '/');
    while (name > path && name[-1] != '/')
        name--;
    return name;
}

void neo__record_save(const char *path, const json_t *values, neo_save_origin origin) {
    if (!neo__recorder_is_open())
        return;
    json_t *entry = values ? json_pack("{s:i, s:O}", "origin", (int)origin, "values", values) : json_object();
    size_t size = entry ? json_dumpb(entry, NULL, 0, JSON_COMPACT) : 0;
    char *text = size > 0 ? neo__alloc_zeroed(size + 1) : NULL;
    if (text && json_dumpb(entry, text, size, JSON_COMPACT) == size)
        neo__recorder_note_file(name_of(path), text);
    else
        neo__warn("neo_save_open", NEO_ERROR_MEMORY, "out of memory; the recording lacks the save \"%s\"",
                  name_of(path));
    neo__free(text, size + 1);
    json_decref(entry);
}

static json_t *from_recording(const char *caller, const char *path, const char *text, neo_save_origin *origin) {
    neo__parse_fault fault;
    /* Without the option to pack, the parser only reads the text. */
    json_t *entry = neo__json_parse((neo__bytes){(uint8_t *)text, strlen(text)}, 0, &fault);
    json_t *values =
        json_is_object(json_object_get(entry, "values")) ? json_incref(json_object_get(entry, "values")) : NULL;
    *origin = (neo_save_origin)(json_integer_value(json_object_get(entry, "origin")) & 3);
    if (!values)
        neo__fail(caller, entry ? NEO_ERROR_IO : fault.code, "the recording's \"%s\" cannot be opened: %s",
                  name_of(path), entry ? "it could not be when that was made" : fault.cause);
    json_decref(entry);
    return values;
}

json_t *neo__replayed_save(const char *caller, const char *path, neo_save_origin *origin) {
    const char *text = neo__player_file(name_of(path));
    if (text)
        return from_recording(caller, path, text, origin);
    json_t *earlier = json_object_get(stored, name_of(path));
    json_t *values = earlier ? json_copy(earlier) : json_object();
    *origin = earlier ? NEO_SAVE_LOADED : NEO_SAVE_NEW;
    if (!values)
        neo__fail_memory(caller);
    return values;
}

bool neo__pretend_to_store(const char *caller, const char *path, json_t *values) {
    stored = stored ? stored : json_object();
    if (values)
        return json_object_set_new_nocheck(stored, name_of(path), json_copy(values)) == 0 || neo__fail_memory(caller);
    json_object_del(stored, name_of(path));
    return true;
}

void neo__replayed_saves_shutdown(void) {
    json_decref(stored);
    stored = NULL;
}
