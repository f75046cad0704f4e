/* The debug overlay: collider outlines, a graph of frame times, and each bus's time. */
#ifndef NEO_GAME_OVERLAY_H
#define NEO_GAME_OVERLAY_H

/* Draws the overlay, if it is on. It comes last in a frame, and leaves the frame's draw counts as they were. */
void neo__overlay_draw(void);

#endif
