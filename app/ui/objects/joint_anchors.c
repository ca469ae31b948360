#include "app/ui/objects/joint_anchors.h"

#include "core/base/containers.h"
#include "core/project/placed_edits.h"
#include "runtime/physics/soft/soft.h"
#include "runtime/physics/soft/ties.h"

typedef struct {
    const char *body; /* NULL for one that stays. */
    SwVec2 point;     /* In that body's axes, or else the world's. */
} Anchor;

/* An stb_ds array of these. */
struct SwJointAnchors {
    SwText *joint;
    bool has_end;
    Anchor start, end;
    double rest_length; /* NaN unless it is a spring that goes by its first length. */
    SwData *points[2];  /* Of A and of B, where it holds whichever are nearest. */
    SwTie tie;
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

/* Once the body has turned or sagged, other points may be the nearest. */
static void note_held_points(SwWorld *world, SwObject *joint, SwJointAnchors *noted)
{
    const SwJoint *rows = &joint->props.joint;
    SwPin pin;
    if (!sw_pin_make(world, joint, sw_held_bodies(world, joint), &pin)) return;
    sw_tie_make(world, &pin, rows, &noted->tie);
    for (int i = 0; i < 2; i++) {
        const SwTieEnd *end =
            &noted->tie.ends[(i == 0) == pin.a_is_mover ? SW_PIN_MOVER : SW_PIN_BASE];
        if (end->attach == SW_ATTACH_BODY || sw_list_count(i ? rows->points_b : rows->points_a))
            continue;
        noted->points[i] = sw_data_list();
        for (int point = 0; point < SW_MAX_SOFT_POINTS; point++)
            if (end->attach == SW_ATTACH_GROUP ? sw_point_set_has(&end->group, point)
                                               : point == end->point)
                sw_data_append(&noted->points[i], sw_data_number(point));
    }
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
        bool rests_as_it_stands =
            has_end && joint->spring_hertz > 0 && isnan(joint->rest_length) && !joint->limit;
        arrput(noted,
               ((SwJointAnchors){sw_text_ref(each->reference), has_end,
                                 anchor_on(editor, carrier, axes.origin), anchor_on(editor, b, end),
                                 rests_as_it_stands ? sw_joint_state(world, each).travel : NAN}));
        note_held_points(world, each, &arrlast(noted));
    }
    return noted;
}

static void set_number(SwEditor *editor, const char *joint, const char *key, double number)
{
    sw_edit_set_placed(sw_editor_project(editor), sw_editor_scene(editor), joint, key,
                       sw_data_number(round(number * 100) / 100 + 0.0), NULL);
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
    set_number(editor, joint, keys[0], point.x);
    set_number(editor, joint, keys[1], point.y);
}

static void place_anchors(SwEditor *editor, const SwJointAnchors *noted)
{
    const char *joint = noted->joint->chars;
    place(editor, joint, SW_KEYS("x", "y"),
          sw_object_parent(sw_editor_world(editor), sw_editor_find_object(editor, joint)),
          noted->start);
    if (noted->has_end)
        place(editor, joint, SW_KEYS("end_x", "end_y"), sw_editor_find_object(editor, joint),
              noted->end);
}

/* An end that holds a part of an outline goes with that part, which sags against its body. */
static void follow_held_points(SwEditor *editor, SwJointAnchors *noted)
{
    SwWorld *world = sw_editor_world(editor);
    SwObject *joint = sw_editor_find_object(editor, noted->joint->chars);
    SwPin pin;
    if (!sw_pin_make(world, joint, sw_held_bodies(world, joint), &pin)) return;
    for (int i = 0; i < SW_PIN_ENDS; i++) { /* An edit may have made the objects anew. */
        const SwObject *soft = sw_object_soft_body(world, sw_world_object(world, pin.ends[i].body));
        if (soft) noted->tie.ends[i].soft = soft->id;
    }
    SwJointState state = sw_pin_measure(world, &pin, &joint->props.joint);
    sw_tie_measure(world, &pin, &joint->props.joint, &noted->tie, &state);
    noted->start = (Anchor){NULL, state.anchor_a};
    noted->end = (Anchor){NULL, state.anchor_b};
    place_anchors(editor, noted);
}

void sw_joint_anchors_restore(SwEditor *editor, SwJointAnchors *noted)
{
    for (int i = 0; i < arrcount(noted); i++) {
        const char *joint = noted[i].joint->chars;
        place_anchors(editor, &noted[i]);
        if (noted[i].has_end) follow_held_points(editor, &noted[i]);
        if (!isnan(noted[i].rest_length))
            set_number(editor, joint, "rest_length", noted[i].rest_length);
        for (int end = 0; end < 2; end++)
            if (noted[i].points[end])
                sw_edit_set_placed(sw_editor_project(editor), sw_editor_scene(editor), joint,
                                   end ? "points_b" : "points_a", noted[i].points[end], NULL);
        sw_text_unref(noted[i].joint);
    }
    arrfree(noted);
}
