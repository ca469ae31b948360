/* The ways of all that moves, noted before a replay drops them, since which object the user will
 * ask about is not known by then. */
#include "app/ui/state/editor_private.h"

#include "app/ui/state/editor_rewind.h"
#include "app/ui/state/editor_trails.h"
#include "core/base/containers.h"
#include "core/project/object_edits.h"

enum { MOST_GHOSTS = 1024, MOST_STEPS = 900, NOTING_US = 150 * 1000 };

typedef struct SwGhost {
    char *reference; /* An edit may make the object anew, under another handle. */
    SwWay way;
} SwGhost;

/* An object gets a ghost only once it has left the place where it was first seen. */
typedef struct {
    SwObjectId object;
    int since, ghost; /* A step, and a place among the ghosts or -1. */
    SwVec2 place;
} Sighting;

typedef struct {
    Sighting *by_slot;
    SwGhost *ghosts;
    gint64 deadline;
} Notes;

static void note_object(Notes *notes, const SwObject *object, SwVec2 place, int step)
{
    while (arrcount(notes->by_slot) <= (int)object->id.slot) arrput(notes->by_slot, (Sighting){0});
    Sighting *seen = &notes->by_slot[object->id.slot];
    if (!sw_object_id_equal(seen->object, object->id))
        *seen = (Sighting){object->id, step, -1, place};
    if (seen->ghost < 0) {
        bool has_moved = place.x != seen->place.x || place.y != seen->place.y;
        if (!has_moved || arrcount(notes->ghosts) == MOST_GHOSTS) return;
        seen->ghost = arrcount(notes->ghosts);
        SwGhost ghost = {sw_editor_object_reference(object), {seen->since}};
        for (int at = seen->since; at < step; at++) arrput(ghost.way.points, seen->place);
        arrput(notes->ghosts, ghost);
    }
    arrput(notes->ghosts[seen->ghost].way.points, place);
}

static bool note_step(void *user, SwWorld *world)
{
    Notes *notes = user;
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));)
        if (sw_kind_holds_objects(object->props.kind))
            note_object(notes, object, sw_object_transform(world, object)->origin,
                        sw_world_step_number(world));
    return g_get_monotonic_time() < notes->deadline;
}

void sw_editor_drop_ghosts(SwEditor *self)
{
    for (int i = 0; i < arrcount(self->rewind.ghosts); i++) {
        g_free(self->rewind.ghosts[i].reference);
        arrfree(self->rewind.ghosts[i].way.points);
    }
    arrfree(self->rewind.ghosts);
}

void sw_editor_note_ghosts(SwEditor *self)
{
    SwRecording *recording = self->rewind.recording;
    int step = sw_editor_step(self), last = MIN(sw_recording_reached(recording), step + MOST_STEPS);
    if (step == last) return;
    sw_editor_drop_ghosts(self);
    if (!self->shows_trails) return;
    Notes notes = {.deadline = g_get_monotonic_time() + NOTING_US};
    sw_recording_visit(recording, step, last, note_step, &notes);
    arrfree(notes.by_slot);
    self->rewind.ghosts = notes.ghosts;
}

const SwWay *sw_editor_ghost(SwEditor *self, SwObjectId id)
{
    const SwObject *object = sw_world_object(self->run, id);
    if (!object) return NULL;
    g_autofree char *reference = sw_editor_object_reference(object);
    const SwWay *found = NULL;
    for (int i = 0; i < arrcount(self->rewind.ghosts); i++) {
        const SwGhost *ghost = &self->rewind.ghosts[i];
        if (!g_str_equal(ghost->reference, reference)) continue;
        if (!found || ghost->way.first_step <= sw_editor_step(self)) found = &ghost->way;
    }
    return found;
}
