/* The public calls on parents and children. */
#include "scene/reparent.h"
#include "scene/tree.h"

#include <neo/hierarchy.h>

bool neo_object_set_parent(neo_object object, neo_object parent) {
    return neo__reparent(__func__, object, (neo__destination){.parent = parent});
}

neo_object neo_object_parent(neo_object object) {
    const neo__object *record = NEO__FIND(neo__scene.objects, object);
    return neo__object_handle(record ? record->parent : 0);
}
