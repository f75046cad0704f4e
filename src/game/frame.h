/* Drawing a whole frame, and getting its pixels back. */
#ifndef NEO_GAME_FRAME_H
#define NEO_GAME_FRAME_H

/* Draws a frame, takes the screenshots that are waiting, and presents. `alpha` is the interpolation factor
 * between the last two ticks. */
void neo__show_frame(float alpha);
/* Takes any screenshots that are still waiting. */
void neo__finish_screenshots(void);
void neo__frame_shutdown(void);

#endif
