/* The check of a mesh's description, which the component and immediate drawing share. */
#ifndef NEO_CONTENT_MESH_H
#define NEO_CONTENT_MESH_H

#include <neo/mesh.h>

/* Checks that a description has whole triangles, whose indices all name a vertex. False after a warning. */
bool neo__require_mesh(const char *caller, const neo_mesh_desc *desc);

#endif
