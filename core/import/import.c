/* Finds the reader for a source, and makes sure of what it has drafted. */
#include "core/import/draft_private.h"

#include "core/base/containers.h"
#include "core/base/path.h"
#include "core/import/readers.h"
#include "core/import/source_paths.h"

typedef struct {
    SwReader *read;
    const char *suffixes[6];
    const char *json_keys[2]; /* A .json that has both is of this format. */
    bool is_sprite;
} Format;

static const Format FORMATS[] = {
    {
        .read = sw_tiled_read,
        .suffixes = {".tmx", ".tmj", ".tsx", ".tsj", ".xml"},
        .json_keys = {"tilewidth", "tileheight"},
    },
    {
        .read = sw_ldtk_read,
        .suffixes = {".ldtk"},
        .json_keys = {"jsonVersion", "defs"},
    },
    {
        .read = sw_aseprite_read,
        .suffixes = {".ase", ".aseprite"},
        .is_sprite = true,
    },
    {
        .read = sw_aseprite_sheet_read,
        .json_keys = {"frames", "meta"},
        .is_sprite = true,
    },
};

static bool has_suffix(const char *path, const char *suffix)
{
    const char *dot = strrchr(sw_path_name(path), '.');
    return dot && sw_str_equal_ignoring_case(dot, suffix);
}

static const Format *format_by_name(const char *path)
{
    for (int i = 0; i < SW_COUNT(FORMATS); i++)
        for (const char *const *suffix = FORMATS[i].suffixes; *suffix; suffix++)
            if (has_suffix(path, *suffix)) return &FORMATS[i];
    return NULL;
}

bool sw_import_takes(const char *path)
{
    return format_by_name(path) ||
           (has_suffix(path, ".json") && sw_file_kind(sw_path_name(path)) == SW_FILE_OTHER);
}

static const char *why_unknown(const char *path)
{
    if (has_suffix(path, ".ldtkl")) return "this is one level; import the .ldtk that it belongs to";
    if (has_suffix(path, ".tx") || has_suffix(path, ".tj"))
        return "this is a template; import a map that uses it";
    return "this is no Tiled map or tileset, LDtk project, or Aseprite file or sheet";
}

static SwReader *reader_for(SwDraft *draft, const char *path)
{
    const Format *format = format_by_name(path);
    const SwData *json =
        !format && has_suffix(path, ".json") ? sw_draft_read_json(draft, path, NULL) : NULL;
    for (int i = 0; json && !format && i < SW_COUNT(FORMATS); i++)
        if (sw_data_get(json, FORMATS[i].json_keys[0]) &&
            sw_data_get(json, FORMATS[i].json_keys[1]))
            format = &FORMATS[i];
    draft->is_sprite = format && format->is_sprite;
    if (format) return format->read;
    sw_draft_refuse(draft, SW_ERROR_TYPE, path, 0, "%s", why_unknown(path));
    return NULL;
}

SwDraft *sw_draft_new(const SwImportDef *def)
{
    SwDraft *draft = sw_alloc(sizeof *draft);
    draft->def = *def;
    if (def->memory) draft->spent = SW_MAX_DRAFT_BYTES - def->memory;
    char *tidy = sw_path_tidy(def->path);
    arrput(draft->texts, tidy);
    draft->def.path = tidy;
    return draft;
}

SwDraft *sw_draft_finish(SwDraft *draft, SwError *err)
{
    for (int i = 0; !draft->has_failed && i < shlen(draft->files); i++) {
        SwDraftFile *file = draft->files[i].value;
        if (!file->data && !sw_file_kind_is_binary(file->kind)) file->data = sw_data_map();
        if (sw_file_kind_holds_objects(file->kind)) sw_draft_settle_objects(draft, file);
    }
    sw_draft_prove(draft);
    if (sw_draft_progress(draft, 1)) {
        sw_draft_anchor(draft);
        sw_draft_end_reading(draft);
        return draft;
    }
    if (err) *err = draft->fault;
    sw_draft_free(draft);
    return NULL;
}

SwDraft *sw_import_read(const SwImportDef *def, SwError *err)
{
    SwDraft *draft = sw_draft_new(def);
    const char *path = draft->def.path;
    SwReader *read = sw_draft_progress(draft, 0) ? reader_for(draft, path) : NULL;
    if (read && !read(draft, path))
        sw_draft_refuse(draft, SW_ERROR_SYNTAX, path, 0, "this file cannot be read");
    return sw_draft_finish(draft, err);
}
