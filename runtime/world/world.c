/* Making a world, and the order of one step. */
#include "runtime/world/world_private.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"
#include "core/base/hash.h"
#include "core/project/check.h"
#include "runtime/audio/sounds.h"
#include "runtime/collision/characters.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/events.h"
#include "runtime/collision/pairs.h"
#include "runtime/collision/path_finding.h"
#include "runtime/collision/ray_objects.h"
#include "runtime/hud/buttons.h"
#include "runtime/hud/hud.h"
#include "runtime/motion/animations.h"
#include "runtime/motion/emitters.h"
#include "runtime/motion/followers.h"
#include "runtime/motion/tweens.h"
#include "runtime/physics/joints.h"
#include "runtime/physics/physics.h"
#include "runtime/world/behaviors.h"
#include "runtime/world/cameras.h"
#include "runtime/world/checkpoints.h"
#include "runtime/world/clicks.h"
#include "runtime/world/game_time.h"
#include "runtime/world/profiler_private.h"
#include "runtime/world/saves.h"
#include "runtime/world/scenes.h"
#include "runtime/world/sights.h"
#include "runtime/world/smoothing.h"

#include <assert.h>

SwWorldDef sw_world_def_default(void) { return (SwWorldDef){.mode = SW_MODE_PLAY, .seed = 1}; }

static bool can_run(const SwWorldDef *def, SwProject *project, SwFaults *faults)
{
    SwFaults found = {0};
    sw_project_check_scene(project, def->scene, &found);
    bool sound = found.fault_count == 0;
    sw_faults_add_all(faults, &found);
    sw_faults_free(&found);
    return sound;
}

SwWorld *sw_world_new(const SwWorldDef *def, SwProject *project, SwFaults *faults)
{
    if (def->mode != SW_MODE_STILL && !can_run(def, project, faults)) return NULL;
    const SwSettings *settings = sw_project_settings(project);
    SwWorld *world = sw_alloc(sizeof *world);
    world->project = project;
    world->first_revision = sw_project_revision(project);
    world->scene = sw_project_document(project, def->scene ? def->scene
                                                           : sw_text_chars(settings->start_scene));
    world->mode = def->mode;
    world->listener = def->listener;
    world->rng = sw_rng_from_seed(def->seed);
    world->step_length = 1 / settings->steps_per_second;
    sw_time_reset(world);
    world->is_fullscreen = settings->fullscreen;
    world->shows_debug_view = def->mode == SW_MODE_PLAY && settings->debug_view;
    sw_input_reset(&world->input, settings);
    arrput(world->slots, ((SwObject){.is_active = true, .transform = SW_TRANSFORM_IDENTITY}));

    sw_scenes_attach(world);
    sw_collisions_attach(world);
    sw_characters_attach(world);
    sw_ray_objects_attach(world);
    sw_physics_attach(world);
    sw_hud_attach(world);
    sw_sounds_attach(world);
    sw_cameras_attach(world);
    sw_animations_attach(world);
    sw_emitters_attach(world);
    if (def->mode != SW_MODE_STILL) sw_behaviors_create(world);
    sw_world_instantiate_scene(world);
    if (def->mode != SW_MODE_STILL) sw_saves_attach(world, def);
    sw_hud_refresh(world);
    return world;
}

void sw_world_walk(SwWalk *walk, SwWorld *world)
{
    /* What moves and touches. */
    sw_physics_walk(walk, world);
    sw_collisions_walk(walk, world);
    sw_characters_walk(walk, world);
    sw_ray_objects_walk(walk, world);
    sw_path_finder_walk(walk, world);
    sw_walk_array(walk, world->ending);

    /* What shows and sounds. */
    sw_animations_walk(walk, world);
    sw_tweens_walk(walk, world);
    sw_followers_walk(walk, world);
    sw_emitters_walk(walk, world);
    sw_hud_walk(walk, world);
    sw_sounds_walk(walk, world);
    sw_checkpoints_walk(walk, world);
    sw_walk_array(walk, world->births);

    /* The world's own. */
    sw_behaviors_walk(walk, world);
    sw_scenes_walk(walk, world);
    sw_cameras_walk(walk, world);
    sw_tags_walk(walk, world);
    sw_links_walk(walk, world);
    sw_objects_walk(walk, world);
    sw_walk_array(walk, world->input.actions);
}

void sw_world_free(SwWorld *world)
{
    if (!world) return;
    sw_saves_free(world);
    sw_smoothing_free(world);
    sw_sights_forget(world);
    sw_sounds_connect(world, NULL);
    sw_world_drop_blueprints(world);
    sw_world_drop_blanks(world);
    sw_tilemaps_drop_parsed(world);
    SwWalk walk = {.mode = SW_WALK_FREE};
    sw_world_walk(&walk, world);
    sw_walk_end(&walk);
    free(world);
}

void sw_world_step(SwWorld *world)
{
    assert(world->mode != SW_MODE_STILL);
    sw_profiler_begin_step(world);
    world->step++;
    sw_time_begin_step(world);
    arrclear(world->births);
    sw_input_begin_step(&world->input);
    sw_profiler_lap(world, SW_TIMED_INPUT);
    sw_hud_refresh(world);
    sw_profiler_lap(world, SW_TIMED_HUD);
    sw_behaviors_start(world);
    sw_profiler_lap(world, SW_TIMED_BEHAVIORS);
    sw_scenes_deliver(world);
    sw_profiler_lap(world, SW_TIMED_SCENES);
    sw_physics_step(world);
    sw_profiler_lap(world, SW_TIMED_PHYSICS);
    sw_characters_step(world);
    sw_profiler_lap(world, SW_TIMED_CHARACTERS);
    sw_collisions_sort(world);
    sw_ray_objects_cast(world);
    sw_profiler_lap(world, SW_TIMED_COLLISIONS);

    sw_behaviors_deliver_actions(world);
    sw_clicks_deliver(world);
    sw_buttons_deliver(world);
    sw_profiler_lap(world, SW_TIMED_INPUT);
    sw_collisions_deliver(world);
    sw_characters_deliver(world);
    sw_ray_objects_deliver(world);
    sw_joints_deliver(world);
    sw_profiler_lap(world, SW_TIMED_COLLISIONS);
    sw_behaviors_resume_waits(world);
    sw_behaviors_update(world);
    sw_profiler_lap(world, SW_TIMED_BEHAVIORS);

    sw_animations_step(world);
    sw_tweens_step(world);
    sw_followers_step(world);
    sw_profiler_lap(world, SW_TIMED_MOTION);
    sw_hud_refresh(world);
    sw_profiler_lap(world, SW_TIMED_HUD);
    sw_emitters_step(world);
    sw_profiler_lap(world, SW_TIMED_PARTICLES);
    sw_cameras_step(world);
    sw_profiler_lap(world, SW_TIMED_CAMERAS);
    sw_sounds_step(world);
    sw_profiler_lap(world, SW_TIMED_SOUND);
    if (!sw_checkpoints_will_restore(world)) sw_scenes_step(world);
    sw_checkpoints_step(world);
    sw_saves_step(world);
    sw_profiler_lap(world, SW_TIMED_SCENES);
    sw_profiler_end_step(world);
}

uint64_t sw_world_hash(SwWorld *world)
{
    uint64_t hash = SW_HASH_START;
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));) {
        const SwProps *props = &object->props;
        hash = sw_hash_text(sw_hash_bits(hash, object->parent), sw_object_type(props->kind)->key);
        for (int i = 0; i < sw_props_count(props->kind); i++) {
            const SwProp *prop = sw_props_row(props->kind, i);
            if (prop->flags & SW_PROP_CELLS) continue;
            hash = sw_value_hash(hash, prop->type, sw_prop_get(prop, props));
        }
        if (props->kind == SW_TILEMAP)
            hash = sw_value_hash(sw_hash_bits(hash, sw_cells_hash(object->cells)), SW_TYPE_LIST,
                                 (SwValue){.list = props->tilemap.tiles});
    }
    hash = sw_time_hash(world, sw_hash_bits(hash, world->rng.state));
    hash = sw_cameras_hash(world, hash);
    hash = sw_checkpoints_hash(world, sw_scenes_hash(world, hash));
    hash = sw_characters_hash(world, sw_collisions_hash(world, hash));
    hash = sw_ray_objects_hash(world, hash);
    hash = sw_followers_hash(world, sw_tweens_hash(world, sw_animations_hash(world, hash)));
    hash = sw_buttons_hash(world, hash);
    return sw_behaviors_hash(world, sw_physics_hash(world, hash));
}

static SwData *describe_object(SwWorld *world, SwObjectId id)
{
    const SwObject *object = sw_world_object(world, id);
    if (!object) return sw_data_null();
    SwBuffer path = {0};
    sw_object_path(world, object, &path);
    SwData *data = sw_data_text(path.bytes);
    sw_buffer_free(&path);
    return data;
}

SwData *sw_world_describe(SwWorld *world, const SwProp *prop, SwValue value)
{
    if (prop->type == SW_TYPE_OBJECT) return describe_object(world, value.object);
    if (prop->type != SW_TYPE_LIST || !value.list || value.list->of != SW_TYPE_OBJECT)
        return sw_prop_write(prop, value, &sw_project_settings(world->project)->layers);
    SwData *paths = sw_data_list();
    for (int i = 0; i < value.list->count; i++)
        sw_data_append(&paths, describe_object(world, value.list->items[i].object));
    return paths;
}

void sw_world_add_hooks(SwWorld *world, const SwSystemHooks *hooks)
{
    assert(world->hook_count < SW_MAX_SYSTEMS);
    for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++) {
        uint32_t bit = (hooks->kinds >> kind & 1) << world->hook_count;
        if (hooks->moved) world->move_hooks[kind] |= bit;
        if (hooks->changed) world->change_hooks[kind] |= bit;
    }
    if (hooks->moved) world->kinds_heard_moving |= hooks->kinds;
    world->hooks[world->hook_count++] = hooks;
}

bool sw_world_has_hooks(const SwWorld *world, const SwSystemHooks *hooks)
{
    for (int i = 0; i < world->hook_count; i++)
        if (world->hooks[i] == hooks) return true;
    return false;
}

void sw_world_report_fault(SwWorld *world, const SwError *fault)
{
    world->fault_count++;
    if (world->listener.fault) world->listener.fault(world->listener.user, world, fault);
}

int sw_world_steps_for(const SwWorld *world, double seconds)
{
    /* The margin keeps 0.1 s from taking a seventh step over a rounding error. */
    double steps = ceil(seconds / world->step_length - 1e-9);
    return steps > 0 ? (int)sw_fmin(steps, INT32_MAX / 2.0) : 0;
}

void sw_world_set_action(SwWorld *world, int action, double value)
{
    sw_input_set_action(&world->input, action, value);
}

bool sw_world_set_control(SwWorld *world, const char *control, bool down)
{
    return sw_input_set_control(&world->input, sw_project_settings(world->project), control, down);
}

void sw_world_release_controls(SwWorld *world)
{
    sw_input_release_controls(&world->input, sw_project_settings(world->project));
}

void sw_world_set_pointer(SwWorld *world, SwVec2 on_screen)
{
    if (!isfinite(on_screen.x) || !isfinite(on_screen.y)) return;
    world->input.next_pointer = on_screen;
    world->input.has_pointer = true;
}

SwVec2 sw_world_pointer(const SwWorld *world)
{
    return sw_world_from_screen(world, world->input.pointer);
}

bool sw_world_shows_debug_view(const SwWorld *world) { return world->shows_debug_view; }
void sw_world_show_debug_view(SwWorld *world, bool is_shown) { world->shows_debug_view = is_shown; }

SwProject *sw_world_project(const SwWorld *world) { return world->project; }
bool sw_world_has_quit(const SwWorld *world) { return world->has_quit; }
SwMode sw_world_mode(const SwWorld *world) { return world->mode; }
int sw_world_step_number(const SwWorld *world) { return world->step; }
double sw_world_step_length(const SwWorld *world) { return world->step_length; }
int sw_world_fault_count(const SwWorld *world) { return world->fault_count; }
