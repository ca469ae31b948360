#include "core/project/import_edits.h"

#include "core/base/path.h"
#include "core/font/font.h"
#include "core/project/asset_edits.h"
#include "core/project/texture.h"

bool sw_file_can_be_imported(const char *name)
{
    SwFileKind kind = sw_file_kind(name);
    return kind != SW_FILE_OTHER && kind != SW_FILE_SETTINGS && kind != SW_FILE_TEXTURE &&
           kind != SW_FILE_IMPORT;
}

static bool is_whole(const char *file, const SwBuffer *bytes, SwError *err)
{
    if (sw_file_kind(file) == SW_FILE_SOUND)
        return sw_sound_measure(file, bytes, &(SwSoundFormat){0}, err);
    if (sw_file_kind(file) == SW_FILE_FONT)
        return sw_font_check(file, bytes->bytes, bytes->size, err);
    SwPixels pixels = {0};
    bool is_read =
        sw_file_kind(file) != SW_FILE_PICTURE || sw_picture_decode(file, bytes, &pixels, err);
    free(pixels.rgba);
    return is_read;
}

static bool add_texture_file(SwProject *project, const char *system_path, const char *picture,
                             SwError *err)
{
    char *source = sw_texture_path(system_path), *path = sw_texture_path(picture);
    SwBuffer bytes = {0};
    bool is_done = sw_file_kind(path) != SW_FILE_TEXTURE || !sw_file_exists(source) ||
                   sw_project_has_file(project, path) ||
                   (sw_file_read(source, SW_MAX_FILE_SIZE, &bytes, err) &&
                    sw_edit_create_from_bytes(project, path, bytes.bytes, bytes.size, err));
    sw_buffer_free(&bytes);
    free(path);
    free(source);
    return is_done;
}

static SwDocument *add_file(SwProject *project, const char *system_path, const char *folder,
                            const SwBuffer *bytes, SwError *err)
{
    const char *file = sw_path_name(system_path);
    char *name = sw_asset_name(file), *safe = sw_path_safe_name(name, "untitled");
    const char *suffix = file + strlen(name);
    char *start = sw_path_join(folder, safe), *usual = sw_format("%s%s", start, suffix);
    SwDocument *document = sw_project_document(project, usual);
    if (!document || !bytes->size || document->bytes.size != bytes->size ||
        memcmp(document->bytes.bytes, bytes->bytes, bytes->size) != 0) {
        char *path = sw_project_free_path(project, folder, safe, suffix);
        sw_edit_begin(project, "Import %s", sw_path_name(path));
        document = sw_edit_create_from_bytes(project, path, bytes->bytes, bytes->size, err);
        if (document && !add_texture_file(project, system_path, path, err)) document = NULL;
        (document ? sw_edit_end : sw_edit_cancel)(project);
        free(path);
    }
    free(usual);
    free(start);
    free(safe);
    free(name);
    return document;
}

SwDocument *sw_edit_import_file(SwProject *project, const char *system_path, const char *folder,
                                SwError *err)
{
    const char *file = sw_path_name(system_path);
    if (!sw_file_can_be_imported(file)) {
        sw_error_set(err, SW_ERROR_TYPE, file, 0,
                     "only PNG and JPEG pictures, WAV and Ogg sounds, TTF fonts and "
                     "Sparkwire's own files can be imported");
        return NULL;
    }
    SwBuffer bytes = {0};
    SwDocument *document = NULL;
    if (sw_file_read(system_path, SW_MAX_FILE_SIZE, &bytes, err) && is_whole(file, &bytes, err))
        document = add_file(project, system_path, folder, &bytes, err);
    sw_buffer_free(&bytes);
    return document;
}
