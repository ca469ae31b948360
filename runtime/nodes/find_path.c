#include "runtime/nodes/game_nodes.h"

#include "core/base/extremes.h"
#include "core/graph/graph.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/path_finding.h"
#include "runtime/nodes/nodes.h"
#include "runtime/world/behaviors.h"

enum { OBJECT, TARGET, X, Y, TILEMAP, CLEARANCE, DIAGONALS, STRAIGHTEN, MAX_CELLS };
static const SwProp INPUTS[] = {
    [OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "The walker. The path begins where it is."},
    [TARGET] = {"target", SW_TYPE_OBJECT, "Target",
                "An object to find the way to. Once it is gone, there is no path.",
                .flags = SW_PROP_NO_OWNER},
    [X] = {"x", SW_TYPE_NUMBER, "x", "A point in the world, or with a target, from there.",
           .unit = "px"},
    [Y] = {"y", SW_TYPE_NUMBER, "y", "A point in the world, or with a target, from there.",
           .unit = "px"},
    [TILEMAP] = {"tilemap", SW_TYPE_OBJECT, "Tilemap",
                 "The walls. Left empty, the first tilemap with tiles that block the walker.",
                 .flags = SW_PROP_NO_OWNER | SW_PROP_FOLDED},
    [CLEARANCE] = {"clearance", SW_TYPE_NUMBER, "Clearance",
                   "How far the path keeps from walls. Left empty, so that the walker's collider "
                   "fits.",
                   .max = INFINITY, .unit = "px", .flags = SW_PROP_AUTOMATIC | SW_PROP_FOLDED},
    [DIAGONALS] = {"diagonals", SW_TYPE_BOOL, "Diagonals",
                   "Lets it go slantwise, though never across a corner.", .initial.flag = true,
                   .flags = SW_PROP_FOLDED},
    [STRAIGHTEN] = {"straighten", SW_TYPE_BOOL, "Straighten",
                    "Leaves out the points that a straight line can skip. Off, or without "
                    "diagonals, there is one for each cell.",
                    .initial.flag = true, .flags = SW_PROP_FOLDED},
    [MAX_CELLS] = {"max_cells", SW_TYPE_NUMBER, "Max cells",
                   "After looking at so many it gives up, and leads as near as it got.",
                   .initial.number = 10000, .min = 1, .max = SW_MAX_PATH_CELLS,
                   .flags = SW_PROP_WHOLE | SW_PROP_FOLDED},
};

enum { FOUND, NEXT_X, NEXT_Y, DIR_X, DIR_Y, LENGTH, POINTS_X, POINTS_Y };
static const SwProp OUTPUTS[] = {
    [FOUND] = {"found", SW_TYPE_BOOL, "Found",
               "Whether the path reaches the goal. If not, it leads as near as can be."},
    [NEXT_X] = {"next_x", SW_TYPE_NUMBER, "Next x", "The point to head for, in the world.",
                .unit = "px"},
    [NEXT_Y] = {"next_y", SW_TYPE_NUMBER, "Next y", "The point to head for, in the world.",
                .unit = "px"},
    [DIR_X] = {"dir_x", SW_TYPE_NUMBER, "Direction x",
               "Toward that point, with a length of 1; 0 once the walker is there."},
    [DIR_Y] = {"dir_y", SW_TYPE_NUMBER, "Direction y",
               "Toward that point, with a length of 1; 0 once the walker is there."},
    [LENGTH] = {"length", SW_TYPE_NUMBER, "Length", "Of the whole path.", .unit = "px"},
    [POINTS_X] = {"points_x", SW_TYPE_LIST, "Points x",
                  "Each point to pass, in the world, from the next to the last.",
                  .of = SW_TYPE_NUMBER, .flags = SW_PROP_FOLDED},
    [POINTS_Y] = {"points_y", SW_TYPE_LIST, "Points y",
                  "Each point to pass, in the world, from the next to the last.",
                  .of = SW_TYPE_NUMBER, .flags = SW_PROP_FOLDED},
};

static SwObject *solid_collider(SwWorld *world, SwObject *walker)
{
    if (sw_kind_collides(walker->props.kind)) return walker;
    for (SwObject *child = sw_object_first_child(world, walker); child;
         child = sw_object_next_sibling(world, child))
        if (sw_kind_collides(child->props.kind) && child->is_active &&
            !child->props.collider.trigger)
            return child;
    return NULL;
}

/* Has the search be for the middle of the collider. Returns how far that is from the walker. */
static SwVec2 fit_collider(SwWorld *world, SwObject *collider, SwPathRequest *request)
{
    const SwShape *shape = sw_collider_shape(world, collider);
    if (shape->flaw) return (SwVec2){0};
    SwVec2 half = sw_vec2_scale(sw_vec2_sub(shape->bounds.max, shape->bounds.min), 0.5);
    SwVec2 offset = sw_vec2_sub(sw_vec2_add(shape->bounds.min, half), request->from);
    request->clearance = sw_max(half.x, half.y);
    request->from = sw_vec2_add(request->from, offset);
    request->to = sw_vec2_add(request->to, offset);
    return offset;
}

static void give_path(SwCall *call, SwFoundPath path, SwVec2 from, SwVec2 offset)
{
    static const double arrived = 1e-6; /* px */
    SwValue *out = call->out;
    out[FOUND].flag = path.is_found;
    SwList *xs = out[POINTS_X].list = sw_path_spare_list(call->world, path.count);
    SwList *ys = out[POINTS_Y].list = sw_path_spare_list(call->world, path.count);
    xs->count = ys->count = path.count;
    for (int i = 0; i < path.count; i++) {
        xs->items[i].number = path.points[i].x - offset.x;
        ys->items[i].number = path.points[i].y - offset.y;
        out[LENGTH].number +=
            sw_vec2_length(sw_vec2_sub(path.points[i], i ? path.points[i - 1] : from));
    }
    out[NEXT_X] = xs->items[0];
    out[NEXT_Y] = ys->items[0];
    SwVec2 way = sw_vec2_sub(path.points[0], from);
    if (sw_vec2_length(way) < arrived) return;
    out[DIR_X].number = sw_vec2_unit(way).x + 0.0; /* Never a negative zero. */
    out[DIR_Y].number = sw_vec2_unit(way).y + 0.0;
}

static SwFlow find_path_run(SwCall *call)
{
    SwWorld *world = call->world;
    const SwValue *in = call->in;
    SwObject *walker = sw_world_object(world, in[OBJECT].object);
    SwObject *target = sw_world_object(world, in[TARGET].object);
    if (!walker) return SW_FLOW_NEXT;
    SwVec2 from = sw_object_transform(world, walker)->origin;
    if (!target && call->node->inputs[TARGET].source != SW_INPUT_DEFAULT) {
        call->out[NEXT_X].number = from.x;
        call->out[NEXT_Y].number = from.y;
        return SW_FLOW_NEXT;
    }
    SwObject *collider = solid_collider(world, walker);
    SwObject *given = sw_world_object(world, in[TILEMAP].object);
    SwPathRequest request = {
        given ? sw_object_of_kind(world, given, 1U << SW_TILEMAP)
              : sw_first_blocking_map(world, collider),
        from,
        sw_vec2_add(sw_object_transform(world, target)->origin,
                    (SwVec2){in[X].number, in[Y].number}),
        sw_fmax(in[CLEARANCE].number, 0),
        in[DIAGONALS].flag,
        in[STRAIGHTEN].flag,
        (int)sw_fmin(sw_fmax(in[MAX_CELLS].number, 1), SW_MAX_PATH_CELLS),
    };
    if (!isfinite(request.to.x) || !isfinite(request.to.y))
        return sw_refuse_position(call, request.to);
    if (given && !request.map)
        return sw_call_fault(call, "\"%s\" is not a tilemap", sw_props_name(&given->props));
    SwVec2 offset = {0};
    if (collider && isnan(in[CLEARANCE].number)) offset = fit_collider(world, collider, &request);
    SwFoundPath path = sw_find_path(world, &request);
    sw_behaviors_charge_search(world, path.work);
    give_path(call, path, request.from, offset);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_find_path = {
    .key = "find_path",
    .label = "Find path",
    .help = "Finds the shortest way round the solid tiles of a tilemap. It moves nothing: head for "
            "its next point, and ask again a few times a second.",
    .synonyms = "pathfinding a star navigate route chase maze way",
    .category = SW_CATEGORY_MOTION,
    .inputs = SW_TABLE(INPUTS),
    .outputs = SW_TABLE(OUTPUTS),
    .run = find_path_run,
};
