/** @file
 * Agents: components that find their way over a nav. An agent steers its object's top-down mover, or else its body, or
 * else moves the object itself. It finds a new path when its goal or the nav changes, or when it is pushed astray. */
#ifndef NEO_AGENT_H
#define NEO_AGENT_H

#include <neo/nav.h>

NEO_BEGIN_C_

/** What an agent is doing. */
typedef enum neo_agent_status {
    NEO_AGENT_IDLE = 0, /**< It has nowhere to go, and leaves its object alone. */
    NEO_AGENT_MOVING,   /**< It is on its way. */
    NEO_AGENT_ARRIVED,  /**< It is at its goal, or beside one that is in a wall. */
    NEO_AGENT_BLOCKED   /**< There is no way. It waits for one to open. */
} neo_agent_status;

/** The agent component. Add it with neo_agent_add, which sets the defaults. */
typedef struct neo_agent {
    neo_component base;  /**< The fields that every component has. */
    neo_nav nav;         /**< The nav that it walks on. */
    neo_object target;   /**< An object to chase, for as long as that lives. Default: none. */
    float speed;         /**< Its speed, in pixels a second. Default: 100. */
    float stop_distance; /**< How near to its goal is near enough, once no wall is between. Default: 0. */
    int size;            /**< Its width in cells; see neo_path_desc. Default: 1. */
    bool no_diagonals;   /**< Whether it goes only along the rows and columns. Default: false. */
    /** Whether it follows a flow field, from cell to cell. That is cheaper for a crowd with one goal. Default: false.
     */
    bool uses_flow;
    neo_agent_status status; /**< What it did in its latest update. Read only. */
    neo_vec2 velocity;       /**< The velocity that it asked for then. Read only. */
    struct {
        uint64_t planned_for; /* a hash of the nav's cells, the goal's cell and the settings */
        neo_vec2 goal, from, last_position;
        float stalled, dodging, dodge_angle;
        neo_cell cell, waypoints[8];
        int next, count;
        bool ends_there, ends_at_goal, is_chasing;
    } private_;
} neo_agent;
NEO_DECLARE_BUILTIN_(neo_agent);

/** Adds an agent to an object. */
neo_agent *neo_agent_add(neo_object object, neo_nav nav);
/** Sends an agent to a point of the world, and clears its `target`. */
void neo_agent_go_to(neo_agent *agent, neo_vec2 point);
/** Stops an agent, and clears its `target`. */
void neo_agent_stop(neo_agent *agent);

NEO_END_C_

#endif
