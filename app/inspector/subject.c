#include "app/inspector/subject.h"

#include "core/base/containers.h"
#include "core/graph/states.h"
#include "core/project/collider_edits.h"
#include "core/project/collider_frame.h"
#include "core/project/texture.h"

#include <glib/gi18n.h>

static SwProject *project_of(const SwSubject *subject)
{
    return sw_editor_project(subject->editor);
}

static const SwLayers *layers_of(const SwSubject *subject)
{
    return &sw_project_settings(project_of(subject))->layers;
}

int sw_subject_count(const SwSubject *subject) { return arrcount(subject->ids); }

SwItem *sw_subject_item(const SwSubject *subject, int index)
{
    if (!subject->document->exists) return NULL;
    if (subject->document->kind != SW_FILE_SCENE) return sw_document_asset(subject->document);
    return sw_document_find(subject->document, sw_text_chars(subject->ids[index]));
}

bool sw_subject_exists(const SwSubject *subject)
{
    for (int i = 0; i < sw_subject_count(subject); i++)
        if (!sw_subject_item(subject, i)) return false;
    return true;
}

static void clear_props(SwSubject *subject)
{
    for (int i = 0; i < arrcount(subject->props); i++) sw_props_clear(&subject->props[i]);
    arrclear(subject->props);
}

/* Returns the kind whose rows they share. */
static SwObjectKind resolve(SwSubject *subject)
{
    bool is_mixed = false;
    clear_props(subject);
    for (int i = 0; i < sw_subject_count(subject); i++) {
        sw_item_resolve(project_of(subject), sw_subject_item(subject, i),
                        arraddnptr(subject->props, 1));
        is_mixed |= subject->props[i].kind != subject->props[0].kind;
    }
    return is_mixed ? SW_GROUP : subject->props[0].kind;
}

/* The top map of its graph, for one behavior. */
static const SwData *graph_data(const SwSubject *subject)
{
    if (subject->kind != SW_BEHAVIOR || sw_subject_count(subject) > 1) return NULL;
    const SwText *path = subject->props[0].behavior.graph;
    const SwDocument *graph = path ? sw_project_document(project_of(subject), path->chars) : NULL;
    return graph ? graph->data : NULL;
}

bool sw_subject_refresh(SwSubject *subject)
{
    if (!sw_subject_exists(subject) || resolve(subject) != subject->kind) return false;
    SwData *declared = sw_graph_declarations(graph_data(subject));
    bool is_same = sw_data_equal(declared, subject->variables.source);
    for (int i = 0; is_same && i < sw_data_count(declared); i++)
        is_same =
            sw_str_equal(sw_data_key_at(declared, i), sw_data_key_at(subject->variables.source, i));
    sw_data_unref(declared);
    return is_same;
}

SwSubject *sw_subject_new(SwEditor *editor)
{
    const char *path = sw_editor_selected_file(editor);
    SwDocument *document =
        path ? sw_project_document(sw_editor_project(editor), path) : sw_editor_scene(editor);
    SwText **ids = NULL;
    if (path && document && sw_document_asset(document)) arrput(ids, NULL);
    for (int i = 0; i < sw_editor_selection_count(editor); i++) {
        const SwItem *item = sw_editor_selected_item(editor, i);
        if (item) arrput(ids, sw_text_ref(item->id));
    }
    if (!ids) return NULL;
    SwSubject *subject = g_new(SwSubject, 1);
    *subject = (SwSubject){g_object_ref(editor), document, ids};
    subject->kind = resolve(subject);
    subject->variables = sw_graph_variables_read("", graph_data(subject), layers_of(subject), NULL);
    return subject;
}

void sw_subject_free(SwSubject *subject)
{
    clear_props(subject);
    arrfree(subject->props);
    for (int i = 0; i < sw_subject_count(subject); i++) sw_text_unref(subject->ids[i]);
    arrfree(subject->ids);
    sw_variables_free(&subject->variables);
    g_object_unref(subject->editor);
    g_free(subject);
}

int sw_subject_override_count(const SwSubject *subject)
{
    int count = 0;
    for (int i = 0; i < sw_props_count(subject->kind); i++) {
        const SwProp *prop = sw_props_row(subject->kind, i);
        count += !sw_str_equal(prop->key, "name") &&
                 sw_item_overrides(sw_subject_item(subject, 0), prop);
    }
    return count;
}

char *sw_subject_faults(const SwSubject *subject)
{
    const SwFaults *problems = sw_editor_problems(subject->editor);
    GString *text = g_string_new(NULL);
    for (int i = 0; sw_subject_count(subject) == 1 && i < problems->count; i++) {
        const SwError *fault = &problems->entries[i];
        if (fault->is_warning || !sw_str_equal(fault->file, subject->document->path)) continue;
        if (subject->ids[0] && !sw_str_equal(fault->subject, subject->ids[0]->chars)) continue;
        g_autofree char *cause = g_utf8_make_valid(fault->cause, -1);
        g_string_append_printf(text, "%s%s", text->len ? "\n" : "", cause);
    }
    return g_string_free(text, false);
}

SwFlaw sw_subject_flaw(const SwSubject *subject)
{
    if (subject->kind != SW_COLLIDER || sw_subject_count(subject) > 1) return SW_FLAW_NONE;
    return sw_collider_outline_flaw(project_of(subject), &subject->props[0].collider);
}

static bool applies(const SwProp *prop, const SwProps *props)
{
    return !prop->applies || prop->applies(props);
}

static bool has_wrong_value(const SwSubject *subject, const SwItem *item, const SwProp *prop)
{
    const SwData *own = sw_data_get(item->keys, prop->key);
    SwValue value;
    if (!own) return false;
    if (!sw_prop_read(prop, own, &(SwScope){layers_of(subject)}, &value, &(SwError){0}))
        return true;
    sw_value_unref(prop->type, value);
    return false;
}

static SwRowState read_property(const SwProp *prop, gpointer user)
{
    const SwSubject *subject = user;
    SwValue first = sw_prop_get(prop, &subject->props[0]);
    SwRowState state = {sw_prop_write(prop, first, layers_of(subject))};
    for (int i = 0; i < sw_subject_count(subject); i++) {
        if (!applies(prop, &subject->props[i])) continue;
        SwData *each =
            sw_prop_write(prop, sw_prop_get(prop, &subject->props[i]), layers_of(subject));
        state.is_mixed |=
            !sw_data_equal(each, state.value); /* As data, where automatic equals itself. */
        sw_data_unref(each);
        state.is_override |= sw_item_overrides(sw_subject_item(subject, i), prop);
        state.is_faulty |= has_wrong_value(subject, sw_subject_item(subject, i), prop);
    }
    return state;
}

static bool check_exists(const SwSubject *subject, SwError *err)
{
    return sw_subject_exists(subject) ||
           sw_error_set(err, SW_ERROR_MISSING, "", 0, "%s", _("the object is gone"));
}

static bool set_row(SwProject *project, SwItem *item, const SwProp *prop, SwData *value,
                    SwError *err)
{
    if (sw_str_equal(prop->key, "shape")) return sw_edit_set_shape(project, item, value, err);
    return sw_edit_set(project, item, prop->key, value, err);
}

static bool apply_property(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    const SwSubject *subject = user;
    bool is_set = check_exists(subject, err);
    for (int i = 0; is_set && i < sw_subject_count(subject); i++) {
        SwItem *item = sw_subject_item(subject, i);
        bool can_reset = sw_item_overrides(item, prop) || has_wrong_value(subject, item, prop);
        if (value ? applies(prop, &subject->props[i]) : can_reset)
            is_set = set_row(project_of(subject), item, prop, sw_data_ref(value), err);
    }
    sw_data_unref(value);
    return is_set;
}

/* Of the automatic numbers, only a sprite's size is known before a run. */
static double automatic_value(const SwProp *prop, gpointer user)
{
    const SwSubject *subject = user;
    if (subject->kind != SW_SPRITE || sw_subject_count(subject) > 1) return NAN;
    SwBounds bounds = sw_sprite_bounds(project_of(subject), &subject->props[0].sprite);
    if (prop->offset == offsetof(SwProps, sprite.width)) return bounds.max.x - bounds.min.x;
    return prop->offset == offsetof(SwProps, sprite.height) ? bounds.max.y - bounds.min.y : NAN;
}

SwRowSource sw_subject_properties(SwSubject *subject)
{
    return (SwRowSource){apply_property, read_property, automatic_value, subject};
}

/* What a variable starts as when the behavior does not set it. */
static SwData *inherited_variable(const SwSubject *subject, const SwProp *prop)
{
    const SwItem *asset = sw_item_asset(project_of(subject), sw_subject_item(subject, 0));
    SwData *of_asset = asset ? sw_item_variables(project_of(subject), asset) : NULL;
    const SwVariable *declared =
        &subject->variables.items[sw_variables_find(&subject->variables, prop->key)];
    const SwData *given = sw_data_get(of_asset, prop->key);
    SwData *value = sw_data_ref(given ? given : declared->value);
    sw_data_unref(of_asset);
    if (value) return value;
    SwValue empty = sw_variable_start(declared, NULL, &(SwScope){layers_of(subject)});
    value = sw_prop_write(prop, empty, layers_of(subject));
    sw_value_unref(prop->type, empty);
    return value;
}

static SwRowState read_variable(const SwProp *prop, gpointer user)
{
    const SwSubject *subject = user;
    const SwData *own =
        sw_data_get_in(sw_subject_item(subject, 0)->keys, SW_KEYS("variables", prop->key));
    SwValue value = {0};
    bool fits = own && sw_prop_read(prop, own, &(SwScope){layers_of(subject)}, &value, NULL);
    if (fits) sw_value_unref(prop->type, value);
    return (SwRowState){fits ? sw_data_ref(own) : inherited_variable(subject, prop),
                        .is_override = own != NULL, .is_faulty = own && !fits};
}

static bool apply_variable(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    const SwSubject *subject = user;
    if (!check_exists(subject, err)) {
        sw_data_unref(value);
        return false;
    }
    SwItem *item = sw_subject_item(subject, 0);
    SwData *inherited = inherited_variable(subject, prop);
    if (sw_data_equal(value, inherited)) g_clear_pointer(&value, sw_data_unref);
    sw_data_unref(inherited);
    SwData *own = sw_data_ref(sw_data_get(item->keys, "variables"));
    sw_data_put(&own, prop->key, value);
    if (!sw_data_count(own)) g_clear_pointer(&own, sw_data_unref);
    return sw_edit_set(project_of(subject), item, "variables", own, err);
}

SwRowSource sw_subject_variables(SwSubject *subject)
{
    return (SwRowSource){apply_variable, read_variable, .user = subject};
}
