#include "app/tileview/sheet_view.h"

#include "app/tileview/sheet.h"
#include "app/ui/assets/picture_cache.h"
#include "app/ui/widgets/canvas_input.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>
#include <graphene-gobject.h>

static const double ZOOMS[] = {0.0625, 0.125, 0.25, 0.375, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8, 12};
/* Points: around the picture, and the sizes between which a tile starts out. */
static const double MARGIN = 8, LEAST_TILE = 16, LARGEST_TILE = 48;
enum { LONGEST_SIDE = 4096 };

struct _SwSheetView {
    GtkDrawingArea parent_instance;
    SwTilePainter *painter;
    GtkAdjustment *scroll[2]; /* By GtkOrientation. */

    const SwDocument *picture; /* That `surface` shows, at `version`. */
    uint64_t version;
    cairo_surface_t *surface;
    double zoom;
    bool is_zoomed; /* By the user. Until then it fits itself. */

    SwVec2 pointer, anchor, head; /* The last two are in the picture, and span what is picked. */
};

G_DEFINE_FINAL_TYPE_WITH_CODE(SwSheetView, sw_sheet_view, GTK_TYPE_DRAWING_AREA,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

static const SwTexture *sheet_of(SwSheetView *self)
{
    return sw_tile_painter_texture(self->painter);
}

static SwVec2 size_of(SwSheetView *self)
{
    return (SwVec2){gtk_widget_get_width(GTK_WIDGET(self)),
                    gtk_widget_get_height(GTK_WIDGET(self))};
}

/* Where the picture's top left corner is. */
static SwVec2 origin_of(SwSheetView *self)
{
    return (SwVec2){MARGIN - round(gtk_adjustment_get_value(self->scroll[0])),
                    MARGIN - round(gtk_adjustment_get_value(self->scroll[1]))};
}

static SwVec2 to_picture(SwSheetView *self, SwVec2 place)
{
    return sw_vec2_scale(sw_vec2_sub(place, origin_of(self)), 1 / self->zoom);
}

static SwBounds box_of(SwSheetView *self, const SwFrame *frame)
{
    SwTransform shown = {{self->zoom, 0}, {0, self->zoom}, origin_of(self)};
    SwBounds box = sw_transform_bounds(&shown, sw_frame_bounds(frame));
    return (SwBounds){{round(box.min.x), round(box.min.y)}, {round(box.max.x), round(box.max.y)}};
}

static double fitting_zoom(const SwTexture *sheet, SwVec2 room)
{
    double zoom = fmin((room.x - 2 * MARGIN) / sheet->whole.width,
                       (room.y - 2 * MARGIN) / sheet->whole.height);
    if (sheet->frame_count) {
        double tile = sheet->frames[0].height;
        zoom = CLAMP(zoom, LEAST_TILE / tile, LARGEST_TILE / tile);
    }
    return zoom >= 1 ? floor(zoom) : fmax(zoom, ZOOMS[0]);
}

static void lay_out(SwSheetView *self)
{
    const SwTexture *sheet = sheet_of(self);
    SwVec2 room = size_of(self);
    if (sheet && !self->is_zoomed) self->zoom = fitting_zoom(sheet, room);
    for (int axis = 0; axis < 2; axis++) {
        double page = axis ? room.y : room.x;
        double length = !sheet ? 0 : axis ? sheet->whole.height : sheet->whole.width;
        gtk_adjustment_configure(self->scroll[axis], gtk_adjustment_get_value(self->scroll[axis]),
                                 0, fmax(length * self->zoom + 2 * MARGIN, page), page / 10, page,
                                 page);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void scroll_by(SwSheetView *self, SwVec2 by)
{
    for (int axis = 0; axis < 2; axis++)
        gtk_adjustment_set_value(self->scroll[axis], gtk_adjustment_get_value(self->scroll[axis]) +
                                                         (axis ? by.y : by.x));
}

static void zoom_at(SwSheetView *self, bool is_inward, SwVec2 pivot)
{
    SwVec2 point = to_picture(self, pivot);
    for (int i = 0; i < SW_COUNT(ZOOMS); i++) {
        double zoom = ZOOMS[is_inward ? i : SW_COUNT(ZOOMS) - 1 - i];
        if (is_inward ? zoom <= self->zoom : zoom >= self->zoom) continue;
        self->zoom = zoom;
        break;
    }
    self->is_zoomed = true;
    lay_out(self);
    scroll_by(self, sw_vec2_scale(sw_vec2_sub(point, to_picture(self, pivot)), self->zoom));
}

void sw_sheet_view_zoom(SwSheetView *self, bool is_inward)
{
    zoom_at(self, is_inward, (SwVec2){MARGIN, MARGIN});
}

static void refresh(SwSheetView *self)
{
    const SwTexture *sheet = sheet_of(self);
    const SwDocument *picture = sheet ? sheet->whole.picture : NULL;
    if (picture != self->picture || (picture && picture->version != self->version))
        g_clear_pointer(&self->surface, cairo_surface_destroy);
    if (picture != self->picture) {
        self->is_zoomed = false;
        self->anchor = self->head = (SwVec2){0};
        scroll_by(self, (SwVec2){-G_MAXINT, -G_MAXINT});
    }
    self->picture = picture;
    self->version = picture ? picture->version : 0;
    lay_out(self);
}

static void add_box(cairo_t *cr, SwBounds box, double inset)
{
    box = sw_bounds_grown(box, -inset);
    cairo_rectangle(cr, box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y);
}

static void draw_picture(SwSheetView *self, cairo_t *cr, const SwTexture *sheet)
{
    SwBounds box = box_of(self, &sheet->whole);
    add_box(cr, box, 0);
    cairo_set_source_rgba(cr, 0.5, 0.5, 0.55, 0.18);
    cairo_fill(cr);
    if (!self->surface) self->surface = sw_picture_surface_new(sheet->whole.picture, LONGEST_SIDE);
    if (!self->surface) return;
    double scale = (box.max.x - box.min.x) / cairo_image_surface_get_width(self->surface);
    if (scale <= 0) return;
    cairo_save(cr);
    cairo_translate(cr, box.min.x, box.min.y);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, self->surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             scale >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_restore(cr);
}

static GHashTable *picked_frames(SwSheetView *self, const SwTexture *sheet)
{
    GHashTable *frames = g_hash_table_new(NULL, NULL);
    const SwTerrain *terrain = sw_tile_painter_terrain(self->painter);
    const SwStamp *stamp = &self->painter->stamp;
    for (int i = 0; terrain && i < terrain->tile_count; i++)
        g_hash_table_add(frames, (gpointer)terrain->tiles[i].frame);
    for (int i = 0; !terrain && i < stamp->width * stamp->height; i++)
        g_hash_table_add(frames, (gpointer)sw_sheet_frame(sheet, stamp->tiles[i].asset));
    return frames;
}

static void draw_frame_lines(SwSheetView *self, cairo_t *cr, const SwTexture *sheet)
{
    cairo_set_source_rgba(cr, 0, 0, 0, 0.3);
    for (int i = 0; i < sheet->frame_count; i++) {
        SwBounds box = box_of(self, &sheet->frames[i]);
        if (!sw_bounds_meet(box, (SwBounds){{0, 0}, size_of(self)})) continue;
        add_box(cr, (SwBounds){{box.max.x - 1, box.min.y}, box.max}, 0);
        add_box(cr, (SwBounds){{box.min.x, box.max.y - 1}, {box.max.x - 1, box.max.y}}, 0);
        cairo_fill(cr);
    }
}

/* The tint replaces the rims where they lie on picked frames, which leaves one around them all. */
static void draw_picked(SwSheetView *self, cairo_t *cr, const SwTexture *sheet)
{
    static const struct {
        double inset, opacity;
    } COATS[] = {{-2, 1}, {0, 0.2}};
    g_autoptr(GHashTable) picked = picked_frames(self, sheet);
    cairo_push_group(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    for (int coat = 0; coat < SW_COUNT(COATS); coat++) {
        for (int i = 0; i < sheet->frame_count; i++)
            if (g_hash_table_contains(picked, &sheet->frames[i]))
                add_box(cr, box_of(self, &sheet->frames[i]), COATS[coat].inset);
        cairo_set_source_rgba(cr, 0.35, 0.62, 0.95, COATS[coat].opacity);
        cairo_fill(cr);
    }
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user)
{
    SwSheetView *self = SW_SHEET_VIEW(area);
    const SwTexture *sheet = sheet_of(self);
    if (!sheet) return;
    draw_picture(self, cr, sheet);
    draw_frame_lines(self, cr, sheet);
    draw_picked(self, cr, sheet);
}

static void pick(SwSheetView *self)
{
    const SwTexture *sheet = sheet_of(self);
    if (!sheet) return;
    SwStamp stamp =
        sw_sheet_stamp(sheet, sw_bounds_with((SwBounds){self->anchor, self->anchor}, self->head));
    if (stamp.tiles) sw_tile_painter_pick_stamp(self->painter, stamp);
}

static bool is_picking(GtkGestureDrag *drag)
{
    return gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)) == GDK_BUTTON_PRIMARY;
}

static void on_drag_begin(GtkGestureDrag *drag, double x, double y, SwSheetView *self)
{
    self->pointer = (SwVec2){x, y};
    if (!is_picking(drag)) return;
    self->anchor = self->head = to_picture(self, self->pointer);
    pick(self);
}

static void on_drag_update(GtkGestureDrag *drag, double dx, double dy, SwSheetView *self)
{
    SwVec2 last = self->pointer, start;
    gtk_gesture_drag_get_start_point(drag, &start.x, &start.y);
    self->pointer = sw_vec2_add(start, (SwVec2){dx, dy});
    if (is_picking(drag)) {
        self->head = to_picture(self, self->pointer);
        pick(self);
    } else {
        scroll_by(self, sw_vec2_sub(last, self->pointer));
    }
}

static void on_motion(GtkEventController *motion, double x, double y, SwSheetView *self)
{
    if (!(gtk_event_controller_get_current_event_state(motion) &
          (GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)))
        self->pointer = (SwVec2){x, y};
}

static gboolean on_scroll(GtkEventController *scroll, double dx, double dy, SwSheetView *self)
{
    if (!(gtk_event_controller_get_current_event_state(scroll) & GDK_CONTROL_MASK)) return FALSE;
    if (dy != 0) zoom_at(self, dy < 0, self->pointer);
    return TRUE;
}

static const SwFrame *frame_at(const SwTexture *sheet, SwVec2 point)
{
    SwStamp stamp = sw_sheet_stamp(sheet, (SwBounds){point, point});
    const SwFrame *frame = sw_sheet_frame(sheet, sw_stamp_first_asset(&stamp));
    sw_stamp_clear(&stamp);
    return frame;
}

/* The arrows pick the next tile, and with Shift widen the stamp. Enter goes to the map. */
static gboolean on_key(GtkEventControllerKey *keys, guint key, guint code, GdkModifierType held,
                       SwSheetView *self)
{
    const SwTexture *sheet = sheet_of(self);
    SwVec2 way = sw_arrow_way(key);
    if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
        sw_tile_painter_use(self->painter, self->painter->drawing_tool);
        return TRUE;
    }
    if (!sheet || !sheet->frame_count || (way.x == 0 && way.y == 0)) return FALSE;
    g_autoptr(GHashTable) picked = picked_frames(self, sheet);
    const SwFrame *from = frame_at(sheet, self->head);
    if (!from || !g_hash_table_contains(picked, from)) {
        from = sw_sheet_frame(sheet, sw_stamp_first_asset(&self->painter->stamp));
        if (!from) from = &sheet->frames[0];
        self->anchor = sw_frame_middle(from);
    }
    const SwFrame *to = sw_sheet_neighbour(sheet, from, way);
    self->head = sw_frame_middle(to);
    if (!(held & GDK_SHIFT_MASK)) self->anchor = self->head;
    SwBounds box = sw_bounds_shifted(sw_bounds_grown(box_of(self, to), MARGIN),
                                     sw_vec2_sub((SwVec2){MARGIN, MARGIN}, origin_of(self)));
    gtk_adjustment_clamp_page(self->scroll[0], box.min.x, box.max.x);
    gtk_adjustment_clamp_page(self->scroll[1], box.min.y, box.max.y);
    pick(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    return TRUE;
}

static gboolean on_tooltip(SwSheetView *self, int x, int y, gboolean by_keys, GtkTooltip *tooltip)
{
    const SwTexture *sheet = sheet_of(self);
    const SwFrame *frame = sheet ? frame_at(sheet, to_picture(self, (SwVec2){x, y})) : NULL;
    if (frame) gtk_tooltip_set_text(tooltip, frame->name);
    return frame != NULL;
}

/* A frame, as `#NAME`. */
static graphene_rect_t *locate(SwSheetView *self, const char *name)
{
    const SwTexture *sheet = sheet_of(self);
    const SwFrame *frame = sheet && name[0] == '#' ? sw_texture_frame(sheet, name + 1) : NULL;
    if (!frame) return NULL;
    SwBounds box = box_of(self, frame);
    return graphene_rect_init(graphene_rect_alloc(), (float)box.min.x, (float)box.min.y,
                              (float)(box.max.x - box.min.x), (float)(box.max.y - box.min.y));
}

enum { PROP_HADJUSTMENT = 1, PROP_VADJUSTMENT, PROP_HSCROLL_POLICY, PROP_VSCROLL_POLICY };

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id <= PROP_VADJUSTMENT)
        g_value_set_object(value, SW_SHEET_VIEW(object)->scroll[id - PROP_HADJUSTMENT]);
    else
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id > PROP_VADJUSTMENT) return;
    GtkAdjustment **scroll = &SW_SHEET_VIEW(object)->scroll[id - PROP_HADJUSTMENT];
    GtkAdjustment *given = g_value_get_object(value);
    g_clear_object(scroll);
    *scroll = g_object_ref_sink(given ? given : gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    sw_follow(*scroll, "value-changed", gtk_widget_queue_draw, object);
}

static void finalize(GObject *object)
{
    SwSheetView *self = SW_SHEET_VIEW(object);
    g_clear_object(&self->scroll[0]);
    g_clear_object(&self->scroll[1]);
    g_clear_pointer(&self->surface, cairo_surface_destroy);
    G_OBJECT_CLASS(sw_sheet_view_parent_class)->finalize(object);
}

static void sw_sheet_view_class_init(SwSheetViewClass *klass)
{
    static const char *const NAMES[] = {"hadjustment", "vadjustment", "hscroll-policy",
                                        "vscroll-policy"};
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->finalize = finalize;
    for (int i = 0; i < SW_COUNT(NAMES); i++)
        g_object_class_override_property(object_class, PROP_HADJUSTMENT + i, NAMES[i]);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "sheetview");
    g_signal_new_class_handler("locate", SW_TYPE_SHEET_VIEW, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION,
                               G_CALLBACK(locate), NULL, NULL, NULL, GRAPHENE_TYPE_RECT, 1,
                               G_TYPE_STRING);
}

static void sw_sheet_view_init(SwSheetView *self)
{
    self->zoom = 1;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), self);
    GtkEventController *scroll = gtk_event_controller_scroll_new(
        GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), self);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), self);
    GtkEventController *all[] = {GTK_EVENT_CONTROLLER(drag), motion, scroll, keys};
    for (int i = 0; i < SW_COUNT(all); i++) gtk_widget_add_controller(GTK_WIDGET(self), all[i]);
    g_signal_connect(self, "query-tooltip", G_CALLBACK(on_tooltip), NULL);
    g_signal_connect(self, "resize", G_CALLBACK(lay_out), NULL);
}

static void on_changed(SwSheetView *self, const SwChange *change)
{
    if (change->kind == SW_CHANGE_DATA || change->kind == SW_CHANGE_FILE) refresh(self);
}

GtkWidget *sw_sheet_view_new(SwTilePainter *painter)
{
    SwSheetView *self =
        g_object_new(SW_TYPE_SHEET_VIEW, "focusable", TRUE, "has-tooltip", TRUE, NULL);
    self->painter = painter;
    sw_set_accessible_name(self, _("Tiles"));
    sw_follow(painter, "changed", refresh, self);
    sw_follow(painter->editor, "changed", on_changed, self);
    refresh(self);
    return GTK_WIDGET(self);
}
