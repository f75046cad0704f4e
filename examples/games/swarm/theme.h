/* The sizes, layers and colours that all parts agree on. */
#ifndef SWARM_THEME_H
#define SWARM_THEME_H

#include <neo/neo.h>

enum { SCREEN_WIDTH = 640, SCREEN_HEIGHT = 360 };
/* The hero keeps within this distance of (0, 0). */
enum { CLEARING_RADIUS = 900 };

/* What each camera draws. Everything is on the first unless it says otherwise. */
enum { SEEN_IN_FIELD = 1, SEEN_ON_MAP = 2 };
/* What each collider is. */
enum { IS_HERO = 1, IS_ENEMY = 2, IS_WEAPON = 4, IS_PROP = 8 };
/* Whatever stands on the ground is at depth 0, and sorted by y. */
enum { DEPTH_GROUND = 3, DEPTH_LIT_GROUND = 2, DEPTH_PICKUPS = 1, DEPTH_AIR = -1, DEPTH_LIGHT = -2 };

#define COLOR_INK neo_color_from_hex(0x0d0b1e)
#define COLOR_CREAM neo_color_from_hex(0xfff8e8)
#define COLOR_MIST neo_color_from_hex(0xaeb2d6)
#define COLOR_GOLD neo_color_from_hex(0xffc845)
#define COLOR_EMBER neo_color_from_hex(0xff9a3c)
#define COLOR_ROSE neo_color_from_hex(0xe8405a)
#define COLOR_CYAN neo_color_from_hex(0x52d8f0)

#endif
