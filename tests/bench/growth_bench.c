/* How the cost of a step grows with each kind of work. Tenfold work should take ten times as long,
 * and takes more only as it leaves the processor's caches. Arguments name the loads to run. */
#include "core/base/containers.h"
#include "tests/bench/figures.h"
#include "tests/bench/loads.h"

#include <stdio.h>

enum { USUAL = 1000 };

#define AWAKE ", 'can_sleep': false"
#define NOW_AND_THEN NODE("on", "every", "'seconds': 0.2", THEN("a")) ", "
#define AT_OWNER "'x': " EXPR("owner.x") ", 'y': " EXPR("owner.y")
#define SPAWN(asset) NOW_AND_THEN NODE("a", "spawn", "'asset': '" asset "', " AT_OWNER, "")
#define WALKER(id, speed) NODE(id, "move_character", "'velocity_x': " speed ", 'velocity_y': 9", "")
#define SWAY EXPR("n % 2 * 20 - 10")
#define COUNT_THEN(id) NODE("a", "set_variable", "'name': 'n', 'value': " EXPR("n + 1"), THEN(id))

static const Load WORK[] = {
    {"spawns", BRAIN, SPAWN("shot.prefab.json")},
    {"spawned bodies", BRAIN, SPAWN("crate.prefab.json")},
    {"spawned texts", BRAIN, SPAWN("score.prefab.json")},
    {"spawns with tags", BRAIN, SPAWN("shot.prefab.json"),
     ON("on_update") NODE("a", "set_variable", "'name': 'n', 'value': {'from': 'b.count'}",
                          "") ", " NODE("b", "objects_with_tag", "'tag': 'shot'", "")},
    {"spawns under parents", BRAIN,
     NOW_AND_THEN NODE("a", "spawn",
                       "'asset': 'shot.prefab.json', 'parent': " EXPR("owner") ", " AT_OWNER, "")},
    {"messages", BRAIN, ON("on_update") NODE("a", "send", "'message': 'ping'", "") ", " HEAR},
    {"broadcasts", BRAIN, HEAR, ON("on_update") NODE("a", "broadcast", "'message': 'ping'", "")},
    {"waits", BRAIN,
     NOW_AND_THEN NODE("a", "wait", "'seconds': 0.5", THEN("count")) ", " COUNT("count")},
    {"tweens", BRAIN,
     NOW_AND_THEN NODE("a", "tween", "'property': 'rotation', 'to': 9, 'seconds': 0.15",
                       "'done': 'count'") ", " COUNT("count")},
    {"replaced tweens", BRAIN,
     ON("on_update") NODE("a", "tween", "'property': 'rotation', 'to': 9, 'seconds': 1", "")},
    {"paths",
     "{'type': 'path', 'id': 'p@', 'points': [[0, 0], [20, 9], [40, 0]], 'curved': true},"
     "{'children': [{'type': 'behavior', 'graph': 'unit.graph.json',"
     "'variables': {'other': {'ref': 'p@'}}}]}",
     NOW_AND_THEN NODE("a", "follow_path", "'path': " EXPR("other") ", 'speed': 300",
                       "'done': 'count'") ", " COUNT("count")},
    {"animations", "{'type': 'sprite', 'picture': 't.png#a', 'animation': 'blink'}"},
    {"changing texts", "{'type': 'text', 'children': [" BRAIN "]}",
     ON("on_update") COUNT_THEN(
         "b") ", 'b': {'type': 'properties', 'of': 'text', 'in': {'text': " EXPR("n") "}}"},
    {"a column of texts", "{'type': 'text', 'children': [" BRAIN "]}",
     ON("on_update") COUNT_THEN(
         "b") ", 'b': {'type': 'properties', 'of': 'text', 'in': {'text': " EXPR("n") "}}",
     .holder = "'type': 'panel', 'layout': 'column', 'on_screen': true"},
    {"zones", "{'children': [" BOX ", {'type': 'zone', 'gravity_y': 0}]}, " BODY(AWAKE)},
    {"joints", BODY(AWAKE) ", {'type': 'joint', 'x': 9, 'body_a': {'ref': 'b@'}}"},
    {"particles", "{'type': 'particles', 'rate': 10, 'lifetime': 0.5}"},
    {"ray objects", "{'type': 'ray', 'end_y': 20}, " FLOOR},
    {"characters", "{'children': [" BOX ", " BRAIN "]}, " FLOOR,
     ON("on_update") COUNT_THEN("b") ", " WALKER("b", SWAY)},
    {"lifts with riders",
     "{'children': [" BOX ", {'type': 'character'}]}, {'y': 12, 'children': [" BOX ", " BRAIN "]}",
     ON("on_update") COUNT_THEN("b") ", " NODE("b", "move", "'dy': " EXPR("n % 2 * 2 - 1"), "")},
    {"jumps with riders",
     "{'y': -12, 'children': [" BOX ", {'type': 'character'}]}, {'children': [" BOX ", " BRAIN "]}",
     ON("on_update") NODE("a", "move_character", "'velocity_y': -1", "")},
};

int main(int argc, char **argv)
{
    for (const Load *load = WORK; load < WORK + SW_COUNT(WORK); load++) {
        if (!load_is_wanted(load, argc, argv)) continue;
        double usual = load_step_ms(load, USUAL), tenfold = load_step_ms(load, 10 * USUAL);
        printf("%s: %.3f ms a step for 1,000, and %.3f for 10,000\n", load->name, usual, tenfold);
        bench_figure(tenfold / usual, "times", "%s: 10,000 against 1,000", load->name);
    }
    return 0;
}
