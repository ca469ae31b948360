#include "runtime/physics/soft/relax.h"

#include "runtime/physics/physics.h"
#include "runtime/physics/soft/inner.h"

static const double MOST_SECONDS = 20;

static void set_row(SwWorld *world, SwObject *object, const char *key, SwValue value)
{
    sw_object_set(world, object, sw_props_find(object->props.kind, key), value);
}

static bool is_chosen(SwWorld *world, const SwObject *object, const SwRelaxed *bodies, int count)
{
    for (int i = 0; i < count; i++)
        if (sw_world_find_reference(world, bodies[i].reference) == object) return true;
    return false;
}

/* A chosen body neither bounces nor wobbles, so it finds the resting place nearest to it. */
static void calm_down(SwWorld *world, SwObject *object, bool is_chosen)
{
    if (object->props.kind == SW_BEHAVIOR) set_row(world, object, "enabled", (SwValue){0});
    if (object->props.kind == SW_RIGIDBODY)
        set_row(world, object, "motion", (SwValue){.index = SW_MOTION_STATIC});
    if (object->props.kind == SW_JOINT) set_row(world, object, "motor_speed", (SwValue){0});
    if (object->props.kind != SW_SOFTBODY) return;
    if (is_chosen) {
        set_row(world, object, "wobble_damping", (SwValue){.number = 1});
        set_row(world, object, "plastic_rate", (SwValue){0});
        set_row(world, object, "bounciness", (SwValue){0});
        set_row(world, object, "linear_damping", (SwValue){.number = 2});
    } else {
        set_row(world, object, "motion", (SwValue){.index = SW_SOFT_KINEMATIC});
    }
    sw_soft_set_velocity(world, object, (SwVelocity){0});
}

static bool all_sleep(const SwSofts *softs)
{
    for (int i = 0; i < arrcount(softs->bodies); i++)
        if (softs->bodies[i].inner && !softs->bodies[i].is_asleep) return false;
    return true;
}

static void read_result(SwWorld *world, SwRelaxed *relaxed)
{
    *relaxed = (SwRelaxed){relaxed->reference};
    SwObject *object = sw_world_find_reference(world, relaxed->reference);
    const SwSoft *soft = object ? sw_softs_find(sw_world_softs(world), object->id) : NULL;
    if (!soft) return;
    for (int i = 0; i < soft->count; i++) {
        SwVec2 own = {0, 0};
        sw_object_point_from_world(world, object, soft->points[i].position, &own);
        arrput(relaxed->points, own);
    }
    const SwProps *owner = &sw_object_owner(world, object)->props;
    relaxed->position = (SwVec2){owner->x, owner->y};
    relaxed->rotation = owner->rotation;
    relaxed->has_settled = soft->is_asleep;
}

SwWorld *sw_soft_relax_begin(SwProject *project, SwDocument *scene, const SwRelaxed *bodies,
                             int count, SwError *err)
{
    SwWorldDef def = sw_world_def_default();
    def.scene = scene->path;
    SwFaults faults = {0};
    SwWorld *world = sw_world_new(&def, project, &faults);
    for (int i = faults.count - 1; i >= 0 && !world && err; i--)
        if (!faults.entries[i].is_warning) *err = faults.entries[i];
    sw_faults_free(&faults);
    if (!world) return NULL;

    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));)
        calm_down(world, object,
                  object->props.kind == SW_SOFTBODY && is_chosen(world, object, bodies, count));
    return world;
}

double sw_soft_relax_share(const SwWorld *world)
{
    return (double)sw_world_step_number(world) / sw_world_steps_for(world, MOST_SECONDS);
}

bool sw_soft_relax_step(SwWorld *world)
{
    if (sw_soft_relax_share(world) >= 1 || all_sleep(sw_world_softs(world))) return false;
    sw_world_step(world);
    return true;
}

void sw_soft_relax_end(SwWorld *world, SwRelaxed *bodies, int count)
{
    for (int i = 0; i < count; i++) read_result(world, &bodies[i]);
    sw_world_free(world);
}
