#include "runtime/collision/soft_outlines.h"

#include "core/properties/soft_shape.h"
#include "runtime/collision/state.h"

void sw_soft_outline_refresh(SwLiveCollider *collider, const SwSoftBody *body)
{
    if (collider->is_reshaped) return;
    SwSoftShape shape;
    sw_soft_start_shape(body, &shape);
    SwPoints run = {shape.points, shape.count};
    sw_outline_free(collider->outline);
    collider->outline =
        shape.flaw ? sw_outline_new_stand_in(run, shape.flaw) : sw_outline_new(&run, 1, true);
}

void sw_collisions_set_outline(SwWorld *world, SwObject *softbody, const SwVec2 *points, int count)
{
    SwLiveCollider *collider = sw_collisions_admit(world, softbody);
    if (!collider) return;
    SwTransform inverse;
    collider->is_reshaped =
        count > 0 && sw_transform_invert(sw_object_transform(world, softbody), &inverse);
    if (collider->is_reshaped) {
        SwVec2 own[SW_MAX_SOFT_POINTS];
        for (int i = 0; i < count; i++) own[i] = sw_transform_point(&inverse, points[i]);
        sw_outline_reshape(&collider->outline, (SwPoints){own, count});
    } else {
        collider->outline_is_stale = true;
    }
    sw_collisions_stir(world, softbody);
}
