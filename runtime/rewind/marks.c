/* What happened when. Marks are made only the first time that a step is taken. */
#include "runtime/rewind/recording_private.h"

#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/base/sort.h"
#include "runtime/world/behaviors_private.h"
#include "runtime/world/scenes.h"

enum { MAX_TEXT_BYTES = 200 }; /* A tooltip's worth. */

static size_t size_of(const SwMark *mark)
{
    return sizeof *mark + sizeof(SwText) + strlen(sw_text_chars(mark->text));
}

const SwMark *sw_recording_marks(const SwRecording *recording, int *count)
{
    *count = arrcount(recording->marks);
    return recording->marks;
}

int sw_recording_find_mark(const SwRecording *recording, int step)
{
    int low = 0, high = arrcount(recording->marks);
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (recording->marks[middle].step < step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static int first_of_this_step(const SwRecording *recording)
{
    int first = arrcount(recording->marks);
    while (first > 0 && recording->marks[first - 1].step == recording->reached) first--;
    return first;
}

static bool has_room(const SwRecording *recording, SwMarkKind kind)
{
    if (recording->is_repeating) return false;
    int count = 0;
    for (int i = first_of_this_step(recording); i < arrcount(recording->marks); i++)
        count += recording->marks[i].kind == kind;
    return count < SW_MAX_MARKS_OF_A_KIND;
}

static bool is_repeat(const SwRecording *recording, const SwMark *mark)
{
    for (int i = first_of_this_step(recording); i < arrcount(recording->marks); i++) {
        const SwMark *other = &recording->marks[i];
        if (other->kind == mark->kind && sw_object_id_equal(other->object, mark->object) &&
            sw_object_id_equal(other->other, mark->other) &&
            sw_str_equal(sw_text_chars(other->text), sw_text_chars(mark->text)))
            return true;
    }
    return false;
}

static SwText *shortened(const char *text)
{
    if (strlen(text) <= MAX_TEXT_BYTES) return sw_text_new(text);
    int length = MAX_TEXT_BYTES;
    while (length > 0 && (text[length] & 0xc0) == 0x80) length--;
    char *start = sw_format("%.*s…", length, text);
    SwText *result = sw_text_new(start);
    free(start);
    return result;
}

void sw_marks_add(SwRecording *recording, SwMarkKind kind, const char *text, SwObjectId object,
                  SwObjectId other)
{
    if (!has_room(recording, kind)) return;
    SwMark mark = {recording->reached, kind, shortened(text), object, other};
    if (is_repeat(recording, &mark)) {
        sw_text_unref(mark.text);
        return;
    }
    arrput(recording->marks, mark);
    recording->mark_bytes += size_of(&mark);
}

static void release(SwRecording *recording, const SwMark *mark)
{
    recording->mark_bytes -= size_of(mark);
    sw_text_unref(mark->text);
}

void sw_marks_drop_oldest(SwRecording *recording, int count)
{
    for (int i = 0; i < count; i++) release(recording, &recording->marks[i]);
    if (count) arrdeln(recording->marks, 0, (size_t)count);
}

void sw_marks_cut(SwRecording *recording)
{
    int kept = sw_recording_find_mark(recording, recording->reached + 1);
    SwMark *later = NULL;
    for (int i = kept; i < arrcount(recording->marks); i++) arrput(later, recording->marks[i]);
    arrtruncate(recording->marks, kept);
    for (int i = 0; i < arrcount(later); i++) {
        const SwMark *mark = &later[i];
        if (mark->kind == SW_MARK_EDIT)
            sw_marks_add(recording, mark->kind, sw_text_chars(mark->text), mark->object,
                         mark->other);
        release(recording, mark);
    }
    arrfree(later);
}

static const char *name_of(SwWorld *world, SwObjectId id)
{
    const SwObject *object = sw_world_object(world, id);
    return object ? sw_props_name(&object->props) : "";
}

static void on_met(void *user, SwObjectId first, SwObjectId second)
{
    SwRecording *recording = user;
    if (!has_room(recording, SW_MARK_COLLISION)) return;
    char *text =
        sw_format("%s and %s", name_of(recording->world, first), name_of(recording->world, second));
    sw_marks_add(recording, SW_MARK_COLLISION, text, first, second);
    free(text);
}

static int compare_bumps(const void *a, const void *b) { return memcmp(a, b, sizeof(SwBumped)); }

static void on_bumped(void *user, SwObjectId mover, SwObjectId obstacle)
{
    SwRecording *recording = user;
    SwBumped bump = {mover, obstacle};
    size_t count = arrlenu(recording->bumped);
    arrput(recording->bumping, bump);
    if (!count || !bsearch(&bump, recording->bumped, count, sizeof bump, compare_bumps))
        on_met(recording, mover, obstacle);
}

void sw_marks_gather(SwRecording *recording)
{
    SwWorld *world = recording->world;
    if (!world->time.is_paused || arrcount(recording->bumping)) {
        SwBumped *bumps = recording->bumping;
        if (bumps) sw_sort(bumps, arrlenu(bumps), sizeof *bumps, compare_bumps);
        recording->bumping = recording->bumped;
        recording->bumped = bumps;
    }
    arrclear(recording->bumping);
    if (sw_world_scene_changes(world) != recording->scene_changes)
        sw_marks_add(recording, SW_MARK_SCENE, sw_world_scene(world)->path, SW_NO_OBJECT,
                     SW_NO_OBJECT);
}

static void on_log(void *user, SwWorld *world, SwObjectId behavior, const SwData *value)
{
    SwRecording *recording = user;
    if (recording->is_repeating) return;
    if (has_room(recording, SW_MARK_LOG)) {
        SwBuffer json = {0};
        sw_json_write_line(&json, value);
        sw_marks_add(recording, SW_MARK_LOG, sw_data_as_text(value, json.bytes), behavior,
                     SW_NO_OBJECT);
        sw_buffer_free(&json);
    }
    if (recording->host.log) recording->host.log(recording->host.user, world, behavior, value);
}

static void on_trace(void *user, SwWorld *world, SwObjectId behavior, const char *node,
                     const SwData *outputs)
{
    const SwRecording *recording = user;
    if (!recording->is_repeating)
        recording->host.trace(recording->host.user, world, behavior, node, outputs);
}

static void on_fault(void *user, SwWorld *world, const SwError *fault)
{
    SwRecording *recording = user;
    if (recording->is_repeating) return;
    sw_marks_add(recording, SW_MARK_FAULT, fault->cause, world->behaviors->at_fault, SW_NO_OBJECT);
    if (recording->host.fault) recording->host.fault(recording->host.user, world, fault);
}

static void on_message(void *user, SwObjectId sender, SwObjectId target, const char *name)
{
    sw_marks_add(user, SW_MARK_MESSAGE, name, sender, target);
}

SwListener sw_marks_listener(SwRecording *recording)
{
    return (SwListener){.log = on_log,
                        .trace = recording->host.trace ? on_trace : NULL,
                        .fault = on_fault,
                        .user = recording,
                        .message = on_message,
                        .met = on_met,
                        .bumped = on_bumped};
}
