#include "runtime/world/scenes.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "core/project/check.h"
#include "runtime/audio/sounds.h"
#include "runtime/hud/hud.h"
#include "runtime/motion/emitters.h"
#include "runtime/nodes/game_nodes.h"
#include "runtime/physics/grab.h"
#include "runtime/world/behaviors.h"
#include "runtime/world/game_time.h"
#include "runtime/world/persistence.h"
#include "runtime/world/saves.h"

/* The arrays are stb_ds's. */
typedef struct SwScenes {
    SwDocument *next; /* NULL unless a change is to come. */
    int fade_steps;   /* Of each half of the fade. */
    int darkness;     /* From 0 to `fade_steps`. */
    SwColor color;
    int changes;
    bool is_new;        /* Nobody has heard that the present scene has begun. */
    SwText *path;       /* Of the present scene, as last asked for. */
    SwDocument **sound; /* Those that have passed the check, */
    uint64_t revision;  /* at this revision of the project. */
    SwSurvivors survivors;
} SwScenes;

void sw_scenes_attach(SwWorld *world)
{
    world->scenes = sw_alloc(sizeof *world->scenes);
    world->scenes->is_new = true;
}

void sw_scenes_walk(SwWalk *walk, SwWorld *world)
{
    sw_walk_one(walk, world->scenes);
    sw_survivors_walk(walk, &world->scenes->survivors);
    sw_walk_text(walk, world->scenes->path);
    sw_walk_array(walk, world->scenes->sound);
}

static bool is_known_to_be_sound(SwWorld *world, const SwDocument *scene)
{
    SwScenes *scenes = world->scenes;
    if (scenes->revision != sw_project_revision(world->project)) arrclear(scenes->sound);
    scenes->revision = sw_project_revision(world->project);
    for (int i = 0; i < arrcount(scenes->sound); i++)
        if (scenes->sound[i] == scene) return true;
    return false;
}

/* The present scene may restart with a graph that an edit has left half done, as it runs so. */
static bool can_run(SwWorld *world, SwDocument *scene, SwError *err)
{
    if (scene->kind != SW_FILE_SCENE)
        return sw_error_set(err, SW_ERROR_TYPE, "", 0, "\"%s\" is not a scene", scene->path);
    if (scene == world->scene || is_known_to_be_sound(world, scene)) return true;
    SwFaults faults = {0};
    sw_project_check_with_uses(world->project, scene, &faults);
    const SwError *first = faults.entries;
    while (faults.fault_count && first->is_warning) first++;
    bool is_sound = !faults.fault_count ||
                    sw_error_set(err, first->code, "", 0, "\"%s\" cannot be played: %s:%d: %s",
                                 scene->path, first->file, first->line, first->cause);
    sw_faults_free(&faults);
    if (is_sound) arrput(world->scenes->sound, scene);
    return is_sound;
}

bool sw_world_change_scene(SwWorld *world, const SwSceneChange *change, SwError *err)
{
    SwScenes *scenes = world->scenes;
    if (scenes->next) return true;
    SwDocument *scene =
        sw_project_require(world->project, change->scene ? change->scene : world->scene->path, err);
    if (!scene || !can_run(world, scene, err)) return false;
    int steps = sw_world_steps_for(world, change->fade);
    /* A fade that is still clearing turns round where it is. */
    if (scenes->darkness)
        scenes->darkness = (int)((int64_t)scenes->darkness * steps / scenes->fade_steps);
    scenes->next = scene;
    scenes->fade_steps = steps;
    scenes->color = change->color;
    return true;
}

static void change_now(SwWorld *world)
{
    SwScenes *scenes = world->scenes;
    sw_world_replace_scene(world, scenes->next, &scenes->survivors);
    sw_emitters_drop_remains(world);
    sw_hud_refresh(world);
    scenes->next = NULL;
    scenes->changes++;
    scenes->is_new = true;
    world->gravity = (SwOwnGravity){0};
    sw_grabs_leave_scene(world);
    sw_sounds_leave_scene(world);
    sw_world_set_paused(world, false);
    sw_world_set_time_scale(world, 1);
    sw_world_save_soon(world);
}

void sw_scenes_step(SwWorld *world)
{
    SwScenes *scenes = world->scenes;
    if (!scenes->next) {
        if (scenes->darkness) scenes->darkness--;
    } else if (world->mode == SW_MODE_EDITOR) {
        world->has_quit = true;
    } else {
        if (scenes->darkness < scenes->fade_steps) scenes->darkness++;
        if (scenes->darkness == scenes->fade_steps && !world->has_quit) change_now(world);
    }
}

void sw_scenes_deliver(SwWorld *world)
{
    SwScenes *scenes = world->scenes;
    if (!scenes->is_new) return;
    scenes->is_new = false;
    if (!sw_behaviors_any_listen(world, &sw_node_on_scene_start)) return;
    SwObjectId *listeners = NULL;
    for (const SwObject *each = NULL; (each = sw_object_next(world, each, NULL));)
        if (sw_behavior_listens(world, each, &sw_node_on_scene_start)) arrput(listeners, each->id);
    SwText *path = sw_world_scene_path(world);
    for (int i = 0; i < arrcount(listeners); i++) {
        SwObject *behavior = sw_world_object(world, listeners[i]);
        if (!behavior) continue;
        SwVec2 place =
            sw_survivors_place(world, &scenes->survivors, sw_object_owner(world, behavior));
        const SwValue outputs[] = {{.text = path}, {.number = place.x}, {.number = place.y}};
        sw_behavior_fire(world, behavior, &(SwEvent){&sw_node_on_scene_start, outputs});
    }
    sw_text_unref(path);
    arrfree(listeners);
}

SwDocument *sw_world_scene(const SwWorld *world) { return world->scene; }

SwText *sw_world_scene_path(SwWorld *world)
{
    SwScenes *scenes = world->scenes;
    if (!sw_str_equal(sw_text_chars(scenes->path), world->scene->path)) {
        sw_text_unref(scenes->path);
        scenes->path = sw_text_new(world->scene->path);
    }
    return sw_text_ref(scenes->path);
}

int sw_world_scene_changes(const SwWorld *world) { return world->scenes->changes; }

bool sw_world_is_fading(const SwWorld *world)
{
    return world->scenes->darkness || (world->scenes->next && world->scenes->fade_steps);
}

SwColor sw_world_fade(const SwWorld *world)
{
    const SwScenes *scenes = world->scenes;
    if (!scenes->darkness) return (SwColor){0};
    SwColor color = scenes->color;
    color.alpha = (uint8_t)((int64_t)color.alpha * scenes->darkness / scenes->fade_steps);
    return color;
}

uint64_t sw_scenes_hash(const SwWorld *world, uint64_t hash)
{
    const SwScenes *scenes = world->scenes;
    if (scenes->changes) hash = sw_hash_text(hash, world->scene->path);
    if (scenes->next) hash = sw_hash_text(hash, scenes->next->path);
    if (scenes->darkness) hash = sw_hash_bits(hash, (uint64_t)scenes->fade_steps);
    return sw_hash_byte(sw_hash_bits(hash, (uint64_t)scenes->darkness), world->has_quit);
}
