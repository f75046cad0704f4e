#ifndef NEO_COLLISION_CAST_H
#define NEO_COLLISION_CAST_H

void neo__casts_shutdown(void);

#endif
