#include "app/ui/drawer/test_suite.h"

#include "app/ui/drawer/replay_open.h"
#include "app/ui/state/editor_private.h"
#include "app/ui/state/editor_rewind.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/containers.h"
#include "core/graph/graph.h"
#include "core/project/asset_edits.h"

#include <glib/gi18n.h>

/* The pause between two slices lets frames in, which have a lower priority. */
enum { SLICE_US = 8 * 1000, PAUSE_MS = 1, PAUSE_IN_DRAG_MS = 100, NEWS_INTERVAL_US = 100 * 1000 };

struct _SwTestSuite {
    GObject parent_instance;
    SwEditor *editor; /* It owns this. */
    SwTest *tests;    /* An stb_ds array. */
    bool is_listed;
    SwTestRun *run;
    const SwDocument *running;
    int ended_count; /* Since nothing was due. */
    guint timer;
    gint64 told_at;
};

G_DEFINE_FINAL_TYPE(SwTestSuite, sw_test_suite, G_TYPE_OBJECT)

static SwTest *find(SwTestSuite *self, const SwDocument *document)
{
    for (int i = 0; i < arrcount(self->tests); i++)
        if (self->tests[i].document == document) return &self->tests[i];
    return NULL;
}

static void free_tests(SwTestSuite *self)
{
    for (int i = 0; i < arrcount(self->tests); i++) sw_test_result_clear(&self->tests[i].result);
    arrfree(self->tests);
}

int sw_test_suite_count(SwTestSuite *self)
{
    if (self->is_listed) return arrcount(self->tests);
    SwProject *project = sw_editor_project(self->editor);
    SwTest *tests = NULL;
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (sw_file_kind(path) != SW_FILE_REPLAY) continue;
        const SwDocument *document = sw_project_document(project, path);
        SwTest *known = find(self, document);
        arrput(tests, known ? *known : (SwTest){document});
        if (known) *known = (SwTest){0};
    }
    free_tests(self);
    self->tests = tests;
    self->is_listed = true;
    return arrcount(tests);
}

const SwTest *sw_test_suite_at(SwTestSuite *self, int index)
{
    return index < sw_test_suite_count(self) ? &self->tests[index] : NULL;
}

bool sw_test_suite_is_running(SwTestSuite *self) { return self->timer != 0; }

const SwDocument *sw_test_suite_current(SwTestSuite *self)
{
    return self->run ? self->running : NULL;
}

double sw_test_suite_share(SwTestSuite *self)
{
    int total = self->ended_count;
    for (int i = 0; i < sw_test_suite_count(self); i++) total += self->tests[i].is_due;
    return total ? (self->ended_count + (self->run ? sw_test_run_share(self->run) : 0)) / total : 0;
}

static void tell(SwTestSuite *self)
{
    self->told_at = g_get_monotonic_time();
    g_signal_emit_by_name(self, "changed");
}

static void drop_run(SwTestSuite *self)
{
    if (!self->run) return;
    SwTestResult unfinished = sw_test_run_end(g_steal_pointer(&self->run));
    sw_test_result_clear(&unfinished);
}

static void announce(SwTestSuite *self, const SwTest *test)
{
    g_autofree char *name = sw_asset_name(test->document->path);
    bool has_failed = test->result.faults.fault_count > 0;
    const char *edits = test->leaves_out_edits
                            ? _(". It plays without the changes that were made along the way.")
                            : "";
    if (has_failed) {
        sw_editor_toast(self->editor, _("The test “%s” was added, but fails%s"), name, edits);
        g_signal_emit_by_name(self, "wanted");
    } else {
        sw_editor_toast(self->editor, _("The test “%s” was added and passes%s"), name, edits);
    }
}

static void end_test(SwTestSuite *self)
{
    SwTest *test = find(self, self->running);
    SwTest before = *test;
    *test = (SwTest){before.document, .has_result = true,
                     .result = sw_test_run_end(g_steal_pointer(&self->run)),
                     .leaves_out_edits = before.leaves_out_edits};
    sw_test_result_clear(&before.result);
    self->ended_count++;
    if (before.is_new) announce(self, test);
}

/* False when none is due. */
static bool begin_next(SwTestSuite *self)
{
    for (int i = 0; i < sw_test_suite_count(self); i++) {
        if (!self->tests[i].is_due) continue;
        self->running = self->tests[i].document;
        self->run = sw_test_run_begin(sw_editor_project(self->editor), self->running);
        return true;
    }
    return false;
}

static gboolean work(gpointer user)
{
    SwTestSuite *self = user;
    gint64 start = g_get_monotonic_time();
    bool is_dragging = sw_edit_is_open(sw_editor_project(self->editor)), goes_on = true;
    while (!is_dragging && goes_on && g_get_monotonic_time() - start < SLICE_US) {
        if (!self->run)
            goes_on = begin_next(self);
        else if (!sw_test_run_step(self->run))
            end_test(self);
    }
    self->timer =
        goes_on ? g_timeout_add(is_dragging ? PAUSE_IN_DRAG_MS : PAUSE_MS, work, self) : 0;
    if (!goes_on || start - self->told_at >= NEWS_INTERVAL_US) tell(self);
    return G_SOURCE_REMOVE;
}

void sw_test_suite_run(SwTestSuite *self, const SwDocument *document)
{
    for (int i = 0; i < sw_test_suite_count(self); i++)
        self->tests[i].is_due |= !document || self->tests[i].document == document;
    if (!self->timer) {
        self->ended_count = 0;
        self->timer = g_timeout_add(PAUSE_MS, work, self);
    }
    tell(self);
}

void sw_test_suite_try_new(SwTestSuite *self, const SwDocument *document, bool leaves_out_edits)
{
    sw_test_suite_run(self, document);
    SwTest *test = find(self, document);
    test->is_new = true;
    test->leaves_out_edits = leaves_out_edits;
}

void sw_test_suite_cancel(SwTestSuite *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    drop_run(self);
    for (int i = 0; i < arrcount(self->tests); i++)
        self->tests[i].is_due = self->tests[i].is_new = false;
    tell(self);
}

static bool concerns(const SwChange *change, const SwDocument *test)
{
    const SwDocument *changed = change->document;
    if (changed->kind == SW_FILE_REPLAY) return changed == test;
    return change->kind != SW_CHANGE_DATA || changed->kind != SW_FILE_GRAPH ||
           !sw_graph_same_logic(change->old_data, changed->data);
}

static void on_changed(SwTestSuite *self, const SwChange *change)
{
    if (change->kind == SW_CHANGE_HISTORY) return;
    drop_run(self);
    self->is_listed &= change->kind != SW_CHANGE_FILE;
    for (int i = 0; i < arrcount(self->tests); i++) {
        SwTest *test = &self->tests[i];
        if (!test->has_result || test->is_outdated || !concerns(change, test->document)) continue;
        test->is_outdated = true;
        test->leaves_out_edits = false;
    }
}

static void sw_test_suite_finalize(GObject *object)
{
    SwTestSuite *self = SW_TEST_SUITE(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    drop_run(self);
    free_tests(self);
    G_OBJECT_CLASS(sw_test_suite_parent_class)->finalize(object);
}

static void sw_test_suite_class_init(SwTestSuiteClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = sw_test_suite_finalize;
    static const char *const signals[] = {"changed", "wanted"};
    for (int i = 0; i < SW_COUNT(signals); i++)
        g_signal_new(signals[i], SW_TYPE_TEST_SUITE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
}

static void sw_test_suite_init(SwTestSuite *self) {}

SwTestSuite *sw_editor_tests(SwEditor *editor)
{
    if (editor->tests) return editor->tests;
    SwTestSuite *self = editor->tests = g_object_new(SW_TYPE_TEST_SUITE, NULL);
    self->editor = editor;
    sw_follow(editor, "changed", on_changed, self);
    sw_follow(editor, "settled", tell, self);
    return self;
}

/* Among its result's entries; -1 for none. */
static int first_fault(const SwTest *test)
{
    for (int i = 0; i < test->result.faults.count; i++)
        if (!test->result.faults.entries[i].is_warning) return i;
    return -1;
}

/* A check's cause begins with its step. The caller's. */
static char *fault_label(const SwTest *test, int index)
{
    const SwError *fault = &test->result.faults.entries[index];
    int step = test->result.fault_steps[index];
    if (!step) return sw_error_label(fault);
    g_autofree char *cause = g_utf8_make_valid(fault->cause, -1);
    if (sw_file_kind(fault->file) == SW_FILE_REPLAY) return g_steal_pointer(&cause);
    g_autofree char *whole = sw_error_label(fault);
    return g_strdup_printf(_("step %d: %s"), step, whole);
}

char *sw_test_outcome(const SwTest *test)
{
    const SwTestResult *result = &test->result;
    int first = first_fault(test), more = result->faults.fault_count - 1;
    if (first < 0) {
        g_autofree char *steps =
            g_strdup_printf(ngettext("%d step", "%d steps", result->length), result->length);
        return g_strdup_printf(ngettext("%s, %d check", "%s, %d checks", result->check_count),
                               steps, result->check_count);
    }
    g_autofree char *label = fault_label(test, first);
    GString *text = g_string_new(label);
    if (more) g_string_append_printf(text, _(" (and %d more)"), more);
    if (test->leaves_out_edits)
        g_string_append(text, _(" · The game was changed while it was recorded"));
    return g_string_free(text, false);
}

void sw_test_open(const SwTest *test, SwEditor *editor)
{
    const SwTestResult *result = &test->result;
    int first = first_fault(test), step = first < 0 ? 0 : result->fault_steps[first];
    /* What failed before an edit may not fail now, so it is only a place to start from. */
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(int));
    for (int i = 0; !test->is_outdated && i < result->faults.count; i++) {
        if (result->faults.entries[i].is_warning || !result->fault_steps[i]) continue;
        g_ptr_array_add(labels, fault_label(test, i));
        g_array_append_val(steps, result->fault_steps[i]);
    }
    if (!sw_replay_open(editor, test->document->path, step)) return;
    for (guint i = 0; i < labels->len; i++)
        sw_editor_pin_failure(editor, g_array_index(steps, int, i), labels->pdata[i]);
    /* A narrow timeline has no room for all of it. */
    if (labels->len) sw_editor_toast(editor, _("Failed: %s"), (char *)labels->pdata[0]);
}
