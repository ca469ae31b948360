#include "app/ui/object_rows.h"

#include "app/ui/object_actions.h"
#include "app/ui/search_words.h"

struct _SwObjectRows {
    GObject parent_instance;
    SwEditor *editor;
    GPtrArray *ids;     /* Of SwText. Not items, which an edit may free before the next refresh. */
    GHashTable *closed; /* "SCENE ID" */
    char *search;
    bool is_selecting;
};

static void list_model_init(GListModelInterface *list);
static void selection_model_init(GtkSelectionModelInterface *selection);

G_DEFINE_FINAL_TYPE_WITH_CODE(SwObjectRows, sw_object_rows, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

SwEditor *sw_object_rows_editor(SwObjectRows *self) { return self->editor; }

bool sw_object_rows_is_searching(SwObjectRows *self) { return *self->search; }

bool sw_object_rows_is_selecting(SwObjectRows *self) { return self->is_selecting; }

static const char *id_at(SwObjectRows *self, guint row)
{
    return sw_text_chars(self->ids->pdata[row]);
}

SwItem *sw_object_rows_item(SwObjectRows *self, guint row)
{
    const SwDocument *scene = sw_editor_scene(self->editor);
    return scene && row < self->ids->len ? sw_document_find(scene, id_at(self, row)) : NULL;
}

static char *closed_key(const SwItem *item)
{
    return g_strconcat(item->document->path, " ", sw_item_id(item), NULL);
}

bool sw_object_rows_is_open(SwObjectRows *self, const SwItem *item)
{
    if (sw_object_rows_is_searching(self) || !g_hash_table_size(self->closed)) return true;
    g_autofree char *key = closed_key(item);
    return !g_hash_table_contains(self->closed, key);
}

static void list_children(SwObjectRows *self, const SwItem *parent, GPtrArray *ids)
{
    for (int i = 0; i < sw_item_child_count(parent); i++) {
        const SwItem *item = parent->children[i];
        g_ptr_array_add(ids, sw_text_ref(item->id));
        guint length = ids->len;
        if (sw_item_child_count(item) && sw_object_rows_is_open(self, item))
            list_children(self, item, ids);
        if (*self->search && ids->len == length &&
            !sw_search_finds(self->search, sw_item_name(sw_editor_project(self->editor), item)))
            g_ptr_array_remove_index(ids, length - 1);
    }
}

static GPtrArray *ids_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)sw_text_unref);
}

void sw_object_rows_refresh(SwObjectRows *self)
{
    g_autoptr(GPtrArray) old = self->ids;
    GPtrArray *now = self->ids = ids_new();
    const SwDocument *scene = sw_editor_scene(self->editor);
    if (scene && !scene->broken) list_children(self, scene->root, now);
    guint shared = MIN(old->len, now->len), head = 0, tail = 0;
    while (head < shared && old->pdata[head] == now->pdata[head]) head++;
    while (head + tail < shared &&
           old->pdata[old->len - 1 - tail] == now->pdata[now->len - 1 - tail])
        tail++;
    if (head + tail < MAX(old->len, now->len))
        g_list_model_items_changed(G_LIST_MODEL(self), head, old->len - head - tail,
                                   now->len - head - tail);
}

void sw_object_rows_search(SwObjectRows *self, const char *search)
{
    g_free(self->search);
    self->search = g_strdup(search);
    sw_object_rows_refresh(self);
}

void sw_object_rows_set_open(SwObjectRows *self, const SwItem *item, bool is_open)
{
    g_autofree char *key = closed_key(item);
    bool has_changed = is_open ? g_hash_table_remove(self->closed, key)
                               : g_hash_table_add(self->closed, g_strdup(key));
    if (has_changed) sw_object_rows_refresh(self);
}

guint sw_object_rows_reveal(SwObjectRows *self, const SwItem *item)
{
    for (const SwItem *above = item->parent; !sw_item_is_root(above); above = above->parent)
        sw_object_rows_set_open(self, above, true);
    guint row;
    return g_ptr_array_find(self->ids, item->id, &row) ? row : GTK_INVALID_LIST_POSITION;
}

SwDropPlace sw_object_rows_drop_place(SwObjectRows *self, SwItem *item, double height)
{
    if (!item) return (SwDropPlace){SW_DROP_INTO, sw_editor_scene(self->editor)->root};
    double edge = sw_item_holds_objects(sw_editor_project(self->editor), item) ? 0.25 : 0.5;
    if (height < edge) return (SwDropPlace){SW_DROP_BEFORE, item->parent, item};
    if (height < 1 - edge) return (SwDropPlace){SW_DROP_INTO, item};
    /* The line under an open row lies above its first child. */
    if (sw_item_child_count(item) && sw_object_rows_is_open(self, item))
        return (SwDropPlace){SW_DROP_AFTER, item, item->children[0]};
    return (SwDropPlace){SW_DROP_AFTER, item->parent,
                         sw_item_child_or_end(item->parent, sw_item_index(item) + 1)};
}

static GType get_item_type(GListModel *list) { return GTK_TYPE_STRING_OBJECT; }

static guint get_n_items(GListModel *list) { return SW_OBJECT_ROWS(list)->ids->len; }

static gpointer get_item(GListModel *list, guint row)
{
    return row < get_n_items(list) ? gtk_string_object_new(id_at(SW_OBJECT_ROWS(list), row)) : NULL;
}

static void list_model_init(GListModelInterface *list)
{
    list->get_item_type = get_item_type;
    list->get_n_items = get_n_items;
    list->get_item = get_item;
}

static gboolean is_selected(GtkSelectionModel *model, guint row)
{
    SwObjectRows *self = SW_OBJECT_ROWS(model);
    return row < self->ids->len && sw_editor_is_selected(self->editor, id_at(self, row));
}

static gboolean set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
    SwObjectRows *self = SW_OBJECT_ROWS(model);
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    for (guint row = 0; row < self->ids->len; row++) {
        bool is_given = gtk_bitset_contains(mask, row);
        if (is_given ? gtk_bitset_contains(selected, row) : is_selected(model, row))
            g_ptr_array_add(ids, (gpointer)id_at(self, row));
    }
    self->is_selecting = true;
    sw_editor_select_all_of(self->editor, (const char *const *)ids->pdata, (int)ids->len);
    self->is_selecting = false;
    return true;
}

static void selection_model_init(GtkSelectionModelInterface *selection)
{
    selection->is_selected = is_selected;
    selection->set_selection = set_selection;
}

static void on_selection_changed(SwObjectRows *self)
{
    if (self->ids->len)
        gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0, self->ids->len);
}

static void finalize(GObject *object)
{
    SwObjectRows *self = SW_OBJECT_ROWS(object);
    g_ptr_array_unref(self->ids);
    g_hash_table_unref(self->closed);
    g_free(self->search);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(sw_object_rows_parent_class)->finalize(object);
}

static void sw_object_rows_class_init(SwObjectRowsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_object_rows_init(SwObjectRows *self)
{
    self->ids = ids_new();
    self->closed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->search = g_strdup("");
}

SwObjectRows *sw_object_rows_new(SwEditor *editor)
{
    SwObjectRows *self = g_object_new(SW_TYPE_OBJECT_ROWS, NULL);
    self->editor = g_object_ref(editor);
    g_signal_connect_object(editor, "selection-changed", G_CALLBACK(on_selection_changed), self,
                            G_CONNECT_SWAPPED);
    sw_object_rows_refresh(self);
    return self;
}
