/* Sizes, colours and layers that the whole game shares. */
#ifndef LANTERN_THEME_H
#define LANTERN_THEME_H

#include <neo/audio.h>
#include <neo/data.h>
#include <neo/neo.h>

enum { SCREEN_WIDTH = 384, SCREEN_HEIGHT = 216, CELL = 16 };

/* Collider layers. Walls cast shadows, and props are too low to. A shade casts one and stops nothing. */
enum { WALLS = 1, PROPS = 2, CRATES = 4, HEROES = 8, ENEMIES = 16, HARM = 32, BLADES = 64, SHADES = 128 };

/* The drawing layer that the dark does not touch. */
enum { GLOWING = 2 };

/* Standing things are at 0, sorted by y. */
enum { DEPTH_FLOOR = 5, DEPTH_AIR = -5, DEPTH_PROMPT = -10 };

#define COLOR_INK neo_rgb(16, 12, 32)
#define COLOR_PLUM neo_rgb(66, 46, 96)
#define COLOR_CREAM neo_rgb(255, 246, 228)
#define COLOR_GOLD neo_rgb(255, 210, 87)
#define COLOR_FLAME neo_rgb(255, 206, 150)
#define COLOR_MINT neo_rgb(140, 255, 208)
#define COLOR_ROSE neo_rgb(226, 85, 79)
#define COLOR_FROST neo_rgb(112, 208, 240)

/* Marks a text in a table for xgettext. It goes through neo_tr where it is used. */
#define TRANSLATED(text) text

#endif
