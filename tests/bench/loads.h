/* Scenes of many like units on a grid, for the benchmarks of the runtime's scale. */
#pragma once

#include "runtime/world/world.h"

/* In JSON with single quotes. */
typedef struct {
    const char *name;
    const char *parts;  /* The children of each unit, in which `@` is its number. */
    const char *nodes;  /* Of the graph that BRAIN runs. */
    const char *boss;   /* The nodes of one more behavior. */
    const char *holder; /* The keys of an object that holds all units. */
} Load;

#define BRAIN "{'type': 'behavior', 'graph': 'unit.graph.json'}"
#define BOX "{'type': 'collider', 'width': 12, 'height': 12}"
#define FLOOR "{'y': 12, 'children': [{'type': 'collider', 'width': 40, 'height': 12}]}"
#define BODY(keys) "{'id': 'b@', 'children': [" BOX ", {'type': 'rigidbody'" keys "}]}"
#define NODE(id, type, in, next)                                                                   \
    "'" id "': {'type': '" type "', 'in': {" in "}, 'next': {" next "}}"
#define THEN(id) "'then': '" id "'"
#define EXPR(text) "{'expr': '" text "'}"
#define ON(event) NODE("on", event, "", THEN("a")) ", "
#define COUNT(id) NODE(id, "set_variable", "'name': 'n', 'value': " EXPR("n + 1"), "")
#define HEAR NODE("hear", "on_message", "'message': 'ping'", THEN("count")) ", " COUNT("count")

#define MAKE(id, asset, next)                                                                      \
    NODE(id, "spawn", "'asset': '" asset ".prefab.json', 'y': -500, 'x': " EXPR("time * 2000"),    \
         next)
/* Makes one of each prefab in every step. */
#define CHURN                                                                                      \
    ON("on_update")                                                                                \
    MAKE("a", "shot", THEN("b")) ", " MAKE("b", "crate", THEN("c")) ", " MAKE("c", "score", "")

/* Ends the program at any fault, also of the run. `def` gets what the world was made from. */
SwWorld *load_begin(const Load *load, int count, SwWorldDef *def);
void load_end(SwWorld *world);
/* Processor time, once the load has settled. */
double load_step_ms(const Load *load, int count);
/* The command line names loads, or none for all. */
bool load_is_wanted(const Load *load, int argc, char **argv);
