#include "runtime/render/soft_skins.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "core/properties/soft_shape.h"
#include "runtime/physics/soft/soft.h"
#include "runtime/render/painter.h"
#include "runtime/world/smoothing.h"

/* px of the sprite. A body that is nearer than this to its rest shape bends nothing. */
static const double UNSEEN_SHIFT = 1e-3;

static void forget_mesh(SwSoftSkins *skins, int index)
{
    sw_soft_mesh_free(skins->meshes[index].mesh);
    free(skins->meshes[index].mesh);
    (void)hmdel(skins->meshes, skins->meshes[index].key);
}

void sw_soft_skins_begin(SwSoftSkins *skins)
{
    for (int i = (int)hmlen(skins->meshes) - 1; i >= 0 && hmlen(skins->meshes) > SW_KEPT_MESHES;
         i--)
        if (skins->meshes[i].picture_number != skins->picture_number) forget_mesh(skins, i);
    skins->picture_number++;
    arrclear(skins->bent);
}

void sw_soft_skins_free(SwSoftSkins *skins)
{
    while (hmlen(skins->meshes)) forget_mesh(skins, 0);
    hmfree(skins->meshes);
    arrfree(skins->bent);
    arrfree(skins->shifts);
}

static const SwSoftMesh *mesh_for(SwSoftSkins *skins, SwPoints outline, SwVec2 size)
{
    uint64_t key = sw_hash_number(SW_HASH_START, size.x / size.y);
    for (int i = 0; i < outline.count; i++)
        key = sw_hash_number(sw_hash_number(key, outline.points[i].x), outline.points[i].y);
    if (hmgeti(skins->meshes, key) < 0) {
        struct SwKnownMesh made = {key, sw_alloc(sizeof(SwSoftMesh))};
        *made.mesh = sw_soft_mesh_make(outline, size);
        hmputs(skins->meshes, made);
    }
    struct SwKnownMesh *known = hmgetp(skins->meshes, key);
    known->picture_number = skins->picture_number;
    return known->mesh;
}

/* Puts `rest` into the sprite's unit square, and finds how far from there each point is drawn.
 * `rest` goes by the body's own rows alone, so that it keeps its bits as the sprite moves. */
static bool find_shifts(SwSoftSkins *skins, SwWorld *world, SwObject *body, SwBounds box,
                        SwSoftShape *rest)
{
    SwTransform in_sprite = sw_quad_place(&SW_TRANSFORM_IDENTITY, box), from_sprite, from_world;
    SwTransform in_world =
        sw_quad_place(sw_object_drawn_transform(world, sw_object_parent(world, body)), box);
    SwTransform own = sw_props_transform(&body->props);
    sw_soft_outline(world, body, sw_object_drawn_share(world, body), &skins->shifts);
    if (arrcount(skins->shifts) != rest->count || sw_transform_determinant(&own) == 0 ||
        !sw_transform_invert(&in_sprite, &from_sprite) ||
        !sw_transform_invert(&in_world, &from_world))
        return false;
    SwTransform from_body = sw_transform_combine(&from_sprite, &own);
    for (int i = 0; i < rest->count; i++) {
        rest->points[i] = sw_transform_point(&from_body, rest->points[i]);
        skins->shifts[i] =
            sw_vec2_sub(sw_transform_point(&from_world, skins->shifts[i]), rest->points[i]);
    }
    return true;
}

SwSoftSkin sw_soft_skins_add(SwSoftSkins *skins, SwWorld *world, SwObject *sprite, SwBounds box,
                             const SwTransform *quad, SwBounds area)
{
    static const SwSoftSkin FLAT = {0};
    SwObject *body = sw_object_soft_body(world, sprite);
    if (!body) return FLAT;
    SwSoftShape rest;
    sw_soft_rest_shape(&body->props.softbody, &rest);
    if (rest.flaw || !find_shifts(skins, world, body, box, &rest)) return FLAT;

    SwVec2 size = sw_vec2_sub(box.max, box.min), most = {0, 0};
    for (int i = 0; i < rest.count; i++)
        most = (SwVec2){sw_max(most.x, fabs(skins->shifts[i].x)),
                        sw_max(most.y, fabs(skins->shifts[i].y))};
    if (!(most.x * size.x + most.y * size.y > UNSEEN_SHIFT)) return FLAT;

    const SwSoftMesh *mesh = mesh_for(skins, (SwPoints){rest.points, rest.count}, size);
    most = sw_vec2_scale(most, mesh->gain);
    SwBounds reach = {sw_vec2_negate(most), {1 + most.x, 1 + most.y}};
    if (!sw_bounds_meet(sw_transform_bounds(quad, reach), area)) return FLAT;
    SwSoftSkin skin = {mesh, arrcount(skins->bent)};
    sw_soft_mesh_bend(mesh, skins->shifts, arraddnptr(skins->bent, arrlenu(mesh->places)));
    return skin;
}
