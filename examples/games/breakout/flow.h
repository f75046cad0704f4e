/* Every move from one screen to another. */
#ifndef BREAKOUT_FLOW_H
#define BREAKOUT_FLOW_H

#include <neo/neo.h>

void flow_start_game(void);
/* After the last level come the results. */
void flow_next_level(void);
void flow_show_results(void);
void flow_show_title(void);
void flow_toggle_pause(void);

#endif
