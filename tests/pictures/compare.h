/* Comparing the window with a stored reference picture, which is reference/NAME-RENDERER.png.
 *
 * The tolerance: a pixel matches if each of its channels is within CHANNEL_TOLERANCE of the stored one, which allows
 * for rounding. Up to MISMATCHES_ALLOWED pixels of a picture may differ by more, which allows for a tie at a slanted
 * edge. One small sprite that is one pixel off is well beyond that.
 *
 * After a change that is meant to alter the drawing, renew the stored pictures, and look at each before committing it:
 *     NEO_RENEW_PICTURES=1 ctest -R pictures */
#ifndef NEO_TESTS_PICTURES_COMPARE_H
#define NEO_TESTS_PICTURES_COMPARE_H

#include "support.h"

enum { CHANNEL_TOLERANCE = 3, MISMATCHES_ALLOWED = 8 };

/* Draws a frame, and returns whether it matches the stored picture. If not, it writes NAME-RENDERER-actual.png and
 * NAME-RENDERER-difference.png in the working folder. The second shows the mismatches in magenta. */
bool matches_picture(const char *name);
/* Asserts that a frame matches the stored picture, after storing it if NEO_RENEW_PICTURES is 1. */
void assert_picture(const char *name);

#endif
