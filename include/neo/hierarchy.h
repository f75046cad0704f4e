/* Parents and children. A child follows its parent's transform, lives in its parent's world, and dies with it. */
#ifndef NEO_HIERARCHY_H
#define NEO_HIERARCHY_H

#include <neo/handles.h>

NEO_BEGIN_C_

/** Makes the object the parent's last child and keeps its local transform, so it moves in the world. A null parent
 * makes it a root. A parent in another world takes it there. Cycles and dying objects are refused. */
bool neo_object_set_parent(neo_object object, neo_object parent);
/** Null for a root. */
neo_object neo_object_parent(neo_object object);

NEO_END_C_

#endif
