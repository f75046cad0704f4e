/* SIGINT and SIGTERM, as requests to shut down cleanly. SDL's own handlers are not used: they do not say which signal
 * came, and leave no way to stop a game that does not poll. */
#ifndef NEO_PLATFORM_SIGNALS_H
#define NEO_PLATFORM_SIGNALS_H

/* Catches each of the two that is neither handled nor ignored already, unless the user has set SDL's hint against
 * signal handlers. Once one has been caught, a further one ends the process. */
void neo__signals_catch(void);
/* Removes libneo's handlers, and forgets what they caught. */
void neo__signals_release(void);
/* Returns the name of the signal that has been caught, or NULL. */
const char *neo__signals_poll(void);
/* Lets a caught signal end the process, if this game has never polled for one and so would never hear of it. */
void neo__signals_raise_if_unpolled(void);

#endif
