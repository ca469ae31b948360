/* What makes a dynamic body act otherwise than it looks. All of it still runs. */
#include "core/project/check_memo.h"

#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/project/collider_frame.h"
#include "core/project/material.h"
#include "core/project/placed.h"

/* m. The physics engine lets shapes rest half of this deep in each other. */
static const double LEAST_SIZE = 0.01;

static bool has_rigidbody(SwProject *project, const SwPlaced *placed)
{
    bool is_found = false;
    SwPlacedChildren each = {placed};
    while (!is_found && sw_placed_next_child(project, &each))
        is_found = sw_chain_kind(&each.child.layers) == SW_RIGIDBODY;
    sw_placed_clear(&each.child);
    return is_found;
}

/* INFINITY for an outline with a flaw, which has a warning of its own. */
static double size_of(SwProject *project, const SwCollider *collider, const SwTransform *transform)
{
    SwFrameOutlines frame = sw_collider_frame(project, collider);
    SwOutline *outline = sw_collider_outline(collider, &frame);
    SwShape shape;
    sw_shape_place(&shape, collider, outline, transform);
    SwVec2 size = sw_vec2_sub(shape.bounds.max, shape.bounds.min);
    bool is_flawed = outline && shape.flaw;
    sw_outline_free(outline);
    return is_flawed ? INFINITY : sw_max(sw_max(size.x, size.y), 0);
}

static void survey_collider(SwProject *project, const SwPlaced *placed, SwBodySurvey *survey)
{
    SwProps props;
    sw_chain_resolve(project, &placed->layers, &props);
    const SwCollider *collider = &props.collider;
    survey->has_collider = true;
    if (props.enabled && !collider->trigger) {
        SwTransform transform = sw_placed_transform(project, placed);
        bool has_density = sw_collider_material(project, collider).density > 0;
        survey->has_weight |= has_density;
        survey->lacks_density |= !has_density;
        survey->is_flattened |= sw_transform_determinant(&transform) == 0;
        if (!sw_collider_follows_sprite(collider))
            survey->least_size = sw_min(survey->least_size, size_of(project, collider, &transform));
    }
    sw_props_clear(&props);
}

static void survey_tree(SwProject *project, const SwPlaced *placed, SwBodySurvey *survey)
{
    if (sw_chain_kind(&placed->layers) == SW_COLLIDER) survey_collider(project, placed, survey);
    for (SwPlacedChildren each = {placed}; sw_placed_next_child(project, &each);)
        if (!has_rigidbody(project, &each.child)) survey_tree(project, &each.child, survey);
}

static SwBodySurvey survey_body(SwProject *project, const SwPlaced *body, SwCheckMemo *memo)
{
    ptrdiff_t known = shgeti(memo->surveys, body->reference->chars);
    if (known >= 0) return memo->surveys[known].value;
    SwBodySurvey survey = {.least_size = INFINITY};
    survey_tree(project, body, &survey);
    shput(memo->surveys, body->reference->chars, survey);
    return survey;
}

static bool judge(const SwBodySurvey *survey, const SwRigidbody *rows, double meter, SwError *err)
{
    if (!survey->has_collider)
        return sw_error_set(err, SW_ERROR_MISSING, "", 0,
                            "the body has no collider, so it falls through everything");
    if (survey->is_flattened)
        return sw_error_set(err, SW_ERROR_SHAPE, "", 0,
                            "a collider of the body has a scale of 0, which leaves it no area");
    if (survey->least_size < LEAST_SIZE * meter)
        return sw_error_set(err, SW_ERROR_SHAPE, "", 0,
                            "a collider of the body is under %s px across, too small to rest or "
                            "bounce exactly: enlarge it, or lower \"pixels_per_meter\"",
                            sw_number_print(meter / (1 / LEAST_SIZE)).text);
    if (survey->lacks_density && !survey->has_weight && rows->mass == 0)
        return sw_error_set(err, SW_ERROR_RANGE, "", 0,
                            "the body's colliders have a density of 0, so it weighs 1 kg: give "
                            "them a density, or the rigidbody a mass");
    return true;
}

bool sw_item_check_rigidbody(SwProject *project, const SwItem *item, SwCheckMemo *memo,
                             SwError *err)
{
    SwPlaced placed, owner;
    if (item->target || item == sw_document_asset(item->document) ||
        !sw_item_placed(project, item, &placed))
        return true;
    SwProps props;
    sw_chain_resolve(project, &placed.layers, &props);
    bool is_sound = true;
    if (props.rigidbody.motion == SW_MOTION_DYNAMIC && sw_placed_parent(project, &placed, &owner)) {
        SwBodySurvey survey = survey_body(project, owner.reference ? &owner : &placed, memo);
        double meter = sw_project_settings(project)->pixels_per_meter;
        is_sound = judge(&survey, &props.rigidbody, meter, err);
        sw_placed_clear(&owner);
    }
    sw_props_clear(&props);
    sw_placed_clear(&placed);
    if (is_sound) return true;
    err->line = item->keys->line;
    err->is_warning = true;
    return false;
}
