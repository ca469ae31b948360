#include "app/ui/widgets/text_splices.h"

#include "core/base/text.h"

/* What is left to compare of one list. */
typedef struct {
    SwText **texts;
    guint at, end;
    GHashTable *places; /* From a text to its index plus one. */
} Side;

typedef struct {
    guint at, removed, added;
} Splice;

static bool is_same(const SwText *a, const SwText *b)
{
    return a == b || sw_str_equal(a->chars, b->chars);
}

static void index_side(Side *side)
{
    side->places = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = side->at; i < side->end; i++)
        g_hash_table_insert(side->places, side->texts[i]->chars, GUINT_TO_POINTER(i + 1));
}

/* How far ahead in `side` the next text of `other` is; G_MAXUINT when it is not. */
static guint distance_in(const Side *side, const Side *other)
{
    guint place =
        GPOINTER_TO_UINT(g_hash_table_lookup(side->places, other->texts[other->at]->chars));
    return place > side->at ? place - 1 - side->at : G_MAXUINT;
}

static bool agree(const Side *old, const Side *now)
{
    return old->at < old->end && now->at < now->end &&
           is_same(old->texts[old->at], now->texts[now->at]);
}

/* Of two texts that have changed places, the one that went farther counts as the one that moved. */
static Splice skip_difference(Side *old, Side *now)
{
    Splice splice = {now->at};
    while ((old->at < old->end || now->at < now->end) && !agree(old, now)) {
        bool removes = now->at == now->end ||
                       (old->at < old->end && distance_in(now, old) >= distance_in(old, now));
        (removes ? old : now)->at++;
        *(removes ? &splice.removed : &splice.added) += 1;
    }
    return splice;
}

static GArray *find_splices(const GPtrArray *shown, const GPtrArray *wanted)
{
    Side old = {(SwText **)shown->pdata, 0, shown->len};
    Side now = {(SwText **)wanted->pdata, 0, wanted->len};
    for (; agree(&old, &now); old.at++) now.at++;
    for (; old.at < old.end && now.at < now.end &&
           is_same(old.texts[old.end - 1], now.texts[now.end - 1]);
         old.end--)
        now.end--;
    index_side(&old);
    index_side(&now);
    GArray *splices = g_array_new(FALSE, FALSE, sizeof(Splice));
    while (old.at < old.end || now.at < now.end) {
        Splice splice = skip_difference(&old, &now);
        g_array_append_val(splices, splice);
        for (; agree(&old, &now); old.at++) now.at++;
    }
    g_hash_table_unref(old.places);
    g_hash_table_unref(now.places);
    return splices;
}

static void apply(GPtrArray *shown, const GPtrArray *source, guint from, Splice splice)
{
    if (splice.removed) g_ptr_array_remove_range(shown, splice.at, splice.removed);
    if (!splice.added) return;
    guint after = shown->len - splice.at;
    g_ptr_array_set_size(shown, (int)(shown->len + splice.added));
    gpointer *gap = shown->pdata + splice.at;
    memmove(gap + splice.added, gap, after * sizeof *gap);
    for (guint i = 0; i < splice.added; i++) gap[i] = sw_text_ref(source->pdata[from + i]);
}

void sw_texts_splice_toward(GPtrArray *shown, const GPtrArray *wanted, GListModel *model)
{
    g_autoptr(GArray) splices = find_splices(shown, wanted);
    for (guint i = 0; i < splices->len; i++) {
        Splice splice = g_array_index(splices, Splice, i);
        apply(shown, wanted, splice.at, splice);
        g_list_model_items_changed(model, splice.at, splice.removed, splice.added);
    }
}

void sw_texts_splice(GPtrArray *shown, guint at, guint removed, const GPtrArray *added,
                     GListModel *model)
{
    apply(shown, added, 0, (Splice){at, removed, added->len});
    g_list_model_items_changed(model, at, removed, added->len);
}
