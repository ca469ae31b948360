#include "app/ui/joint_anchors.h"

#include "core/base/containers.h"
#include "core/project/placed_edits.h"
#include "runtime/physics/joints.h"

typedef struct {
    const char *body; /* NULL for one that stays. */
    SwVec2 point;     /* In that body's axes, or else the world's. */
} Anchor;

/* An stb_ds array of these. */
struct SwJointAnchors {
    SwText *joint;
    bool has_end;
    Anchor start, end;
};

static const char *moved_body(SwReferences bodies, const SwObject *body)
{
    for (int i = 0; body && i < arrcount(bodies); i++)
        if (sw_str_equal(bodies[i]->chars, sw_text_chars(body->reference))) return bodies[i]->chars;
    return NULL;
}

static Anchor anchor_on(SwEditor *editor, const char *body, SwVec2 point)
{
    Anchor anchor = {body, point};
    if (body)
        sw_object_point_from_world(sw_editor_world(editor), sw_editor_find_object(editor, body),
                                   point, &anchor.point);
    return anchor;
}

SwJointAnchors *sw_joint_anchors_note(SwEditor *editor, SwReferences bodies)
{
    SwWorld *world = sw_editor_world(editor);
    SwJointAnchors *noted = NULL;
    for (SwObject *each = NULL; (each = sw_object_next(world, each, NULL));) {
        if (each->props.kind != SW_JOINT || !each->reference) continue;
        SwHeldBodies held = sw_held_bodies(world, each);
        const char *a = moved_body(bodies, held.a), *b = moved_body(bodies, held.b);
        if (!a && !b) continue;
        const SwJoint *joint = &each->props.joint;
        SwTransform axes = *sw_object_transform(world, each);
        SwVec2 end = sw_transform_point(&axes, (SwVec2){joint->end_x, joint->end_y});
        bool has_end = joint->kind == SW_JOINT_DISTANCE;
        /* An axle stays in the middle of its wheel, which is body B. */
        const char *carrier = has_end ? a : a ? b : NULL;
        arrput(noted, ((SwJointAnchors){sw_text_ref(each->reference), has_end,
                                        anchor_on(editor, carrier, axes.origin),
                                        anchor_on(editor, b, end)}));
    }
    return noted;
}

/* Sets two rows of the joint to where the anchor now is in the axes of `within`. */
static void place(SwEditor *editor, const char *joint, const char *const keys[2], SwObject *within,
                  Anchor anchor)
{
    SwWorld *world = sw_editor_world(editor);
    SwVec2 point = anchor.point;
    if (anchor.body)
        point = sw_transform_point(
            sw_object_transform(world, sw_editor_find_object(editor, anchor.body)), point);
    if (!sw_object_point_from_world(world, within, point, &point)) return;
    for (int i = 0; i < 2; i++)
        sw_edit_set_placed(sw_editor_project(editor), sw_editor_scene(editor), joint, keys[i],
                           sw_data_number(round((i ? point.y : point.x) * 1e4) / 1e4 + 0.0), NULL);
}

void sw_joint_anchors_restore(SwEditor *editor, SwJointAnchors *noted)
{
    for (int i = 0; i < arrcount(noted); i++) {
        const char *joint = noted[i].joint->chars;
        place(editor, joint, SW_KEYS("x", "y"),
              sw_object_parent(sw_editor_world(editor), sw_editor_find_object(editor, joint)),
              noted[i].start);
        if (noted[i].has_end)
            place(editor, joint, SW_KEYS("end_x", "end_y"), sw_editor_find_object(editor, joint),
                  noted[i].end);
        sw_text_unref(noted[i].joint);
    }
    arrfree(noted);
}
