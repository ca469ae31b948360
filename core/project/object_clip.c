#include "core/project/object_clip.h"

#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/project/check.h"
#include "core/project/object_copy.h"
#include "core/project/object_edits.h"
#include "core/project/placed_edits.h"

static SwData *axes_data(SwTransform axes)
{
    SwData *list = NULL;
    sw_data_append(&list, sw_data_pair(axes.x_axis.x, axes.x_axis.y));
    sw_data_append(&list, sw_data_pair(axes.y_axis.x, axes.y_axis.y));
    sw_data_append(&list, sw_data_pair(axes.origin.x, axes.origin.y));
    return list;
}

static SwVec2 read_pair(const SwData *pair, SwVec2 otherwise)
{
    return (SwVec2){sw_data_as_number(sw_data_at(pair, 0), otherwise.x),
                    sw_data_as_number(sw_data_at(pair, 1), otherwise.y)};
}

static SwTransform read_axes(const SwData *list)
{
    return (SwTransform){read_pair(sw_data_at(list, 0), (SwVec2){1, 0}),
                         read_pair(sw_data_at(list, 1), (SwVec2){0, 1}),
                         read_pair(sw_data_at(list, 2), (SwVec2){0, 0})};
}

static bool is_part(SwProject *project, SwDocument *document, const char *reference)
{
    SwPlaced placed;
    if (!sw_placed_find(project, document, reference, &placed)) return false;
    bool is = !sw_item_is_root(placed.item->parent) || placed.item->document != document;
    sw_placed_clear(&placed);
    return is && !sw_kind_holds_objects(sw_chain_kind(&placed.layers));
}

SwData *sw_object_clip_new(SwProject *project, SwDocument *document, SwReferences tops,
                           SwVec2 centre, bool is_cut)
{
    SwData *clip = NULL, *axes = sw_data_list();
    bool holds_parts = true;
    for (int i = 0; i < arrcount(tops); i++) {
        SwText *parent = sw_reference_parent(project, document, tops[i]->chars);
        sw_data_append(&axes,
                       axes_data(sw_reference_transform(project, document, sw_text_chars(parent))));
        sw_text_unref(parent);
        holds_parts = holds_parts && is_part(project, document, tops[i]->chars);
    }
    sw_data_put(&clip, "clip", sw_data_text("objects"));
    sw_data_put(&clip, "format", sw_data_number(SW_FORMAT));
    sw_data_put(&clip, "objects", sw_objects_copy(project, document, tops));
    sw_data_put(&clip, "axes", axes);
    sw_data_put(&clip, "center", sw_data_pair(centre.x, centre.y));
    if (holds_parts) sw_data_put(&clip, "parts", sw_data_bool(true));
    if (is_cut) sw_data_put(&clip, "cut", sw_data_bool(true));
    return clip;
}

SwData *sw_object_clip_parse(const char *text, SwError *err)
{
    SwData *clip = text ? sw_json_parse("", text, strlen(text), NULL) : NULL;
    const SwData *objects = sw_data_get(clip, "objects");
    if (!sw_str_equal(sw_data_as_text(sw_data_get(clip, "clip"), NULL), "objects") ||
        !sw_data_is(objects, SW_DATA_LIST) || !objects->count)
        sw_error_set(err, SW_ERROR_TYPE, "", 0, "the clipboard holds no objects");
    else if (sw_data_as_number(sw_data_get(clip, "format"), SW_FORMAT) > SW_FORMAT)
        sw_error_set(err, SW_ERROR_RANGE, "", 0, "a newer Sparkwire has copied these objects");
    else
        return clip;
    sw_data_unref(clip);
    return NULL;
}

SwVec2 sw_object_clip_centre(const SwData *clip)
{
    return read_pair(sw_data_get(clip, "center"), (SwVec2){0, 0});
}

bool sw_object_clip_holds_parts(const SwData *clip)
{
    return sw_data_as_bool(sw_data_get(clip, "parts"), false);
}

/* Frees `copier`, and ends the step or takes it back. */
static SwReferences conclude(SwCopier *copier, bool has_all, SwError *err)
{
    SwReferences copies = NULL;
    if (has_all && sw_document_check_extent(copier->project, copier->document, err)) {
        sw_copier_renew_references(copier);
        for (int i = 0; i < arrcount(copier->copies); i++)
            arrput(copies, sw_text_ref(copier->copies[i]->id));
        sw_edit_end(copier->project);
    } else {
        sw_edit_cancel(copier->project);
    }
    sw_copier_clear(copier);
    return copies;
}

SwReferences sw_edit_paste_objects(SwProject *project, SwDocument *document, const char *parent,
                                   const SwData *clip, const SwVec2 *offset, SwError *err)
{
    const SwData *objects = sw_data_get(clip, "objects");
    SwCopier copier = {project, document, .drops_strays = true,
                       .keeps_free_ids = sw_data_as_bool(sw_data_get(clip, "cut"), false)};
    SwTransform to = sw_reference_transform(project, document, parent);
    sw_edit_begin(project, "Paste");
    SwItem *holder = sw_edit_placed_item(project, document, parent);
    if (!holder) sw_error_set(err, SW_ERROR_MISSING, "", 0, "there is no object \"%s\"", parent);
    for (int i = 0; holder && i < sw_data_count(objects); i++) {
        SwItem *copy = sw_copier_insert(&copier, holder, -1, sw_data_at(objects, i), err);
        if (!copy) break;
        if (!offset) continue;
        SwTransform from = read_axes(sw_data_at(sw_data_get(clip, "axes"), i));
        from.origin = sw_vec2_add(from.origin, *offset);
        sw_edit_keep_place(project, copy, &from, &to);
    }
    return conclude(&copier, holder && arrcount(copier.copies) == sw_data_count(objects), err);
}

static bool duplicate(SwCopier *copier, const char *reference, const SwData *object, SwError *err)
{
    SwProject *project = copier->project;
    const SwItem *own = sw_document_find(copier->document, reference);
    if (own && own == sw_document_asset(copier->document))
        return sw_error_set(err, SW_ERROR_RANGE, "", 0, "a prefab has one object at its top");
    if (own) return sw_copier_insert(copier, own->parent, own->index + 1, object, err);
    SwText *parent = sw_reference_parent(project, copier->document, reference);
    SwItem *holder = sw_edit_placed_item(project, copier->document, sw_text_chars(parent));
    sw_text_unref(parent);
    return sw_copier_insert(copier, holder, -1, object, err);
}

SwReferences sw_edit_duplicate_objects(SwProject *project, SwDocument *document, SwReferences tops,
                                       SwError *err)
{
    SwData *objects = sw_objects_copy(project, document, tops);
    SwCopier copier = {project, document};
    sw_edit_begin_for(project, document, "Duplicate %s", tops);
    bool has_all = true;
    for (int i = 0; has_all && i < arrcount(tops); i++)
        has_all = duplicate(&copier, tops[i]->chars, sw_data_at(objects, i), err);
    sw_data_unref(objects);
    return conclude(&copier, has_all, err);
}
