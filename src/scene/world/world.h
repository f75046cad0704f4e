#ifndef NEO_SCENE_WORLD_WORLD_H
#define NEO_SCENE_WORLD_WORLD_H

/* Unloads and destroys every world, running every hook. */
void neo__registry_empty(void);
/* Frees the scene, once the registry is empty. */
void neo__scene_shutdown(void);

#endif
