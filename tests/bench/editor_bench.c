/* Opens a large scene in the editor's real window, works on it, and prints what each act costs.
 * Usage: editor_bench [OBJECTS [ACT]]. The tilemap has twenty cells for each object.
 *
 * Our own work is the main thread's processor time with every observer, GTK's layout and all
 * drawing by widgets, but without GTK's renderer putting the finished frame on the screen.
 * An act counts up to its frame, or for the longest stall in the pause after it if that is more. */
#include "app/inspector/field_kinds.h"
#include "app/sceneview/scene_view_private.h"
#include "app/tileview/painter.h"
#include "app/ui/shell/style.h"
#include "app/ui/shell/window.h"
#include "core/project/edit.h"
#include "tests/bench/figures.h"
#include "tests/bench/large_scene.h"

#include <glib/gstdio.h>
#include <time.h>

/* The checker, thumbnails and the journal each wait for a pause, of half a second at most. */
enum { QUIET_MS = 550, SHORT_QUIET_MS = 250 };
enum { ROUNDS = 3, MOVES = 15, CELLS_FOR_AN_OBJECT = 20, FRAME_MS = 16 };

static struct {
    GtkWidget *window;
    SwSceneView *view;
    SwEditor *editor;
    double presenting_since, presenting; /* ms */
    bool has_painted;
    int objects, round;
} bench;

static double thread_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double own_ms(void) { return thread_ms() - bench.presenting; }

/* Widgets keep what they draw here, so all that follows in the frame is the renderer's. */
static gboolean before_render(GSignalInvocationHint *hint, guint count, const GValue *arguments,
                              gpointer user)
{
    GtkSnapshot *snapshot = gtk_snapshot_new();
    for (GtkWidget *child = gtk_widget_get_first_child(bench.window); child;
         child = gtk_widget_get_next_sibling(child))
        gtk_widget_snapshot_child(bench.window, child, snapshot);
    g_object_unref(snapshot);
    bench.presenting_since = thread_ms();
    return true;
}

static void after_paint(void)
{
    if (bench.presenting_since > 0) bench.presenting += thread_ms() - bench.presenting_since;
    bench.presenting_since = 0;
    bench.has_painted = true;
}

static void await_frame(void)
{
    bench.has_painted = false;
    gtk_widget_queue_draw(bench.view->area);
    while (!bench.has_painted) g_main_context_iteration(NULL, true);
}

static gboolean raise_flag(gpointer flag)
{
    *(bool *)flag = true;
    return G_SOURCE_REMOVE;
}

/* Returns the longest that the editor was deaf meanwhile. */
static double await_quiet(guint ms)
{
    bool is_over = false;
    double longest = 0;
    g_timeout_add(ms, raise_flag, &is_over);
    while (!is_over) {
        double start = own_ms();
        g_main_context_iteration(NULL, true);
        longest = MAX(longest, own_ms() - start);
    }
    return longest;
}

static GtkWidget *find(GtkWidget *widget, bool (*is_it)(GtkWidget *))
{
    GtkWidget *found = is_it(widget) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find(child, is_it);
    return found;
}

static bool is_scene_view(GtkWidget *widget) { return SW_IS_SCENE_VIEW(widget); }

static SwPointer pointer_at(double x, double y)
{
    return (SwPointer){sw_view_from_world(&bench.view->stage.view, (SwVec2){x, y})};
}

static SwPointer on_hero(double dx)
{
    const SwProps *hero = &sw_editor_find_object(bench.editor, "hero")->props;
    return pointer_at(hero->x + dx, hero->y + 20);
}

static void select_nothing(void) { sw_editor_select(bench.editor, NULL); }
static void select_hero(void) { sw_editor_select(bench.editor, "hero"); }
static void select_other(void) { sw_editor_select(bench.editor, "o0-5"); }
static void select_rules(void) { sw_editor_select(bench.editor, "rules"); }
static void select_prize(void) { sw_editor_select(bench.editor, "prize"); }
static void select_body(void)
{
    const SwItem *wall = sw_document_find(sw_editor_scene(bench.editor), "o0-0");
    sw_editor_select(bench.editor, sw_item_id(wall->children[0]));
}

/* A sprite, a collider and a rigid body in turn: the inspector has shown none of them yet. */
static void select_new_kind(void)
{
    const SwItem *item = sw_document_find(sw_editor_scene(bench.editor), "o0-2");
    sw_editor_select(bench.editor,
                     sw_item_id(bench.round ? item->children[bench.round - 1] : item));
}

static void hover(void) { bench.view->tool->move(bench.view->tool, on_hero(bench.round)); }
static void undo(void) { sw_editor_undo(bench.editor); }
static void play(void)
{
    if (!sw_editor_start(bench.editor, SW_MODE_PLAY)) g_error("Play did not start");
}

static void stop(void) { sw_editor_stop(bench.editor); }

static void click(SwPointer pointer)
{
    bench.view->tool->press(bench.view->tool, pointer);
    bench.view->tool->release(bench.view->tool, pointer);
}

static void click_hero(void) { click(on_hero(bench.round % 2 ? 20 : -20)); }

static void take_hero(void)
{
    select_hero();
    bench.view->tool->press(bench.view->tool, on_hero(20));
}

static void drag(void) { bench.view->tool->move(bench.view->tool, on_hero(36)); }
static void drop(void) { bench.view->tool->release(bench.view->tool, on_hero(36)); }

static void drag_a_little(void)
{
    take_hero();
    drag();
}

static void move_hero(void)
{
    drag_a_little();
    drop();
}

static void type_into(bool (*is_field)(GtkWidget *), const char *format)
{
    GtkText *text = sw_text_field_text(SW_FIELD(find(bench.window, is_field)));
    g_autofree char *typed = g_strdup_printf(format, 201 + bench.round);
    gtk_widget_grab_focus(GTK_WIDGET(text));
    gtk_editable_set_text(GTK_EDITABLE(text), typed);
    g_signal_emit_by_name(text, "activate");
}

static bool is_field_of(GtkWidget *widget, const char *key)
{
    return SW_IS_FIELD(widget) && gtk_widget_get_mapped(widget) &&
           sw_str_equal(sw_field_prop(SW_FIELD(widget))->key, key);
}

static bool is_x_field(GtkWidget *widget) { return is_field_of(widget, "x"); }
static bool is_name_field(GtkWidget *widget) { return is_field_of(widget, "name"); }
static void type_number(void) { type_into(is_x_field, "%d"); }
static void type_name(void) { type_into(is_name_field, "Hero %d"); }

static void remove_first(void)
{
    SwProject *project = sw_editor_project(bench.editor);
    sw_edit_begin(project, "Delete");
    sw_edit_remove(project, sw_editor_scene(bench.editor)->root->children[1]);
    sw_edit_end(project);
}

static void take_brush(void)
{
    SwTilePainter *painter = sw_tile_painter_of(bench.editor);
    sw_editor_select(bench.editor, "map");
    sw_tile_painter_use(painter, SW_PAINT_PICKER);
    click(pointer_at(8, 19 * 16 + 8));
}

static SwPointer on_next_cell(void) { return pointer_at(8 + 16 * bench.round, 40); }
static void paint(void) { click(on_next_cell()); }
static void end_stroke(void) { bench.view->tool->release(bench.view->tool, pointer_at(8, 72)); }
static void stroke(void)
{
    bench.view->tool->move(bench.view->tool, pointer_at(24 + 16 * bench.round, 72));
}

static void begin_stroke(void)
{
    take_brush();
    bench.view->tool->press(bench.view->tool, pointer_at(8, 72));
}

static void paint_elsewhere(void)
{
    take_brush();
    click(pointer_at(8 + 16 * bench.round, 104));
}

typedef struct {
    const char *name;
    void (*prepare)(void), (*act)(void), (*finish)(void);
    bool is_continuous; /* One in each frame, with no pause between. */
    bool only_looks;    /* It makes no edit. */
    double limit;       /* ms, if not a frame's. */
} Act;

static const Act ACTS[] = {
    {"hovering", select_nothing, hover, .is_continuous = true, .only_looks = true},
    {"selecting the first of a kind", select_nothing, select_new_kind, .only_looks = true},
    {"selecting", select_other, click_hero, .only_looks = true},
    {"selecting another kind", select_body, click_hero, .only_looks = true},
    {"dragging", take_hero, drag, drop, .is_continuous = true},
    {"dropping", drag_a_little, drop},
    {"undoing a move", move_hero, undo},
    {"typing a number", select_hero, type_number},
    {"typing a name", select_hero, type_name},
    {"deleting", select_nothing, remove_first},
    {"undoing a deletion", remove_first, undo},
    {"painting a cell", take_brush, paint},
    {"painting a stroke", begin_stroke, stroke, end_stroke, .is_continuous = true},
    {"undoing painting", paint_elsewhere, undo},
    {"selecting a behavior of another graph", select_prize, select_rules, .only_looks = true},
    {"starting Play", select_nothing, play, stop, .only_looks = true, .limit = 500},
};

static void report(const char *what, double limit, double to_frame, double later)
{
    bench_limited(fmax(to_frame, later), limit, "ms", "%s, %d objects", what, bench.objects);
}

static void measure(const Act *act)
{
    double to_frame[MOVES], later[MOVES];
    int count = act->is_continuous ? MOVES : ROUNDS;
    for (bench.round = 0; bench.round < count; bench.round++) {
        if (!bench.round || !act->is_continuous) {
            act->prepare();
            await_quiet(SHORT_QUIET_MS);
        }
        double start = own_ms();
        uint64_t revision = sw_project_revision(sw_editor_project(bench.editor));
        act->act();
        await_frame();
        to_frame[bench.round] = own_ms() - start;
        bool has_edited = revision != sw_project_revision(sw_editor_project(bench.editor));
        if (has_edited == act->only_looks) g_error("%s did not do its work", act->name);
        if (!act->is_continuous) later[bench.round] = await_quiet(QUIET_MS);
        if (act->finish && (!act->is_continuous || bench.round + 1 == count)) act->finish();
    }
    report(act->name, act->limit > 0 ? act->limit : FRAME_MS, bench_median(to_frame, count),
           act->is_continuous ? NAN : bench_median(later, count));
}

static void open_window(const char *folder)
{
    double start = own_ms();
    bench.window = sw_window_new(NULL, folder);
    bench.view = SW_SCENE_VIEW(find(bench.window, is_scene_view));
    bench.editor = bench.view->editor;
    gtk_window_present(GTK_WINDOW(bench.window));
    g_signal_connect(gtk_widget_get_frame_clock(bench.window), "after-paint", after_paint, NULL);
    await_frame();
    await_quiet(QUIET_MS);
    report("opening and checking a scene", 2000, own_ms() - start, NAN);
    if (sw_world_object_count(sw_editor_world(bench.editor)) < bench.objects ||
        sw_editor_problems(bench.editor)->count)
        g_error("the scene did not open whole");
}

static void remove_tree(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        remove_tree(inner);
    }
    g_remove(path);
}

static void measure_all(const char *home, int objects, const char *filter)
{
    g_autofree char *folder = g_strdup_printf("%s/project-%d", home, objects);
    g_mkdir(folder, 0700);
    SwFiles *files = sw_folder_open(folder);
    write_large_scene(files, objects, (int)sqrt((double)objects * CELLS_FOR_AN_OBJECT));
    files->close(files);
    bench.objects = objects;
    open_window(folder);
    for (int i = 0; i < SW_COUNT(ACTS); i++)
        if (strstr(ACTS[i].name, filter)) measure(&ACTS[i]);
    sw_window_keep_work(SW_WINDOW(bench.window));
    gtk_window_destroy(GTK_WINDOW(bench.window));
}

int main(int count, char **arguments)
{
    int objects = count > 1 ? (int)g_ascii_strtoll(arguments[1], NULL, 10) : 50000;
    g_autofree char *home = objects >= 1000 ? g_dir_make_tmp("sparkwire-XXXXXX", NULL) : NULL;
    if (!home) {
        fputs("usage: editor_bench [OBJECTS [ACT]], with at least 1000 objects\n", stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    /* The user's preferences and journals stay out of it. */
    for (const char *const *name = SW_KEYS("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME");
         *name; name++)
        g_setenv(*name, home, true);
    adw_init();
    sw_style_install();
    g_type_class_ref(GDK_TYPE_SURFACE);
    g_signal_add_emission_hook(g_signal_lookup("render", GDK_TYPE_SURFACE), 0, before_render, NULL,
                               NULL);
    measure_all(home, objects, count > 2 ? arguments[2] : "");
    if (count == 1) measure_all(home, objects / 10, "");
    remove_tree(home);
    return 0;
}
