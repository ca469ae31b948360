/* Everything in a scene is an object: the properties that all share, and those of its type. */
#pragma once

#include "core/base/vector.h"
#include "core/properties/hud_types.h"
#include "core/properties/property.h"

#include <stddef.h>

typedef enum {
    SW_GROUP,
    SW_SPRITE,
    SW_COLLIDER,
    SW_BEHAVIOR,
    SW_RIGIDBODY,
    SW_SOFTBODY,
    SW_TILEMAP,
    SW_CAMERA,
    SW_JOINT,
    SW_ZONE,
    SW_CHARACTER,
    SW_RAY,
    SW_PAIR_RULE,
    SW_PARTICLES,
    SW_PATH,
    SW_SOUND,
    SW_TEXT,
    SW_PANEL,
    SW_BAR,
    SW_BUTTON,
    SW_OBJECT_KIND_COUNT,
} SwObjectKind;

/* The kinds that have a shape among the colliders, and for which `props.collider` holds. */
#define SW_COLLIDING_KINDS (1U << SW_COLLIDER | 1U << SW_SOFTBODY)

static inline bool sw_kind_collides(SwObjectKind kind) { return SW_COLLIDING_KINDS >> kind & 1; }

typedef enum { SW_BLEND_NORMAL, SW_BLEND_ADD } SwBlend;

typedef enum {
    SW_ANCHOR_TOP_LEFT,
    SW_ANCHOR_TOP,
    SW_ANCHOR_TOP_RIGHT,
    SW_ANCHOR_LEFT,
    SW_ANCHOR_CENTER,
    SW_ANCHOR_RIGHT,
    SW_ANCHOR_BOTTOM_LEFT,
    SW_ANCHOR_BOTTOM,
    SW_ANCHOR_BOTTOM_RIGHT,
} SwAnchor;

typedef struct {
    SwText *picture;      /* IMAGE or IMAGE#FRAME; none draws a plain rectangle. */
    double width, height; /* px; NaN takes the picture's. */
    double pivot_x, pivot_y;
    double corner_radius; /* px; only without a picture. */
    SwText *animation; /* One of the picture's. While it plays, it sets `picture` to its frames. */
    double animation_speed;
    SwColor color;
    SwBlend blend;
    bool flip_x, flip_y, repeat_x, repeat_y;
} SwSprite;

/* Past these the whole view is less than a pixel of the world, or the other way round. */
#define SW_MIN_ZOOM 0.01
#define SW_MAX_ZOOM 100

/* Lengths are in the world's px. */
typedef struct {
    bool active, jump_with_target;
    SwObjectId target, bounds_tilemap;
    double zoom;
    double offset_x, offset_y;
    double smoothing; /* Seconds in which it halves the distance. */
    double dead_zone_width, dead_zone_height;
    double look_ahead_x, look_ahead_y;
    double bounds_left, bounds_top, bounds_right, bounds_bottom; /* NaN for none. */
} SwCamera;

typedef enum {
    SW_SHAPE_BOX,
    SW_SHAPE_CIRCLE,
    SW_SHAPE_CAPSULE,
    SW_SHAPE_POLYGON,
    SW_SHAPE_FRAME,
    SW_SHAPE_LINE,
} SwShapeKind;

typedef enum { SW_FROM_ABOVE, SW_FROM_BELOW, SW_FROM_LEFT, SW_FROM_RIGHT } SwSide;

typedef struct {
    SwShapeKind shape;
    int layer;
    double width, height, radius; /* px */
    SwList *points;               /* x, y, x, y... */
    SwText *frame;                /* IMAGE#FRAME */
    uint64_t collides_with;
    bool follow_sprite, trigger, swept, one_way;
    SwSide blocks_from;
    double one_way_angle; /* Degrees. */
    double friction, bounciness;
    double density;    /* kg per square metre. */
    SwText *material;  /* Replaces the three above. */
    double belt_speed; /* px/s */
} SwCollider;

typedef struct {
    SwText *graph;
} SwBehavior;

typedef enum { SW_MOTION_DYNAMIC, SW_MOTION_KINEMATIC, SW_MOTION_STATIC } SwMotion;

typedef struct {
    SwMotion motion;
    bool lock_x, lock_y, lock_rotation, bullet, can_sleep, start_asleep;
    double velocity_x, velocity_y; /* px/s */
    double spin;                   /* Degrees per second. */
    double gravity_scale, linear_damping, angular_damping;
    double max_speed, max_spin; /* 0 for none. */
    double mass;                /* kg; 0 takes it from the colliders. */
    double center_x, center_y;  /* px in its owner's axes; NaN takes the colliders'. */
    double inertia;             /* kg*px^2; 0 takes it from the colliders. */
} SwRigidbody;

/* Of one soft body. Whether its outline crosses itself takes quadratic time in every step. */
enum { SW_MIN_SOFT_POINTS = 3, SW_MAX_SOFT_POINTS = 128 };

typedef enum { SW_SOFT_CIRCLE, SW_SOFT_BOX, SW_SOFT_POLYGON } SwSoftShapeKind;
typedef enum { SW_SOFT_DYNAMIC, SW_SOFT_PINNED, SW_SOFT_KINEMATIC } SwSoftMotion;

/* soft_shape.h numbers its points. */
typedef struct {
    /* First, so that it is `props.collider` too: size, corners, layers and material. Its `shape`
     * means nothing here; ask sw_props_shape(). */
    SwCollider collider;
    SwSoftShapeKind shape;
    SwSoftMotion motion;
    bool lock_rotation, shape_matching;
    double corner_cut; /* A share of the shorter side. */
    double point_count;
    double softness, pressure, wobble_damping;             /* 0 to 1 */
    double edge_softness, spring_softness, shape_softness; /* NaN follows `softness`. */
    double mass;                                           /* kg; 0 takes it from the density. */
    double gravity_scale, linear_damping;
    double velocity_x, velocity_y;       /* px/s */
    double spin;                         /* Degrees per second. */
    double plastic_rate;                 /* Per second; 0 for none. */
    double plastic_yield, plastic_limit; /* Shares of its size. */
    double sticky_length;                /* px; 0 for none. */
    double sticky_strength;              /* 0 to 1 */
    SwList *matched_points, *pinned_points;
    SwList *springs;      /* from, to, from, to... */
    SwList *start_points; /* x, y, x, y... in its own axes. */
} SwSoftBody;

typedef enum {
    SW_JOINT_HINGE,
    SW_JOINT_DISTANCE,
    SW_JOINT_SLIDER,
    SW_JOINT_WELD,
    SW_JOINT_WHEEL,
} SwJointKind;

/* What a joint holds of a soft body. */
typedef enum { SW_ATTACH_BODY, SW_ATTACH_POINT, SW_ATTACH_EDGE, SW_ATTACH_GROUP } SwAttach;

/* Limits and motors are in degrees and torques where the joint turns, else in px and forces. */
typedef struct {
    SwJointKind kind;
    SwObjectId body_a, body_b;
    double end_x, end_y; /* px in its own axes. */
    bool limit, motor, collide_connected;
    double lower, upper;
    double motor_speed, motor_strength;
    double spring_hertz, damping_ratio;
    double rest_length;               /* px, of a distance joint's spring; NaN for its first. */
    double break_force, break_torque; /* 0 for never. */
    SwText *picture;                  /* Repeats along a distance joint. */
    double thickness;                 /* px; NaN takes the picture's height. */
    SwColor color;
    /* The rest is for joints with a soft body. */
    SwAttach attach_a, attach_b;
    SwList *points_a, *points_b;
    double plastic_rate;                 /* Per second; 0 for none. */
    double plastic_yield, plastic_limit; /* px */
} SwJoint;

/* NaN leaves a field to the body. */
typedef struct {
    double gravity_x, gravity_y; /* px/s^2 */
    double linear_damping, angular_damping;
    double density; /* kg/m^2, as a collider's. */
    double priority;
} SwZone;

typedef struct {
    double max_slope;     /* Degrees. */
    double step_height;   /* px */
    double push_strength; /* kg*px/s^2 */
} SwCharacter;

typedef struct {
    double end_x, end_y; /* px in its own axes. */
    uint64_t layers;
    bool hit_triggers, ignore_owner;
} SwRayObject;

typedef struct {
    SwObjectId body_a, body_b;
    bool ignore;
    double friction, bounciness; /* NaN leaves it to the colliders. */
    double give_a, give_b;       /* How much each yields to the other: 1 as usual, 0 not at all. */
} SwPairRule;

enum { SW_MAX_PARTICLES = 20000 }; /* Of one object: each is a quad in every frame. */

typedef enum { SW_EMIT_POINT, SW_EMIT_BOX, SW_EMIT_CIRCLE, SW_EMIT_RING } SwEmitShape;
typedef enum { SW_FORM_DOT, SW_FORM_SQUARE } SwParticleForm;

typedef struct {
    bool emitting, prewarm, one_shot, local_space;
    SwEmitShape shape;
    double burst, max_particles;
    double rate;                  /* Per second. */
    double duration, lifetime;    /* Seconds; a duration of 0 is endless. */
    double width, height, radius; /* px */
    double direction, spread;     /* Degrees. */
    double speed;                 /* px/s */
    double gravity_x, gravity_y;  /* px/s^2 */
    double damping;               /* Per second. */
    double spin;                  /* Degrees per second. */
    double randomness;
    SwText *picture;
    SwParticleForm form;
    SwBlend blend;
    double size, end_size; /* px; NaN keeps the size. */
    SwColor color, end_color;
    double fade_in, fade_out; /* Shares of a life. */
    double stretch;           /* Seconds. */
} SwParticles;

typedef struct {
    SwList *points; /* x, y, x, y... */
    bool closed, curved;
} SwPathObject;

typedef enum { SW_SOUND_EFFECTS, SW_SOUND_MUSIC, SW_SOUND_GROUP_COUNT } SwSoundGroup;

#define SW_LOWEST_PITCH 0.01
#define SW_HIGHEST_PITCH 16

typedef struct {
    SwText *file;
    double volume, pitch, pan;
    double fade_in; /* Seconds. */
    double range;   /* px; 0 is heard everywhere. */
    SwSoundGroup group;
    bool autoplay, loop;
} SwSound;

/* In a world, an object's `cells` take the place of `rows` and the first column and row. */
typedef struct {
    double cell_width, cell_height; /* px */
    int layer;
    SwColor color;
    uint64_t collides_with;
    double first_column, first_row;
    SwList *tiles; /* IMAGE#FRAME */
    SwList *rows;
} SwTilemap;

/* Every property of one object, resolved: the holder of all the object tables. */
typedef struct {
    SwObjectKind kind; /* Says which member of the union is in use. */
    bool enabled, visible, y_sort, smooth;
    bool persistent, runs_paused, on_screen;
    double x, y, rotation, scale_x, scale_y;
    double z, opacity;
    double parallax_x, parallax_y;
    SwAnchor anchor;
    SwText *name;
    SwList *tags;
    union {
        SwSprite sprite;
        SwCamera camera;
        SwCollider collider;
        SwBehavior behavior;
        SwRigidbody rigidbody;
        SwSoftBody softbody;
        SwTilemap tilemap;
        SwParticles particles;
        SwPathObject path;
        SwJoint joint;
        SwZone zone;
        SwSound sound;
        SwCharacter character;
        SwRayObject ray;
        SwPairRule pair_rule;
        SwTextObject text;
        SwPanel panel;
        SwBar bar;
        SwButtonObject button;
    };
} SwProps;

/* The key, type and place of a row whose key is its field's name. */
#define SW_ROW(member, field, value_type)                                                          \
    .key = #field, .type = SW_TYPE_##value_type, .offset = offsetof(SwProps, member.field)

typedef struct {
    const char *key;   /* "rigidbody" */
    const char *label; /* "Rigidbody", which is also the name of an object that has none. */
    const char *help;
    SwPropTable own; /* Without the rows that all types share. */
} SwObjectType;

const SwObjectType *sw_object_type(SwObjectKind kind);
bool sw_object_kind_find(const char *key, SwObjectKind *kind);

/* A type's rows, the shared ones first. */
int sw_props_count(SwObjectKind kind);
const SwProp *sw_props_row(SwObjectKind kind, int index);
const SwProp *sw_props_find(SwObjectKind kind, const char *key);

void sw_props_init(SwProps *props, SwObjectKind kind); /* To the defaults. */
void sw_props_copy(SwProps *copy, const SwProps *props);
void sw_props_clear(SwProps *props);
/* Its own name, else its type's label. */
const char *sw_props_name(const SwProps *props);

/* The parts that texts, panels, bars and buttons share. NULL for a kind without that part. */
const SwBox *sw_props_box(const SwProps *props);
const SwPanel *sw_props_panel(const SwProps *props);
const SwLettering *sw_props_lettering(const SwProps *props);

/* Of a collider or a soft body. */
static inline SwShapeKind sw_props_shape(const SwProps *props)
{
    if (props->kind != SW_SOFTBODY) return props->collider.shape;
    if (props->softbody.shape == SW_SOFT_CIRCLE) return SW_SHAPE_CIRCLE;
    return props->softbody.shape == SW_SOFT_BOX ? SW_SHAPE_BOX : SW_SHAPE_POLYGON;
}

/* From its own axes to its parent's. */
static inline SwTransform sw_props_transform(const SwProps *props)
{
    return sw_transform_make((SwVec2){props->x, props->y}, props->rotation,
                             (SwVec2){props->scale_x, props->scale_y});
}
