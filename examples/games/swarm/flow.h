/* Moving between the screens. The menus of a run are worlds that lie over the paused field. */
#ifndef SWARM_FLOW_H
#define SWARM_FLOW_H

void flow_show_title(void);
void flow_start_run(void);
/* Pauses the field, under the world of that name. */
void flow_interrupt(const char *screen);
void flow_resume(void);
void flow_toggle_pause(void);

#endif
