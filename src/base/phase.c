#include "base/phase.h"

neo__phase_state neo__phase;
