/* Reaching a player who has no terminal: one who runs a windowed program on Windows, or a page. Elsewhere stderr is
 * enough, and these do nothing. */
#ifndef NEO_PLATFORM_NO_TERMINAL_H
#define NEO_PLATFORM_NO_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

/* Starts a windowed program's log file, and keeps the one before it. NULL if it needs none, or cannot have one. */
FILE *neo__log_file_open(void);
/* Shows why the game has stopped: in a message box, which waits for the player, or on the page. */
void neo__show_failure(const char *title, const char *message, bool has_log_file);

#endif
