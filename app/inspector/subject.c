#include "app/inspector/subject.h"

#include "core/base/containers.h"
#include "core/graph/states.h"
#include "core/project/collider_edits.h"
#include "core/project/placed.h"

#include <glib/gi18n.h>

enum { MOST_LISTED_FAULTS = 3 }; /* More would push the rows out of view. */

static SwProject *project_of(const SwSubject *subject)
{
    return sw_editor_project(subject->editor);
}

static const SwLayers *layers_of(const SwSubject *subject)
{
    return &sw_project_settings(project_of(subject))->layers;
}

int sw_subject_count(const SwSubject *subject) { return arrcount(subject->references); }

const char *sw_subject_reference(const SwSubject *subject, int index)
{
    if (!subject->is_file) return subject->references[index]->chars;
    const SwItem *top = sw_document_asset(subject->document);
    return top ? sw_item_id(top) : "";
}

SwObject *sw_subject_live(const SwSubject *subject, int index)
{
    if (subject->is_file || sw_editor_mode(subject->editor) == SW_MODE_STILL) return NULL;
    return sw_editor_find_object(subject->editor, sw_subject_reference(subject, index));
}

bool sw_subject_edits_live(const SwSubject *subject, int index)
{
    return !subject->is_file && (sw_editor_mode(subject->editor) == SW_MODE_PLAY ||
                                 sw_reference_is_spawned(sw_subject_reference(subject, index)));
}

/* Leaves `placed` empty when there is no such object in the document. */
static bool find(const SwSubject *subject, int index, SwPlaced *placed)
{
    const char *reference = sw_subject_reference(subject, index);
    placed->reference = NULL;
    return subject->document->exists && *reference && !sw_reference_is_spawned(reference) &&
           sw_placed_find(project_of(subject), subject->document, reference, placed);
}

SwItem *sw_subject_item(const SwSubject *subject, int index)
{
    SwPlaced placed;
    const SwObject *live = sw_subject_live(subject, index);
    if (live) return live->item;
    SwItem *item = find(subject, index, &placed) ? placed.item : NULL;
    sw_placed_clear(&placed);
    return item;
}

SwItem *sw_subject_own_item(const SwSubject *subject, int index)
{
    SwPlaced placed;
    SwItem *item = find(subject, index, &placed) ? placed.layers.items[0] : NULL;
    sw_placed_clear(&placed);
    return item && item->document == subject->document ? item : NULL;
}

const char *sw_subject_asset(const SwSubject *subject)
{
    const char *reference = sw_subject_reference(subject, 0);
    if (subject->is_file) return subject->document->path;
    if (sw_reference_is_spawned(reference)) {
        const char *path = sw_subject_live(subject, 0)->origin.document->path;
        return *path && sw_file_kind(path) != SW_FILE_SCENE ? path : NULL;
    }
    g_autofree char *id = g_strndup(reference, strcspn(reference, "/"));
    return sw_data_as_text(sw_data_get(sw_document_find(subject->document, id)->keys, "asset"),
                           NULL);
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

static void read_props(const SwSubject *subject, int index, SwProps *props)
{
    const SwObject *live = sw_subject_live(subject, index);
    SwPlaced placed;
    if (live) {
        sw_props_copy(props, &live->props);
    } else if (find(subject, index, &placed)) {
        sw_chain_resolve(project_of(subject), &placed.layers, props);
        sw_placed_clear(&placed);
    } else {
        sw_props_init(props, SW_GROUP);
    }
}

/* Returns the kind whose rows they share. */
static SwObjectKind resolve(SwSubject *subject)
{
    SwObjectKind kind = SW_GROUP;
    clear_props(subject);
    for (int i = 0; i < sw_subject_count(subject); i++) {
        SwProps *props = arraddnptr(subject->props, 1);
        read_props(subject, i, props);
        kind = i == 0 || props->kind == kind ? props->kind : SW_GROUP;
    }
    return kind;
}

/* The top map of their graph, if they are behaviors with the same. */
static const SwData *graph_data(const SwSubject *subject)
{
    if (subject->kind != SW_BEHAVIOR) return NULL;
    const SwText *path = subject->props[0].behavior.graph;
    for (int i = 1; i < sw_subject_count(subject); i++)
        if (!sw_str_equal(sw_text_chars(subject->props[i].behavior.graph), sw_text_chars(path)))
            return NULL;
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

void sw_subject_read_variables(SwSubject *subject)
{
    sw_variables_free(&subject->variables);
    subject->variables = sw_graph_variables_read("", graph_data(subject), layers_of(subject), NULL);
}

/* Frees it and gives NULL when its objects are not there. */
static SwSubject *complete(SwSubject *subject)
{
    if (!subject->document || !subject->references || !sw_subject_exists(subject)) {
        sw_subject_free(subject);
        return NULL;
    }
    subject->kind = resolve(subject);
    sw_subject_read_variables(subject);
    return subject;
}

SwSubject *sw_subject_new(SwEditor *editor)
{
    const char *path = sw_editor_selected_file(editor);
    SwDocument *document =
        path ? sw_project_document(sw_editor_project(editor), path) : sw_editor_scene(editor);
    SwSubject *subject = g_new(SwSubject, 1);
    *subject = (SwSubject){g_object_ref(editor), document, path != NULL};
    if (path) arrput(subject->references, NULL);
    for (int i = 0; i < sw_editor_selection_count(editor); i++)
        arrput(subject->references, sw_text_new(sw_editor_selected(editor, i)));
    return complete(subject);
}

SwSubject *sw_subject_new_of(SwEditor *editor, const char *reference)
{
    SwSubject *subject = g_new(SwSubject, 1);
    *subject = (SwSubject){g_object_ref(editor), sw_editor_scene(editor)};
    arrput(subject->references, sw_text_new(reference));
    return complete(subject);
}

void sw_subject_free(SwSubject *subject)
{
    clear_props(subject);
    arrfree(subject->props);
    for (int i = 0; i < sw_subject_count(subject); i++) sw_text_unref(subject->references[i]);
    arrfree(subject->references);
    sw_variables_free(&subject->variables);
    g_object_unref(subject->editor);
    g_free(subject);
}

int sw_subject_override_count(const SwSubject *subject)
{
    if (subject->is_file) return 0;
    SwDifference *found = sw_differences_find(project_of(subject), subject->document,
                                              sw_subject_reference(subject, 0));
    int count = arrcount(found);
    sw_differences_free(found);
    return count;
}

char *sw_subject_faults(const SwSubject *subject)
{
    const SwFaults *problems = sw_editor_problems(subject->editor);
    GString *text = g_string_new(NULL);
    int unlisted = -MOST_LISTED_FAULTS;
    for (int i = 0; sw_subject_count(subject) == 1 && i < problems->count; i++) {
        const SwError *fault = &problems->entries[i];
        if (fault->is_warning || !sw_str_equal(fault->file, subject->document->path)) continue;
        if (!subject->is_file && !sw_str_equal(fault->subject, sw_subject_reference(subject, 0)))
            continue;
        if (++unlisted > 0) continue;
        g_autofree char *cause = g_utf8_make_valid(fault->cause, -1);
        g_string_append_printf(text, "%s%s", text->len ? "\n" : "", cause);
    }
    if (unlisted > 0)
        g_string_append_printf(g_string_append_c(text, '\n'), _("Problems lists %d more."),
                               unlisted);
    return g_string_free(text, false);
}

SwFlaw sw_subject_flaw(const SwSubject *subject)
{
    if (!sw_kind_collides(subject->kind) || sw_subject_count(subject) > 1) return SW_FLAW_NONE;
    return sw_props_outline_flaw(project_of(subject), &subject->props[0]);
}
