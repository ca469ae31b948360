#include "runtime/motion/path_line.h"

#include "core/base/containers.h"
#include "runtime/world/prefetch.h"

/* Halfway between the ways in and out, and as long as the span that it is for. Unlike Catmull-Rom's
 * it makes no loop where points are unevenly spaced, and four corners give nearly a circle. */
static SwVec2 tangent_at(const SwVec2 *here, double span)
{
    SwVec2 in = sw_vec2_unit(sw_vec2_sub(here[0], here[-1]));
    SwVec2 out = sw_vec2_unit(sw_vec2_sub(here[1], here[0]));
    double half_turn_cos = sqrt(sw_max(1 + sw_vec2_dot(in, out), 0) / 2);
    return sw_vec2_scale(sw_vec2_unit(sw_vec2_add(in, out)), span * 2 / (1 + half_turn_cos));
}

static SwVec2 weigh(const SwVec2 vectors[4], const double weights[4])
{
    SwVec2 sum = {0};
    for (int i = 0; i < 4; i++) sum = sw_vec2_along(sum, vectors[i], weights[i]);
    return sum;
}

/* A cubic Hermite curve. */
void sw_curve_samples(const SwVec2 *points, int count, bool is_closed, int index,
                      SwPathSample samples[SW_CURVE_PIECES + 1])
{
    SwVec2 near[4];
    for (int i = 0, at = index - 1; i < 4; i++, at++)
        near[i] = points[is_closed    ? (at + count) % count
                         : at < 0     ? 0
                         : at < count ? at
                                      : count - 1];
    SwVec2 chord = sw_vec2_sub(near[2], near[1]);
    double span = sw_vec2_length(chord);
    SwVec2 parts[] = {near[1], chord, tangent_at(&near[1], span), tangent_at(&near[2], span)};
    for (int i = 0; i <= SW_CURVE_PIECES; i++) {
        double t = (double)i / SW_CURVE_PIECES, rest = 1 - t;
        double place[] = {1, t * t * (3 - 2 * t), t * rest * rest, -t * t * rest};
        double slope[] = {0, 6 * t * rest, rest * (1 - 3 * t), t * (3 * t - 2)};
        samples[i] = (SwPathSample){weigh(parts, place), sw_vec2_unit(weigh(parts, slope))};
    }
    samples[SW_CURVE_PIECES].point = near[2];
}

static void take_shape(SwPathLine *line, const SwPathObject *path)
{
    sw_value_ref(SW_TYPE_POINTS, (SwValue){.list = path->points});
    sw_list_unref(line->path.points);
    line->path = *path;
    arrclear(line->points);
    arrclear(line->samples);
    for (int i = 0; i + 1 < sw_list_count(path->points); i += 2)
        arrput(line->points,
               ((SwVec2){path->points->items[i].number, path->points->items[i + 1].number}));
    int count = arrcount(line->points), spans = count - !path->closed;
    if (!count) return;
    arrput(line->samples, ((SwPathSample){line->points[0]}));
    for (int i = 0; i < spans; i++) {
        int pieces = path->curved ? SW_CURVE_PIECES : 1;
        SwPathSample *end = arraddnptr(line->samples, pieces);
        if (path->curved)
            sw_curve_samples(line->points, count, path->closed, i, end - 1);
        else
            *end = (SwPathSample){line->points[(i + 1) % count]};
    }
}

static void measure(SwPathLine *line)
{
    SwTransform axes = {line->x_axis, line->y_axis};
    line->length = 0;
    line->pieces = arrcount(line->samples) - 1;
    for (int i = 1; i < arrcount(line->samples); i++) {
        SwVec2 piece = sw_vec2_sub(line->samples[i].point, line->samples[i - 1].point);
        line->length += sw_vec2_length(sw_transform_vector(&axes, piece));
        line->samples[i].distance = line->length;
    }
}

static bool is_same(SwVec2 a, SwVec2 b) { return a.x == b.x && a.y == b.y; }

void sw_path_line_update(SwPathLine *line, const SwPathObject *path, const SwTransform *to_world)
{
    bool has_shape = path->points == line->path.points && path->closed == line->path.closed &&
                     path->curved == line->path.curved;
    if (has_shape && is_same(line->x_axis, to_world->x_axis) &&
        is_same(line->y_axis, to_world->y_axis))
        return;
    line->x_axis = to_world->x_axis;
    line->y_axis = to_world->y_axis;
    if (!has_shape) take_shape(line, path);
    measure(line);
}

void sw_path_line_walk(SwWalk *walk, SwPathLine *line)
{
    sw_walk_list(walk, line->path.points);
    sw_walk_array(walk, line->samples);
    sw_walk_array(walk, line->points);
}

/* The end of the piece that would hold `distance` if all were equally long. */
static int likely_piece(const SwPathLine *line, double distance)
{
    double before = distance / line->length * line->pieces;
    return before > 0 ? (int)sw_min(before + 1, line->pieces) : 1;
}

static bool ends_past(const SwPathLine *line, int piece, double distance)
{
    double end = line->samples[piece].distance;
    return end > distance || end >= line->length;
}

/* The end of the piece that holds `distance`, which has a length if any has. It looks around the
 * likely one first, since halving the whole reads memory all over the line. */
static int piece_at(const SwPathLine *line, double distance)
{
    int low = likely_piece(line, distance), high = low;
    for (int stride = 1; !ends_past(line, high, distance); stride *= 2) {
        low = high + 1;
        high = stride < line->pieces - high ? high + stride : line->pieces;
    }
    for (int stride = 1; low > 1 && ends_past(line, low - 1, distance); stride *= 2) {
        high = low - 1;
        low = stride < low ? low - stride : 1;
    }
    while (low < high) {
        int middle = (low + high) / 2;
        if (ends_past(line, middle, distance))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

void sw_path_line_prefetch(const SwPathLine *line, double distance)
{
    enum { AROUND = 3 }; /* Pieces. */
    if (!(line->length > 0)) return;
    int piece = likely_piece(line, distance);
    int first = piece > AROUND ? piece - AROUND : 0;
    int last = piece + AROUND < line->pieces ? piece + AROUND : line->pieces;
    sw_fetch(&line->samples[first], (size_t)(last - first + 1) * sizeof *line->samples);
}

SwPathSpot sw_path_line_at(const SwPathLine *line, double distance)
{
    if (!(line->length > 0 && isfinite(line->length)))
        return (SwPathSpot){arrcount(line->samples) ? line->samples[0].point : (SwVec2){0}, {1, 0}};
    if (line->path.closed && isfinite(distance))
        distance -= floor(distance / line->length) * line->length;
    distance = sw_min(sw_max(distance, 0), line->length);
    const SwPathSample *to = &line->samples[piece_at(line, distance)], *from = to - 1;
    double past = distance - from->distance, length = to->distance - from->distance;
    SwVec2 piece = sw_vec2_sub(to->point, from->point);
    SwVec2 tangent =
        sw_vec2_along(from->tangent, sw_vec2_sub(to->tangent, from->tangent), past / length);
    /* Dividing last keeps whole numbers whole along an upright piece. */
    SwVec2 point = {from->point.x + piece.x * past / length,
                    from->point.y + piece.y * past / length};
    return (SwPathSpot){past < length ? point : to->point,
                        is_same(tangent, (SwVec2){0}) ? piece : tangent};
}
