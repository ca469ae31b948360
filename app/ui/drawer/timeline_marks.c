#include "app/ui/drawer/timeline_marks.h"

#include "core/base/containers.h"

#include <glib/gi18n.h>

enum { MAX_LINES = 8, MAX_LINE_BYTES = 300 };
enum { FIRST_SEARCH = 64 }; /* Steps. A search goes twice as far each time it finds nothing. */

const char *sw_lane_name(SwLane lane)
{
    static const char *const NAMES[SW_LANE_COUNT] = {N_("Input"), N_("Collisions"), N_("Messages"),
                                                     N_("Logs"),  N_("Faults"),     N_("Changes")};
    return _(NAMES[lane]);
}

SwLane sw_mark_lane(const SwMark *mark)
{
    switch (mark->kind) {
    case SW_MARK_COLLISION: return SW_LANE_COLLISIONS;
    case SW_MARK_MESSAGE: return SW_LANE_MESSAGES;
    case SW_MARK_LOG: return SW_LANE_LOGS;
    case SW_MARK_FAULT: return SW_LANE_FAULTS;
    default: return SW_LANE_CHANGES;
    }
}

SwMarkWalk sw_mark_walk(SwEditor *editor, SwLane lane, int first_step, int last_step)
{
    SwMarkWalk walk = {.lane = lane};
    const SwRecording *recording = sw_editor_recording(editor);
    if (!recording || last_step < first_step) return walk;
    int count = 0;
    const SwMark *pinned = sw_editor_pinned(editor, &count);
    for (int i = 0; i < count; i++) {
        if (pinned[i].step < first_step || pinned[i].step > last_step) continue;
        if (!walk.next[0]) walk.next[0] = &pinned[i];
        walk.end[0] = &pinned[i + 1];
    }
    const SwMark *marks = sw_recording_marks(recording, &count);
    if (!count) return walk;
    walk.next[1] = marks + sw_recording_find_mark(recording, first_step);
    walk.end[1] = marks + sw_recording_find_mark(recording, last_step + 1);
    return walk;
}

const SwMark *sw_mark_walk_next(SwMarkWalk *walk)
{
    for (int list = 0; list < SW_COUNT(walk->next); list++) {
        while (walk->next[list] != walk->end[list]) {
            const SwMark *mark = walk->next[list]++;
            if (walk->lane == SW_LANE_ANY || sw_mark_lane(mark) == walk->lane) return mark;
        }
    }
    return NULL;
}

/* Among the `reach` steps that follow `step` along `way`. */
static int find_within(SwEditor *editor, SwLane lane, int step, int way, int reach)
{
    for (int i = 1; lane == SW_LANE_INPUT && i <= reach; i++) {
        int at = step + i * way;
        if (at <= sw_editor_last_step(editor) &&
            sw_editor_held_actions(editor, at) != sw_editor_held_actions(editor, at - 1))
            return at;
    }
    SwMarkWalk walk = way > 0 ? sw_mark_walk(editor, lane, step + 1, step + reach)
                              : sw_mark_walk(editor, lane, step - reach, step - 1);
    int found = -1;
    for (const SwMark *mark; (mark = sw_mark_walk_next(&walk));)
        if (found < 0 || abs(mark->step - step) < abs(found - step)) found = mark->step;
    return found;
}

int sw_timeline_find_step(SwEditor *editor, SwLane lane, int step, int way)
{
    int farthest = way > 0 ? sw_editor_last_step(editor) - step : step;
    for (int reach = FIRST_SEARCH;; reach *= 2) {
        int found = find_within(editor, lane, step, way > 0 ? 1 : -1, MIN(reach, farthest));
        if (found >= 0 || reach >= farthest) return found;
    }
}

int sw_timeline_nearest_step(SwEditor *editor, SwLane lane, int step, int reach)
{
    int after = find_within(editor, lane, step - 1, 1, reach + 1);
    int before = find_within(editor, lane, step, -1, reach);
    return after >= 0 && (before < 0 || after - step <= step - before) ? after : before;
}

static char *describe_mark(const SwMark *mark)
{
    char cut[MAX_LINE_BYTES];
    sw_str_copy(cut, sizeof cut, sw_text_chars(mark->text));
    g_autofree char *text = g_strdelimit(g_utf8_make_valid(cut, -1), "\n\r", ' ');
    switch (mark->kind) {
    case SW_MARK_COLLISION: return g_strdup_printf(_("%s meet"), text);
    case SW_MARK_MESSAGE: return g_strdup_printf(_("Message “%s”"), text);
    case SW_MARK_LOG: return g_strdup_printf(_("Log: %s"), text);
    case SW_MARK_EDIT: return g_strdup_printf(_("Edit: %s"), text);
    case SW_MARK_SCENE: return g_strdup_printf(_("%s begins"), text);
    default: return g_steal_pointer(&text);
    }
}

static void add_input_lines(SwEditor *editor, int step, GPtrArray *lines)
{
    const SwSettings *settings = sw_project_settings(sw_editor_project(editor));
    uint32_t now = sw_editor_held_actions(editor, step);
    uint32_t before = sw_editor_held_actions(editor, step - 1);
    for (int i = 0; i < MIN(settings->action_count, 32); i++) {
        const char *name = settings->actions[i].name;
        if ((now & before) >> i & 1)
            g_ptr_array_add(lines, g_strdup_printf(_("“%s” is held"), name));
        else if (now >> i & 1)
            g_ptr_array_add(lines, g_strdup_printf(_("“%s” is pressed"), name));
        else if (before >> i & 1)
            g_ptr_array_add(lines, g_strdup_printf(_("“%s” is released"), name));
    }
}

char *sw_timeline_describe(SwEditor *editor, SwLane lane, int step, const char *separator)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    if (lane == SW_LANE_INPUT) add_input_lines(editor, step, lines);
    SwMarkWalk walk = sw_mark_walk(editor, lane, step, step);
    int faults = 0;
    for (const SwMark *mark; (mark = sw_mark_walk_next(&walk));)
        g_ptr_array_insert(lines, mark->kind == SW_MARK_FAULT ? faults++ : -1, describe_mark(mark));
    if (!lines->len) return NULL;
    if (lines->len > MAX_LINES) {
        char *more = g_strdup_printf(_("and %d more"), (int)lines->len - (MAX_LINES - 1));
        g_ptr_array_set_size(lines, MAX_LINES - 1);
        g_ptr_array_add(lines, more);
    }
    g_ptr_array_add(lines, NULL);
    return g_strjoinv(separator, (char **)lines->pdata);
}

/* Both sides of a collision, which is what Why? asks for. */
void sw_timeline_select_marked(SwEditor *editor, SwLane lane)
{
    SwMarkWalk walk = sw_mark_walk(editor, lane, sw_editor_step(editor), sw_editor_step(editor));
    const SwMark *mark = sw_mark_walk_next(&walk);
    if (!mark) return;
    g_autoptr(GPtrArray) references = g_ptr_array_new_with_free_func(g_free);
    SwObjectId objects[] = {mark->object, mark->other};
    for (int i = 0; i < SW_COUNT(objects); i++) {
        const SwObject *object = sw_world_object(sw_editor_world(editor), objects[i]);
        if (object && (!references->len || mark->kind == SW_MARK_COLLISION))
            g_ptr_array_add(references, sw_editor_object_reference(object));
    }
    if (references->len)
        sw_editor_select_all_of(editor, (const char *const *)references->pdata,
                                (int)references->len);
    if (mark->kind == SW_MARK_FAULT) sw_editor_show_marked_fault(editor, mark);
}

char *sw_timeline_time(SwEditor *editor, int step, bool has_hundredths)
{
    gint64 all = llround(step * sw_world_step_length(sw_editor_world(editor)) * 100);
    int minutes = (int)(all / 6000), seconds = (int)(all / 100 % 60);
    return has_hundredths ? g_strdup_printf("%d:%02d.%02d", minutes, seconds, (int)(all % 100))
                          : g_strdup_printf("%d:%02d", minutes, seconds);
}
