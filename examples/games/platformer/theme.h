/* The sizes and colours that several files share. */
#ifndef PLATFORMER_THEME_H
#define PLATFORMER_THEME_H

#include <neo/neo.h>

enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 180 };

/* A map's objects are at depth 0, and its other layers are behind them. */
enum { DEPTH_HERO = -1, DEPTH_EFFECT = -2 };

#define COLOR_INK neo_color_from_hex(0x2B1B36)
#define COLOR_PLUM neo_color_from_hex(0x52406C)
#define COLOR_CREAM neo_color_from_hex(0xFFF4E0)
#define COLOR_GOLD neo_color_from_hex(0xFFD24C)
#define COLOR_FUR neo_color_from_hex(0xF58A3C)
#define COLOR_MINT neo_color_from_hex(0x6CF0C8)

#endif
