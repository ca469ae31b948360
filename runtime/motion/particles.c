#include "runtime/motion/particles.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"
#include "core/base/power.h"
#include "core/base/random.h"
#include "core/base/rounding.h"

static void note_oldest(SwCloud *cloud)
{
    cloud->term = (SwVolleyTerm){0};
    if (cloud->oldest == arrcount(cloud->volleys)) return;
    const SwVolley *volley = &cloud->volleys[cloud->oldest];
    cloud->term = (SwVolleyTerm){volley->birth + volley->span, volley->first, volley->count};
}

void sw_cloud_emit(SwCloud *cloud, const SwParticles *rows, int count, double span,
                   const SwTransform *axes, SwVec2 way)
{
    if (count <= 0) return;
    if (cloud->oldest > arrcount(cloud->volleys) / 2) {
        arrdeln(cloud->volleys, 0, (size_t)cloud->oldest);
        cloud->oldest = 0;
    }
    arrput(cloud->volleys,
           ((SwVolley){cloud->clock - span, span, cloud->next_number, count, *axes, way,
                       rows->direction, rows->speed, rows->color, rows->end_color}));
    cloud->next_number += (uint64_t)count;
    if (sw_cloud_is_empty(cloud)) note_oldest(cloud);
    sw_cloud_age(cloud, rows, 0);
}

/* How many the cap leaves out at the front of the volley that begins with that number. */
static double past_cap(const SwCloud *cloud, const SwParticles *rows, uint64_t first)
{
    return (double)(cloud->next_number - first) - rows->max_particles;
}

void sw_cloud_age(SwCloud *cloud, const SwParticles *rows, double seconds)
{
    const SwVolleyTerm *term = &cloud->term;
    while (!sw_cloud_is_empty(cloud)) {
        /* By the clock before the step, since a frame may show any moment since then. */
        bool is_gone = seconds > 0 && term->last_birth + rows->lifetime <= cloud->clock;
        if (!is_gone && past_cap(cloud, rows, term->first) < term->count) break;
        cloud->oldest++;
        note_oldest(cloud);
    }
    cloud->clock += seconds;
}

bool sw_cloud_is_empty(const SwCloud *cloud) { return !cloud->term.count; }

void sw_cloud_clear(SwCloud *cloud)
{
    arrfree(cloud->volleys);
    cloud->oldest = 0;
    note_oldest(cloud);
}

SwBounds sw_cloud_reach(const SwCloud *cloud, const SwParticles *rows)
{
    static const double HIGHEST_PICTURE = 8; /* In its widths. */
    double pull = sw_vec2_length((SwVec2){rows->gravity_x, rows->gravity_y});
    double flight = rows->lifetime + rows->stretch;
    double extent = rows->width + rows->height + rows->radius +
                    sw_fmax(rows->size, rows->end_size) * (rows->picture ? HIGHEST_PICTURE : 1);
    SwBounds reach = SW_BOUNDS_EMPTY;
    for (int i = cloud->oldest; i < arrcount(cloud->volleys); i++) {
        const SwTransform *axes = &cloud->volleys[i].axes;
        double scale = fabs(axes->x_axis.x) + fabs(axes->x_axis.y) + fabs(axes->y_axis.x) +
                       fabs(axes->y_axis.y);
        double radius =
            scale * (extent + fabs(cloud->volleys[i].speed) * flight) + pull * flight * flight / 2;
        SwBounds way = sw_bounds_with((SwBounds){axes->origin, axes->origin},
                                      sw_vec2_sub(axes->origin, cloud->volleys[i].way));
        reach = sw_bounds_union(reach, sw_bounds_grown(way, radius));
    }
    return reach;
}

static SwVec2 heading(double degrees)
{
    SwSinCos turn = sw_sin_cos(degrees);
    return (SwVec2){turn.cos, turn.sin};
}

static double fallen_short(const SwParticles *rows, SwRng *rng)
{
    return 1 - rows->randomness * sw_rng_unit(rng);
}

static SwVec2 birthplace(const SwParticles *rows, SwRng *rng)
{
    double a = sw_rng_unit(rng), b = sw_rng_unit(rng);
    switch (rows->shape) {
    case SW_EMIT_BOX: return (SwVec2){(a - 0.5) * rows->width, (b - 0.5) * rows->height};
    case SW_EMIT_CIRCLE: return sw_vec2_scale(heading(360 * a), sqrt(b) * rows->radius);
    case SW_EMIT_RING: return sw_vec2_scale(heading(360 * a), rows->radius);
    default: return (SwVec2){0};
    }
}

typedef struct {
    SwVec2 way, velocity;
} Flight;

/* The exact solution of v' = gravity - damping * v. */
static Flight fly(const SwParticles *rows, SwVec2 launch, double age)
{
    static const double LEAST_DAMPING = 1e-4; /* Below it the sums would lose their digits. */
    SwVec2 gravity = {rows->gravity_x, rows->gravity_y};
    double kept = 1, coasted = age, fallen = age * age / 2;
    if (rows->damping > LEAST_DAMPING) {
        kept = sw_exp(-rows->damping * age);
        coasted = (1 - kept) / rows->damping;
        fallen = (age - coasted) / rows->damping;
    }
    return (Flight){sw_vec2_along(sw_vec2_scale(launch, coasted), gravity, fallen),
                    sw_vec2_along(sw_vec2_scale(launch, kept), gravity, coasted)};
}

static uint8_t mix_byte(uint8_t from, uint8_t to, double share)
{
    return (uint8_t)sw_round(from + (to - from) * share);
}

static SwColor color_at(const SwParticles *rows, const SwVolley *volley, double life)
{
    SwColor from = volley->color, to = volley->end_color;
    double shown = life < rows->fade_in ? life / rows->fade_in : 1;
    if (1 - life < rows->fade_out) shown *= (1 - life) / rows->fade_out;
    return (SwColor){mix_byte(from.red, to.red, life), mix_byte(from.green, to.green, life),
                     mix_byte(from.blue, to.blue, life),
                     mix_byte(0, mix_byte(from.alpha, to.alpha, life), shown)};
}

/* Of length 1. Without spin a picture stays upright. */
static SwVec2 x_axis_of(const SwParticles *rows, SwRng *rng, Flight flight, double age)
{
    if (rows->stretch > 0 && sw_vec2_length(flight.velocity) > 0)
        return sw_vec2_unit(flight.velocity);
    if (rows->spin == 0) return (SwVec2){1, 0};
    double start = 360 * sw_rng_unit(rng), sense = sw_rng_below(rng, 2) ? 1 : -1;
    return heading(start + sense * rows->spin * fallen_short(rows, rng) * age);
}

/* False before it begins and after it ends. */
static bool particle_at(const SwParticles *rows, const SwVolley *volley, int index, double clock,
                        SwParticle *particle)
{
    SwRng seeder = sw_rng_from_seed(volley->first + (uint64_t)index);
    SwRng rng = sw_rng_from_seed(sw_rng_next(&seeder));
    double turn = (index + 1.0) / volley->count;
    double age = clock - (volley->birth + volley->span * turn);
    double life = age / (rows->lifetime * fallen_short(rows, &rng));
    if (!(life >= 0 && life < 1)) return false;

    const SwTransform *axes = &volley->axes;
    SwVec2 start =
        sw_vec2_along(sw_transform_point(axes, birthplace(rows, &rng)), volley->way, turn - 1);
    SwVec2 aim = heading(volley->direction + rows->spread * (sw_rng_unit(&rng) - 0.5));
    SwVec2 launch = sw_vec2_scale(aim, volley->speed * fallen_short(rows, &rng));
    Flight flight = fly(rows, sw_transform_vector(axes, launch), age);

    double size =
        isnan(rows->end_size) ? rows->size : rows->size + (rows->end_size - rows->size) * life;
    size *= fallen_short(rows, &rng) * sqrt(fabs(sw_transform_determinant(axes)));
    SwVec2 along = x_axis_of(rows, &rng, flight, age);
    double length = size + rows->stretch * sw_vec2_length(flight.velocity);
    *particle =
        (SwParticle){{sw_vec2_scale(along, length), sw_vec2_scale(sw_vec2_turn(along), size),
                      sw_vec2_add(start, flight.way)},
                     color_at(rows, volley, life)};
    return true;
}

void sw_cloud_visit(const SwCloud *cloud, const SwParticles *rows, double share,
                    SwParticleVisit *visit, void *user)
{
    double clock = cloud->clock - (1 - share) * cloud->last_step;
    for (int i = cloud->oldest; i < arrcount(cloud->volleys); i++) {
        const SwVolley *volley = &cloud->volleys[i];
        SwParticle particle;
        for (int k = (int)sw_max(past_cap(cloud, rows, volley->first), 0); k < volley->count; k++)
            if (particle_at(rows, volley, k, clock, &particle)) visit(&particle, user);
    }
}
