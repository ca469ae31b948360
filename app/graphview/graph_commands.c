#include "app/graphview/graph_commands.h"

#include "app/graphview/board_clip.h"
#include "app/graphview/board_edits.h"
#include "app/graphview/board_flow.h"
#include "app/graphview/board_marks.h"
#include "app/graphview/graph_menu.h"
#include "app/graphview/spots.h"
#include "app/ui/widgets/commands.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

#define CANVAS_KEY "sw-graph-canvas"

static SwGraphCanvas *canvas_of(GtkWidget *owner)
{
    return g_object_get_data(G_OBJECT(owner), CANVAS_KEY);
}

static SwGraphTool *tool_of(GtkWidget *owner) { return sw_graph_canvas_tool(canvas_of(owner)); }
static SwBoard *board_of(GtkWidget *owner) { return tool_of(owner)->board; }
static SwEditor *editor_of(GtkWidget *owner) { return sw_graph_canvas_editor(canvas_of(owner)); }
static void follow(GtkWidget *owner) { sw_graph_canvas_follow(canvas_of(owner), NULL); }

static bool has_board(GtkWidget *owner) { return board_of(owner) != NULL; }
static bool is_idle(GtkWidget *owner)
{
    return has_board(owner) && tool_of(owner)->gesture == SW_GRAPH_IDLE;
}
static int picked_count(GtkWidget *owner)
{
    return is_idle(owner) ? sw_board_picked_count(board_of(owner)) : 0;
}
static bool has_two(GtkWidget *owner) { return picked_count(owner) >= 2; }
static bool has_three(GtkWidget *owner) { return picked_count(owner) >= 3; }
static bool has_pieces(GtkWidget *owner)
{
    return is_idle(owner) && (board_of(owner)->cards || board_of(owner)->frames);
}
static bool has_nodes(GtkWidget *owner)
{
    return is_idle(owner) && g_hash_table_size(board_of(owner)->selected) > 0;
}
static bool has_selection(GtkWidget *owner)
{
    return picked_count(owner) || (is_idle(owner) && board_of(owner)->selected_wire.kind);
}

/* The one at the cursor if that is selected, else the first that is; or nothing. */
static SwSpot chosen_frame(GtkWidget *owner)
{
    SwSpot chosen = {0};
    for (guint i = 0; is_idle(owner) && i < board_of(owner)->marks->len; i++) {
        SwSpot mark = g_array_index(board_of(owner)->marks, SwSpot, i);
        if (mark.kind != SW_SPOT_FRAME) continue;
        if (!chosen.kind || sw_spot_equal(mark, tool_of(owner)->cursor)) chosen = mark;
    }
    return chosen;
}

static bool has_frame(GtkWidget *owner) { return chosen_frame(owner).kind; }
static bool can_copy(GtkWidget *owner) { return has_nodes(owner) || has_frame(owner); }
static const SwLink *link_of(GtkWidget *owner)
{
    return is_idle(owner) ? sw_graph_tool_link(tool_of(owner)) : NULL;
}
static bool has_wire(GtkWidget *owner) { return link_of(owner) != NULL; }
static bool has_route(GtkWidget *owner) { return has_wire(owner) && link_of(owner)->route; }

static const SwLink *flow_under(GtkWidget *owner)
{
    if (!has_nodes(owner)) return NULL;
    return sw_board_flow_under(board_of(owner), sw_board_bounds(board_of(owner), true).min);
}
static bool lies_on_flow(GtkWidget *owner) { return flow_under(owner) != NULL; }

/* After the selection was replaced: the keys go on from it. */
static void follow_selection(GtkWidget *owner)
{
    SwPiece *pieces = sw_board_selected_pieces(board_of(owner));
    tool_of(owner)->cursor = pieces ? pieces->spot : (SwSpot){0};
    arrfree(pieces);
    follow(owner);
}

static void follow_copies(GtkWidget *owner)
{
    sw_viewport_reveal(&board_of(owner)->view, sw_board_bounds(board_of(owner), true));
    follow_selection(owner);
}

static void copy(GtkWidget *owner)
{
    g_autofree char *text = sw_board_copy(board_of(owner));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(owner), text);
}

static void cut(GtkWidget *owner)
{
    copy(owner);
    sw_board_cut_selection(board_of(owner));
    follow_selection(owner);
}

/* The clipboard answers later, when another sheet may be in view, or none. */
typedef struct {
    GWeakRef owner;
    const SwDocument *document;
    const char *sheet;
    SwVec2 place;
} PendingPaste;

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer user)
{
    g_autofree PendingPaste *pending = user;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_autoptr(GtkWidget) owner = g_weak_ref_get(&pending->owner);
    g_weak_ref_clear(&pending->owner);
    if (!owner || !gtk_widget_get_root(owner) || !is_idle(owner)) return;
    SwBoard *board = board_of(owner);
    if (board->document != pending->document || board->sheet != pending->sheet) return;
    SwError err;
    if (sw_board_paste(board, text, pending->place, &err))
        follow_copies(owner);
    else
        sw_editor_toast(editor_of(owner), _("Not pasted: %s"), err.cause);
}

static void paste(GtkWidget *owner)
{
    PendingPaste *pending = g_new0(PendingPaste, 1);
    g_weak_ref_init(&pending->owner, owner);
    pending->document = board_of(owner)->document;
    pending->sheet = board_of(owner)->sheet;
    pending->place = sw_graph_canvas_place(canvas_of(owner));
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(owner), NULL, on_clipboard_read,
                                  pending);
}

static void duplicate(GtkWidget *owner)
{
    SwError err;
    if (sw_board_duplicate(board_of(owner), &err))
        follow_copies(owner);
    else
        sw_editor_toast(editor_of(owner), _("Not duplicated: %s"), err.cause);
}

static void delete_selection(GtkWidget *owner)
{
    sw_graph_tool_delete(tool_of(owner));
    follow(owner);
}

static void delete_and_heal(GtkWidget *owner)
{
    sw_board_delete_and_heal(board_of(owner));
    follow_selection(owner);
}

static void detach(GtkWidget *owner)
{
    sw_board_detach(board_of(owner));
    follow(owner);
}

static void insert(GtkWidget *owner)
{
    sw_board_insert(board_of(owner), flow_under(owner));
    follow(owner);
}

static void select_all(GtkWidget *owner)
{
    SwPiece *pieces = sw_board_pieces(board_of(owner));
    for (int i = 0; i < arrcount(pieces); i++) sw_board_pick(board_of(owner), pieces[i].spot, true);
    arrfree(pieces);
    tool_of(owner)->cursor = (SwSpot){0};
    follow(owner);
}

static void rename_frame(GtkWidget *owner)
{
    sw_graph_canvas_follow(canvas_of(owner),
                           &(SwGraphRequest){SW_REQUEST_EDIT, chosen_frame(owner)});
}

static void add_frame(GtkWidget *owner)
{
    SwVec2 place = sw_graph_canvas_place(canvas_of(owner));
    tool_of(owner)->cursor = sw_board_add_frame(board_of(owner), place);
    rename_frame(owner);
}

static void paint(GtkWidget *owner, SwCommentColor color)
{
    sw_board_color_frames(board_of(owner), color);
    follow(owner);
}

static void paint_green(GtkWidget *owner) { paint(owner, SW_COMMENT_GREEN); }
static void paint_blue(GtkWidget *owner) { paint(owner, SW_COMMENT_BLUE); }
static void paint_purple(GtkWidget *owner) { paint(owner, SW_COMMENT_PURPLE); }
static void paint_red(GtkWidget *owner) { paint(owner, SW_COMMENT_RED); }
static void paint_amber(GtkWidget *owner) { paint(owner, SW_COMMENT_AMBER); }
static void paint_gray(GtkWidget *owner) { paint(owner, SW_COMMENT_GREY); }

static void paint_next(GtkWidget *owner)
{
    const SwComment *frame = sw_board_frame(board_of(owner), chosen_frame(owner));
    paint(owner, (frame->color + 1) % SW_COMMENT_COLOR_COUNT);
}

static void add_point(GtkWidget *owner)
{
    sw_graph_tool_add_point(tool_of(owner));
    follow(owner);
}

static void straighten(GtkWidget *owner)
{
    sw_board_straighten(board_of(owner), link_of(owner));
    follow(owner);
}

static const SwVec2 ACROSS = {1, 0}, DOWN = {0, 1};

static void align_left(GtkWidget *owner) { sw_board_align(board_of(owner), ACROSS, 0); }
static void align_centres(GtkWidget *owner) { sw_board_align(board_of(owner), ACROSS, 0.5); }
static void align_right(GtkWidget *owner) { sw_board_align(board_of(owner), ACROSS, 1); }
static void align_top(GtkWidget *owner) { sw_board_align(board_of(owner), DOWN, 0); }
static void align_middles(GtkWidget *owner) { sw_board_align(board_of(owner), DOWN, 0.5); }
static void align_bottom(GtkWidget *owner) { sw_board_align(board_of(owner), DOWN, 1); }
static void spread_across(GtkWidget *owner) { sw_board_distribute(board_of(owner), ACROSS); }
static void spread_down(GtkWidget *owner) { sw_board_distribute(board_of(owner), DOWN); }

static void arrange(GtkWidget *owner)
{
    sw_editor_cancel_drag(editor_of(owner));
    if (sw_board_arrange(board_of(owner))) sw_graph_canvas_frame(canvas_of(owner), SW_FRAME_START);
}

static void open_menu(GtkWidget *owner)
{
    SwGraphTool *tool = tool_of(owner);
    SwBounds at = sw_spot_bounds(tool->board, tool->board->selected_wire);
    if (sw_bounds_is_empty(at)) at = sw_spot_bounds(tool->board, tool->cursor);
    if (sw_bounds_is_empty(at)) at = sw_board_bounds(tool->board, true);
    tool->cursor = sw_spot_piece(tool->cursor);
    sw_graph_canvas_follow(canvas_of(owner),
                           &(SwGraphRequest){SW_REQUEST_MENU, .place = {at.min.x, at.max.y}});
}

static const SwCommand commands[] = {
    {"graph.cut", N_("Cut nodes"), "<Control>x", cut, can_copy},
    {"graph.copy", N_("Copy nodes"), "<Control>c", copy, can_copy},
    {"graph.paste", N_("Paste nodes"), "<Control>v", paste, is_idle},
    {"graph.duplicate", N_("Duplicate nodes"), "<Control>d", duplicate, can_copy},
    {"graph.delete", N_("Delete from the graph"), "Delete|BackSpace", delete_selection,
     has_selection},
    {"graph.delete-and-heal", N_("Delete and keep the flow"), "<Shift>Delete|<Shift>BackSpace",
     delete_and_heal, has_nodes},
    {"graph.detach", N_("Detach wires"), "<Shift>d", detach, has_nodes},
    {"graph.insert", N_("Insert node into the flow under it"), "i", insert, lies_on_flow},
    {"graph.select-all", N_("Select all nodes"), "<Control>a", select_all, has_pieces},
    {"graph.menu", N_("Show the menu of the selected nodes"), "<Shift>F10|Menu", open_menu,
     has_selection},
    {"graph.comment", N_("Add comment"), "c", add_frame, is_idle},
    {"graph.rename-comment", N_("Edit comment title"), "F2", rename_frame, has_frame},
    {"graph.comment-next", N_("Next comment color"), "<Shift>c", paint_next, has_frame},
    {"graph.comment-green", N_("Green comment"), NULL, paint_green, has_frame},
    {"graph.comment-blue", N_("Blue comment"), NULL, paint_blue, has_frame},
    {"graph.comment-purple", N_("Purple comment"), NULL, paint_purple, has_frame},
    {"graph.comment-red", N_("Red comment"), NULL, paint_red, has_frame},
    {"graph.comment-amber", N_("Amber comment"), NULL, paint_amber, has_frame},
    {"graph.comment-gray", N_("Gray comment"), NULL, paint_gray, has_frame},
    {"graph.add-point", N_("Add reroute point"), "r", add_point, has_wire},
    {"graph.straighten", N_("Straighten wire"), "<Shift>r", straighten, has_route},
    {"graph.align-left", N_("Align left edges"), "<Alt>Left", align_left, has_two},
    {"graph.align-centers", N_("Align centers in a column"), "<Alt>c", align_centres, has_two},
    {"graph.align-right", N_("Align right edges"), "<Alt>Right", align_right, has_two},
    {"graph.align-top", N_("Align top edges"), "<Alt>Up", align_top, has_two},
    {"graph.align-middles", N_("Align middles in a row"), "<Alt>m", align_middles, has_two},
    {"graph.align-bottom", N_("Align bottom edges"), "<Alt>Down", align_bottom, has_two},
    {"graph.distribute-across", N_("Distribute horizontally"), "<Alt>h", spread_across, has_three},
    {"graph.distribute-down", N_("Distribute vertically"), "<Alt>v", spread_down, has_three},
    {"graph.arrange", N_("Arrange nodes"), "<Control>l", arrange, has_board},
};

static GMenu *make_menu(GtkWidget *owner) { return sw_graph_menu_new(owner, board_of(owner)); }

void sw_graph_commands_install(GtkWidget *owner, SwGraphCanvas *canvas)
{
    g_object_set_data(G_OBJECT(owner), CANVAS_KEY, canvas);
    sw_commands_install(owner, N_("Graph"), commands, SW_COUNT(commands));
    g_signal_connect_swapped(canvas, "make-menu", G_CALLBACK(make_menu), owner);
}
