#include "core/project/snapshot.h"

#include "core/base/containers.h"
#include "core/base/json.h"

typedef struct {
    SwData *keys;
    SwText *id, *target;
    int child_count, override_count;
} Row;

struct SwDocumentSnapshot {
    SwBuffer bytes; /* Of a file that is not JSON. */
    SwData *data;   /* Of one that holds no objects. */
    Row *rows;      /* An stb_ds array, in the order of sw_item_next(). */
    bool is_scene;
};

static void add_rows(Row **rows, const SwItem *item, SwData *keys)
{
    Row row = {sw_data_ref(keys), sw_text_ref(item->id), sw_text_ref(item->target),
               arrcount(item->children), arrcount(item->overrides)};
    arrput(*rows, row);
    for (int i = 0; i < row.child_count; i++)
        add_rows(rows, item->children[i], item->children[i]->keys);
    for (int i = 0; i < row.override_count; i++)
        add_rows(rows, item->overrides[i], item->overrides[i]->keys);
}

SwDocumentSnapshot *sw_document_snapshot_take(const SwDocument *document)
{
    SwDocumentSnapshot *snapshot = sw_alloc(sizeof *snapshot);
    const SwItem *top = sw_document_asset(document);
    snapshot->is_scene = document->kind == SW_FILE_SCENE;
    if (snapshot->is_scene)
        add_rows(&snapshot->rows, document->root, document->data);
    else if (top)
        add_rows(&snapshot->rows, top, top->keys);
    else if (sw_file_kind_is_binary(document->kind))
        sw_buffer_add(&snapshot->bytes, document->bytes.bytes, document->bytes.size);
    else
        snapshot->data = sw_data_ref(document->data);
    return snapshot;
}

void sw_document_snapshot_free(SwDocumentSnapshot *snapshot)
{
    if (!snapshot) return;
    for (int i = 0, count = arrcount(snapshot->rows); i < count; i++) {
        sw_data_unref(snapshot->rows[i].keys);
        sw_text_unref(snapshot->rows[i].id);
        sw_text_unref(snapshot->rows[i].target);
    }
    arrfree(snapshot->rows);
    sw_data_unref(snapshot->data);
    sw_buffer_free(&snapshot->bytes);
    free(snapshot);
}

static void write_char(SwBuffer *out, char mark) { sw_buffer_add(out, &mark, 1); }

static void begin_member(SwBuffer *out)
{
    char last = out->bytes[out->size - 1];
    if (last != '{' && last != '[') write_char(out, ',');
}

static void write_key(SwBuffer *out, const char *key)
{
    begin_member(out);
    sw_json_write_text(out, key);
    write_char(out, ':');
}

/* Returns the row after all that are under this one. */
static const Row *write_row(SwBuffer *out, const Row *row, const char *children_key)
{
    write_char(out, '{');
    for (int i = 0; i < sw_data_count(row->keys); i++) {
        write_key(out, sw_data_key_at(row->keys, i));
        sw_json_write_line(out, sw_data_at(row->keys, i));
    }
    if (row->id) {
        write_key(out, "id");
        sw_json_write_text(out, row->id->chars);
    }
    const Row *next = row + 1;
    if (row->child_count) {
        write_key(out, children_key);
        write_char(out, '[');
        for (int i = 0; i < row->child_count; i++) {
            begin_member(out);
            next = write_row(out, next, "children");
        }
        write_char(out, ']');
    }
    if (row->override_count) {
        write_key(out, "overrides");
        write_char(out, '{');
        for (int i = 0; i < row->override_count; i++) {
            write_key(out, next->target->chars);
            next = write_row(out, next, "children");
        }
        write_char(out, '}');
    }
    write_char(out, '}');
    return next;
}

void sw_document_snapshot_write(const SwDocumentSnapshot *snapshot, SwBuffer *out)
{
    if (snapshot->rows)
        write_row(out, snapshot->rows, snapshot->is_scene ? "objects" : "children");
    else if (snapshot->data)
        sw_json_write_line(out, snapshot->data);
    else
        sw_buffer_add(out, snapshot->bytes.bytes, snapshot->bytes.size);
}
