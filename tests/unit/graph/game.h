/* A game with one graph, whose logs, traces and faults a test can read. */
#pragma once

#include "core/project/graphs.h"
#include "runtime/world/behaviors.h"
#include "tests/unit/fixture.h"

#define GAME_GRAPH "g.graph.json"
#define GAME_LIBRARY "lib.graph.json"
#define BRAIN "{'type': 'behavior', 'name': 'Brain', 'graph': '" GAME_GRAPH "'}"

/* Nodes, for the "nodes" of a graph. Each ends in a comma. */
#define NODE(id, type, in, next)                                                                   \
    "'" id "': {'type': '" type "', 'in': {" in "}, 'next': {" next "}},"
#define THEN(id) "'then': '" id "'"
#define START(id) NODE("start", "on_start", "", THEN(id))
#define TICK(id) NODE("tick", "on_update", "", THEN(id))
#define EXPR(text) "{'expr': '" text "'}"
#define FROM(port) "{'from': '" port "'}"
#define LOG(id, value, next) NODE(id, "log", "'value': " value, next)
#define SET(id, name, value, next)                                                                 \
    NODE(id, "set_variable", "'name': '" name "', 'value': " value, next)
#define WAIT(id, seconds, next) NODE(id, "wait", "'seconds': " seconds, next)
#define FUNCTION(name, inputs, outputs, nodes)                                                     \
    "'" name "': {'inputs': {" inputs "}, 'outputs': {" outputs "}, 'nodes': {" nodes "}},"
#define ON_CALL(id) NODE("in", "on_call", "", THEN(id))
#define CALL(id, name, in, next) NODE(id, "call", "'function': '" name "'," in, next)
#define NUMBER(name, value) "'" name "': {'type': 'number', 'value': " value "},"

/* Joins up to nine nodes. The commas let each stand on a line of its own. */
#define NODES(...) NODES_JOINED(__VA_ARGS__, "", "", "", "", "", "", "", "")
#define NODES_JOINED(a, b, c, d, e, f, g, h, i, ...) a b c d e f g h i

/* Parts that are NULL are empty, but for `objects`: the Hero at x 7, with the Brain `brain`. Steps
 * are 0.1 s long. */
typedef struct {
    const char *nodes, *variables, *settings, *objects;
    bool traced;
    const char *functions;
    const char *library;      /* The whole of GAME_LIBRARY. */
    const char *const *files; /* More of them: a path, its text, and so on until NULL. */
    bool in_play;             /* Else it is an editor run, without rigid bodies. */
    bool has_media;           /* Adds beep.wav and plain.ttf. */
} GameDef;

typedef struct {
    SwProject *project;
    SwWorld *world; /* Follows the project's edits. */
    SwBuffer said;  /* STEP:JSON for each log, with ' for ", and NODE{OUTPUTS} for each trace. */
    SwBuffer taken;
    SwError fault; /* The last. */
} Game;

/* Beside the real nodes, the catalog has these:
 * on_poke (input `channel`; outputs `word`, `number`), poke (fires it at `object`),
 * echo (a flow node that gives its `word` and `number` back, and leaves through `odd` or `even`),
 * vanish (destroys `object`) and paint (takes a `picture`, a `color` and a `side`). */
extern const SwNodeDef game_on_poke;

SwProject *game_project(GameDef def);
SwGraph *game_graph(GameDef def);
Game *game_new(GameDef def);
void game_free(Game *game);
/* What was said since the last call, with spaces between. */
const char *game_run(Game *game, int steps);
void game_keep_changes(Game *game); /* As stopping an editor run does. Ends the world. */
void game_poke(Game *game, const char *word);
/* One edit of a file's data, as JSON; NULL removes. */
void game_put(Game *game, const char *file, const char *const *keys, const char *json);
void game_set(Game *game, const char *id, const char *key, const char *json);
long game_allocations(void);

/* Runs the game plainly, and then under the debugger's probes with a restore in every step. Neither
 * may change anything. */
void game_assert_says(int steps, const char *wanted, GameDef def);
#define assert_says(steps, wanted, ...) game_assert_says(steps, wanted, (GameDef){__VA_ARGS__})
