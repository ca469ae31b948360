/* Letting off particles. */
#include "runtime/nodes/motion_nodes.h"

#include "core/base/rounding.h"
#include "runtime/motion/emitters.h"

enum { USUAL_BURST = 20 }; /* So that Emit shows something for one that has no burst. */

enum { OBJECT, COUNT, X, Y };
static const SwProp INPUTS[] = {
    [OBJECT] = {"object", SW_TYPE_OBJECT, "Object",
                "Particles, or an object for its first particles."},
    [COUNT] = {"count", SW_TYPE_NUMBER, "Count",
               "How many. Left empty, its Burst, or 20 if that is 0.", .max = INFINITY,
               .flags = SW_PROP_AUTOMATIC},
    [X] = {"x", SW_TYPE_NUMBER, "x",
           "Where in the world. Left empty, where the particles object is.",
           .flags = SW_PROP_AUTOMATIC | SW_PROP_FOLDED},
    [Y] = {"y", SW_TYPE_NUMBER, "y",
           "Where in the world. Left empty, where the particles object is.",
           .flags = SW_PROP_AUTOMATIC | SW_PROP_FOLDED},
};

static SwFlow emit_run(SwCall *call)
{
    SwObject *object;
    if (!sw_call_allows(call, COUNT) || !sw_call_allows(call, X) || !sw_call_allows(call, Y) ||
        !sw_call_needs_part(call, OBJECT, SW_PARTICLES, &object))
        return SW_FLOW_FAULT;
    if (!object || !object->is_active) return SW_FLOW_NEXT;
    double count = call->in[COUNT].number, x = call->in[X].number, y = call->in[Y].number;
    if (isnan(count))
        count = object->props.particles.burst > 0 ? object->props.particles.burst : USUAL_BURST;
    SwVec2 own = sw_object_transform(call->world, object)->origin;
    SwVec2 place = {isnan(x) ? own.x : x, isnan(y) ? own.y : y};
    sw_emitter_burst(call->world, object, (int)sw_min(sw_round(count), SW_MAX_PARTICLES),
                     isnan(x) && isnan(y) ? NULL : &place);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_emit = {
    .key = "emit",
    .label = "Emit",
    .help =
        "Lets off a burst of particles. They fly on even if their object is destroyed right after.",
    .synonyms = "particles burst sparks explosion puff dust effect",
    .icon = "sw-particles-symbolic",
    .category = SW_CATEGORY_OBJECT,
    .inputs = SW_TABLE(INPUTS),
    .run = emit_run,
};
