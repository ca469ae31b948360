#include "app/help/page_view.h"

#include "app/help/block_widget.h"
#include "app/ui/widgets/widgets.h"

enum {
    MAX_TEXT_WIDTH = 860,
    MARGIN = 24,
    ROW_HEADROOM = 160,
    SPARE_HEIGHT = 200, /* Made ready beyond each edge of the view, for the focus to move into. */
    LINE_STEP = 48,
    /* For the length of the scrollbar, until a block or the view is measured. */
    GUESSED_LINE_HEIGHT = 22,
    GUESSED_LINE_LENGTH = 90,
    GUESSED_VIEW_HEIGHT = 700,
};

typedef struct {
    GtkWidget *widget;  /* NULL until it has come near the view. */
    SwColumns *columns; /* On a table's head, once one of its rows has. */
    int height;
} Slot;

struct _SwPageView {
    GtkWidget parent_instance;
    GtkAdjustment *across, *down;
    SwPagePosition position; /* The truth, which the scrollbar follows as guesses get better. */
    Slot *slots;
    int count;
    int first, end; /* The blocks near the view. */
    bool is_adjusting;
    guint refill;
};

enum { PROP_ACROSS = 1, PROP_DOWN, PROP_ACROSS_POLICY, PROP_DOWN_POLICY };

G_DEFINE_FINAL_TYPE_WITH_CODE(SwPageView, sw_page_view, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

static const SwBlock *block_at(SwPageView *self, int index)
{
    return sw_manual_page_block(self->position.place.page, index);
}

static int text_width(SwPageView *self)
{
    int width = gtk_widget_get_width(GTK_WIDGET(self));
    return width ? CLAMP(width - 2 * MARGIN, 2 * MARGIN, MAX_TEXT_WIDTH) : MAX_TEXT_WIDTH;
}

static int view_height(SwPageView *self)
{
    int height = gtk_widget_get_height(GTK_WIDGET(self));
    return height ? height : GUESSED_VIEW_HEIGHT;
}

static SwColumns *columns_for(SwPageView *self, int index)
{
    while (block_at(self, index)->kind == SW_BLOCK_TABLE_ROW) index--;
    if (block_at(self, index)->kind != SW_BLOCK_TABLE_HEAD) return NULL;
    Slot *head = &self->slots[index];
    if (!head->columns)
        head->columns = sw_columns_new(GTK_WIDGET(self), self->position.place.page, index);
    return head->columns;
}

static void make_widget(SwPageView *self, int index)
{
    GtkWidget *widget = sw_block_widget_new(block_at(self, index), columns_for(self, index));
    sw_set_css_class(widget, "marked", index == self->position.marked);
    int before = index - 1;
    while (before >= 0 && !self->slots[before].widget) before--;
    gtk_widget_insert_after(widget, GTK_WIDGET(self),
                            before >= 0 ? self->slots[before].widget : NULL);
    self->slots[index].widget = widget;
}

static int width_of(SwPageView *self, GtkWidget *widget)
{
    int least = 0;
    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    return MAX(least, text_width(self));
}

/* No widget may be made while GTK lays out the window, so one that is missed then comes later. */
typedef struct {
    bool may_make, has_missed;
} Pass;

static int height_of(SwPageView *self, int index, Pass *pass)
{
    Slot *slot = &self->slots[index];
    if (!slot->widget && pass->may_make) make_widget(self, index);
    if (slot->widget)
        gtk_widget_measure(slot->widget, GTK_ORIENTATION_VERTICAL, width_of(self, slot->widget),
                           NULL, &slot->height, NULL, NULL);
    pass->has_missed |= !slot->widget;
    return slot->height;
}

/* Moves `end` past the view, from the block at its top. Returns where that is. */
static double reach_down(SwPageView *self, Pass *pass)
{
    double bottom = -self->position.offset;
    self->end = self->position.place.block;
    while (self->end < self->count && bottom < view_height(self) + SPARE_HEIGHT)
        bottom += height_of(self, self->end++, pass);
    return bottom;
}

/* Finds the blocks near the view, and keeps the view on the page. Returns where the first is. */
static double settle(SwPageView *self, Pass *pass)
{
    double *offset = &self->position.offset, bottom = reach_down(self, pass);
    if (self->end == self->count) *offset -= MAX(0, view_height(self) - MARGIN - bottom);
    double top = -*offset;
    for (self->first = self->position.place.block; self->first > 0 && top > -SPARE_HEIGHT;)
        top -= height_of(self, --self->first, pass);
    if (top <= 0) return top;
    self->position.place.block = 0;
    *offset = 0;
    reach_down(self, pass);
    return 0;
}

static double top_of(SwPageView *self, int index)
{
    double top = 0;
    for (int i = 0; i < index; i++) top += self->slots[i].height;
    return top;
}

static void show_on_scrollbar(SwPageView *self)
{
    if (!self->down) return;
    double height = view_height(self), length = MAX(top_of(self, self->count) + MARGIN, height);
    self->is_adjusting = true;
    gtk_adjustment_configure(self->down,
                             top_of(self, self->position.place.block) + self->position.offset, 0,
                             length, LINE_STEP, height - LINE_STEP, height);
    self->is_adjusting = false;
}

static void fill(SwPageView *self)
{
    g_clear_handle_id(&self->refill, g_source_remove);
    settle(self, &(Pass){.may_make = true});
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "scrolled");
}

static void on_refill(gpointer user)
{
    SW_PAGE_VIEW(user)->refill = 0;
    fill(user);
}

static void on_scrollbar(SwPageView *self)
{
    if (self->is_adjusting || !self->count) return;
    double offset = round(gtk_adjustment_get_value(self->down));
    int block = 0;
    for (; block + 1 < self->count && offset >= self->slots[block].height; block++)
        offset -= self->slots[block].height;
    /* The end stays the end, whatever the last blocks turn out to measure. */
    if (gtk_adjustment_get_value(self->down) + gtk_adjustment_get_page_size(self->down) >=
        gtk_adjustment_get_upper(self->down)) {
        block = self->count - 1;
        offset = height_of(self, block, &(Pass){.may_make = true});
    }
    self->position.place.block = block;
    self->position.offset = offset;
    fill(self);
}

static void sw_page_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SwPageView *self = SW_PAGE_VIEW(widget);
    if (!self->count) return;
    Pass pass = {0};
    int y = (int)settle(self, &pass), x = (width - text_width(self)) / 2;
    for (int i = 0; i < self->count; i++) {
        const Slot *slot = &self->slots[i];
        bool is_near = i >= self->first && i < self->end;
        if (slot->widget) gtk_widget_set_child_visible(slot->widget, is_near);
        if (slot->widget && is_near)
            gtk_widget_size_allocate(
                slot->widget, &(GtkAllocation){x, y, width_of(self, slot->widget), slot->height},
                -1);
        if (is_near) y += slot->height;
    }
    show_on_scrollbar(self);
    if (pass.has_missed && !self->refill) self->refill = g_idle_add_once(on_refill, self);
}

static void clear_slots(SwPageView *self)
{
    for (int i = 0; i < self->count; i++)
        if (self->slots[i].widget) gtk_widget_unparent(self->slots[i].widget);
    for (int i = 0; i < self->count; i++) sw_columns_free(self->slots[i].columns);
    g_clear_pointer(&self->slots, g_free);
    self->count = 0;
}

SwPagePosition sw_page_position_at(SwManualPlace place)
{
    bool is_row = sw_manual_page_block(place.page, place.block)->kind == SW_BLOCK_TABLE_ROW;
    return (SwPagePosition){place, is_row ? -ROW_HEADROOM : 0, place.block ? place.block : -1};
}

void sw_page_view_show(SwPageView *self, SwPagePosition position)
{
    clear_slots(self);
    if (self->down) gtk_adjustment_set_value(self->down, 0); /* Ends a scroll that still glides. */
    self->position = position;
    self->count = sw_manual_page_length(position.place.page);
    self->slots = g_new0(Slot, self->count);
    for (int i = 0; i < self->count; i++)
        self->slots[i].height =
            GUESSED_LINE_HEIGHT * (2 + (int)block_at(self, i)->text->len / GUESSED_LINE_LENGTH);
    fill(self);
    show_on_scrollbar(self); /* A key may scroll before the next frame. */
}

SwPagePosition sw_page_view_position(SwPageView *self) { return self->position; }

SwManualPlace sw_page_view_place(SwPageView *self)
{
    SwManualPlace place = self->position.place;
    double top = top_of(self, place.block) + self->position.offset;
    int marked = self->position.marked;
    if (marked >= 0 && top_of(self, marked) >= top &&
        top_of(self, marked) < top + view_height(self))
        return (SwManualPlace){place.page, marked};
    for (place.block = self->first; place.block + 1 < self->end; place.block++)
        if (top_of(self, place.block + 1) > top) break;
    return place;
}

void sw_page_view_scroll(SwPageView *self, int lines)
{
    gtk_adjustment_set_value(self->down,
                             gtk_adjustment_get_value(self->down) + (double)lines * LINE_STEP);
}

/* Tab may have gone to a block just out of view. */
static void sw_page_view_set_focus_child(GtkWidget *widget, GtkWidget *child)
{
    SwPageView *self = SW_PAGE_VIEW(widget);
    GTK_WIDGET_CLASS(sw_page_view_parent_class)->set_focus_child(widget, child);
    if (!child || !self->down) return;
    GdkRectangle area = sw_widget_area_in(child, widget);
    if (area.y + area.height > 0 && area.y < view_height(self)) return;
    double top = gtk_adjustment_get_value(self->down) + area.y;
    gtk_adjustment_clamp_page(self->down, top, top + area.height);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    SwPageView *self = SW_PAGE_VIEW(object);
    if (id == PROP_ACROSS) g_set_object(&self->across, g_value_get_object(value));
    if (id != PROP_DOWN) return;
    if (self->down) g_signal_handlers_disconnect_by_data(self->down, self);
    g_set_object(&self->down, g_value_get_object(value));
    if (self->down) sw_follow(self->down, "value-changed", on_scrollbar, self);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    SwPageView *self = SW_PAGE_VIEW(object);
    if (id == PROP_ACROSS || id == PROP_DOWN)
        g_value_set_object(value, id == PROP_DOWN ? self->down : self->across);
    else
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void dispose(GObject *object)
{
    SwPageView *self = SW_PAGE_VIEW(object);
    g_clear_handle_id(&self->refill, g_source_remove);
    clear_slots(self);
    g_clear_object(&self->across);
    g_clear_object(&self->down);
    G_OBJECT_CLASS(sw_page_view_parent_class)->dispose(object);
}

static void sw_page_view_class_init(SwPageViewClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->set_property = set_property;
    object_class->get_property = get_property;
    object_class->dispose = dispose;
    widget_class->size_allocate = sw_page_view_size_allocate;
    widget_class->set_focus_child = sw_page_view_set_focus_child;
    g_object_class_override_property(object_class, PROP_ACROSS, "hadjustment");
    g_object_class_override_property(object_class, PROP_DOWN, "vadjustment");
    g_object_class_override_property(object_class, PROP_ACROSS_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, PROP_DOWN_POLICY, "vscroll-policy");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_DOCUMENT);
    gtk_widget_class_set_css_name(widget_class, "manual-page");
    g_signal_new("scrolled", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void sw_page_view_init(SwPageView *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

SwPageView *sw_page_view_new(void) { return g_object_new(sw_page_view_get_type(), NULL); }
