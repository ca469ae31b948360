#include "runtime/physics/mass.h"

/* m^2 of inertia for each kilogram of a body without a shape: a disc with a radius of 0.2 m. */
static const double SHAPELESS_GYRATION = 0.02;

void sw_moments_add(SwMoments *sum, SwMoments more, double weight)
{
    sum->area += more.area * weight;
    sum->first = sw_vec2_add(sum->first, sw_vec2_scale(more.first, weight));
    sum->second += more.second * weight;
}

/* `second` is about `centre`. */
static SwMoments around(SwVec2 centre, double area, double second)
{
    return (SwMoments){area, sw_vec2_scale(centre, area),
                       second + area * sw_vec2_dot(centre, centre)};
}

static SwMoments polygon_moments(const SwPiece *piece)
{
    SwMoments sum = {0};
    SwVec2 apex = piece->corners[0].point;
    for (int i = 1; i + 1 < piece->count; i++) {
        SwVec2 a = sw_vec2_sub(piece->corners[i].point, apex);
        SwVec2 b = sw_vec2_sub(piece->corners[i + 1].point, apex);
        double area = sw_vec2_cross(a, b) / 2;
        SwVec2 centre = sw_vec2_add(apex, sw_vec2_scale(sw_vec2_add(a, b), 1.0 / 3));
        double second = area * (sw_vec2_dot(a, a) + sw_vec2_dot(b, b) - sw_vec2_dot(a, b)) / 18;
        sw_moments_add(&sum, around(centre, area, second), 1);
    }
    return sum;
}

/* A bar and two half discs, either of which may be nothing. */
static SwMoments round_moments(const SwPiece *piece)
{
    SwVec2 from = piece->corners[0].point, to = piece->corners[piece->count - 1].point;
    double length = sw_vec2_length(sw_vec2_sub(to, from)), radius = piece->radius;
    double width = radius > 0 ? 2 * radius : 1;
    double bar = length * width, disc = SW_PI * radius * radius;
    double half_disc_centre = 4 * radius / (3 * SW_PI);
    double second = bar * (length * length + width * width) / 12 +
                    disc * (radius * radius / 2 + length * length / 4 + length * half_disc_centre);
    return around(sw_vec2_scale(sw_vec2_add(from, to), 0.5), bar + disc, second);
}

SwMoments sw_shape_moments(const SwShape *shape)
{
    SwMoments sum = {0};
    for (int i = 0; i < sw_shape_piece_count(shape); i++) {
        SwPiece scratch;
        const SwPiece *piece = sw_shape_piece(shape, i, &scratch);
        sw_moments_add(&sum, piece->count < 3 ? round_moments(piece) : polygon_moments(piece), 1);
    }
    return sum;
}

SwWeight sw_moments_weight(SwMoments moments, double kilograms, double pixels_per_meter)
{
    if (!(moments.area > 0))
        return (SwWeight){kilograms,
                          kilograms * SHAPELESS_GYRATION * pixels_per_meter * pixels_per_meter};
    SwVec2 centre = sw_vec2_scale(moments.first, 1 / moments.area);
    double gyration = moments.second / moments.area - sw_vec2_dot(centre, centre);
    return (SwWeight){kilograms, kilograms * gyration, centre};
}

SwB2Mass sw_weight_for_engine(SwWeight weight, double pixels_per_meter)
{
    return (SwB2Mass){weight.mass, sw_vec2_scale(weight.center, 1 / pixels_per_meter),
                      weight.inertia / (pixels_per_meter * pixels_per_meter)};
}
