/** @file
 * Saved games and settings: part of the add-on neo::data. A save is a set of typed values, kept as a JSON file in the
 * user's data folder. A write is atomic and synced, and keeps the save before it as a backup.
 *
 * A headless game keeps its saves in memory, unless XDG_DATA_HOME names a folder other than the player's own. A
 * recording holds the values that the game read, and a replay reads those and writes nothing to disk. */
#ifndef NEO_SAVE_H
#define NEO_SAVE_H

#include <neo/handles.h>

NEO_BEGIN_C_

/** Opens a save: reads GAME/SLOT.json, if there is one, or gives the save that is open under those names already. A
 * name is up to 100 bytes, and must be good as a file's name on any system. Null if the file cannot be read, or is from
 * a newer libneo. */
neo_save neo_save_open(const char *game, const char *slot);
/** Closes the save, and discards the changes that have not been written. The file stays. */
void neo_save_close(neo_save save);
/** Returns whether the save is open. It never warns. */
bool neo_save_is_open(neo_save save);

/** What neo_save_open found. */
typedef enum neo_save_origin {
    NEO_SAVE_NEW = 0,   /**< There was no file. */
    NEO_SAVE_LOADED,    /**< The file was read. */
    NEO_SAVE_RECOVERED, /**< The file is damaged, which was logged, and the values are its backup's. */
    NEO_SAVE_DAMAGED    /**< The file is damaged and has no good backup, so the save is empty. */
} neo_save_origin;

/** Returns what neo_save_open found for the save. */
neo_save_origin neo_save_opened_as(neo_save save);
/** Returns the path of the save's file, which need not exist yet; "" for a save that is kept in memory. */
const char *neo_save_path(neo_save save);
/** Writes the keys that have changed; the rest stay as the file has them, even if another process has written it since.
 * On failure, the file is as it was. A damaged file that it replaces is kept as SLOT.json.damaged. */
bool neo_save_write(neo_save save);
/** Empties the save and its file, for a new game. What it held is kept as SLOT.json.cleared, until the next
 * clearing. */
bool neo_save_clear(neo_save save);
/** Empties the save, and removes its file and every backup. */
bool neo_save_erase(neo_save save);

/** @name Setting values
 * Keys and strings are UTF-8. A change reaches the file at neo_save_write, or at shutdown. @{ */

/** Sets a key to an integer. */
bool neo_save_set_int(neo_save save, const char *key, int64_t value);
/** Sets a key to a number, which must be finite. */
bool neo_save_set_float(neo_save save, const char *key, double value);
/** Sets a key to true or false. */
bool neo_save_set_bool(neo_save save, const char *key, bool value);
/** Sets a key to a string. */
bool neo_save_set_string(neo_save save, const char *key, const char *value);
/** @} */

/** @name Reading values
 * These give the fallback for a missing key, and with a warning for a value of another type. @{ */

/** Returns a key's integer, or the fallback. A whole float will do. */
int64_t neo_save_int(neo_save save, const char *key, int64_t fallback);
/** Returns a key's number, or the fallback. An integer will do. */
double neo_save_float(neo_save save, const char *key, double fallback);
/** Returns a key's boolean, or the fallback. */
bool neo_save_bool(neo_save save, const char *key, bool fallback);
/** Returns a key's string, or the fallback. The string is valid until that key changes. */
const char *neo_save_string(neo_save save, const char *key, const char *fallback);
/** @} */

/** Returns whether a key has a value, of any type. */
bool neo_save_has(neo_save save, const char *key);
/** Removes a key and its value. It is silent if there is no such key. */
void neo_save_remove(neo_save save, const char *key);
/** Fills `out` with up to `capacity` keys, in the order that they were first set, and returns how many there are. */
int neo_save_keys(neo_save save, const char **out, int capacity);

/** @name Lists
 * A list has up to a million items. Each reader fills `out` with up to `capacity` of them, and returns how many there
 * are: 0 for a missing key, and with a warning for a value of another type. @{ */
/** Sets a key to a list of integers. */
bool neo_save_set_ints(neo_save save, const char *key, const int *values, int count);
/** Sets a key to a list of numbers, which must be finite. */
bool neo_save_set_floats(neo_save save, const char *key, const float *values, int count);
/** Sets a key to a list of strings. */
bool neo_save_set_strings(neo_save save, const char *key, const char *const *values, int count);
/** Reads a list of integers. */
int neo_save_ints(neo_save save, const char *key, int *out, int capacity);
/** Reads a list of numbers. */
int neo_save_floats(neo_save save, const char *key, float *out, int capacity);
/** Reads a list of strings, which are valid until that key changes. */
int neo_save_strings(neo_save save, const char *key, const char **out, int capacity);
/** Returns the length of the list under a key, whatever its items are. */
int neo_save_count(neo_save save, const char *key);
/** @} */

/** Returns the section under a key: a handle to nested values, which every call that sets or reads takes in place of
 * the save's. It comes to exist once something is set in it, and its handle lasts as long as the save is open. Sections
 * nest 32 deep. */
neo_save neo_save_section(neo_save save, const char *key);
/** Returns a section in the list of sections under a key. Setting something in one past the end makes the list longer.
 */
neo_save neo_save_item(neo_save save, const char *key, int index);

/** Sets a key to a whole loaded world: its objects, their components with their described fields, their contacts, and
 * the timers, tweens, machines, sequences and subscriptions that they own. The random state and the game's described
 * variables go with it. It fails, naming the cause and changing nothing, if a component's type or a callback is not
 * registered, or if a handle or a pointer names something that a later run could not find. */
bool neo_save_set_world(neo_save save, const char *key, neo_world world);
/** Replaces all the objects of a loaded world with the saved ones, or changes nothing. The old ones go as at an unload.
 * The new ones have new handles, and get on_restore in place of on_awake. It fails in a collision hook: use
 * neo_state_after_tick there. */
bool neo_save_restore_world(neo_save save, const char *key, neo_world world);

NEO_END_C_

#endif
