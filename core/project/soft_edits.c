#include "core/project/soft_edits.h"

#include "core/base/containers.h"
#include "core/project/collider_edits.h"
#include "core/project/object_edits.h"
#include "core/project/placed_edits.h"
#include "core/project/sprite_collider.h"
#include "core/project/texture.h"

/* px, where no sprite gives it a size: its points stand far enough apart to be clicked. */
#define FIRST_SIDE 80.0
/* Every corner is a point that costs time, and a picture bends well enough with these. */
enum { MOST_TRACED_CORNERS = 24 };

static bool conclude(SwProject *project, bool has_succeeded)
{
    (has_succeeded ? sw_edit_end : sw_edit_cancel)(project);
    return has_succeeded;
}

static void set_number(SwProject *project, SwItem *item, const char *key, double number)
{
    sw_edit_set(project, item, key, sw_data_number(number), NULL);
}

SwItem *sw_edit_add_softbody(SwProject *project, SwItem *parent, SwVec2 position, SwError *err)
{
    SwProps wearer;
    SwVec2 size = {FIRST_SIDE, FIRST_SIDE};
    sw_item_resolve(project, parent, &wearer);
    if (wearer.kind == SW_SPRITE) {
        SwBounds bounds = sw_sprite_bounds(project, &wearer.sprite);
        size = sw_vec2_sub(bounds.max, bounds.min);
        position = sw_vec2_add(position, sw_vec2_along(bounds.min, size, 0.5));
    }
    bool is_box = size.x != size.y || (wearer.kind == SW_SPRITE && !wearer.sprite.picture);
    sw_props_clear(&wearer);
    sw_edit_begin(project, "Add softbody");
    SwItem *item = sw_edit_add_object(project, parent, SW_SOFTBODY, position, err);
    if (item) {
        if (is_box) sw_edit_set(project, item, "shape", sw_data_text("box"), NULL);
        /* All three, for a change of shape. */
        set_number(project, item, "radius", sw_min(size.x, size.y) / 2);
        set_number(project, item, "width", size.x);
        set_number(project, item, "height", size.y);
    }
    conclude(project, item);
    return item;
}

bool sw_edit_soft_polygon(SwProject *project, SwDocument *document, const char *reference,
                          SwPoints corners, SwError *err)
{
    sw_edit_begin(project, "Set outline");
    if (!sw_edit_set_placed(project, document, reference, "points", sw_points_data(corners), err) ||
        !sw_edit_set_placed(project, document, reference, "shape", sw_data_text("polygon"), err))
        return conclude(project, false);
    SwPlaced placed;
    SwProps props;
    sw_placed_find(project, document, reference, &placed);
    sw_chain_resolve(project, &placed.layers, &props);
    SwFlaw flaw = sw_props_outline_flaw(project, &props);
    sw_props_clear(&props);
    sw_placed_clear(&placed);
    if (flaw) sw_error_set(err, SW_ERROR_SHAPE, "", 0, "%s", sw_flaw_text(flaw));
    return conclude(project, !flaw);
}

/* From the axes of a soft body's parent to its own. */
static bool from_parent(SwProject *project, SwDocument *document, const char *reference,
                        const char *parent, SwTransform *to_own)
{
    SwTransform own = sw_reference_transform(project, document, reference), inverse;
    SwTransform above = sw_reference_transform(project, document, parent);
    if (!sw_transform_invert(&own, &inverse)) return false;
    *to_own = sw_transform_combine(&inverse, &above);
    return true;
}

bool sw_edit_trace_softbody(SwProject *project, SwDocument *document, const char *reference,
                            SwError *err)
{
    SwText *parent = sw_reference_parent(project, document, reference);
    SwVec2 *corners =
        sw_sprite_outline(project, document, sw_text_chars(parent), MOST_TRACED_CORNERS, err);
    SwTransform to_own;
    bool is_traced =
        corners && from_parent(project, document, reference, sw_text_chars(parent), &to_own);
    if (corners && !is_traced)
        sw_error_set(err, SW_ERROR_SHAPE, "", 0, "a soft body whose scale is 0 cannot be traced");
    if (is_traced) {
        for (int i = 0; i < arrcount(corners); i++)
            corners[i] = sw_transform_point(&to_own, corners[i]);
        sw_edit_begin(project, "Trace from sprite");
        is_traced =
            conclude(project, sw_edit_soft_polygon(project, document, reference,
                                                   (SwPoints){corners, arrcount(corners)}, err));
    }
    arrfree(corners);
    sw_text_unref(parent);
    return is_traced;
}

bool sw_object_can_be_made_soft(SwProject *project, SwDocument *document, const char *reference)
{
    SwPlaced placed;
    if (!sw_placed_find(project, document, reference, &placed)) return false;
    bool can_be = sw_chain_kind(&placed.layers) == SW_SPRITE;
    for (SwPlacedChildren each = {&placed}; sw_placed_next_child(project, &each);)
        can_be &= sw_chain_kind(&each.child.layers) != SW_SOFTBODY;
    sw_placed_clear(&placed);
    return can_be;
}

/* The rigidbody and solid colliders of a sprite. `surface` gets the first collider's values. */
static SwReferences rigid_parts(SwProject *project, SwDocument *document, const char *reference,
                                SwData **surface)
{
    static const char *const KEPT[] = {"layer",    "collides_with", "material",
                                       "friction", "bounciness",    "density"};
    SwReferences parts = NULL;
    SwPlaced placed;
    sw_placed_find(project, document, reference, &placed);
    for (SwPlacedChildren each = {&placed}; sw_placed_next_child(project, &each);) {
        SwProps props;
        sw_chain_resolve(project, &each.child.layers, &props);
        bool is_solid = props.kind == SW_COLLIDER && !props.collider.trigger;
        if (is_solid || props.kind == SW_RIGIDBODY)
            arrput(parts, sw_text_ref(each.child.reference));
        int wanted = is_solid && !*surface ? SW_COUNT(KEPT) : 0;
        for (int i = 0; i < wanted; i++) {
            const SwProp *row = sw_props_find(SW_COLLIDER, KEPT[i]);
            sw_data_put(surface, KEPT[i],
                        sw_prop_write(row, sw_prop_get(row, &props),
                                      &sw_project_settings(project)->layers));
        }
        sw_props_clear(&props);
    }
    sw_placed_clear(&placed);
    return parts;
}

SwItem *sw_edit_make_soft(SwProject *project, SwDocument *document, const char *reference,
                          SwError *err)
{
    if (!sw_object_can_be_made_soft(project, document, reference)) {
        sw_error_set(err, SW_ERROR_TYPE, "", 0,
                     "only a sprite without a soft body can be made soft");
        return NULL;
    }
    SwData *surface = NULL;
    SwReferences parts = rigid_parts(project, document, reference, &surface);
    sw_edit_begin(project, "Make %s soft", sw_reference_name(project, document, reference));
    for (int i = 0; i < arrcount(parts); i++)
        sw_edit_remove_placed(project, document, parts[i]->chars);
    SwItem *item = sw_edit_add_softbody(project, sw_edit_placed_item(project, document, reference),
                                        (SwVec2){0, 0}, err);
    for (int i = 0; item && i < sw_data_count(surface); i++)
        sw_edit_set(project, item, sw_data_key_at(surface, i), sw_data_ref(sw_data_at(surface, i)),
                    NULL);
    /* A picture with nothing to trace keeps the box or circle that covers it. */
    if (item) sw_edit_trace_softbody(project, document, sw_item_id(item), &(SwError){0});
    conclude(project, item);
    sw_references_free(parts);
    sw_data_unref(surface);
    return item;
}
