/* Pans, zooms and edits a graph of 500 nodes with the editor's own tool and painter, and prints
 * the processor time of one frame. GSK_RENDERER chooses the renderer. */
#include "app/graphview/board_edits.h"
#include "app/graphview/board_paint.h"
#include "app/graphview/spots.h"
#include "app/ui/shell/style.h"
#include "app/ui/state/editor.h"
#include "core/project/check.h"
#include "runtime/nodes/catalog.h"
#include "tests/bench/figures.h"

#include <adwaita.h>

enum { ROWS = 25, GROUPS = 4, WIDTH = 1600, HEIGHT = 900, FRAMES = 30, PAN_STEP = 12 };

/* Five nodes, to be repeated along a row. @ stands for the group and # for the next. */
static const char GROUP[] =
    "\"move@\": {\"type\": \"move\", \"in\": {\"dx\": {\"expr\": \"speed * dt + 0@\"}, \"dy\": 1@},"
    " \"next\": {\"then\": \"if@\"}},"
    "\"key@\": {\"type\": \"action\", \"in\": {\"action\": \"go\"}},"
    "\"if@\": {\"type\": \"branch\", \"in\": {\"condition\": {\"from\": \"key@.down\"}},"
    " \"next\": {\"true\": \"log@\", \"false\": \"set@\"}},"
    "\"log@\": {\"type\": \"log\", \"in\": {\"value\": {\"from\": \"move@.blocked_x\"}},"
    " \"next\": {\"then\": \"set@\"}},"
    "\"set@\": {\"type\": \"set_variable\", \"in\": {\"name\": \"speed\", \"value\": 1@}#},";

static char *graph_text(void)
{
    GString *text =
        g_string_new("{\"variables\": {\"speed\": {\"type\": \"number\"}}, \"nodes\": {");
    for (int i = 0; i < ROWS * GROUPS; i++) {
        if (i % GROUPS == 0)
            g_string_append_printf(
                text, "\"tick%d\": {\"type\": \"on_update\", \"next\": {\"then\": \"move%d\"}},", i,
                i);
        g_autofree char *number = g_strdup_printf("%d", i);
        g_autofree char *onward = g_strdup_printf(", \"next\": {\"then\": \"move%d\"}", i + 1);
        g_string_append(text, GROUP);
        g_string_replace(text, "@", number, 0);
        g_string_replace(text, "#", (i + 1) % GROUPS ? onward : "", 0);
    }
    return g_string_free(g_string_append(text, "}}"), FALSE);
}

static void write_file(SwFiles *files, const char *path, const char *text)
{
    files->write(files, path, text, strlen(text), NULL);
}

static SwProject *make_project(void)
{
    SwFiles *files = sw_pack_new();
    g_autofree char *graph = graph_text();
    write_file(files, SW_SETTINGS_PATH,
               "{\"start_scene\": \"a.scene.json\", \"actions\": {\"go\": [\"Space\"]}}");
    write_file(files, "a.scene.json",
               "{\"objects\": [{\"type\": \"behavior\", \"graph\": \"a.graph.json\"}]}");
    write_file(files, "a.graph.json", graph);
    return sw_project_open(files, sw_catalog(), NULL);
}

typedef struct {
    SwGraphTool tool;
    SwBrush *brush;
    GskRenderer *renderer;
} Bench;

typedef struct {
    double input, paint, render; /* ms */
} Cost;

static void draw(Bench *bench, Cost *cost)
{
    double start = bench_cpu_ms();
    GtkSnapshot *snapshot = gtk_snapshot_new();
    sw_paint_board(bench->brush, snapshot, &bench->tool, false);
    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
    double painted = bench_cpu_ms();
    g_object_unref(gsk_renderer_render_texture(bench->renderer, node,
                                               &GRAPHENE_RECT_INIT(0, 0, WIDTH, HEIGHT)));
    cost->paint += painted - start;
    cost->render += bench_cpu_ms() - painted;
}

static void measure(Bench *bench, const char *what, void (*input)(SwGraphTool *tool))
{
    draw(bench, &(Cost){0});
    Cost cost = {0};
    for (int i = 0; i < FRAMES; i++) {
        double start = bench_cpu_ms();
        input(&bench->tool);
        cost.input += bench_cpu_ms() - start;
        draw(bench, &cost);
    }
    double zoom = bench->tool.board->view.zoom * 100;
    bench_figure((cost.input + cost.paint) / FRAMES, "ms", "%s at %.0f%%, our own work", what,
                 zoom);
    bench_figure(cost.render / FRAMES, "ms", "%s at %.0f%%, GTK's drawing", what, zoom);
    sw_graph_tool_cancel(&bench->tool);
}

static void glide(SwGraphTool *tool)
{
    sw_graph_tool_move(tool, sw_vec2_add(tool->pointer, (SwVec2){-PAN_STEP, -PAN_STEP / 3.0}));
}

static void wobble_zoom(SwGraphTool *tool)
{
    SwViewport *view = &tool->board->view;
    sw_viewport_zoom(view, tool->pointer, view->zoom < 1 ? 1 / view->zoom : 0.87);
}

static void check_project(SwGraphTool *tool)
{
    SwFaults faults = {0};
    sw_project_check(tool->board->project, &faults);
    sw_faults_free(&faults);
}

static void press_on(SwGraphTool *tool, const char *part, double zoom, SwGraphPress press)
{
    SwBoard *board = tool->board;
    SwBounds bounds = sw_spot_bounds(board, sw_spot_named(board, part));
    SwVec2 middle = sw_vec2_scale(sw_vec2_add(bounds.min, bounds.max), 0.5 * zoom);
    SwVec2 centre = {WIDTH / 2.0, HEIGHT / 2.0};
    board->view = (SwViewport){sw_vec2_sub(centre, middle), zoom, {WIDTH, HEIGHT}};
    sw_graph_tool_press(tool, centre, press);
}

static void measure_all(Bench *bench)
{
    static const double zooms[] = {1, 0.4, SW_GRAPH_MIN_ZOOM};
    SwGraphTool *tool = &bench->tool;
    for (int i = 0; i < SW_COUNT(zooms); i++) {
        press_on(tool, "move49", zooms[i], SW_PRESS_PAN);
        measure(bench, "panning", glide);
    }
    press_on(tool, "move49", 1, SW_PRESS_PAN);
    measure(bench, "zooming", wobble_zoom);
    press_on(tool, "move49", 1, SW_PRESS_PLAIN);
    measure(bench, "moving a node", glide);
    press_on(tool, "move49.value.dy", 1, SW_PRESS_PLAIN);
    measure(bench, "dragging a value", glide);
    measure(bench, "finding problems", check_project);
    for (int i = 0; i < tool->board->graph->node_count; i++)
        sw_board_set_selected(tool->board, tool->board->cards[i].id, true);
    press_on(tool, "move49", 0.25, SW_PRESS_PLAIN);
    measure(bench, "moving all nodes", glide);
}

int main(void)
{
    adw_init();
    sw_style_install();
    GtkWidget *window = gtk_window_new();
    gtk_widget_realize(window);
    g_autoptr(SwEditor) editor = sw_editor_new(make_project());
    SwProject *project = sw_editor_project(editor);
    Bench bench = {.brush = sw_brush_new(window),
                   .renderer = gtk_native_get_renderer(GTK_NATIVE(window))};
    SwBoard *board = bench.tool.board =
        sw_board_new(project, sw_project_document(project, "a.graph.json"),
                     sw_brush_measure(bench.brush), (SwObjectFinder){0});
    sw_board_arrange(board);
    printf("%d nodes with %d faults, in %d x %d px, drawn by %s\n", board->graph->node_count,
           board->graph->faults.count, WIDTH, HEIGHT, G_OBJECT_TYPE_NAME(bench.renderer));
    measure_all(&bench);
    sw_board_free(board);
    sw_brush_free(bench.brush);
    gtk_window_destroy(GTK_WINDOW(window));
    return 0;
}
