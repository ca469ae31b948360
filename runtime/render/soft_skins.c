#include "runtime/render/soft_skins.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "runtime/physics/soft/soft.h"
#include "runtime/render/painter.h"
#include "runtime/world/smoothing.h"

/* px of the sprite. A body that is nearer than this to its rest shape bends nothing. */
static const double UNSEEN_SHIFT = 1e-3;

static void forget_pattern(SwSoftSkins *skins, int index)
{
    uint64_t key = skins->patterns[index].key;
    sw_soft_mesh_free(&skins->patterns[index].value->mesh);
    free(skins->patterns[index].value);
    (void)hmdel(skins->patterns, key);
}

void sw_soft_skins_begin(SwSoftSkins *skins)
{
    for (int i = (int)hmlen(skins->patterns) - 1;
         i >= 0 && hmlen(skins->patterns) > SW_KEPT_PATTERNS; i--)
        if (skins->patterns[i].value->picture_number != skins->picture_number)
            forget_pattern(skins, i);
    skins->picture_number++;
    arrclear(skins->bent);
}

void sw_soft_skins_free(SwSoftSkins *skins)
{
    while (hmlen(skins->patterns)) forget_pattern(skins, 0);
    hmfree(skins->patterns);
    arrfree(skins->bent);
    arrfree(skins->shifts);
}

/* It goes by rows alone, so that it stays the same as the sprite moves. NULL when the sprite or
 * the body is scaled to nothing. */
static SwSoftPattern *pattern_for(SwSoftSkins *skins, const SwObject *body, SwBounds box)
{
    SwTransform own = sw_props_transform(&body->props), from_sprite;
    SwTransform in_sprite = sw_quad_place(&SW_TRANSFORM_IDENTITY, box);
    if (sw_transform_determinant(&own) == 0 || !sw_transform_invert(&in_sprite, &from_sprite))
        return NULL;
    uint64_t key = sw_soft_rest_shape_hash(&body->props.softbody);
    key = sw_hash_bytes(sw_hash_bytes(key, &own, sizeof own), &box, sizeof box);
    SwSoftPattern *pattern = hmget(skins->patterns, key);
    if (!pattern) {
        pattern = sw_alloc(sizeof *pattern);
        hmput(skins->patterns, key, pattern);
        sw_soft_rest_shape(&body->props.softbody, &pattern->rest);
        SwTransform from_body = sw_transform_combine(&from_sprite, &own);
        for (int i = 0; i < pattern->rest.count; i++)
            pattern->rest.points[i] = sw_transform_point(&from_body, pattern->rest.points[i]);
    }
    pattern->picture_number = skins->picture_number;
    return pattern;
}

/* Leaves in `shifts` how far from its rest each point is drawn, in the sprite's unit square.
 * Returns the most along each axis, which is zero when there is no telling. */
static SwVec2 find_shifts(SwSoftSkins *skins, SwWorld *world, SwObject *body, SwBounds box,
                          const SwSoftShape *rest)
{
    SwObject *sprite = sw_object_parent(world, body);
    SwTransform in_world = sw_quad_place(sw_object_drawn_transform(world, sprite), box), back;
    sw_soft_outline(world, body, sw_object_drawn_share(world, body), &skins->shifts);
    SwVec2 most = {0, 0};
    if (arrcount(skins->shifts) != rest->count || !sw_transform_invert(&in_world, &back))
        return most;
    for (int i = 0; i < rest->count; i++) {
        SwVec2 shift = sw_vec2_sub(sw_transform_point(&back, skins->shifts[i]), rest->points[i]);
        most = (SwVec2){sw_max(most.x, fabs(shift.x)), sw_max(most.y, fabs(shift.y))};
        skins->shifts[i] = shift;
    }
    return most;
}

/* NULL for a sprite that lies flat. Leaves `shifts` as find_shifts() does. */
static SwSoftMesh *bent_mesh(SwSoftSkins *skins, SwWorld *world, SwObject *sprite, SwBounds box,
                             SwBounds *reach)
{
    SwObject *body = sw_object_soft_body(world, sprite);
    SwSoftPattern *pattern = body ? pattern_for(skins, body, box) : NULL;
    if (!pattern || pattern->rest.flaw) return NULL;
    SwVec2 size = sw_vec2_sub(box.max, box.min);
    SwVec2 most = find_shifts(skins, world, body, box, &pattern->rest);
    if (!(sw_vec2_dot(most, size) > UNSEEN_SHIFT)) return NULL;

    SwSoftMesh *mesh = &pattern->mesh;
    if (!mesh->places)
        *mesh = sw_soft_mesh_make((SwPoints){pattern->rest.points, pattern->rest.count}, size);
    most = sw_vec2_scale(most, mesh->gain);
    *reach = (SwBounds){sw_vec2_negate(most), {1 + most.x, 1 + most.y}};
    return mesh;
}

SwBounds sw_soft_skins_reach(SwSoftSkins *skins, SwWorld *world, SwObject *sprite, SwBounds box)
{
    SwBounds reach = {{0, 0}, {1, 1}};
    bent_mesh(skins, world, sprite, box, &reach);
    return reach;
}

SwSoftSkin sw_soft_skins_add(SwSoftSkins *skins, SwWorld *world, SwObject *sprite, SwBounds box,
                             const SwTransform *quad, SwBounds area)
{
    SwBounds reach;
    SwSoftMesh *mesh = bent_mesh(skins, world, sprite, box, &reach);
    if (!mesh || !sw_bounds_meet(sw_transform_bounds(quad, reach), area)) return (SwSoftSkin){0};
    SwSoftSkin skin = {mesh, arrcount(skins->bent)};
    sw_soft_mesh_bend(mesh, skins->shifts, arraddnptr(skins->bent, arrlenu(mesh->places)));
    return skin;
}
