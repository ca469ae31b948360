#include "app/inspector/why_motion.h"

#include "core/base/containers.h"
#include "core/project/graphs.h"
#include "runtime/physics/physics.h"

static bool moves_owner(const SwGraphNode *node)
{
    int index = sw_node_find_input(node, "object");
    if (index < 0) return false;
    const SwGraphInput *object = &node->inputs[index];
    return object->source == SW_INPUT_DEFAULT || sw_str_equal(object->formula, "owner");
}

static void read_moves(const SwGraph *graph, SwBodyMotion *motion)
{
    for (int i = 0; i < graph->node_count; i++) {
        const SwGraphNode *node = &graph->nodes[i];
        if (!node->is_reachable || (node->function && !node->function->is_called) ||
            !moves_owner(node))
            continue;
        motion->heeds_solids |= sw_str_equal(node->type, "move_character");
        int index = sw_node_find_input(node, "collide_with_solids");
        if (index < 0) continue;
        const SwGraphInput *solids = &node->inputs[index];
        /* One that is worked out in the game was given thought. */
        if (solids->source == SW_INPUT_WIRE || solids->source == SW_INPUT_FORMULA ||
            solids->value.flag) {
            motion->heeds_solids = true;
            continue;
        }
        SwFixEdit edit = {SW_FIX_MOVE, g_strdup(graph->file), g_strdup(node->id)};
        arrput(motion->loose_moves, edit);
    }
}

static void read_behavior(SwProject *project, const SwObject *behavior, SwBodyMotion *motion)
{
    const SwText *path = behavior->props.behavior.graph;
    const SwDocument *file = path ? sw_project_document(project, path->chars) : NULL;
    if (!file || file->kind != SW_FILE_GRAPH || file->broken) return;
    SwGraph *graph = sw_project_graph(project, file);
    read_moves(graph, motion);
    for (int i = 0; i < arrcount(graph->libraries); i++) read_moves(graph->libraries[i], motion);
    sw_graph_free(graph);
}

SwBodyMotion sw_body_motion(SwWorld *world, SwObject *body)
{
    SwBodyMotion motion = {0};
    if (body->props.kind == SW_TILEMAP) return motion;
    const SwObject *soft = sw_object_of_kind(world, body, 1U << SW_SOFTBODY);
    const SwObject *rigid = sw_object_rigidbody(world, body);
    motion.is_simulated = soft ? soft->props.softbody.motion != SW_SOFT_KINEMATIC
                               : rigid && rigid->props.rigidbody.motion == SW_MOTION_DYNAMIC;
    for (const SwObject *child = sw_object_first_child(world, body); child;
         child = sw_object_next_sibling(world, child))
        if (child->props.kind == SW_BEHAVIOR && child->is_active)
            read_behavior(sw_world_project(world), child, &motion);
    return motion;
}
