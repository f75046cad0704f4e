/* The public calls that read and set an object's place in the world. */
#include "scene/poses.h"

#include <neo/pose.h>

neo_vec2 neo_object_world_position(neo_object object) {
    neo__object *record = neo__require_object(__func__, object);
    return record ? neo__pose_of(record).position : neo_v2(0, 0);
}
