#include "core/properties/type_tables.h"

static const SwParticles *of(const void *holder) { return &((const SwProps *)holder)->particles; }

static bool has_size(const void *holder) { return of(holder)->shape == SW_EMIT_BOX; }

static bool has_radius(const void *holder) { return of(holder)->shape >= SW_EMIT_CIRCLE; }

static bool streams(const void *holder) { return of(holder)->rate > 0; }

static bool is_plain(const void *holder) { return !of(holder)->picture; }

static bool can_spin(const void *holder) { return of(holder)->stretch == 0; }

static const char *const SHAPES[] = {"point", "box", "circle", "ring", NULL};
static const char *const LOOKS[] = {"dot", "square", NULL};
static const char *const BLENDS[] = {"normal", "add", NULL};

#define EMISSION(field, type) SW_ROW(particles, field, type), .section = "Emission"
#define FLIGHT(field, type) SW_ROW(particles, field, type), .section = "Flight"
#define LOOK(field, type) SW_ROW(particles, field, type), .section = "Look"

static const SwProp ROWS[] = {
    {EMISSION(emitting, BOOL), .initial.flag = true, .label = "Emitting",
     .help = "Turning it on lets off the burst and starts the stream. Emit works while it is off."},
    {EMISSION(burst, NUMBER), .max = SW_MAX_PARTICLES, .flags = SW_PROP_WHOLE, .label = "Burst",
     .help = "How many it lets off at once when it starts emitting, and for each Emit."},
    {EMISSION(rate, NUMBER), .initial.number = 30, .max = 100000, .label = "Rate", .unit = "/s",
     .help = "How many it lets off in a second while it is emitting."},
    {EMISSION(duration, NUMBER), .max = INFINITY, .label = "Duration", .unit = "s",
     .zero = "endless", .applies = streams,
     .help = "How long the stream lasts once it is turned on. 0 is endless."},
    {EMISSION(prewarm, BOOL), .label = "Prewarm", .applies = streams,
     .help = "Starts as if the stream had been running for a while, as rain should."},
    {EMISSION(one_shot, BOOL), .label = "One shot",
     .help = "Destroys it once it has stopped emitting and its last particle is gone."},
    {EMISSION(lifetime, NUMBER), .initial.number = 1, .max = 600, .label = "Lifetime", .unit = "s",
     .help = "How long a particle lasts at most."},
    {EMISSION(max_particles, NUMBER), .initial.number = 1000, .min = 1, .max = SW_MAX_PARTICLES,
     .flags = SW_PROP_WHOLE, .label = "At most",
     .help = "How many it shows at a time. Past that the oldest go first."},
    {EMISSION(shape, CHOICE), .choices = SHAPES, .label = "From",
     .help = "Where particles begin: at its position, within a box or a circle, or on a ring."},
    {EMISSION(width, NUMBER), .initial.number = 32, .max = INFINITY, .label = "W", .pair = "Box",
     .unit = "px", .applies = has_size, .help = "How wide the box is."},
    {EMISSION(height, NUMBER), .initial.number = 32, .max = INFINITY, .label = "H", .unit = "px",
     .applies = has_size, .help = "How high the box is."},
    {EMISSION(radius, NUMBER), .initial.number = 16, .max = INFINITY, .label = "Radius",
     .unit = "px", .applies = has_radius, .help = "Half the width of the circle or ring."},

    {FLIGHT(direction, NUMBER), .initial.number = -90, .label = "Direction", .unit = "°",
     .help = "Where particles fly: 0 is right, 90 down and -90 up. It turns with the object."},
    {FLIGHT(spread, NUMBER), .initial.number = 45, .max = 360, .flags = SW_PROP_SLIDER,
     .label = "Spread", .unit = "°", .help = "How wide they fan out. 360 is all around."},
    {FLIGHT(speed, NUMBER), .initial.number = 100, .label = "Speed", .unit = "px/s",
     .help = "How fast the fastest set off."},
    {FLIGHT(gravity_x, NUMBER), .label = "X", .pair = "Gravity", .unit = "px/s²",
     .help = "The pull to the right, as of wind."},
    {FLIGHT(gravity_y, NUMBER), .label = "Y", .unit = "px/s²",
     .help = "The pull downward. Below zero they rise."},
    {FLIGHT(damping, NUMBER), .max = INFINITY, .label = "Damping",
     .help = "Slows them. At 1 they lose about two thirds of their speed in a second."},
    {FLIGHT(spin, NUMBER), .label = "Spin", .unit = "°/s", .applies = can_spin,
     .help = "How fast they turn, each one way or the other and from an angle of its own."},
    {FLIGHT(randomness, NUMBER), .initial.number = 0.5, .max = 1, .flags = SW_PROP_SLIDER,
     .label = "Randomness",
     .help = "How much a particle may fall short in lifetime, speed, spin and size."},
    {FLIGHT(local_space, BOOL), .label = "Move with it",
     .help = "Particles move along with the object. Off, they stay behind as a trail."},

    {LOOK(picture, ASSET), .file_kind = SW_FILE_PICTURE, .label = "Picture",
     .help = "A picture or one of its frames. None draws a plain form."},
    {LOOK(form, CHOICE), .choices = LOOKS, .label = "Form", .applies = is_plain,
     .help = "A soft dot, or a square with hard edges."},
    {LOOK(size, NUMBER), .initial.number = 12, .max = INFINITY, .label = "Size", .unit = "px",
     .help = "How wide a particle is when it begins."},
    {LOOK(end_size, NUMBER), .max = INFINITY, .flags = SW_PROP_AUTOMATIC, .label = "End size",
     .unit = "px", .help = "How wide it is when it ends. Left empty, it keeps its size."},
    {LOOK(color, COLOR), .initial.text = "#ffffff", .label = "Color",
     .help = "A particle's color when it begins."},
    {LOOK(end_color, COLOR), .initial.text = "#ffffff", .label = "End color",
     .help = "Its color when it ends."},
    {LOOK(fade_in, NUMBER), .max = 1, .flags = SW_PROP_SLIDER, .label = "Fade in",
     .help = "The share of its life in which it appears."},
    {LOOK(fade_out, NUMBER), .initial.number = 0.5, .max = 1, .flags = SW_PROP_SLIDER,
     .label = "Fade out", .help = "The share of its life in which it vanishes."},
    {LOOK(stretch, NUMBER), .max = INFINITY, .label = "Stretch", .unit = "s", .zero = "none",
     .help = "Turns it the way it flies and lengthens it by this much of its flight, as a streak."},
    {LOOK(blend, CHOICE), .choices = BLENDS, .label = "Blend",
     .help = "Add makes particles glow, and brighter where they overlap."},
};

const SwObjectType sw_particles_type = {"particles", "Particles",
                                        "Lets off sparks, smoke or rain. They are only for show.",
                                        SW_TABLE(ROWS)};
