#include "app/ui/state/editor_keep.h"

#include "app/graphview/live.h"
#include "app/ui/objects/soft_numbers.h"
#include "app/ui/state/editor_private.h"
#include "app/ui/state/stored_values.h"
#include "core/base/containers.h"
#include "core/graph/states.h"
#include "core/project/placed.h"
#include "core/project/placed_edits.h"
#include "core/project/references.h"

#include <glib/gi18n.h>

typedef struct SwLiveChange {
    SwDocument *scene;
    char *reference, *key, *label;
    char *name;     /* The object's, for when no file has it. */
    SwData *before; /* The live value, for the same. */
    SwData *value;
    bool is_variable, is_number;
    bool is_away; /* Set after the object had left `scene`, so `value` names another's objects. */
    bool is_offered; /* Its Play has ended. */
    bool is_ticked;
} SwLiveChange;

typedef bool Filter(const SwLiveChange *change);

static bool is_any(const SwLiveChange *change) { return true; }
static bool is_offered(const SwLiveChange *change) { return change->is_offered; }
static bool is_spawned(const SwLiveChange *change)
{
    return sw_reference_is_spawned(change->reference);
}
static bool is_live(const SwLiveChange *change)
{
    return !change->is_offered && !is_spawned(change);
}

static void clear_change(SwLiveChange *change)
{
    g_free(change->reference);
    g_free(change->key);
    g_free(change->label);
    g_free(change->name);
    sw_data_unref(change->before);
    sw_data_unref(change->value);
}

static void drop_changes(SwEditor *self, Filter *goes)
{
    for (int i = arrcount(self->live_changes) - 1; i >= 0; i--) {
        if (!goes(&self->live_changes[i])) continue;
        clear_change(&self->live_changes[i]);
        arrdel(self->live_changes, i);
    }
}

void sw_editor_free_live_changes(SwEditor *self)
{
    drop_changes(self, is_any);
    arrfree(self->live_changes);
}

typedef struct {
    SwDocument *scene;
    const char *reference;
} Home;

/* Away from the scene that placed it, a persistent object has a spawned one's reference. */
static Home home_of(SwEditor *self, const char *reference)
{
    const SwObject *object = sw_editor_find_object(self, reference);
    const SwOrigin *origin = object && !object->reference ? &object->origin : NULL;
    if (origin && origin->address && origin->document->kind == SW_FILE_SCENE)
        return (Home){origin->document, origin->address->chars};
    return (Home){self->scene, reference};
}

static int find_change(SwEditor *self, SwLiveRow row, bool offered)
{
    Home home = home_of(self, row.reference);
    for (int i = 0; i < arrcount(self->live_changes); i++) {
        const SwLiveChange *change = &self->live_changes[i];
        if (change->scene == home.scene && change->is_variable == row.is_variable &&
            change->is_offered == offered && sw_str_equal(change->reference, home.reference) &&
            sw_str_equal(change->key, row.prop->key))
            return i;
    }
    return -1;
}

static void forget(SwEditor *self, int index)
{
    if (index < 0) return;
    clear_change(&self->live_changes[index]);
    arrdel(self->live_changes, index);
}

void sw_editor_note_live_change(SwEditor *self, SwLiveRow row, const SwData *before,
                                const SwData *value)
{
    forget(self, find_change(self, row, true));
    int index = find_change(self, row, false);
    Home home = home_of(self, row.reference);
    if (index >= 0) {
        self->live_changes[index].is_away = home.scene != self->scene;
        SwData *earlier = self->live_changes[index].value;
        self->live_changes[index].value = sw_data_ref(value);
        sw_data_unref(earlier);
        return;
    }
    const SwObject *object = sw_editor_find_object(self, row.reference);
    SwLiveChange change = {
        .scene = home.scene,
        .reference = g_strdup(home.reference),
        .key = g_strdup(row.prop->key),
        .label = row.is_variable || !object ? g_strdup(row.prop->key)
                                            : sw_prop_full_label(object->props.kind, row.prop),
        .name = g_strdup(object ? sw_props_name(&object->props) : ""),
        .before = sw_data_ref(before),
        .value = sw_data_ref(value),
        .is_variable = row.is_variable,
        .is_number = row.prop->type == SW_TYPE_NUMBER,
        .is_away = home.scene != self->scene,
    };
    arrput(self->live_changes, change);
}

bool sw_editor_is_changed_live(SwEditor *self, SwLiveRow row)
{
    int index = find_change(self, row, false);
    return index >= 0 && is_live(&self->live_changes[index]);
}

SwData *sw_editor_value_before_change(SwEditor *self, SwLiveRow row)
{
    int index = find_change(self, row, false);
    return index < 0 ? NULL : sw_data_ref(self->live_changes[index].before);
}

void sw_editor_forget_live_change(SwEditor *self, SwLiveRow row)
{
    forget(self, find_change(self, row, false));
    g_signal_emit_by_name(self, "live-changed");
}

int sw_editor_live_change_count(SwEditor *self)
{
    int count = 0;
    for (int i = 0; i < arrcount(self->live_changes); i++) count += is_live(&self->live_changes[i]);
    return count;
}

/* NULL unless the graph declares it, and with a type that takes the new value. */
static SwData *stored_variable(SwProject *project, const SwLiveChange *change, const SwProps *props)
{
    const SwText *path = props->kind == SW_BEHAVIOR ? props->behavior.graph : NULL;
    const SwDocument *graph = path ? sw_project_document(project, path->chars) : NULL;
    const SwLayers *layers = &sw_project_settings(project)->layers;
    SwVariables variables = sw_graph_variables_read("", graph ? graph->data : NULL, layers, NULL);
    int index = sw_variables_find(&variables, change->key);
    const SwVariable *declared = index >= 0 ? &variables.items[index] : NULL;
    SwData *stored = NULL;
    SwValue value;
    if (declared &&
        sw_prop_read(&declared->prop, change->value, &(SwScope){layers}, &value, NULL)) {
        sw_value_unref(declared->prop.type, value);
        stored = sw_stored_variable(project, change->scene, change->reference, declared, 0);
    }
    sw_variables_free(&variables);
    return stored;
}

static bool find_placed(SwProject *project, const SwLiveChange *change, SwPlaced *placed)
{
    if (is_spawned(change) || !change->scene->exists ||
        !sw_placed_find(project, change->scene, change->reference, placed))
        return false;
    if (sw_placed_is_present(project, placed)) return true;
    sw_placed_clear(placed);
    return false;
}

static bool names_object(const SwData *value)
{
    for (int i = 0; sw_data_is(value, SW_DATA_LIST) && i < sw_data_count(value); i++)
        if (names_object(sw_data_at(value, i))) return true;
    return sw_data_get(value, "ref") != NULL;
}

/* Gives what keeping would replace, which is the caller's, or else NULL and the reason. */
static SwData *replaced_value(SwProject *project, const SwLiveChange *change, const char **obstacle)
{
    SwPlaced placed;
    *obstacle =
        is_spawned(change) ? _("the game spawned this object") : _("the object was deleted");
    if (!find_placed(project, change, &placed)) return NULL;
    SwProps props;
    sw_chain_resolve(project, &placed.layers, &props);
    sw_placed_clear(&placed);
    const SwProp *prop = change->is_variable ? NULL : sw_props_find(props.kind, change->key);
    SwData *stored = NULL;
    if (sw_value_names_spawned(change->value)) {
        *obstacle = _("it holds a spawned object");
    } else if (change->is_away && names_object(change->value)) {
        *obstacle = _("it holds an object of another scene");
    } else {
        if (prop) stored = sw_stored_property(project, change->scene, change->reference, prop);
        if (change->is_variable) stored = stored_variable(project, change, &props);
        *obstacle = stored ? NULL : _("the object no longer has it");
    }
    sw_props_clear(&props);
    return stored;
}

static bool would_change_file(SwProject *project, const SwLiveChange *change)
{
    const char *obstacle = NULL;
    SwData *stored = replaced_value(project, change, &obstacle);
    bool differs = stored && !sw_data_equal(stored, change->value);
    sw_data_unref(stored);
    return differs;
}

static void keep_one(SwEditor *self, const SwLiveChange *change)
{
    const char *obstacle = NULL;
    sw_data_unref(replaced_value(self->project, change, &obstacle));
    if (obstacle) {
        sw_editor_toast(self, _("%s was not kept: %s"), change->label, obstacle);
        return;
    }
    const SwSoftNumbers *numbers =
        !change->is_variable && sw_soft_key_shapes(change->key)
            ? sw_soft_numbers_note(self, change->scene, change->reference)
            : NULL;
    SwError err;
    if (!(change->is_variable ? sw_edit_set_placed_variable
                              : sw_store_property)(self->project, change->scene, change->reference,
                                                   change->key, sw_data_ref(change->value), &err))
        sw_editor_report(self, &err);
    sw_soft_numbers_follow(numbers);
}

static bool is_chosen(SwEditor *self, const SwLiveChange *change)
{
    return change->is_offered && change->is_ticked && would_change_file(self->project, change);
}

/* The others of them are dropped. */
static void keep(SwEditor *self, Filter *is_answered)
{
    sw_editor_cancel_drag(self);
    sw_edit_begin(self->project, "%s", _("Keep changes"));
    for (int i = 0; i < arrcount(self->live_changes); i++) {
        const SwLiveChange *change = &self->live_changes[i];
        if (is_answered(change) && (is_live(change) || is_chosen(self, change)))
            keep_one(self, change);
    }
    drop_changes(self, is_answered);
    sw_edit_end(self->project);
    g_signal_emit_by_name(self, "live-changed");
}

void sw_editor_keep_changes(SwEditor *self) { keep(self, is_live); }

void sw_editor_keep_ticked(SwEditor *self) { keep(self, is_offered); }

void sw_editor_discard_offer(SwEditor *self)
{
    drop_changes(self, is_offered);
    g_signal_emit_by_name(self, "live-changed");
}

void sw_editor_offer_live_changes(SwEditor *self)
{
    /* What the user has passed over once must not slip in with newer changes. */
    bool has_newer = sw_editor_live_change_count(self) > 0;
    for (int i = arrcount(self->live_changes) - 1; i >= 0; i--) {
        SwLiveChange *change = &self->live_changes[i];
        const char *obstacle = NULL;
        SwData *stored = replaced_value(self->project, change, &obstacle);
        bool is_moot = sw_data_equal(stored ? stored : change->before, change->value) ||
                       (change->is_offered && obstacle);
        sw_data_unref(stored);
        change->is_ticked = !change->is_offered || (change->is_ticked && !has_newer);
        change->is_offered = true;
        if (is_moot) forget(self, i);
    }
}

static void add_value(GString *text, SwProject *project, const SwLiveChange *change,
                      const SwData *value)
{
    const char *reference = sw_data_as_text(sw_data_get(value, "ref"), NULL);
    if (sw_reference_is_spawned(reference)) {
        g_string_append(text, _("a spawned object"));
    } else if (reference && change->is_away && value == change->value) {
        g_string_append(text, _("an object"));
    } else if (reference) {
        const char *name =
            change->scene->exists ? sw_reference_name(project, change->scene, reference) : "";
        g_string_append(text, *name ? name : _("a missing object"));
    } else if (!value || sw_data_is(value, SW_DATA_NULL)) {
        g_string_append(text, change->is_number ? _("automatic") : _("none"));
    } else if (sw_data_is(value, SW_DATA_LIST)) {
        g_string_append_c(text, '[');
        for (int i = 0; i < sw_data_count(value); i++) {
            if (i) g_string_append(text, ", ");
            add_value(text, project, change, sw_data_at(value, i));
        }
        g_string_append_c(text, ']');
    } else {
        g_autofree char *plain = sw_live_full(value);
        g_string_append(text, plain);
    }
}

static char *value_text(SwProject *project, const SwLiveChange *change, const SwData *value)
{
    GString *text = g_string_new(NULL);
    add_value(text, project, change, value);
    return g_string_free(text, false);
}

/* With its scene, unless that is in view. */
static char *object_text(SwEditor *self, const SwLiveChange *change)
{
    SwPlaced placed;
    char *path = NULL;
    if (find_placed(self->project, change, &placed)) {
        path = sw_placed_path(self->project, &placed);
        sw_placed_clear(&placed);
    }
    g_autofree char *scene = g_filename_display_basename(change->scene->path);
    const char *name = path ? path : change->name;
    char *text =
        change->scene == self->scene ? g_strdup(name) : g_strdup_printf(_("%s in %s"), name, scene);
    free(path);
    return text;
}

static void clear_offered(gpointer element)
{
    SwOfferedChange *line = element;
    g_free(line->object);
    g_free(line->property);
    g_free(line->old_value);
    g_free(line->new_value);
}

GArray *sw_editor_offer(SwEditor *self)
{
    GArray *offer = g_array_new(false, false, sizeof(SwOfferedChange));
    g_array_set_clear_func(offer, clear_offered);
    for (int i = 0; !self->run && i < arrcount(self->live_changes); i++) {
        const SwLiveChange *change = &self->live_changes[i];
        SwOfferedChange line = {i};
        SwData *stored = replaced_value(self->project, change, &line.obstacle);
        if (!sw_data_equal(stored, change->value)) {
            line.object = object_text(self, change);
            line.property = g_strdup(change->label);
            line.old_value = value_text(self->project, change, stored ? stored : change->before);
            line.new_value = value_text(self->project, change, change->value);
            line.is_ticked = change->is_ticked && !line.obstacle;
            g_array_append_val(offer, line);
        }
        sw_data_unref(stored);
    }
    return offer;
}

int sw_editor_ticked_count(SwEditor *self)
{
    int count = 0;
    for (int i = 0; !self->run && i < arrcount(self->live_changes); i++)
        count += is_chosen(self, &self->live_changes[i]);
    return count;
}

void sw_editor_tick(SwEditor *self, int id, bool is_ticked)
{
    if (id < arrcount(self->live_changes)) self->live_changes[id].is_ticked = is_ticked;
}
