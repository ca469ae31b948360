#include "app/ui/objects/object_rows.h"

#include "app/ui/objects/object_actions.h"
#include "app/ui/objects/object_icon.h"
#include "app/ui/widgets/search_words.h"
#include "app/ui/widgets/text_splices.h"
#include "core/project/object_edits.h"
#include "runtime/world/tags.h"

struct _SwObjectRows {
    GObject parent_instance;
    SwEditor *editor;
    GPtrArray *references; /* Of SwText. Not objects, which may go before the next refresh. */
    GHashTable *flipped;   /* "SCENE REFERENCE" of the rows that are not folded as they began. */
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

const char *sw_object_rows_reference(SwObjectRows *self, guint row)
{
    return row < self->references->len ? sw_text_chars(self->references->pdata[row]) : NULL;
}

static SwWorld *world_of(SwObjectRows *self) { return sw_editor_world(self->editor); }

static SwProject *project_of(SwObjectRows *self) { return sw_editor_project(self->editor); }

static char *fold_key(SwObjectRows *self, const SwObject *object)
{
    g_autofree char *reference = sw_editor_object_reference(object);
    return g_strconcat(sw_editor_scene(self->editor)->path, " ", reference, NULL);
}

static bool begins_open(SwObjectRows *self, const SwObject *object)
{
    if (!object->reference || sw_item_places_prefab(object->item)) return false;
    const SwObject *parent = sw_object_parent(world_of(self), object);
    return !parent || !sw_object_has_tag(parent, "objects");
}

bool sw_object_rows_is_open(SwObjectRows *self, const SwObject *object)
{
    if (sw_object_rows_is_searching(self)) return true;
    if (!g_hash_table_size(self->flipped)) return begins_open(self, object);
    g_autofree char *key = fold_key(self, object);
    return begins_open(self, object) != g_hash_table_contains(self->flipped, key);
}

bool sw_object_rows_is_removed(SwObjectRows *self, const char *reference)
{
    SwDocument *scene = sw_editor_scene(self->editor);
    SwPlaced placed;
    if (!scene || !reference || !strchr(reference, '/') ||
        !sw_placed_find(project_of(self), scene, reference, &placed))
        return false;
    bool is_removed = sw_placed_is_removed(&placed);
    sw_placed_clear(&placed);
    return is_removed;
}

/* False where the world has all the rows under it, as it has outside prefabs and during a run. */
static bool find_with_removed(SwObjectRows *self, const SwObject *object, SwPlaced *placed)
{
    SwDocument *scene = sw_editor_scene(self->editor);
    return object && sw_editor_mode(self->editor) == SW_MODE_STILL &&
           (object->item->document != scene || sw_item_override_count(object->item)) &&
           sw_placed_find(project_of(self), scene, object->reference->chars, placed);
}

/* What a prefab itself removes from one that it places is not this document's to bring back. */
static bool is_removed_here(const SwPlaced *placed)
{
    return sw_placed_is_removed(placed) &&
           !sw_chain_removes(&placed->layers,
                             placed->layers.items[0]->document == placed->document);
}

int sw_object_rows_child_count(SwObjectRows *self, const SwObject *object)
{
    int count = 0;
    for (const SwObject *child = sw_object_first_child(world_of(self), object); child;
         child = sw_object_next_sibling(world_of(self), child))
        count++;
    SwPlaced placed;
    if (!find_with_removed(self, object, &placed)) return count;
    for (SwPlacedChildren each = {&placed, true}; sw_placed_next_child(project_of(self), &each);)
        count += is_removed_here(&each.child);
    sw_placed_clear(&placed);
    return count;
}

static bool is_found(SwObjectRows *self, const char *name)
{
    return !*self->search || sw_search_finds(self->search, name);
}

static void list_children(SwObjectRows *self, const SwObject *parent, GPtrArray *list);

static void list_object(SwObjectRows *self, const SwObject *object, GPtrArray *list)
{
    g_autofree char *stand_in = object->reference ? NULL : sw_editor_object_reference(object);
    g_ptr_array_add(list, stand_in ? sw_text_new(stand_in) : sw_text_ref(object->reference));
    guint length = list->len;
    bool may_have_rows = object->first_child || object->item->overrides ||
                         object->item->document != object->origin.document;
    if (may_have_rows && sw_object_rows_is_open(self, object)) list_children(self, object, list);
    if (list->len == length && !is_found(self, sw_props_name(&object->props)))
        g_ptr_array_remove_index(list, length - 1);
}

static void list_children(SwObjectRows *self, const SwObject *parent, GPtrArray *list)
{
    SwPlaced placed;
    if (!find_with_removed(self, parent, &placed)) {
        for (const SwObject *child = sw_object_first_child(world_of(self), parent); child;
             child = sw_object_next_sibling(world_of(self), child))
            list_object(self, child, list);
        return;
    }
    for (SwPlacedChildren each = {&placed, true}; sw_placed_next_child(project_of(self), &each);) {
        const SwObject *child =
            sw_world_find_reference(world_of(self), each.child.reference->chars);
        if (child)
            list_object(self, child, list);
        else if (is_removed_here(&each.child) && is_found(self, sw_chain_name(&each.child.layers)))
            g_ptr_array_add(list, sw_text_ref(each.child.reference));
    }
    sw_placed_clear(&placed);
}

static GPtrArray *references_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)sw_text_unref);
}

void sw_object_rows_refresh(SwObjectRows *self)
{
    g_autoptr(GPtrArray) now = references_new();
    const SwDocument *scene = sw_editor_scene(self->editor);
    if (scene && !scene->broken) list_children(self, NULL, now);
    sw_texts_splice_toward(self->references, now, G_LIST_MODEL(self));
}

static guint row_of(SwObjectRows *self, const char *reference)
{
    for (guint row = 0; row < self->references->len; row++)
        if (sw_str_equal(sw_object_rows_reference(self, row), reference)) return row;
    return GTK_INVALID_LIST_POSITION;
}

/* A row mostly shares its object's text, and comparing addresses reads none of the texts. */
static guint row_of_object(SwObjectRows *self, const SwObject *object)
{
    for (guint row = 0; row < self->references->len; row++)
        if (self->references->pdata[row] == object->reference) return row;
    g_autofree char *reference = sw_editor_object_reference(object);
    return row_of(self, reference);
}

static bool is_gone(SwObjectRows *self, guint row)
{
    const char *reference = sw_object_rows_reference(self, row);
    return reference && !sw_editor_find_object(self->editor, reference) &&
           !sw_object_rows_is_removed(self, reference);
}

static bool remove_rows(SwObjectRows *self, const char *id)
{
    guint at = row_of(self, id), count = 0;
    if (at == GTK_INVALID_LIST_POSITION) return false;
    while (is_gone(self, at + count)) count++;
    g_autoptr(GPtrArray) none = references_new();
    sw_texts_splice(self->references, at, count, none, G_LIST_MODEL(self));
    return true;
}

/* Not inside a placement, where rows without objects may come next. */
static bool insert_rows(SwObjectRows *self, const SwObject *object)
{
    SwWorld *world = world_of(self);
    const SwObject *next = sw_object_next_sibling(world, object);
    for (const SwObject *above = object; (above = sw_object_parent(world, above));) {
        if (sw_item_places_prefab(above->item) || !sw_object_rows_is_open(self, above))
            return false;
        if (!next) next = sw_object_next_sibling(world, above);
    }
    guint at = next ? row_of_object(self, next) : self->references->len;
    if (at == GTK_INVALID_LIST_POSITION) return false;
    g_autoptr(GPtrArray) added = references_new();
    list_object(self, object, added);
    sw_texts_splice(self->references, at, 0, added, G_LIST_MODEL(self));
    return true;
}

void sw_object_rows_refresh_one(SwObjectRows *self, const char *id)
{
    const SwDocument *scene = sw_editor_scene(self->editor);
    bool is_done = false;
    if (scene && !scene->broken && scene->kind == SW_FILE_SCENE &&
        sw_editor_mode(self->editor) == SW_MODE_STILL && !sw_object_rows_is_searching(self)) {
        const SwObject *object = sw_editor_find_object(self->editor, id);
        is_done = object
                      ? row_of(self, id) == GTK_INVALID_LIST_POSITION && insert_rows(self, object)
                      : remove_rows(self, id);
    }
    if (!is_done) sw_object_rows_refresh(self);
}

void sw_object_rows_search(SwObjectRows *self, const char *search)
{
    g_free(self->search);
    self->search = g_strdup(search);
    sw_object_rows_refresh(self);
}

void sw_object_rows_set_open(SwObjectRows *self, const SwObject *object, bool is_open)
{
    g_autofree char *key = fold_key(self, object);
    bool has_changed = is_open == begins_open(self, object)
                           ? g_hash_table_remove(self->flipped, key)
                           : g_hash_table_add(self->flipped, g_strdup(key));
    if (has_changed) sw_object_rows_refresh(self);
}

guint sw_object_rows_reveal(SwObjectRows *self, const SwObject *object)
{
    for (const SwObject *above = object; (above = sw_object_parent(world_of(self), above));)
        sw_object_rows_set_open(self, above, true);
    return row_of_object(self, object);
}

static const char *reference_of(const SwObject *object)
{
    return object && object->reference ? object->reference->chars : NULL;
}

SwDropPlace sw_object_rows_drop_place(SwObjectRows *self, const char *reference, double height)
{
    if (!reference) return (SwDropPlace){SW_DROP_INTO, sw_top_holder(self->editor)};
    const SwObject *object = sw_editor_find_object(self->editor, reference);
    if (!reference_of(object)) return (SwDropPlace){0};
    const SwObject *above = sw_object_parent(world_of(self), object);
    const char *own = reference_of(object), *parent = above ? reference_of(above) : "";
    if (sw_str_equal(own, sw_top_holder(self->editor))) return (SwDropPlace){SW_DROP_INTO, own};
    double edge = sw_kind_holds_objects(object->props.kind) ? 0.25 : 0.5;
    if (height < edge) return (SwDropPlace){SW_DROP_BEFORE, parent, own};
    if (height < 1 - edge) return (SwDropPlace){SW_DROP_INTO, own};
    /* The line under an open row lies above its first child. */
    if (object->first_child && sw_object_rows_is_open(self, object))
        return (SwDropPlace){SW_DROP_AFTER, own,
                             reference_of(sw_object_first_child(world_of(self), object))};
    return (SwDropPlace){SW_DROP_AFTER, parent,
                         reference_of(sw_object_next_sibling(world_of(self), object))};
}

static GType get_item_type(GListModel *list) { return GTK_TYPE_STRING_OBJECT; }

static guint get_n_items(GListModel *list) { return SW_OBJECT_ROWS(list)->references->len; }

static gpointer get_item(GListModel *list, guint row)
{
    return row < get_n_items(list)
               ? gtk_string_object_new(sw_object_rows_reference(SW_OBJECT_ROWS(list), row))
               : NULL;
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
    return row < self->references->len &&
           sw_editor_is_selected(self->editor, sw_object_rows_reference(self, row));
}

static gboolean set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
    SwObjectRows *self = SW_OBJECT_ROWS(model);
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    for (guint row = 0; row < self->references->len; row++) {
        bool is_given = gtk_bitset_contains(mask, row);
        const char *reference = sw_object_rows_reference(self, row);
        if ((is_given ? gtk_bitset_contains(selected, row) : is_selected(model, row)) &&
            sw_editor_find_object(self->editor, reference))
            g_ptr_array_add(chosen, (gpointer)reference);
    }
    self->is_selecting = true;
    sw_editor_select_all_of(self->editor, (const char *const *)chosen->pdata, (int)chosen->len);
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
    if (self->references->len)
        gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0, self->references->len);
}

/* What a run has made never comes back. */
static gboolean is_of_a_run(gpointer key, gpointer value, gpointer user)
{
    return sw_reference_is_spawned(strrchr(key, ' ') + 1);
}

static void on_run_changed(SwObjectRows *self)
{
    if (sw_editor_mode(self->editor) == SW_MODE_STILL)
        g_hash_table_foreach_remove(self->flipped, is_of_a_run, NULL);
}

static void finalize(GObject *object)
{
    SwObjectRows *self = SW_OBJECT_ROWS(object);
    g_ptr_array_unref(self->references);
    g_hash_table_unref(self->flipped);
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
    self->references = references_new();
    self->flipped = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->search = g_strdup("");
}

SwObjectRows *sw_object_rows_new(SwEditor *editor)
{
    SwObjectRows *self = g_object_new(SW_TYPE_OBJECT_ROWS, NULL);
    self->editor = g_object_ref(editor);
    g_signal_connect_object(editor, "selection-changed", G_CALLBACK(on_selection_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "run-changed", G_CALLBACK(on_run_changed), self,
                            G_CONNECT_SWAPPED);
    sw_object_rows_refresh(self);
    return self;
}
