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

NEO_HANDLE_(neo_save); /**< An open save. */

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

NEO_END_C_

#endif
