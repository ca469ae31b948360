#include "app/inspector/why_motion.h"

#include "app/ui/state/stored_values.h"
#include "core/base/containers.h"
#include "core/project/graphs.h"
#include "runtime/physics/physics.h"
#include "runtime/world/behaviors.h"
#include "runtime/world/scenes.h"

typedef struct {
    SwGraph *graph;
    const SwGraphNode **moves; /* An stb_ds array of those that can run, in its libraries too. */
} Reading;

struct SwMotions {
    SwWorld *world;
    GHashTable *readings; /* By graph file. */
    GHashTable *movers;   /* By body: a GPtrArray of its Moves. NULL until one is asked for. */
    GHashTable *motions;  /* By body. */
};

static bool is_character_move(const SwGraphNode *node)
{
    return sw_str_equal(node->type, "move_character");
}

static const SwGraphInput *input_of(const SwGraphNode *node, const char *key)
{
    int index = sw_node_find_input(node, key);
    return index < 0 ? NULL : &node->inputs[index];
}

static void find_moves(const SwGraph *graph, Reading *reading)
{
    for (int i = 0; i < graph->node_count; i++) {
        const SwGraphNode *node = &graph->nodes[i];
        if (node->is_reachable && (!node->function || node->function->is_called) &&
            input_of(node, "object") &&
            (is_character_move(node) || input_of(node, "collide_with_solids")))
            arrput(reading->moves, node);
    }
}

static void free_reading(gpointer data)
{
    Reading *reading = data;
    arrfree(reading->moves);
    sw_graph_free(reading->graph);
    g_free(reading);
}

/* NULL for a behavior without a graph that can be read. */
static const Reading *reading_of(SwMotions *motions, const SwObject *behavior)
{
    SwProject *project = sw_world_project(motions->world);
    const SwText *path = behavior->props.behavior.graph;
    SwDocument *file = path ? sw_project_document(project, path->chars) : NULL;
    if (!file || file->kind != SW_FILE_GRAPH || file->broken) return NULL;
    Reading *reading = g_hash_table_lookup(motions->readings, file);
    if (reading) return reading;
    reading = g_new0(Reading, 1);
    reading->graph = sw_project_graph(project, file);
    find_moves(reading->graph, reading);
    for (int i = 0; i < arrcount(reading->graph->libraries); i++)
        find_moves(reading->graph->libraries[i], reading);
    g_hash_table_insert(motions->readings, file, reading);
    return reading;
}

/* What the behavior's variable holds in a run, or else what it will start as. */
static SwObject *object_in(SwWorld *world, const SwObject *behavior, const SwGraph *graph,
                           const char *name)
{
    int index = name ? sw_variables_find(&graph->variables, name) : -1;
    if (index < 0 || graph->variables.items[index].prop.type != SW_TYPE_OBJECT) return NULL;
    if (sw_world_mode(world) != SW_MODE_STILL) {
        SwLiveVariable live = sw_behaviors_find_variable(world, behavior->id, name);
        if (live.prop && live.prop->type == SW_TYPE_OBJECT)
            return sw_world_object(world, live.value->object);
    }
    if (!behavior->reference) return NULL;
    SwData *stored =
        sw_stored_variable(sw_world_project(world), sw_world_scene(world),
                           behavior->reference->chars, &graph->variables.items[index], 0);
    SwObject *object =
        sw_world_find_reference(world, sw_data_as_text(sw_data_get(stored, "ref"), NULL));
    sw_data_unref(stored);
    return object;
}

/* NULL where only the game can work it out. */
static SwObject *moved_by(SwWorld *world, SwObject *behavior, const SwGraph *graph,
                          const SwGraphNode *move)
{
    const SwGraphInput *input = input_of(move, "object");
    if (input->source == SW_INPUT_DEFAULT || sw_str_equal(input->formula, "owner"))
        return sw_object_owner(world, behavior);
    if (input->source == SW_INPUT_FORMULA) return object_in(world, behavior, graph, input->formula);
    if (input->source == SW_INPUT_WIRE) {
        const SwGraphNode *from = input->node < 0 ? NULL : &move->graph->nodes[input->node];
        const SwGraphInput *holder = from ? input_of(from, "object") : NULL;
        if (!holder || holder->source != SW_INPUT_DEFAULT) return NULL;
        if (sw_str_equal(from->type, "parent"))
            return sw_object_parent(world, sw_object_owner(world, behavior));
        if (!sw_str_equal(from->type, "get_variable")) return NULL;
        return object_in(world, behavior, graph,
                         sw_data_as_text(input_of(from, "name")->data, NULL));
    }
    SwObjectScope scope;
    sw_object_scope(world, behavior, &scope);
    SwValue chosen;
    return sw_prop_read(&input->port, input->data, &scope.scope, &chosen, NULL)
               ? sw_world_object(world, chosen.object)
               : NULL;
}

static void find_movers(SwMotions *motions)
{
    SwWorld *world = motions->world;
    motions->movers = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (SwObject *at = NULL; (at = sw_object_next(world, at, NULL));) {
        if (at->props.kind != SW_BEHAVIOR || !at->is_active) continue;
        const Reading *reading = reading_of(motions, at);
        for (int i = 0; reading && i < arrcount(reading->moves); i++) {
            SwObject *body = moved_by(world, at, reading->graph, reading->moves[i]);
            if (!body) continue;
            GPtrArray *moves = g_hash_table_lookup(motions->movers, body);
            if (!moves) g_hash_table_insert(motions->movers, body, moves = g_ptr_array_new());
            if (!g_ptr_array_find(moves, reading->moves[i], NULL))
                g_ptr_array_add(moves, (gpointer)reading->moves[i]);
        }
    }
}

static void add_move(SwBodyMotion *motion, const SwGraphNode *move)
{
    const SwGraphInput *solids = input_of(move, "collide_with_solids");
    /* One that is worked out in the game was given thought. */
    if (!solids || solids->source == SW_INPUT_WIRE || solids->source == SW_INPUT_FORMULA ||
        solids->value.flag) {
        motion->heeds_solids = true;
        return;
    }
    SwFixEdit edit = {SW_FIX_MOVE, g_strdup(move->graph->file), g_strdup(move->id)};
    arrput(motion->loose_moves, edit);
}

const SwBodyMotion *sw_motion_of(SwMotions *motions, SwObject *body)
{
    SwBodyMotion *motion = g_hash_table_lookup(motions->motions, body);
    if (motion) return motion;
    motion = g_new0(SwBodyMotion, 1);
    g_hash_table_insert(motions->motions, body, motion);
    if (body->props.kind == SW_TILEMAP) return motion;
    const SwObject *soft = sw_object_of_kind(motions->world, body, 1U << SW_SOFTBODY);
    const SwObject *rigid = sw_object_rigidbody(motions->world, body);
    motion->is_simulated = soft ? soft->props.softbody.motion != SW_SOFT_KINEMATIC
                                : rigid && rigid->props.rigidbody.motion == SW_MOTION_DYNAMIC;
    if (!motions->movers) find_movers(motions);
    const GPtrArray *moves = g_hash_table_lookup(motions->movers, body);
    for (guint i = 0; moves && i < moves->len; i++) add_move(motion, moves->pdata[i]);
    return motion;
}

static void free_motion(gpointer motion)
{
    sw_fix_edits_free(((SwBodyMotion *)motion)->loose_moves);
    g_free(motion);
}

SwMotions *sw_motions_new(SwWorld *world)
{
    SwMotions *motions = g_new(SwMotions, 1);
    *motions = (SwMotions){world, g_hash_table_new_full(NULL, NULL, NULL, free_reading), NULL,
                           g_hash_table_new_full(NULL, NULL, NULL, free_motion)};
    return motions;
}

void sw_motions_free(SwMotions *motions)
{
    g_hash_table_unref(motions->motions);
    if (motions->movers) g_hash_table_unref(motions->movers);
    g_hash_table_unref(motions->readings);
    g_free(motions);
}
