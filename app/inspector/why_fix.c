/* Carries out the fix that a verdict offers. */
#include "app/inspector/subject.h"
#include "app/inspector/why_motion.h"
#include "core/base/containers.h"
#include "core/project/collider_edits.h"
#include "core/project/graph_edits.h"
#include "core/project/placed_edits.h"
#include "core/project/texture_edits.h"

#include <glib/gi18n.h>

static bool refuse(SwError *err)
{
    return sw_error_set(err, SW_ERROR_MISSING, "", 0, "%s", _("what was to be fixed is gone"));
}

static bool set_property(SwEditor *editor, const SwFixEdit *edit, SwError *err)
{
    SwSubject *subject = sw_subject_new_of(editor, edit->target);
    if (!subject) return refuse(err);
    SwRowSource rows = sw_subject_properties(subject);
    const SwProp *prop = sw_props_find(subject->kind, edit->key);
    bool is_set = prop ? rows.apply(prop, sw_data_ref(edit->value), err, rows.user) : refuse(err);
    sw_subject_free(subject);
    return is_set;
}

static bool set_tile(SwProject *project, const SwFixEdit *edit, SwError *err)
{
    const char *frame = NULL;
    char *picture = sw_asset_split(edit->target, &frame);
    bool is_set =
        sw_texture_set(project, picture, SW_KEYS(frame), edit->key, sw_data_ref(edit->value), err);
    free(picture);
    return is_set;
}

static bool apply(SwEditor *editor, const SwFixEdit *edit, SwError *err)
{
    SwProject *project = sw_editor_project(editor);
    if (edit->kind == SW_FIX_PROPERTY) return set_property(editor, edit, err);
    if (edit->kind == SW_FIX_TILE) return set_tile(project, edit, err);
    if (edit->kind == SW_FIX_MOVE) {
        SwDocument *graph = sw_project_document(project, edit->target);
        return graph ? sw_edit_set_literal(project, graph, edit->key, "collide_with_solids",
                                           sw_data_bool(true), err)
                     : refuse(err);
    }
    SwItem *parent = sw_edit_placed_item(project, sw_editor_scene(editor), edit->target);
    return parent ? sw_edit_add_collider(project, parent, (SwVec2){0}, err) != NULL : refuse(err);
}

bool sw_why_fix(SwEditor *editor, const SwVerdict *verdict, SwError *err)
{
    SwProject *project = sw_editor_project(editor);
    sw_editor_cancel_drag(editor);
    sw_edit_begin(project, "%s", verdict->fix);
    for (int i = 0; i < arrcount(verdict->edits); i++) {
        if (apply(editor, &verdict->edits[i], err)) continue;
        sw_edit_cancel(project);
        return false;
    }
    sw_edit_end(project);
    return true;
}

void sw_fix_edits_free(SwFixEdit *edits)
{
    for (int i = 0; i < arrcount(edits); i++) {
        g_free(edits[i].target);
        g_free(edits[i].key);
        sw_data_unref(edits[i].value);
    }
    arrfree(edits);
}
