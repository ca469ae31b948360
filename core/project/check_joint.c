#include "core/project/check_joint.h"

#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/project/object_links.h"
#include "core/properties/soft_shape.h"

/* What a body has in place of a count of points. */
enum {
    NOT_SOFT = -1,
    NO_BODY = -2,
    UNKNOWN = -3, /* It is missing, or a prefab gets it where it is placed. */
};

typedef struct {
    const char *name, *body, *attach, *points;
} EndKeys;

static const EndKeys ENDS[] = {{"A", "body_a", "attach_a", "points_a"},
                               {"B", "body_b", "attach_b", "points_b"}};

static bool warn(SwError *err, const SwData *cause, const char *text)
{
    return sw_error_set(err, SW_ERROR_RANGE, "", cause->line, "%s", text);
}

static bool is_rod_without_length(const SwJoint *rows)
{
    return rows->kind == SW_JOINT_DISTANCE && rows->end_x == 0 && rows->end_y == 0 &&
           !rows->limit && !rows->motor && rows->spring_hertz == 0 &&
           rows->attach_a == SW_ATTACH_BODY && rows->attach_b == SW_ATTACH_BODY;
}

static int points_of_part(SwProject *project, const SwPlaced *part)
{
    SwObjectKind kind = sw_chain_kind(&part->layers);
    if (kind != SW_SOFTBODY)
        return kind == SW_COLLIDER || kind == SW_RIGIDBODY ? NOT_SOFT : NO_BODY;
    SwProps props;
    SwSoftShape shape;
    sw_chain_resolve(project, &part->layers, &props);
    sw_soft_rest_shape(&props.softbody, &shape);
    sw_props_clear(&props);
    return shape.flaw ? UNKNOWN : shape.count;
}

/* Of the nearest body at or above `placed`. */
static int points_of_body(SwProject *project, const SwPlaced *placed, SwCheckMemo *memo)
{
    if (!placed->reference) return sw_document_asset(placed->document) ? UNKNOWN : NOT_SOFT;
    if (sw_chain_kind(&placed->layers) == SW_TILEMAP) return NOT_SOFT;
    ptrdiff_t known = shgeti(memo->point_counts, placed->reference->chars);
    if (known >= 0) return memo->point_counts[known].value;
    int count =
        sw_chain_kind(&placed->layers) == SW_SOFTBODY ? points_of_part(project, placed) : NO_BODY;
    for (SwPlacedChildren each = {placed}; sw_placed_next_child(project, &each);) {
        int of_part = points_of_part(project, &each.child);
        if (of_part != NO_BODY && (count == NO_BODY || count == NOT_SOFT)) count = of_part;
    }
    SwPlaced parent;
    if (count == NO_BODY && sw_placed_parent(project, placed, &parent)) {
        count = points_of_body(project, &parent, memo);
        sw_placed_clear(&parent);
    }
    shput(memo->point_counts, placed->reference->chars, count);
    return count;
}

static int points_at_end(SwProject *project, const SwPlaced *joint, const EndKeys *end,
                         SwCheckMemo *memo)
{
    const SwProp *row = sw_props_find(SW_JOINT, end->body);
    SwText *link = sw_placed_link(project, joint, 0, row);
    if (!link && !(row->flags & SW_PROP_OR_ABOVE)) return NOT_SOFT;
    SwPlaced body;
    bool is_found = link ? sw_placed_find(project, joint->document, link->chars, &body)
                         : sw_placed_parent(project, joint, &body);
    sw_text_unref(link);
    if (!is_found) return UNKNOWN;
    int count = points_of_body(project, &body, memo);
    sw_placed_clear(&body);
    return count;
}

static bool check_end(const SwItem *item, const EndKeys *end, SwAttach attach,
                      const SwList *numbers, int count, SwError *err)
{
    if (attach == SW_ATTACH_BODY || count == UNKNOWN) return true;
    const SwData *cause = sw_data_get(item->keys, count < 0 ? end->attach : end->points);
    if (cause && count < 0)
        return sw_error_set(err, SW_ERROR_RANGE, "", cause->line,
                            "\"%s\" does nothing, since body %s is not soft", end->attach,
                            end->name);
    for (int i = 0; cause && i < sw_list_count(numbers); i++)
        if (sw_soft_point(numbers->items[i].number, count) < 0)
            return sw_error_set(
                err, SW_ERROR_RANGE, "", cause->line,
                "\"%s\": body %s has no point %s, so it is left out; the last is %d", end->points,
                end->name, sw_number_print(numbers->items[i].number).text, count - 1);
    return true;
}

static bool check_soft_rows(SwProject *project, const SwItem *item, const SwJoint *rows,
                            SwCheckMemo *memo, SwError *err)
{
    const SwData *rate = rows->plastic_rate > 0 ? sw_data_get(item->keys, "plastic_rate") : NULL;
    SwPlaced joint;
    if ((!rate && rows->attach_a == SW_ATTACH_BODY && rows->attach_b == SW_ATTACH_BODY) ||
        !sw_item_placed(project, item, &joint))
        return true;
    int a = points_at_end(project, &joint, &ENDS[0], memo);
    int b = points_at_end(project, &joint, &ENDS[1], memo);
    sw_placed_clear(&joint);
    if (rate && a == NOT_SOFT && b == NOT_SOFT)
        return warn(err, rate, "\"plastic_rate\" does nothing, since neither body is soft");
    return check_end(item, &ENDS[0], rows->attach_a, rows->points_a, a, err) &&
           check_end(item, &ENDS[1], rows->attach_b, rows->points_b, b, err);
}

static bool check_rows(SwProject *project, const SwItem *item, const SwJoint *rows,
                       SwCheckMemo *memo, SwError *err)
{
    const SwData *b = sw_data_get(item->keys, "body_b"), *kind = sw_data_get(item->keys, "kind");
    const char *other = sw_data_reference(b);
    if (other && sw_str_equal(other, sw_data_reference(sw_data_get(item->keys, "body_a"))))
        return warn(err, b, "\"body_a\" and \"body_b\" are the same, so it holds nothing");
    if (kind && is_rod_without_length(rows))
        return warn(err, kind, "this rod has no length: give it an \"end_x\" or \"end_y\"");
    return check_soft_rows(project, item, rows, memo, err);
}

bool sw_item_check_joint(SwProject *project, const SwItem *item, SwCheckMemo *memo, SwError *err)
{
    SwProps props;
    sw_item_resolve(project, item, &props);
    bool is_sound = check_rows(project, item, &props.joint, memo, err);
    sw_props_clear(&props);
    if (!is_sound) err->is_warning = true;
    return is_sound;
}
