#include "core/project/check_joint.h"

#include "core/project/object_links.h"

static bool warn(SwError *err, const SwData *cause, const char *text)
{
    sw_error_set(err, SW_ERROR_RANGE, "", cause->line, "%s", text);
    err->is_warning = true;
    return false;
}

static bool is_rod_without_length(SwProject *project, const SwItem *item)
{
    SwProps props;
    sw_item_resolve(project, item, &props);
    SwJoint rows = props.joint;
    sw_props_clear(&props);
    return rows.kind == SW_JOINT_DISTANCE && rows.end_x == 0 && rows.end_y == 0 && !rows.limit &&
           !rows.motor && rows.spring_hertz == 0;
}

bool sw_item_check_joint(SwProject *project, const SwItem *item, SwError *err)
{
    const SwData *b = sw_data_get(item->keys, "body_b"), *kind = sw_data_get(item->keys, "kind");
    const char *other = sw_data_reference(b);
    if (other && sw_str_equal(other, sw_data_reference(sw_data_get(item->keys, "body_a"))))
        return warn(err, b, "\"body_a\" and \"body_b\" are the same, so it holds nothing");
    if (kind && is_rod_without_length(project, item))
        return warn(err, kind, "this rod has no length: give it an \"end_x\" or \"end_y\"");
    return true;
}
