/* How a sequence is stored. Its steps are a flat list of *groups*: a step, and those after it that join it. */
#ifndef NEO_LOGIC_SEQUENCE_H
#define NEO_LOGIC_SEQUENCE_H

#include "logic/owners.h"

#include <neo/sequence.h>

/* A step waits for its condition, if it has one, and otherwise takes its seconds. The rest is optional. */
typedef struct neo__step {
    double seconds;
    neo_object object; /* to move */
    neo_vec2 from, to;
    neo_ease ease;
    neo_sequence_callback *callback;
    neo_sequence_condition *condition;
    void *user;
    bool joins_previous, has_begun, is_done;
} neo__step;

typedef struct neo__sequence {
    neo__owned owned;
    neo_sequence handle;
    NEO__ARRAY(NEO__SIM, neo__step) steps;
    uint32_t current;       /* the first step of the group that is running; those before it are done with */
    neo__kahan_sum elapsed; /* since that group began */
    bool is_unscaled, is_skipping;
    bool is_group_open, group_has_steps; /* since neo_sequence_begin_parallel */
} neo__sequence;

/* Checks a step and appends it as it is. False after reporting why not. */
bool neo__sequence_append(const char *caller, neo__sequence *sequence, neo__step step);
void neo__sequences_shutdown(void);

#endif
