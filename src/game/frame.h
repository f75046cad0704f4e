/* Drawing a whole frame, and getting its pixels back. */
#ifndef NEO_GAME_FRAME_H
#define NEO_GAME_FRAME_H

/* Draws a frame, takes the screenshots that are waiting, and presents. `alpha` is the interpolation factor
 * between the last two ticks. */
void neo__show_frame(float alpha);
/* Does the same if a screenshot is waiting. Otherwise the hooks run and render targets are drawn, but the screen is
 * not. */
void neo__skip_frame(float alpha);
/* Draws the latest state for a transition to keep. */
void neo__keep_picture(void);
/* Starts the renderer again after its context has been lost. All that it held is made again as it is drawn. */
void neo__reset_device(void);
/* Takes any screenshots that are still waiting. */
void neo__finish_screenshots(void);
void neo__frame_shutdown(void);

#endif
