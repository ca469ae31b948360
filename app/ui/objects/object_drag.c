#include "app/ui/objects/object_drag.h"

#include "app/ui/assets/material_actions.h"
#include "app/ui/objects/object_actions.h"
#include "app/ui/objects/object_row.h"
#include "app/ui/widgets/widgets.h"
#include "core/project/object_edits.h"

enum {
    SCROLL_EDGE = 20, /* px from the top or bottom, within which a drag scrolls the list. */
    SCROLL_PACE = 6,  /* px per frame */
};

typedef struct {
    GtkWidget *list;
    SwObjectRows *rows;
    GtkWidget *marked; /* A reference to the row that shows where a drop would land. */
    SwDropSide marked_side;
    guint scrolling;
    double scroll_by;
} Drag;

static const char *const MARKS[] = {
    [SW_DROP_BEFORE] = "drop-before", [SW_DROP_INTO] = "drop-into", [SW_DROP_AFTER] = "drop-after"};

static void unmark(Drag *drag)
{
    if (drag->marked) gtk_widget_remove_css_class(drag->marked, MARKS[drag->marked_side]);
    g_clear_object(&drag->marked);
}

static gboolean scroll(GtkWidget *list, GdkFrameClock *clock, gpointer user)
{
    const Drag *drag = user;
    GtkAdjustment *view = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));
    gtk_adjustment_set_value(view, gtk_adjustment_get_value(view) + drag->scroll_by);
    return G_SOURCE_CONTINUE;
}

static void set_scrolling(Drag *drag, double by)
{
    if (drag->scrolling) gtk_widget_remove_tick_callback(drag->list, drag->scrolling);
    drag->scroll_by = by;
    drag->scrolling = by != 0 ? gtk_widget_add_tick_callback(drag->list, scroll, drag, NULL) : 0;
}

static void on_leave(Drag *drag)
{
    unmark(drag);
    set_scrolling(drag, 0);
}

static const char *asset_of(const GValue *dragged)
{
    if (!G_VALUE_HOLDS(dragged, GTK_TYPE_STRING_OBJECT)) return NULL;
    return gtk_string_object_get_string(g_value_get_object(dragged));
}

const char *sw_object_drag_reference(const GValue *dragged)
{
    return g_object_get_data(g_value_get_object(dragged), "dragged-reference");
}

/* A selected object takes the whole selection along. */
static bool can_move(Drag *drag, const GValue *dragged, const char *parent)
{
    SwEditor *editor = sw_object_rows_editor(drag->rows);
    if (g_value_get_object(dragged) != drag->rows) return false;
    const char *reference = sw_object_drag_reference(dragged);
    if (sw_editor_is_selected(editor, reference)) return sw_objects_can_move(editor, parent);
    const SwObject *object = sw_editor_find_object(editor, reference);
    return object && !sw_object_is_within(sw_editor_world(editor),
                                          sw_editor_find_object(editor, parent), object);
}

static void move(SwEditor *editor, const char *reference, SwDropPlace place)
{
    g_autofree char *parent = g_strdup(place.parent), *before = g_strdup(place.before);
    if (!sw_editor_is_selected(editor, reference)) sw_editor_select(editor, reference);
    sw_objects_move(editor, parent, before);
}

static bool is_material(const GValue *dragged)
{
    return asset_of(dragged) && sw_file_kind(asset_of(dragged)) == SW_FILE_MATERIAL;
}

static SwDropPlace material_place(SwEditor *editor, SwObjectRow *row)
{
    const char *reference = row ? sw_object_row_reference(row) : NULL;
    if (!sw_object_takes_material(editor, sw_editor_find_object(editor, reference)))
        return (SwDropPlace){0};
    return (SwDropPlace){.parent = reference, .side = SW_DROP_INTO};
}

/* Its `parent` is NULL where the drop is refused. */
static SwDropPlace place_at(Drag *drag, const GValue *dragged, SwObjectRow *row, double y)
{
    SwEditor *editor = sw_object_rows_editor(drag->rows);
    if (!dragged || !sw_selection_holder(editor)) return (SwDropPlace){0};
    if (is_material(dragged)) return material_place(editor, row);
    GdkRectangle area = row ? sw_widget_area_in(GTK_WIDGET(row), drag->list) : (GdkRectangle){0};
    SwDropPlace place = sw_object_rows_drop_place(
        drag->rows, row ? sw_object_row_reference(row) : NULL, (y - area.y) / MAX(1, area.height));
    if (!place.parent) return place;
    bool is_allowed = asset_of(dragged) ? sw_asset_can_be_placed(asset_of(dragged))
                                        : can_move(drag, dragged, place.parent);
    return is_allowed ? place : (SwDropPlace){0};
}

static GdkDragAction on_motion(Drag *drag, double x, double y, GtkDropTarget *target)
{
    SwObjectRow *row = sw_object_row_at(drag->list, x, y);
    const GValue *dragged = gtk_drop_target_get_value(target);
    SwDropPlace place = place_at(drag, dragged, row, y);
    double to_bottom = gtk_widget_get_height(drag->list) - y;
    set_scrolling(drag, SCROLL_PACE * ((to_bottom < SCROLL_EDGE) - (y < SCROLL_EDGE)));
    unmark(drag);
    if (row && place.parent) {
        drag->marked = g_object_ref(GTK_WIDGET(row));
        drag->marked_side = place.side;
        gtk_widget_add_css_class(drag->marked, MARKS[place.side]);
    }
    return place.parent || !dragged ? GDK_ACTION_COPY : 0;
}

static gboolean on_drop(Drag *drag, const GValue *dragged, double x, double y)
{
    SwEditor *editor = sw_object_rows_editor(drag->rows);
    SwDropPlace place = place_at(drag, dragged, sw_object_row_at(drag->list, x, y), y);
    on_leave(drag);
    if (!place.parent) return false;
    g_autofree char *parent = g_strdup(place.parent);
    if (is_material(dragged))
        sw_materials_give(editor, sw_editor_find_object(editor, parent), asset_of(dragged));
    else if (asset_of(dragged))
        sw_objects_place(editor, place.parent, place.before, asset_of(dragged),
                         sw_default_position(editor, place.parent));
    else
        move(editor, sw_object_drag_reference(dragged), place);
    const SwObject *holder = sw_editor_find_object(editor, parent);
    if (holder) sw_object_rows_set_open(drag->rows, holder, true);
    return true;
}

static GdkContentProvider *on_prepare(Drag *drag, double x, double y, GtkDragSource *source)
{
    SwEditor *editor = sw_object_rows_editor(drag->rows);
    SwObjectRow *row = sw_object_row_at(drag->list, x, y);
    const char *reference = row ? sw_object_row_reference(row) : NULL;
    if (!sw_editor_find_object(editor, reference) || sw_object_row_is_renaming(row)) return NULL;
    /* Selecting it now would take away the inspector's field that it may be meant for. */
    g_object_set_data_full(G_OBJECT(drag->rows), "dragged-reference", g_strdup(reference), g_free);
    g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(GTK_WIDGET(row));
    g_autoptr(GdkPaintable) still = gdk_paintable_get_current_image(live);
    gtk_drag_source_set_icon(source, still, -8, -14);
    return gdk_content_provider_new_typed(SW_TYPE_OBJECT_ROWS, drag->rows);
}

static void drag_free(gpointer drag)
{
    unmark(drag);
    g_free(drag);
}

void sw_object_drag_install(GtkWidget *list, SwObjectRows *rows)
{
    Drag *drag = g_new(Drag, 1);
    *drag = (Drag){list, rows};
    g_object_set_data_full(G_OBJECT(list), "object-drag", drag, drag_free);

    GtkDragSource *source = gtk_drag_source_new();
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(source), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(source, "prepare", G_CALLBACK(on_prepare), drag);
    gtk_widget_add_controller(list, GTK_EVENT_CONTROLLER(source));

    GType types[] = {SW_TYPE_OBJECT_ROWS, GTK_TYPE_STRING_OBJECT};
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
    gtk_drop_target_set_preload(target, true);
    g_signal_connect_swapped(target, "motion", G_CALLBACK(on_motion), drag);
    g_signal_connect_swapped(target, "leave", G_CALLBACK(on_leave), drag);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), drag);
    gtk_widget_add_controller(list, GTK_EVENT_CONTROLLER(target));
}
