#include "core/project/check_softbody.h"

#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/project/placed.h"
#include "core/properties/soft_shape.h"

/* The value of `key`, or else of a key that shapes the body. NULL when the item has none of them: a
 * placement that leaves them to its asset leaves the warning to it too. */
static const SwData *to_blame(const SwItem *item, const char *key)
{
    const char *const keys[] = {key,      "points",     "radius",      "width",
                                "height", "corner_cut", "point_count", "shape"};
    for (int i = 0; i < SW_COUNT(keys); i++) {
        const SwData *value = sw_data_get(item->keys, keys[i]);
        if (value) return value;
    }
    return NULL;
}

static bool check_numbers(const char *key, const SwList *numbers, int count, const SwData *cause,
                          SwError *err)
{
    for (int i = 0; cause && i < sw_list_count(numbers); i++) {
        double number = numbers->items[i].number;
        if (sw_soft_point(number, count) < 0)
            return sw_error_set(err, SW_ERROR_RANGE, "", cause->line,
                                "\"%s\": there is no point %s, so it is left out; the last is %d",
                                key, sw_number_print(number).text, count - 1);
    }
    return true;
}

static bool check_springs(const SwSoftBody *body, int count, const SwData *cause, SwError *err)
{
    if (!check_numbers("springs", body->springs, count, cause, err)) return false;
    int ends[2];
    for (int i = 0; cause && i < sw_soft_listed_spring_count(body); i++)
        if (!sw_soft_listed_spring(body, i, count, ends))
            return sw_error_set(err, SW_ERROR_RANGE, "", cause->line,
                                "\"springs\": one leads from point %d to itself, so it is left out",
                                ends[0]);
    return true;
}

static bool check_start(const SwSoftBody *body, SwSoftShape *shape, const SwData *cause,
                        SwError *err)
{
    int given = sw_list_count(body->start_points) / 2;
    if (!cause || !given || sw_soft_take_start(body, shape)) return true;
    if (given == shape->count)
        return sw_error_set(err, SW_ERROR_SHAPE, "", cause->line,
                            "\"start_points\": they are flat, crossed or inside out, so the body "
                            "starts in its own shape");
    return sw_error_set(err, SW_ERROR_SHAPE, "", cause->line,
                        "\"start_points\": there are %d for %d points, so the body starts in its "
                        "own shape: use Relax again",
                        given, shape->count);
}

static bool check_rows(const SwItem *item, const SwSoftBody *body, SwError *err)
{
    SwSoftShape shape;
    sw_soft_rest_shape(body, &shape);
    if (shape.flaw) {
        const SwData *cause = to_blame(item, "points");
        return !cause || sw_error_set(err, SW_ERROR_SHAPE, "", cause->line,
                                      "%s, so it stays still and collides with nothing",
                                      sw_flaw_text(shape.flaw));
    }
    return check_springs(body, shape.count, to_blame(item, "springs"), err) &&
           check_numbers("pinned_points", body->pinned_points, shape.count,
                         to_blame(item, "pinned_points"), err) &&
           check_numbers("matched_points", body->matched_points, shape.count,
                         to_blame(item, "matched_points"), err) &&
           check_start(body, &shape, to_blame(item, "start_points"), err);
}

static bool is_enabled(SwProject *project, const SwPlaced *placed)
{
    SwProps props;
    sw_chain_resolve(project, &placed->layers, &props);
    bool enabled = props.enabled;
    sw_props_clear(&props);
    return enabled;
}

/* An enabled rigidbody beside it, or an enabled soft body before it; else SW_GROUP. */
static SwObjectKind find_rival(SwProject *project, const SwPlaced *owner, const SwPlaced *placed,
                               SwCheckMemo *memo)
{
    ptrdiff_t known = shgeti(memo->first_bodies, owner->reference->chars);
    if (known >= 0) return memo->first_bodies[known].value;
    SwObjectKind rival = SW_GROUP;
    bool is_past = false;
    SwPlacedChildren each = {owner};
    while (rival == SW_GROUP && sw_placed_next_child(project, &each)) {
        SwObjectKind kind = sw_chain_kind(&each.child.layers);
        is_past |=
            sw_str_equal(sw_text_chars(each.child.reference), sw_text_chars(placed->reference));
        if ((kind == SW_RIGIDBODY || (kind == SW_SOFTBODY && !is_past)) &&
            is_enabled(project, &each.child))
            rival = kind;
    }
    sw_placed_clear(&each.child);
    /* Siblings are checked in order, so one that comes before this comes before the rest too. */
    if (!is_past) shput(memo->first_bodies, owner->reference->chars, rival);
    return rival;
}

/* The top of a prefab gets its parent where it is placed. */
static bool check_parent(SwProject *project, const SwItem *item, SwCheckMemo *memo, SwError *err)
{
    SwPlaced placed, owner;
    if (item->target || item == sw_document_asset(item->document) ||
        !sw_item_placed(project, item, &placed))
        return true;
    SwObjectKind rival = SW_GROUP;
    if (is_enabled(project, &placed) && sw_placed_parent(project, &placed, &owner)) {
        if (owner.reference) rival = find_rival(project, &owner, &placed, memo);
        sw_placed_clear(&owner);
    }
    sw_placed_clear(&placed);
    return rival == SW_GROUP ||
           sw_error_set(err, SW_ERROR_TAKEN, "", item->keys->line,
                        "its parent has %s too, and can follow only one: give each a parent of its "
                        "own",
                        rival == SW_RIGIDBODY ? "a rigidbody" : "another soft body");
}

bool sw_item_check_softbody(SwProject *project, const SwItem *item, SwCheckMemo *memo, SwError *err)
{
    SwProps props;
    sw_item_resolve(project, item, &props);
    bool is_sound =
        check_rows(item, &props.softbody, err) && check_parent(project, item, memo, err);
    sw_props_clear(&props);
    if (is_sound) return true;
    err->is_warning = true;
    return false;
}
