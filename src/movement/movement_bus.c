#include "movement/movement_bus.h"

const neo__bus neo__movement_bus = {.name = "movement"};
