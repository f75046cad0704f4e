/* What the prefabs share. */
#ifndef PLATFORMER_PROPS_H
#define PLATFORMER_PROPS_H

#include <neo/data.h>
#include <neo/neo.h>

/* Plays one of the tags of props.json on the object. */
void props_show(neo_object object, const char *clip);
/* A box that stops nothing, so far under the object's centre. */
void props_add_trigger(neo_object object, neo_vec2 size, float down);
/* Sends it along the polyline that its property "route" points to. A property "speed" goes before the one given. */
void props_follow_route(neo_object object, const neo_map_object *source, float speed);

#endif
