#include "core/import/draft_private.h"

#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/base/path.h"
#include "core/base/unicode.h"
#include "core/import/source_paths.h"
#include "core/project/texture.h"

static const char *keep(SwDraft *draft, char *text)
{
    arrput(draft->texts, text);
    return text;
}

const char *sw_draft_text(SwDraft *draft, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = sw_vformat(format, arguments);
    va_end(arguments);
    sw_draft_spend(draft, draft->def.path, strlen(text));
    return keep(draft, text);
}

bool sw_draft_refuse_with(SwDraft *draft, const SwError *err)
{
    if (!draft->has_failed) draft->fault = *err;
    draft->has_failed = true;
    return false;
}

bool sw_draft_refuse(SwDraft *draft, SwErrorCode code, const char *file, int line,
                     const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *cause = sw_vformat(format, arguments);
    va_end(arguments);
    SwError err;
    sw_error_set(&err, code, file, line, "%s", cause);
    free(cause);
    return sw_draft_refuse_with(draft, &err);
}

void sw_draft_report(SwDraft *draft, const SwError *fault, SwError *err)
{
    if (err)
        *err = *fault;
    else
        sw_draft_refuse_with(draft, fault);
}

bool sw_draft_has_failed(const SwDraft *draft) { return draft->has_failed; }

void sw_draft_warn(SwDraft *draft, const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *cause = sw_vformat(format, arguments);
    va_end(arguments);
    SwError warning;
    sw_error_set(&warning, SW_ERROR_UNKNOWN, file, line, "%s", cause);
    warning.is_warning = true;
    free(cause);

    char *key = sw_format("%s\n%s", warning.file, warning.cause);
    SwTextCount *repeat = shgetp_null(draft->repeats, key);
    if (repeat) {
        repeat->value++;
    } else {
        if (sw_faults_has_room(&draft->warnings, &warning)) {
            const char *kept = keep(draft, sw_strdup(key));
            shput(draft->repeats, kept, 1);
        }
        sw_faults_add(&draft->warnings, &warning);
    }
    free(key);
}

bool sw_draft_progress(SwDraft *draft, double share)
{
    const SwImportDef *def = &draft->def;
    if (!draft->has_failed && def->may_go_on && !def->may_go_on(share, def->user))
        sw_draft_refuse(draft, SW_ERROR_NONE, def->path, 0, "the import is cancelled");
    return !draft->has_failed;
}

bool sw_draft_spend(SwDraft *draft, const char *file, uint64_t bytes)
{
    if (bytes > SW_MAX_DRAFT_BYTES - draft->spent)
        return sw_draft_refuse(draft, SW_ERROR_LIMIT, file, 0,
                               "unpacked, it is past the limit of %d MB for one import",
                               SW_MAX_DRAFT_BYTES >> 20);
    draft->spent += bytes;
    return true;
}

static char *with_suffix_in(SwFiles *files, const char *folder, const char *suffix)
{
    if (!files) return sw_path_with_suffix_in(folder, suffix);
    char **paths = files->list(files), *found = NULL;
    for (int i = 0; !found && i < arrcount(paths); i++) {
        char *own = sw_path_folder(paths[i]);
        if (sw_str_equal(own, folder) && sw_str_ends_with(paths[i], suffix))
            found = sw_strdup(paths[i]);
        free(own);
    }
    sw_paths_free(paths);
    return found;
}

const char *sw_draft_nearest(SwDraft *draft, const char *suffix)
{
    if (shgeti(draft->nearest, suffix) >= 0) return shget(draft->nearest, suffix);
    SwFiles *files = draft->def.files;
    const char *path = files ? draft->def.path : keep(draft, sw_path_real(draft->def.path));
    char *found = NULL;
    for (const char *below = ""; !found && !sw_str_equal(path, below);) {
        below = path;
        path = keep(draft, sw_path_folder(below));
        found = with_suffix_in(files, path, suffix);
    }
    const char *key = keep(draft, sw_strdup(suffix)), *kept = found ? keep(draft, found) : NULL;
    shput(draft->nearest, key, kept);
    return kept;
}

static SwSourceFile *read_source(SwDraft *draft, const char *path, SwError *err)
{
    SwSourceFile *source = shget(draft->sources, path);
    if (source) return source;
    SwFiles *files = draft->def.files;
    SwBuffer bytes = {0};
    SwError fault;
    bool is_read = files ? files->read(files, path, &bytes, &fault)
                         : sw_file_read(path, SW_MAX_FILE_SIZE, &bytes, &fault);
    const char *cause = is_read ? NULL : shget(draft->lost, path);
    if (cause) sw_error_set(&fault, SW_ERROR_MISSING, path, 0, "%s", cause);
    if (is_read && !sw_draft_spend(draft, path, bytes.size)) {
        is_read = false;
        fault = draft->fault;
    }
    if (!is_read) {
        sw_buffer_free(&bytes);
        sw_draft_report(draft, &fault, err);
        return NULL;
    }
    sw_buffer_add(&bytes, "", 0); /* Readers need not tell an empty file from no bytes. */
    source = sw_alloc(sizeof *source);
    source->bytes = bytes;
    const char *kept = keep(draft, sw_strdup(path));
    shput(draft->sources, kept, source);
    return source;
}

const SwBuffer *sw_draft_read(SwDraft *draft, const char *path, SwError *err)
{
    SwSourceFile *source = read_source(draft, path, err);
    return source ? &source->bytes : NULL;
}

const SwData *sw_draft_read_json(SwDraft *draft, const char *path, SwError *err)
{
    SwSourceFile *source = read_source(draft, path, err);
    if (!source) return NULL;
    SwError fault;
    if (!source->json)
        source->json = sw_json_parse(path, source->bytes.bytes, source->bytes.size, &fault);
    if (!source->json) sw_draft_report(draft, &fault, err);
    return source->json;
}

const char *sw_draft_stem(SwDraft *draft, const char *path)
{
    const char *name = sw_path_name(path), *dot = strrchr(name, '.');
    return keep(draft, sw_strndup(name, dot ? (size_t)(dot - name) : strlen(name)));
}

const char *sw_draft_folder_of(SwFileKind kind)
{
    switch (kind) {
    case SW_FILE_SCENE: return "scenes";
    case SW_FILE_COLLIDER: return "colliders";
    case SW_FILE_PREFAB: return "prefabs";
    case SW_FILE_GRAPH: return "behaviors";
    case SW_FILE_SOUND: return "sounds";
    case SW_FILE_FONT: return "fonts";
    default: return "art";
    }
}

char *sw_data_path(const char *path)
{
    return sw_file_kind(path) == SW_FILE_PICTURE ? sw_texture_path(path) : sw_strdup(path);
}

static char *identity_of(SwFileKind kind, const char *origin, const char *key)
{
    return sw_format("%d\n%s\n%s", kind, origin, key);
}

SwDraftFile *sw_draft_find(SwDraft *draft, SwFileKind kind, const char *origin, const char *key)
{
    char *identity = identity_of(kind, origin, key);
    SwDraftFile *file = shget(draft->files, identity);
    free(identity);
    return file;
}

static const char *free_path(SwDraft *draft, const SwDraftFile *file)
{
    const char *folder = sw_draft_folder_of(file->kind);
    const char *path =
        sw_draft_text(draft, SW_DRAFT_PREFIX "%s/%s%s", folder, file->name, file->suffix);
    int number = shget(draft->paths, path) + 1;
    shput(draft->paths, path, number);
    if (number == 1) return path;
    /* No safe name has a dot, so this is free. */
    return sw_draft_text(draft, SW_DRAFT_PREFIX "%s/%s.%d%s", folder, file->name, number,
                         file->suffix);
}

SwDraftFile *sw_draft_add_as(SwDraft *draft, SwFileKind kind, const char *origin, const char *key,
                             const char *name, const char *suffix)
{
    SwDraftFile *file = sw_draft_find(draft, kind, origin, key);
    if (file) return file;
    if (shlen(draft->files) >= SW_MAX_DRAFT_FILES)
        sw_draft_refuse(draft, SW_ERROR_LIMIT, origin, 0,
                        "it is past the limit of %d files for one import", SW_MAX_DRAFT_FILES);
    char *valid = sw_strndup(name, sw_utf8_valid_length(name, strlen(name)));
    file = sw_alloc(sizeof *file);
    *file = (SwDraftFile){.kind = kind,
                          .origin = keep(draft, sw_strdup(origin)),
                          .key = keep(draft, sw_strdup(key)),
                          .name = keep(draft, sw_path_safe_name(valid, "untitled")),
                          .suffix = keep(draft, sw_strdup(suffix))};
    free(valid);
    file->path = free_path(draft, file);
    const char *identity = keep(draft, identity_of(kind, origin, key));
    shput(draft->files, identity, file);
    return file;
}

SwDraftFile *sw_draft_add(SwDraft *draft, SwFileKind kind, const char *origin, const char *key,
                          const char *name)
{
    return sw_draft_add_as(draft, kind, origin, key, name, sw_file_kind_suffix(kind));
}

static const char *from_source(SwDraft *draft, const char *working_folder, const char *path)
{
    char *source = sw_path_follow(working_folder, draft->def.path),
         *folder = sw_path_folder(source);
    char *whole = sw_path_follow(working_folder, path);
    char *way = sw_path_from(folder, whole);
    free(whole);
    free(folder);
    free(source);
    return keep(draft, way);
}

void sw_draft_anchor(SwDraft *draft)
{
    bool is_on_system = !draft->def.files;
    char *working_folder = is_on_system ? sw_path_real(".") : sw_strdup("/");
    draft->source =
        is_on_system ? keep(draft, sw_source_anchored(draft->def.path)) : draft->def.path;
    for (int i = 0; i < shlen(draft->files); i++) {
        SwDraftFile *file = draft->files[i].value;
        file->origin = from_source(draft, working_folder, file->origin);
        if (file->copy_of) file->copy_of = from_source(draft, working_folder, file->copy_of);
    }
    free(working_folder);
}

void sw_draft_end_reading(SwDraft *draft)
{
    for (int i = 0; i < shlen(draft->sources); i++) {
        SwSourceFile *source = draft->sources[i].value;
        sw_buffer_free(&source->bytes);
        sw_data_unref(source->json);
        free(source);
    }
    shfree(draft->sources);
    shfree(draft->nearest);
    shfree(draft->lost);
    for (int i = 0; i < shlen(draft->listings); i++) sw_paths_free(draft->listings[i].value);
    shfree(draft->listings);
    for (int i = 0; i < shlen(draft->repeats); i++) {
        SwError *warning = &draft->warnings.entries[i];
        if (draft->repeats[i].value == 1) continue;
        char *cause = sw_format("%s (%d times)", warning->cause, draft->repeats[i].value);
        sw_str_copy(warning->cause, sizeof warning->cause, cause);
        free(cause);
    }
    shfree(draft->repeats);
    draft->def = (SwImportDef){draft->def.path};
}

void sw_draft_free(SwDraft *draft)
{
    if (!draft) return;
    sw_draft_end_reading(draft);
    for (int i = 0; i < shlen(draft->files); i++) {
        SwDraftFile *file = draft->files[i].value;
        sw_data_unref(file->data);
        sw_buffer_free(&file->bytes);
        shfree(file->frames);
        free(file);
    }
    shfree(draft->files);
    shfree(draft->paths);
    sw_faults_free(&draft->warnings);
    sw_paths_free(draft->texts);
    free(draft);
}
