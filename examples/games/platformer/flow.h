/* Which worlds are loaded, and the ways from one screen to the next. */
#ifndef PLATFORMER_FLOW_H
#define PLATFORMER_FLOW_H

void flow_show_title(void);
/* Asks first, if that would lose a saved one. */
void flow_new_game(void);
/* Starts at the saved level and checkpoint. */
void flow_continue(void);
void flow_finish_level(void);
void flow_toggle_pause(void);
void flow_open_options(void);
void flow_close_options(void);
/* Listens for the pause and rewind buttons, which must work while the level stands still. */
void flow_update(float dt, void *user);

#endif
