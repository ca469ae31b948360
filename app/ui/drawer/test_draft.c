#include "app/ui/drawer/test_draft.h"

#include "app/ui/drawer/test_suite.h"
#include "app/ui/state/editor_rewind.h"
#include "core/graph/formula_text.h"
#include "core/project/asset_edits.h"
#include "core/project/file_edits.h"
#include "runtime/rewind/recording.h"
#include "runtime/world/expectations.h"

#include <glib/gi18n.h>

#define FOLDER "tests"

/* Of a longer list only the count is offered. */
enum { MOST_ITEMS = 4 };

bool sw_test_can_be_saved(SwEditor *editor)
{
    return sw_editor_recording(editor) && sw_editor_step(editor) > 0;
}

/* False, with nothing added, for a value that has no spelling. */
static bool add_comparison(SwBuffer *out, const char *subject, SwType type, const SwData *value)
{
    const char *joint = out->size ? " and " : "";
    if (type == SW_TYPE_BOOL) {
        sw_buffer_printf(out, "%s%s%s", joint, sw_data_as_bool(value, false) ? "" : "not ",
                         subject);
    } else if (type == SW_TYPE_OBJECT) {
        sw_buffer_printf(out, "%s%sexists(%s)", joint,
                         sw_data_is(value, SW_DATA_TEXT) ? "" : "not ", subject);
    } else if (sw_data_is(value, SW_DATA_NUMBER) && isfinite(value->number)) {
        sw_buffer_printf(out, "%s%s == ", joint, subject);
        sw_buffer_add_number(out, value->number);
    } else if (sw_data_is(value, SW_DATA_TEXT)) {
        g_autofree char *quoted = sw_formula_quote(sw_data_as_text(value, ""));
        sw_buffer_printf(out, "%s%s == %s", joint, subject, quoted);
    } else {
        return false;
    }
    return true;
}

static char *formula_for(const SwProp *variable, const SwData *value)
{
    SwBuffer formula = {0};
    int count = sw_data_count(value);
    if (variable->type == SW_TYPE_LIST)
        sw_buffer_printf(&formula, "count(%s) == %d", variable->key, count);
    else
        add_comparison(&formula, variable->key, variable->type, value);
    for (int i = 0; count <= MOST_ITEMS && i < count; i++) {
        g_autofree char *item = g_strdup_printf("%s[%d]", variable->key, i);
        add_comparison(&formula, item, variable->of, sw_data_at(value, i));
    }
    return sw_buffer_take(&formula);
}

static bool has_changed(SwWorld *world, const SwVariable *variable, const SwData *value)
{
    const SwSettings *settings = sw_project_settings(sw_world_project(world));
    SwValue start = sw_variable_start(variable, NULL, &(SwScope){&settings->layers});
    SwData *described = sw_world_describe(world, &variable->prop, start);
    bool is_same = sw_data_equal(described, value);
    sw_data_unref(described);
    sw_value_unref(variable->prop.type, start);
    return !is_same;
}

static void clear_check(gpointer check) { free(((SwOfferedCheck *)check)->formula); }

GArray *sw_test_offered_checks(SwWorld *world)
{
    const SwVariables *variables = &sw_project_settings(sw_world_project(world))->variables;
    GArray *checks = g_array_new(false, false, sizeof(SwOfferedCheck));
    g_array_set_clear_func(checks, clear_check);
    SwData *values = sw_world_describe_variables(world, SW_NO_OBJECT);
    for (int i = 0; i < variables->count; i++) {
        const SwVariable *variable = &variables->items[i];
        const SwData *value = sw_data_get(values, variable->prop.key);
        SwOfferedCheck check = {formula_for(&variable->prop, value),
                                has_changed(world, variable, value)};
        SwError why;
        if (sw_test_try_check(world, check.formula, &why) == SW_CHECK_HOLDS)
            g_array_append_val(checks, check);
        else
            clear_check(&check);
    }
    sw_data_unref(values);
    return checks;
}

SwCheckVerdict sw_test_try_check(SwWorld *world, const char *formula, SwError *why)
{
    SwExpectation check = {sw_world_step_number(world), sw_text_new(formula)};
    SwFaults faults = {0};
    bool holds = sw_world_meets(world, "", &check, &faults);
    if (!holds) *why = faults.entries[0];
    sw_faults_free(&faults);
    sw_text_unref(check.that);
    if (holds) return SW_CHECK_HOLDS;
    return why->code == SW_ERROR_RUN ? SW_CHECK_FAILS : SW_CHECK_IS_UNSOUND;
}

char *sw_test_free_name(SwEditor *editor)
{
    g_autofree char *scene = sw_asset_name(sw_editor_scene_to_run(editor)->path);
    g_autofree char *path = sw_project_free_path(sw_editor_project(editor), FOLDER, scene,
                                                 sw_file_kind_suffix(SW_FILE_REPLAY));
    return sw_asset_name(path);
}

char *sw_test_path(const char *name, SwError *err)
{
    return sw_asset_path_named(FOLDER "/_.replay.json", name, err);
}

static void add_check(SwData **checks, int step, const char *formula)
{
    SwData *check = NULL;
    sw_data_put(&check, "step", sw_data_number(step));
    sw_data_put(&check, "that", sw_data_text(formula));
    sw_data_append(checks, check);
}

typedef struct {
    const SwExpectation *next, *end;
    SwData *kept;
    GPtrArray *formulas;
} Sorting;

static void sort_next(Sorting *sorting, bool is_kept)
{
    const SwExpectation *check = sorting->next++;
    const char *formula = sw_text_chars(check->that);
    if (is_kept)
        add_check(&sorting->kept, check->step, formula);
    else if (!g_ptr_array_find_with_equal_func(sorting->formulas, formula, g_str_equal, NULL))
        g_ptr_array_add(sorting->formulas, g_strdup(formula));
}

static void sort_step(void *user, SwWorld *world)
{
    Sorting *sorting = user;
    SwError why;
    for (int step = sorting->next->step;
         sorting->next < sorting->end && sorting->next->step == step;)
        sort_next(sorting, sw_test_try_check(world, sw_text_chars(sorting->next->that), &why) ==
                               SW_CHECK_HOLDS);
}

SwOldChecks sw_test_old_checks(SwEditor *editor, const char *path)
{
    SwProject *project = sw_editor_project(editor);
    const SwDocument *document = path ? sw_project_document(project, path) : NULL;
    SwReplay replay = {0};
    SwFaults faults = {0};
    if (document && !document->broken)
        sw_replay_read(path, document->data, sw_project_settings(project), &replay, &faults);
    Sorting sorting = {replay.expectations, replay.expectations, .formulas = g_ptr_array_new()};
    if (replay.expectations) sorting.end += replay.expectation_count;
    while (sorting.next != sorting.end) {
        if (sorting.next->step < sw_editor_step(editor))
            sw_editor_look_at(editor, sorting.next->step, sort_step, &sorting);
        else
            sort_next(&sorting, false);
    }
    sw_faults_free(&faults);
    sw_replay_free(&replay);
    g_ptr_array_add(sorting.formulas, NULL);
    return (SwOldChecks){sorting.kept, (GStrv)g_ptr_array_free(sorting.formulas, false)};
}

void sw_old_checks_clear(SwOldChecks *checks)
{
    sw_data_unref(checks->kept);
    g_strfreev(checks->formulas);
    *checks = (SwOldChecks){0};
}

static SwData *content_of(SwEditor *editor, const char *path, const char *const *formulas)
{
    int step = sw_editor_step(editor);
    SwReplay replay = sw_recording_to_replay(sw_editor_recording(editor), step);
    SwData *content = sw_replay_data(&replay, sw_project_settings(sw_editor_project(editor)), NULL);
    SwOldChecks old = sw_test_old_checks(editor, path);
    SwData *checks = g_steal_pointer(&old.kept);
    sw_old_checks_clear(&old);
    for (; *formulas; formulas++) add_check(&checks, step, *formulas);
    sw_data_put(&content, "expect", checks);
    sw_replay_free(&replay);
    return content;
}

bool sw_test_save(SwEditor *editor, const char *path, const char *const *formulas, SwError *err)
{
    if (!sw_test_can_be_saved(editor))
        return sw_error_set(err, SW_ERROR_MISSING, "", 0, "%s", _("the game has ended"));
    SwProject *project = sw_editor_project(editor);
    bool was_edited = sw_recording_was_edited(sw_editor_recording(editor), sw_editor_step(editor));
    g_autofree char *name = sw_asset_name(path);
    SwData *content = content_of(editor, path, formulas);
    sw_edit_begin(project, _("Save test %s"), name);
    bool is_saved = sw_edit_write(project, path, content, err);
    (is_saved ? sw_edit_end : sw_edit_cancel)(project);
    if (is_saved)
        sw_test_suite_try_new(sw_editor_tests(editor), sw_project_document(project, path),
                              was_edited);
    return is_saved;
}
