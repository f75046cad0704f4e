/* Drawing a whole frame, and getting its pixels back. */
#ifndef NEO_GAME_FRAME_H
#define NEO_GAME_FRAME_H

/* Draws, takes the screenshots that are waiting, and presents. */
void neo__show_frame(float blend);
/* Takes any screenshots that are still waiting. */
void neo__finish_screenshots(void);
void neo__frame_shutdown(void);

#endif
