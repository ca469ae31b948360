/* The edits that were made during a run. Each is put at the last step that was reached, also when
 * the world shows an earlier one, and a new future moves them back to where it begins. */
#include "runtime/rewind/recording_private.h"

#include "core/base/containers.h"
#include "core/project/chronicle.h"
#include "runtime/world/behaviors_private.h"
#include "runtime/world/spawn.h"
#include "runtime/world/world_private.h"

/* The host has given it to the world already. */
static void add(SwRecording *recording, SwRunEdit edit)
{
    edit.step = recording->reached;
    edit.edition = sw_project_edition(recording->world->project);
    arrput(recording->edits, edit);
    if (recording->world->step < recording->reached)
        recording->is_for_show = true;
    else
        recording->edits_taken = arrcount(recording->edits);
}

static void mark(SwRecording *recording, const char *text, SwObjectId object)
{
    sw_marks_add(recording, SW_MARK_EDIT, text, object, SW_NO_OBJECT);
}

static void end_history_step(SwRecording *recording)
{
    const SwProject *project = recording->world->project;
    const char *undo = sw_project_undo_name(project), *redo = sw_project_redo_name(project);
    bool is_undone = redo && redo == recording->undo_name;
    if (recording->owes_mark && (is_undone || undo)) {
        char *text = sw_format("%s %s", is_undone ? "Undo" : "Redo", is_undone ? redo : undo);
        mark(recording, text, SW_NO_OBJECT);
        free(text);
    }
    recording->undo_name = undo;
    recording->owes_mark = recording->has_marked_step = false;
}

/* After the first so many. */
static int edition_after(const SwRecording *recording, int count)
{
    return count ? recording->edits[count - 1].edition : recording->keyframes[0].edition;
}

void sw_run_edits_observe(const SwChange *change, void *user)
{
    SwRecording *recording = user;
    const SwProject *project = recording->world->project;
    if (change->kind == SW_CHANGE_HISTORY) {
        end_history_step(recording);
        return;
    }
    bool is_idle = change->document->kind == SW_FILE_REPLAY;
    if (edition_after(recording, arrcount(recording->edits)) != sw_project_edition(project))
        add(recording, (SwRunEdit){.is_idle = true});
    if (is_idle) return;
    arrlast(recording->edits).is_idle = false;
    if (recording->has_marked_step) return;
    recording->has_marked_step = true;
    recording->owes_mark = !sw_edit_is_open(project);
    if (!recording->owes_mark) mark(recording, sw_edit_open_name(project), SW_NO_OBJECT);
}

static bool sets_the_same(const SwRunEdit *a, const SwRunEdit *b)
{
    return sw_object_id_equal(a->object, b->object) && a->row == b->row &&
           sw_str_equal(sw_text_chars(a->variable), sw_text_chars(b->variable));
}

static void add_by_hand(SwRecording *recording, const SwObject *object, const SwProp *prop,
                        SwValue value, bool is_variable)
{
    SwRunEdit edit = {.object = object->id,
                      .reference = sw_text_ref(object->reference),
                      .kind = object->props.kind,
                      .row = is_variable ? NULL : prop,
                      .variable = is_variable ? sw_text_new(prop->key) : NULL,
                      .type = prop->type,
                      .of = prop->of,
                      .value = sw_value_ref(prop->type, value)};
    const SwRunEdit *last = arrcount(recording->edits) ? &arrlast(recording->edits) : NULL;
    bool goes_on = last && sets_the_same(last, &edit) &&
                   recording->reached - last->step < sw_world_steps_for(recording->world, 0.5);
    if (sw_type_is_list(edit.type) && value.list) value.list->onlookers++;
    add(recording, edit);
    if (goes_on) return;
    char *text = sw_format("Set %s", is_variable || !prop->label ? prop->key : prop->label);
    mark(recording, text, object->id);
    free(text);
}

void sw_recording_note_row(SwRecording *recording, SwObjectId object, const SwProp *row)
{
    const SwObject *set = sw_world_object(recording->world, object);
    if (set) add_by_hand(recording, set, row, sw_prop_get(row, &set->props), false);
}

void sw_recording_note_variable(SwRecording *recording, SwObjectId object, const char *name)
{
    SwLiveVariable variable = sw_behaviors_find_variable(recording->world, object, name);
    if (!variable.prop) return;
    add_by_hand(recording, sw_world_object(recording->world, object), variable.prop,
                *variable.value, true);
}

static void set_again(SwWorld *world, const SwRunEdit *edit)
{
    if (edit->variable) sw_behaviors_refresh(world);
    SwObject *object = edit->reference ? sw_world_find_reference(world, edit->reference->chars)
                                       : sw_world_object(world, edit->object);
    if (!object || object->props.kind != edit->kind) return;
    if (edit->row) {
        sw_object_set(world, object, edit->row, sw_value_ref(edit->type, edit->value));
        return;
    }
    SwLiveVariable variable = sw_behaviors_find_variable(world, object->id, edit->variable->chars);
    if (variable.prop && !variable.is_state && variable.prop->type == edit->type &&
        variable.prop->of == edit->of)
        sw_value_assign(edit->type, variable.value, edit->value);
}

void sw_run_edits_follow(const SwChange *change, void *world) { sw_world_follow(world, change); }

void sw_run_edits_take_due(SwRecording *recording)
{
    SwWorld *world = recording->world;
    while (recording->edits_taken < arrcount(recording->edits)) {
        const SwRunEdit *edit = &recording->edits[recording->edits_taken];
        if (edit->step > world->step) return;
        recording->is_repeating = true;
        sw_chronicle_travel(world->project, edit->edition, sw_run_edits_follow, world);
        if (edit->object.slot) set_again(world, edit);
        recording->is_repeating = false;
        recording->edits_taken++;
    }
}

/* Whoever shows an object reads its item, and may edit it. One that has since left the project
 * stays in the picture as if the run had made it. */
static void renew_items(SwWorld *world)
{
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));) {
        if (sw_object_is_made(object)) continue;
        SwPlaced placed;
        bool is_found = sw_object_placed(world, object, &placed);
        if (is_found && sw_chain_kind(&placed.layers) == object->props.kind)
            object->item = placed.item;
        else
            sw_object_disown(world, object);
        if (is_found) sw_placed_clear(&placed);
    }
}

void sw_run_edits_come_back(SwRecording *recording)
{
    SwWorld *world = recording->world;
    SwProject *project = world->project;
    recording->is_for_show = recording->edits_taken < arrcount(recording->edits);
    if (sw_project_edition(project) == sw_chronicle_present(project)) return;
    SwData *settings = sw_data_ref(sw_project_settings(project)->source);
    sw_chronicle_travel(project, sw_chronicle_present(project), NULL, NULL);
    renew_items(world);
    /* Objects and input hold places in its lists. */
    if (settings != sw_project_settings(project)->source)
        sw_world_follow(world,
                        &(SwChange){SW_CHANGE_DATA, sw_project_document(project, SW_SETTINGS_PATH),
                                    .old_data = settings});
    sw_data_unref(settings);
}

bool sw_recording_was_edited(const SwRecording *recording, int step)
{
    for (int i = 0; i < arrcount(recording->edits) && recording->edits[i].step <= step; i++)
        if (!recording->edits[i].is_idle) return true;
    return false;
}

void sw_run_edits_free(SwRecording *recording)
{
    for (int i = 0; i < arrcount(recording->edits); i++) {
        SwRunEdit *edit = &recording->edits[i];
        sw_text_unref(edit->reference);
        sw_text_unref(edit->variable);
        if (sw_type_is_list(edit->type))
            sw_list_let_go(edit->value.list);
        else
            sw_value_unref(edit->type, edit->value);
    }
    arrfree(recording->edits);
}
