/* The measures and colours that the whole game shares. They match the art that make_art.py draws. */
#ifndef BREAKOUT_THEME_H
#define BREAKOUT_THEME_H

#include <neo/neo.h>

enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 240, CENTER_X = SCREEN_WIDTH / 2 };
enum { BAR_HEIGHT = 16, FIELD_LEFT = 10, FIELD_RIGHT = 310, FIELD_TOP = 24 };

/* From front to back. */
enum { DEPTH_PANEL, DEPTH_FRAME, DEPTH_BALL, DEPTH_PADDLE, DEPTH_EFFECT, DEPTH_BRICK, DEPTH_SHADOW, DEPTH_SKY };

/* Collision layers. */
enum { LAYER_SOLID = 1, LAYER_PADDLE = 2, LAYER_BALL = 4, LAYER_PICKUP = 8 };

/* In pixels. The scenery reaches SHAKE_HEAVY past the screen. */
enum { SHAKE_LIGHT = 1, SHAKE_HEAVY = 4 };

#define COLOR_INK neo_color_from_hex(0x120E24)
#define COLOR_SLATE neo_color_from_hex(0x2C2A4C)
#define COLOR_MIST neo_color_from_hex(0xA4A4CC)
#define COLOR_CREAM neo_color_from_hex(0xFFF4E0)
#define COLOR_GOLD neo_color_from_hex(0xF8D254)
#define COLOR_ROSE neo_color_from_hex(0xF0506E)
#define COLOR_ICE neo_color_from_hex(0xA0E8FF)

#endif
