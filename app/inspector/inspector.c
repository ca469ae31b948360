#include "app/inspector/inspector.h"

#include "app/inspector/material_page.h"
#include "app/inspector/pages.h"
#include "app/inspector/why_card.h"
#include "app/ui/objects/object_menu.h"
#include "app/ui/widgets/pane.h"

#include <glib/gi18n.h>

enum { LEAST_WIDTH = 308 };      /* What a row needs, so that the pane is as wide for any page. */
enum { LIVE_INTERVAL_MS = 100 }; /* Numbers that change faster cannot be read. */
/* Pages are made ahead once the scene is on the screen, with room for input and frames between. */
enum { FIRST_SPARE_MS = 300, NEXT_SPARE_MS = 10 };

G_DECLARE_FINAL_TYPE(SwInspector, sw_inspector, SW, INSPECTOR, GtkBox)

struct _SwInspector {
    GtkBox parent_instance;
    SwEditor *editor;
    GtkWidget *pages, *page, *hint;
    /* Hidden in `pages`. Making a page takes several frames' time, and filling one in does not. */
    GtkWidget *spares[SW_OBJECT_KIND_COUNT];
    bool may_keep_page; /* Nothing that was typed is left on it. */
    int next_spare_kind;
    guint pending_page, pending_values, pending_spare;
    bool file_has_changed;
};

G_DEFINE_FINAL_TYPE(SwInspector, sw_inspector, GTK_TYPE_BOX)

static GtkWidget *page_of(SwInspector *self) { return self->page; }

static void drop_page(SwInspector *self, GtkWidget *page)
{
    if (page) gtk_box_remove(GTK_BOX(self->pages), page);
}

/* One with the focus may have a popover or a drag under way, which belongs to its object. */
static void put_page_aside(SwInspector *self)
{
    GtkWidget *page = g_steal_pointer(&self->page);
    SwObjectKind kind;
    if (!page) return;
    if (self->may_keep_page && !gtk_widget_get_focus_child(self->pages) &&
        sw_object_page_is_reusable(SW_OBJECT_PAGE(page), &kind) && !self->spares[kind]) {
        self->spares[kind] = page;
        return;
    }
    /* Hidden first, so that its fields do not take losing the focus for being left. */
    gtk_widget_set_visible(page, false);
    drop_page(self, page);
}

static GtkWidget *take_spare(SwInspector *self, const SwSubject *subject)
{
    if (!subject || subject->is_file || sw_subject_count(subject) > 1) return NULL;
    GtkWidget *page = g_steal_pointer(&self->spares[subject->kind]);
    if (page && sw_object_page_reuse(SW_OBJECT_PAGE(page), subject)) return page;
    drop_page(self, page);
    return NULL;
}

static void add_page(SwInspector *self, GtkWidget *page)
{
    gtk_widget_add_css_class(page, "inspector-page");
    gtk_box_append(GTK_BOX(self->pages), page);
}

static bool lacks_page(SwInspector *self, SwObjectKind kind)
{
    SwObjectKind shown;
    if (self->spares[kind]) return false;
    return !SW_IS_OBJECT_PAGE(self->page) ||
           !sw_object_page_is_reusable(SW_OBJECT_PAGE(self->page), &shown) || shown != kind;
}

static const SwObject *first_of_kind(SwWorld *world, SwObjectKind kind)
{
    const SwObject *object = sw_object_first_child(world, NULL);
    while (object && object->props.kind != kind) {
        if (object->first_child && object->kinds_within & 1U << kind) {
            object = sw_object_first_child(world, object);
            continue;
        }
        while (object && !object->next_sibling) object = sw_object_parent(world, object);
        if (object) object = sw_object_next_sibling(world, object);
    }
    return object;
}

static void make_spare(SwInspector *self, SwObjectKind kind)
{
    const SwObject *object = first_of_kind(sw_editor_world(self->editor), kind);
    SwSubject *subject = object ? sw_subject_new_of(self->editor, object->reference->chars) : NULL;
    if (!subject) return;
    GtkWidget *page = sw_object_page_new(subject, GTK_WIDGET(self));
    add_page(self, page);
    /* Its styles and the layouts of its texts are kept from this. */
    int height;
    gtk_widget_measure(page, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
    gtk_widget_set_visible(page, false);
    if (sw_object_page_is_reusable(SW_OBJECT_PAGE(page), &kind) && !self->spares[kind])
        self->spares[kind] = page;
    else
        drop_page(self, page);
}

static gboolean make_next_spare(gpointer user)
{
    SwInspector *self = user;
    self->pending_spare = 0;
    if (!gtk_widget_get_mapped(user) || !sw_editor_scene(self->editor) ||
        !sw_editor_world(self->editor) || sw_editor_mode(self->editor) != SW_MODE_STILL)
        return G_SOURCE_REMOVE;
    if (self->next_spare_kind == SW_OBJECT_KIND_COUNT) return G_SOURCE_REMOVE;
    if (!sw_editor_is_dragging(self->editor)) {
        SwObjectKind kind = (SwObjectKind)self->next_spare_kind++;
        if (lacks_page(self, kind)) make_spare(self, kind);
    }
    self->pending_spare =
        g_timeout_add_full(G_PRIORITY_LOW, NEXT_SPARE_MS, make_next_spare, self, NULL);
    return G_SOURCE_REMOVE;
}

static void make_spares_soon(SwInspector *self)
{
    g_clear_handle_id(&self->pending_spare, g_source_remove);
    self->next_spare_kind = 0;
    self->pending_spare =
        g_timeout_add_full(G_PRIORITY_LOW, FIRST_SPARE_MS, make_next_spare, self, NULL);
}

/* Takes `subject`, which may be NULL. */
static GtkWidget *page_new(SwInspector *self, SwSubject *subject)
{
    if (subject) return sw_object_page_new(subject, GTK_WIDGET(self));
    const char *path = sw_editor_selected_file(self->editor);
    SwDocument *file = path ? sw_project_document(sw_editor_project(self->editor), path) : NULL;
    if (file && file->kind == SW_FILE_MATERIAL && !file->broken)
        return sw_material_page_new(self->editor, file);
    return file ? sw_file_page_new(self->editor, file) : NULL;
}

static void show_page(SwInspector *self)
{
    g_clear_handle_id(&self->pending_page, g_source_remove);
    self->file_has_changed = false;
    put_page_aside(self);
    self->may_keep_page = false;
    SwSubject *subject = sw_subject_new(self->editor);
    GtkWidget *page = take_spare(self, subject);
    if (page) {
        sw_subject_free(subject);
        gtk_widget_set_visible(page, true);
    } else if ((page = page_new(self, subject))) {
        add_page(self, page);
    }
    self->page = page;
    for (int kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++)
        if (self->spares[kind]) gtk_widget_set_visible(self->spares[kind], false);
    gtk_widget_set_visible(self->hint, !page);
}

static gboolean show_pending_page(gpointer user)
{
    SwInspector *self = user;
    self->pending_page = 0;
    show_page(self);
    return G_SOURCE_REMOVE;
}

/* The page changes just before the next frame: it may be in the middle of a click. */
static void on_selection_changed(SwInspector *self)
{
    self->may_keep_page =
        SW_IS_OBJECT_PAGE(page_of(self)) && sw_object_page_commit(SW_OBJECT_PAGE(page_of(self)));
    if (SW_IS_MATERIAL_PAGE(page_of(self)))
        sw_material_page_commit(SW_MATERIAL_PAGE(page_of(self)));
    if (!self->pending_page)
        self->pending_page = g_idle_add_full(G_PRIORITY_HIGH_IDLE, show_pending_page, self, NULL);
}

static void on_changed(SwInspector *self, const SwChange *change)
{
    self->file_has_changed |=
        change->document &&
        sw_str_equal(change->document->path, sw_editor_selected_file(self->editor));
}

/* False when it takes another page. */
static bool update_page(SwInspector *self)
{
    GtkWidget *page = page_of(self);
    if (SW_IS_OBJECT_PAGE(page)) return sw_object_page_update(SW_OBJECT_PAGE(page));
    if (SW_IS_MATERIAL_PAGE(page)) return sw_material_page_update(SW_MATERIAL_PAGE(page));
    return !self->file_has_changed;
}

static void on_settled(SwInspector *self)
{
    if (!self->pending_page && !update_page(self)) show_page(self);
}

static gboolean show_live_values(gpointer user)
{
    SwInspector *self = user;
    GtkWidget *page = page_of(self);
    self->pending_values = 0;
    if (!self->pending_page && SW_IS_OBJECT_PAGE(page) && gtk_widget_get_mapped(page) &&
        !sw_object_page_follow(SW_OBJECT_PAGE(page)))
        show_page(self);
    return G_SOURCE_REMOVE;
}

static void follow_run(SwInspector *self)
{
    if (!self->pending_values)
        self->pending_values = g_timeout_add(LIVE_INTERVAL_MS, show_live_values, self);
}

static void finalize(GObject *object)
{
    g_clear_handle_id(&SW_INSPECTOR(object)->pending_page, g_source_remove);
    g_clear_handle_id(&SW_INSPECTOR(object)->pending_values, g_source_remove);
    g_clear_handle_id(&SW_INSPECTOR(object)->pending_spare, g_source_remove);
    g_object_unref(SW_INSPECTOR(object)->editor);
    G_OBJECT_CLASS(sw_inspector_parent_class)->finalize(object);
}

static void sw_inspector_class_init(SwInspectorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_inspector_init(SwInspector *self)
{
    sw_pane_init(GTK_BOX(self), "inspector");
    self->pages = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "homogeneous",
                               true, "width-request", LEAST_WIDTH, NULL);
    self->hint =
        sw_pane_hint_new(_("Select an object or an asset to see and change its properties."));
    GtkWidget *viewport = sw_scrolled_content_new(self->pages);
    gtk_box_append(GTK_BOX(self), sw_pane_heading_new(_("Inspector")));
    gtk_box_append(GTK_BOX(self), sw_pane_body_new(viewport, self->hint));
}

GtkWidget *sw_inspector_new(SwEditor *editor)
{
    SwInspector *self = g_object_new(sw_inspector_get_type(), NULL);
    self->editor = g_object_ref(editor);
    sw_object_commands_install(GTK_WIDGET(self), editor);
    gtk_box_insert_child_after(GTK_BOX(self), sw_play_bar_new(editor),
                               gtk_widget_get_first_child(GTK_WIDGET(self)));
    gtk_box_append(GTK_BOX(self), sw_why_card_new(editor));
    show_page(self);
    sw_follow(editor, "selection-changed", on_selection_changed, self);
    sw_follow(editor, "changed", on_changed, self);
    sw_follow(editor, "settled", on_settled, self);
    sw_follow(editor, "run-changed", on_settled, self);
    sw_follow(editor, "stepped", follow_run, self);
    sw_follow(editor, "live-changed", follow_run, self);
    sw_follow(self, "map", follow_run, self);
    sw_follow(self, "map", make_spares_soon, self);
    sw_follow(editor, "scene-changed", make_spares_soon, self);
    return GTK_WIDGET(self);
}
