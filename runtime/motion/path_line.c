#include "runtime/motion/path_line.h"

#include "core/base/containers.h"

/* Between two points of a curve. A quarter circle of 500 px then strays by a sixth of a pixel. */
enum { PIECES = 32 };

static SwVec2 point_at(const SwPathObject *path, int index)
{
    int count = sw_list_count(path->points) / 2;
    index = path->closed    ? (index + count) % count
            : index < 0     ? 0
            : index < count ? index
                            : count - 1;
    const SwValue *pair = &path->points->items[2 * (ptrdiff_t)index];
    return (SwVec2){pair[0].number, pair[1].number};
}

/* Halfway between the ways in and out, and as long as the span that it is for. Unlike Catmull-Rom's
 * it makes no loop where points are unevenly spaced, and four corners give nearly a circle. */
static SwVec2 tangent_at(const SwPathObject *path, int index, double span)
{
    SwVec2 here = point_at(path, index);
    SwVec2 in = sw_vec2_unit(sw_vec2_sub(here, point_at(path, index - 1)));
    SwVec2 out = sw_vec2_unit(sw_vec2_sub(point_at(path, index + 1), here));
    double half_turn_cos = sqrt(sw_max(1 + sw_vec2_dot(in, out), 0) / 2);
    return sw_vec2_scale(sw_vec2_unit(sw_vec2_add(in, out)), span * 2 / (1 + half_turn_cos));
}

static SwVec2 weigh(const SwVec2 vectors[4], const double weights[4])
{
    SwVec2 sum = {0};
    for (int i = 0; i < 4; i++) sum = sw_vec2_along(sum, vectors[i], weights[i]);
    return sum;
}

/* A cubic Hermite curve from one point to the next. */
static void add_curve(SwPathLine *line, int index, bool is_last)
{
    SwVec2 from = point_at(&line->path, index), to = point_at(&line->path, index + 1);
    double span = sw_vec2_length(sw_vec2_sub(to, from));
    SwVec2 parts[] = {from, sw_vec2_sub(to, from), tangent_at(&line->path, index, span),
                      tangent_at(&line->path, index + 1, span)};
    for (int i = 0; i < PIECES + is_last; i++) {
        double t = (double)i / PIECES, rest = 1 - t;
        double place[] = {1, t * t * (3 - 2 * t), t * rest * rest, -t * t * rest};
        double slope[] = {0, 6 * t * rest, rest * (1 - 3 * t), t * (3 * t - 2)};
        arrput(line->samples, ((SwPathSample){i == PIECES ? to : weigh(parts, place),
                                              sw_vec2_unit(weigh(parts, slope))}));
    }
}

static void measure(SwPathLine *line)
{
    SwTransform axes = {line->x_axis, line->y_axis};
    line->length = 0;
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
    if (!has_shape) {
        sw_value_ref(SW_TYPE_POINTS, (SwValue){.list = path->points});
        sw_list_unref(line->path.points);
        line->path = *path;
        arrclear(line->samples);
        int count = sw_list_count(path->points) / 2, spans = count ? count - !path->closed : -1;
        bool bends = path->curved && count > 2;
        for (int i = 0; bends && i < spans; i++) add_curve(line, i, i == spans - 1);
        for (int i = 0; !bends && i <= spans; i++)
            arrput(line->samples, ((SwPathSample){point_at(path, i)}));
    }
    measure(line);
}

void sw_path_line_clear(SwPathLine *line)
{
    sw_list_unref(line->path.points);
    arrfree(line->samples);
    *line = (SwPathLine){0};
}

/* The end of the piece that holds `distance`, which has a length if any has. */
static int piece_at(const SwPathLine *line, double distance)
{
    int low = 1, high = arrcount(line->samples) - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        double end = line->samples[middle].distance;
        if (end > distance || end >= line->length)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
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
