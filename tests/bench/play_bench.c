/* The editor's real window with the example games: how soon Play shows, whether rounds of it leave
 * memory behind, and what the editor costs while nobody touches it. */
#include "app/ui/shell/style.h"
#include "app/ui/shell/window.h"
#include "app/ui/widgets/commands.h"
#include "tests/bench/figures.h"

#include <malloc.h>

enum {
    PLAY_LIMIT_MS = 100,
    ROUNDS = 200,
    WARM_ROUNDS = 20, /* Until caches and pools have their sizes. */
    SETTLE_MS = 700,
    IDLE_MS = 1000,
    MOST_IDLE_SPELLS = 6, /* Longer than the sound device lingers. */
};
static const double GROWTH_LIMIT_MB = 1, IDLE_LIMIT_PERCENT = 0.1;

static const char *const DRAWER_PAGES[] = {"drawer.console", "drawer.problems", "drawer.timeline",
                                           "drawer.profiler", "drawer.tests"};

static _Noreturn void fail(const char *cause, const char *subject)
{
    fprintf(stderr, "%s: %s\n", cause, subject);
    exit(1);
}

static void set_flag(gpointer flag) { *(bool *)flag = true; }

static void wait_ms(int milliseconds)
{
    bool is_over = false;
    g_timeout_add_once(milliseconds, set_flag, &is_over);
    while (!is_over) g_main_context_iteration(NULL, true);
}

static void wait_for_frame(SwWindow *window)
{
    bool is_drawn = false;
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    gulong handler =
        g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(set_flag), &is_drawn);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    while (!is_drawn) g_main_context_iteration(NULL, true);
    g_signal_handler_disconnect(clock, handler);
}

static void run_command(SwWindow *window, const char *action)
{
    g_autoptr(GArray) commands = sw_commands_list(GTK_WINDOW(window));
    for (guint i = 0; i < commands->len; i++) {
        SwInstalledCommand each = g_array_index(commands, SwInstalledCommand, i);
        if (!g_str_equal(each.command->action, action)) continue;
        each.command->run(each.owner);
        return;
    }
    fail("there is no command", action);
}

static SwWindow *open_game(const char *name)
{
    g_autofree char *folder = g_build_filename(PROJECTS, name, NULL);
    SwWindow *window = SW_WINDOW(sw_window_new(NULL, folder));
    if (!sw_window_editor(window)) fail("cannot open", folder);
    gtk_window_present(GTK_WINDOW(window));
    wait_for_frame(window);
    return window;
}

static void show(SwWindow *window, const char *path)
{
    SwEditor *editor = sw_window_editor(window);
    if (!sw_project_has_file(sw_editor_project(editor), path)) fail("there is no file", path);
    sw_editor_show(editor, path, NULL);
    wait_for_frame(window);
}

/* Returns the milliseconds until the window has shown the game. */
static double play(SwWindow *window)
{
    double start = bench_wall_ms();
    run_command(window, "run.play");
    SwEditor *editor = sw_window_editor(window);
    if (sw_editor_mode(editor) != SW_MODE_PLAY)
        fail("Play did not start", sw_editor_scene_to_run(editor)->path);
    wait_for_frame(window);
    return bench_wall_ms() - start;
}

static void stop(SwWindow *window)
{
    run_command(window, "run.stop");
    wait_for_frame(window);
}

/* Each scene's first Play, which is its slowest. The very first also opens the devices. */
static void measure_play(const char *game)
{
    SwWindow *window = open_game(game);
    SwProject *project = sw_editor_project(sw_window_editor(window));
    double slowest = 0;
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (sw_file_kind(path) != SW_FILE_SCENE) continue;
        show(window, path);
        wait_ms(SETTLE_MS / 2);
        slowest = fmax(slowest, play(window));
        stop(window);
    }
    bench_limited(slowest, PLAY_LIMIT_MS, "ms", "Play until its first frame, %s, slowest scene",
                  game);
    run_command(window, "window.quit");
}

static void play_rounds(SwWindow *window, int count)
{
    for (int i = 0; i < count; i++) {
        play(window);
        while (sw_world_step_number(sw_editor_world(sw_window_editor(window))) == 0)
            wait_for_frame(window);
        stop(window);
    }
    wait_ms(SETTLE_MS);
}

static double allocated_mb(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / (1 << 20);
}

static void measure_rounds(SwWindow *window)
{
    play_rounds(window, WARM_ROUNDS);
    double resident = bench_resident_mb(), allocated = allocated_mb();
    play_rounds(window, ROUNDS);
    bench_limited(allocated_mb() - allocated, GROWTH_LIMIT_MB, "MB",
                  "growth of the heap in %d rounds of Play and Stop", ROUNDS);
    bench_figure(bench_resident_mb() - resident, "MB", "growth of resident memory in those rounds");
}

/* In percent of a core, over a second. What the last command began gets a few seconds to end. */
static double idle_share(void)
{
    double share = INFINITY;
    for (int i = 0; i < MOST_IDLE_SPELLS && share > IDLE_LIMIT_PERCENT; i++) {
        double start = bench_cpu_ms();
        wait_ms(IDLE_MS);
        share = (bench_cpu_ms() - start) * 100 / IDLE_MS;
    }
    return share;
}

static double busiest_drawer_page(SwWindow *window)
{
    double most = 0;
    for (int i = 0; i < SW_COUNT(DRAWER_PAGES); i++) {
        run_command(window, DRAWER_PAGES[i]);
        most = fmax(most, idle_share());
    }
    run_command(window, "drawer.toggle");
    return most;
}

static void report_idle(double share, const char *state)
{
    bench_limited(share, IDLE_LIMIT_PERCENT, "%", "processor use when idle, %s", state);
}

static void select_first(SwWindow *window, SwObjectKind kind)
{
    SwEditor *editor = sw_window_editor(window);
    SwWorld *world = sw_editor_world(editor);
    SwObject *object = sw_object_next(world, NULL, NULL);
    while (object && object->props.kind != kind) object = sw_object_next(world, object, NULL);
    if (!object) fail("an object to select is missing", sw_editor_scene(editor)->path);
    g_autofree char *reference = sw_editor_object_reference(object);
    sw_editor_select(editor, reference);
}

static void measure_idle(SwWindow *window)
{
    select_first(window, SW_TILEMAP);
    report_idle(idle_share(), "with the tile palette");
    select_first(window, SW_BEHAVIOR);
    report_idle(busiest_drawer_page(window), "with a graph and any bottom panel");
    play(window);
    wait_ms(SETTLE_MS);
    run_command(window, "run.pause");
    report_idle(busiest_drawer_page(window), "the same in paused Play");
    run_command(window, "run.pause");
    stop(window);
    show(window, "art/fox.png");
    report_idle(idle_share(), "with a picture, after Play");
}

/* An argument chooses one part, for profiling: start, rounds or idle. */
int main(int argc, char **argv)
{
    const char *part = argc > 1 ? argv[1] : NULL;
    adw_init();
    sw_style_install();
    if (!part || g_str_equal(part, "start"))
        for (const char *const *game = SW_KEYS("platformer", "top-down", "workshop"); *game; game++)
            measure_play(*game);
    SwWindow *window = open_game("platformer");
    show(window, "scenes/meadow.scene.json");
    if (!part || g_str_equal(part, "rounds")) measure_rounds(window);
    if (!part || g_str_equal(part, "idle")) measure_idle(window);
    run_command(window, "window.quit");
    return 0;
}
