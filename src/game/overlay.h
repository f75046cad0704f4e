#ifndef NEO_GAME_OVERLAY_H
#define NEO_GAME_OVERLAY_H

/* If it is on. Last in a draw, whose counts it leaves as they were. */
void neo__overlay_draw(void);

#endif
