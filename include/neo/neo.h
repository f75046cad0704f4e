/** @file
 * Includes all of libneo's core. Units are pixels, seconds and radians; y points down; text is UTF-8. Strings that are
 * passed in are copied. Names that end in an underscore are private. */
#ifndef NEO_NEO_H
#define NEO_NEO_H

#include <neo/actions.h>
#include <neo/animation.h>
#include <neo/animator.h>
#include <neo/asset.h>
#include <neo/body.h>
#include <neo/buttons.h>
#include <neo/camera.h>
#include <neo/cast.h>
#include <neo/collider.h>
#include <neo/color.h>
#include <neo/component.h>
#include <neo/debug.h>
#include <neo/draw.h>
#include <neo/error.h>
#include <neo/event.h>
#include <neo/flash.h>
#include <neo/follow.h>
#include <neo/font.h>
#include <neo/game.h>
#include <neo/handles.h>
#include <neo/hierarchy.h>
#include <neo/input.h>
#include <neo/machine.h>
#include <neo/mover.h>
#include <neo/object.h>
#include <neo/outline.h>
#include <neo/pad.h>
#include <neo/particles.h>
#include <neo/pose.h>
#include <neo/query.h>
#include <neo/random.h>
#include <neo/rect.h>
#include <neo/route.h>
#include <neo/scalar.h>
#include <neo/sprite.h>
#include <neo/text.h>
#include <neo/texture.h>
#include <neo/tilemap.h>
#include <neo/time.h>
#include <neo/timer.h>
#include <neo/transform.h>
#include <neo/tween.h>
#include <neo/ui.h>
#include <neo/ui_style.h>
#include <neo/ui_widgets.h>
#include <neo/utf8.h>
#include <neo/vec2.h>
#include <neo/window.h>
#include <neo/world.h>

#endif
