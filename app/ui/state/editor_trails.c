#include "app/ui/state/editor_trails.h"

#include "app/ui/state/editor_private.h"
#include "app/ui/state/editor_rewind.h"
#include "core/base/containers.h"
#include "core/project/object_edits.h"
#include "runtime/world/screen.h"

/* Steps to either side of the one in view. Twice as many are traced, so that the playhead can move
 * on, or a replay run, before they are needed anew. */
enum { DRAWN_STEPS = 240, TRACED_STEPS = 2 * DRAWN_STEPS, LONGEST_WAY = 16 * DRAWN_STEPS };
/* Tracing waits for the playhead to rest, and covers fewer steps where they are slow. */
enum { REST_MS = 120, TRACING_MS = 250 };

static int last_step_of(const SwWay *way) { return way->first_step + arrcount(way->points) - 1; }

bool sw_way_point(const SwWay *way, int step, SwVec2 *point)
{
    if (step < way->first_step || step > last_step_of(way)) return false;
    *point = way->points[step - way->first_step];
    return !isnan(point->x);
}

static bool way_moves(const SwWay *way)
{
    SwBounds covered = SW_BOUNDS_EMPTY;
    for (int i = 0; i < arrcount(way->points); i++) {
        if (!isnan(way->points[i].x)) covered = sw_bounds_with(covered, way->points[i]);
        if (covered.max.x - covered.min.x > 1 || covered.max.y - covered.min.y > 1) return true;
    }
    return false;
}

static bool moves(const SwTrail *trail)
{
    return way_moves(&trail->now) || way_moves(&trail->before);
}

static void remove_trail(SwEditor *self, int index)
{
    arrfree(self->rewind.trails[index].now.points);
    arrfree(self->rewind.trails[index].before.points);
    arrdel(self->rewind.trails, index);
}

void sw_editor_drop_trails(SwEditor *self)
{
    g_clear_handle_id(&self->rewind.trace_source, g_source_remove);
    while (arrcount(self->rewind.trails)) remove_trail(self, 0);
    arrfree(self->rewind.trails);
    sw_editor_drop_ghosts(self);
}

/* A part, such as the behavior whose speed is being tuned, stands for what it belongs to. */
static SwObjectId selected_mover(SwEditor *self, int index)
{
    SwObject *object = sw_editor_find_object(self, sw_editor_selected(self, index));
    if (object && !sw_kind_holds_objects(object->props.kind))
        object = sw_object_owner(self->run, object);
    return object && !sw_object_is_on_screen(self->run, object) ? object->id : SW_NO_OBJECT;
}

static int traced_count(SwEditor *self)
{
    return MIN(sw_editor_selection_count(self), SW_MAX_TRAILS / 2);
}

static int find_trail(SwEditor *self, SwObjectId object)
{
    for (int i = 0; i < arrcount(self->rewind.trails); i++)
        if (sw_object_id_equal(self->rewind.trails[i].object, object)) return i;
    return -1;
}

int sw_editor_trails(SwEditor *self, const SwTrail *trails[SW_MAX_TRAILS])
{
    if (!self->shows_trails || !sw_editor_recording(self)) return 0;
    int count = 0;
    unsigned taken = 0;
    for (int i = 0; i < traced_count(self); i++) {
        int found = find_trail(self, selected_mover(self, i));
        if (found < 0 || taken & 1U << found || !moves(&self->rewind.trails[found])) continue;
        taken |= 1U << found;
        trails[count++] = &self->rewind.trails[found];
    }
    for (int i = arrcount(self->rewind.trails) - 1; i >= 0 && !count; i--)
        if (moves(&self->rewind.trails[i])) trails[count++] = &self->rewind.trails[i];
    return count;
}

void sw_editor_trail_steps(SwEditor *self, int *first, int *last)
{
    int step = sw_editor_step(self), count = 0;
    *first = MAX(0, step - DRAWN_STEPS);
    *last = step + DRAWN_STEPS;
    const SwMark *marks = sw_recording_marks(self->rewind.recording, &count);
    for (int i = sw_recording_find_mark(self->rewind.recording, *first);
         i < count && marks[i].step <= *last; i++) {
        if (marks[i].kind != SW_MARK_SCENE) continue;
        if (marks[i].step <= step)
            *first = marks[i].step;
        else
            *last = marks[i].step - 1;
    }
}

static SwWay part_from(const SwWay *way, int step)
{
    SwWay part = {MAX(step, way->first_step)};
    for (int at = part.first_step; at <= last_step_of(way); at++)
        arrput(part.points, way->points[at - way->first_step]);
    return part;
}

static void adopt_ghost(SwEditor *self, SwTrail *trail)
{
    const SwWay *ghost = sw_editor_ghost(self, trail->object);
    if (!ghost || arrcount(ghost->points) <= arrcount(trail->before.points)) return;
    arrfree(trail->before.points);
    trail->before = part_from(ghost, 0);
}

/* The last of the trails is the last that was selected. */
static SwTrail *bring_up(SwEditor *self, SwObjectId object)
{
    int found = find_trail(self, object);
    SwTrail trail = found < 0 ? (SwTrail){object} : self->rewind.trails[found];
    if (!trail.before.points) adopt_ghost(self, &trail);
    if (found >= 0) arrdel(self->rewind.trails, found);
    if (arrcount(self->rewind.trails) == SW_MAX_TRAILS) {
        int still = 0;
        while (still < SW_MAX_TRAILS / 2 && moves(&self->rewind.trails[still])) still++;
        remove_trail(self, still % (SW_MAX_TRAILS / 2));
    }
    arrput(self->rewind.trails, trail);
    return &arrlast(self->rewind.trails);
}

void sw_editor_trace_selection(SwEditor *self)
{
    SwRecording *recording = sw_editor_recording(self);
    if (!recording || !self->shows_trails || sw_editor_halt(self)) return;
    int step = sw_editor_step(self), reached = sw_recording_reached(recording);
    double cost = 2 * self->ms_per_step * traced_count(self);
    int reach = cost * TRACED_STEPS > TRACING_MS ? (int)(TRACING_MS / cost) : TRACED_STEPS;
    for (int i = 0; i < traced_count(self); i++) {
        SwObjectId object = selected_mover(self, i);
        if (sw_object_id_equal(object, SW_NO_OBJECT)) continue;
        SwWay *way = &bring_up(self, object)->now;
        if (way->points && way->first_step <= MAX(0, step - reach / 2) &&
            last_step_of(way) >= MIN(reached, step + reach / 2))
            continue;
        arrfree(way->points);
        way->first_step = MAX(0, step - reach);
        way->points = sw_recording_path(recording, object, way->first_step, step + reach);
    }
    g_signal_emit_by_name(self, "trails-changed");
}

static gboolean on_rested(gpointer user)
{
    SwEditor *self = user;
    if (sw_editor_is_dragging(self) || sw_edit_is_open(self->project)) return G_SOURCE_CONTINUE;
    self->rewind.trace_source = 0;
    /* Going away and back would take an edit out of view that has yet to take hold. */
    if (!self->is_paused || self->rewind.is_edited_here) return G_SOURCE_REMOVE;
    sw_editor_trace_selection(self);
    sw_editor_watch_the_past(self);
    return G_SOURCE_REMOVE;
}

void sw_editor_trace_soon(SwEditor *self)
{
    g_clear_handle_id(&self->rewind.trace_source, g_source_remove);
    if (self->shows_trails && self->is_paused && sw_editor_recording(self))
        self->rewind.trace_source = g_timeout_add(REST_MS, on_rested, self);
}

void sw_editor_show_trails(SwEditor *self, bool are_shown)
{
    if (are_shown == self->shows_trails) return;
    self->shows_trails = are_shown;
    sw_editor_trace_soon(self);
    g_signal_emit_by_name(self, "trails-changed");
}

void sw_editor_extend_trails(SwEditor *self)
{
    int step = sw_editor_step(self);
    for (int i = 0; i < arrcount(self->rewind.trails); i++) {
        SwWay *way = &self->rewind.trails[i].now;
        if (last_step_of(way) != step - 1) {
            arrclear(way->points);
            way->first_step = step;
        } else if (arrcount(way->points) >= LONGEST_WAY) {
            arrdeln(way->points, 0, LONGEST_WAY / 2);
            way->first_step += LONGEST_WAY / 2;
        }
        SwObject *object = sw_world_object(self->run, self->rewind.trails[i].object);
        SwVec2 point = object ? sw_object_transform(self->run, object)->origin : (SwVec2){NAN, NAN};
        arrput(way->points, point);
    }
}

void sw_editor_cut_trails(SwEditor *self, int step)
{
    for (int i = 0; i < arrcount(self->rewind.trails); i++) {
        SwTrail *trail = &self->rewind.trails[i];
        SwWay *now = &trail->now;
        arrfree(trail->before.points);
        trail->before = part_from(now, step);
        adopt_ghost(self, trail);
        if (last_step_of(now) > step) arrtruncate(now->points, MAX(0, step + 1 - now->first_step));
    }
    g_signal_emit_by_name(self, "trails-changed");
}
