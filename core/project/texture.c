/* The frames of a picture. */
#include "core/project/texture.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"
#include "core/project/project_private.h"
#include "core/project/texture_file.h"

/* What a sprite without a picture measures. */
enum { PLAIN_SPRITE_SIDE = 32 };

char *sw_texture_path(const char *picture_path)
{
    return sw_format("%s%s", picture_path, sw_file_kind_suffix(SW_FILE_TEXTURE));
}

static bool is_current(const SwTexture *texture, const SwDocument *picture, const SwData *data)
{
    return texture && texture->data == data &&
           texture->whole.picture_width == picture->picture_width &&
           texture->whole.picture_height == picture->picture_height;
}

static const SwTexture *texture_of(SwProject *project, SwDocument *picture)
{
    if (hmgeti(project->textures, picture) < 0) {
        SwTextureCache fresh = {picture, sw_texture_path(picture->path), NULL};
        hmputs(project->textures, fresh);
    }
    SwTextureCache *cache = hmgetp(project->textures, picture);
    const SwDocument *file = sw_project_document(project, cache->path);
    const SwData *data = file ? file->data : NULL;
    if (!is_current(cache->texture, picture, data)) {
        sw_texture_free(cache->texture);
        cache->texture = sw_texture_read(picture, data, cache->path, NULL);
    }
    return cache->texture;
}

void sw_texture_caches_free(SwTextureCache *caches)
{
    for (int i = 0; i < hmlen(caches); i++) {
        free(caches[i].path);
        sw_texture_free(caches[i].texture);
    }
    hmfree(caches);
}

const SwTexture *sw_project_texture(SwProject *project, const char *picture_path)
{
    SwDocument *picture = sw_project_document(project, picture_path);
    bool is_usable = picture && !picture->broken && picture->kind == SW_FILE_PICTURE;
    return is_usable ? texture_of(project, picture) : NULL;
}

const SwFrame *sw_texture_frame(const SwTexture *texture, const char *name)
{
    SwFrameIndex *index = texture && name ? texture->index : NULL;
    return index ? shget(index, name) : NULL;
}

static bool explain_missing_frame(SwProject *project, const SwTexture *texture, const char *name,
                                  SwError *err)
{
    SwFrame frame = texture->whole;
    char *path = sw_texture_path(frame.picture->path);
    const SwDocument *file = sw_project_require(project, path, err);
    free(path);
    if (!file) return false;
    const SwData *entry = sw_data_get_in(file->data, SW_KEYS("frames", name));
    if (entry) return sw_frame_read_shape(name, entry, &frame, err);
    return sw_error_set(err, SW_ERROR_MISSING, "", 0, "\"%s\" has no frame \"%s\"",
                        frame.picture->path, name);
}

/* Nodes ask for frames in every step, so a path of a usual length is not allocated. */
static SwDocument *require_file_of(SwProject *project, const char *asset, const char **name,
                                   SwError *err)
{
    char room[256];
    size_t length = sw_asset_path_length(asset, name);
    char *path = length < sizeof room ? room : sw_alloc(length + 1);
    memcpy(path, asset, length);
    path[length] = '\0';
    SwDocument *document = sw_project_require(project, path, err);
    if (path != room) free(path);
    return document;
}

bool sw_project_frame(SwProject *project, const char *asset, SwFrame *frame, SwError *err)
{
    const char *name;
    SwDocument *picture = require_file_of(project, asset, &name, err);
    if (!picture) return false;
    if (picture->kind != SW_FILE_PICTURE)
        return sw_error_set(err, SW_ERROR_TYPE, "", 0, "\"%s\" is not a picture", asset);
    const SwTexture *texture = texture_of(project, picture);
    const SwFrame *cut = sw_texture_frame(texture, name);
    *frame = cut ? *cut : texture->whole;
    return !name || cut || explain_missing_frame(project, texture, name, err);
}

void sw_texture_check(SwProject *project, const SwDocument *texture, SwFaults *faults)
{
    const char *file = texture->path;
    char *path = sw_strndup(file, strlen(file) - strlen(sw_file_kind_suffix(SW_FILE_TEXTURE)));
    SwError err;
    SwDocument *picture = sw_project_require(project, path, &err);
    free(path);
    if (picture) {
        sw_texture_free(sw_texture_read(picture, texture->data, file, faults));
        return;
    }
    sw_str_copy(err.file, sizeof err.file, file);
    err.is_warning = true;
    sw_faults_add(faults, &err);
}

SwBounds sw_sprite_bounds(SwProject *project, const SwSprite *sprite)
{
    SwVec2 size = {sprite->width, sprite->height};
    if (isnan(size.x) || isnan(size.y)) {
        SwFrame frame = {0};
        bool has_frame =
            sprite->picture && sw_project_frame(project, sprite->picture->chars, &frame, NULL);
        if (isnan(size.x)) size.x = has_frame ? frame.width : PLAIN_SPRITE_SIDE;
        if (isnan(size.y)) size.y = has_frame ? frame.height : PLAIN_SPRITE_SIDE;
    }
    SwVec2 corner = {-sprite->pivot_x * size.x, -sprite->pivot_y * size.y};
    return (SwBounds){corner, sw_vec2_add(corner, size)};
}

SwVec2 sw_sprite_corners(const SwSprite *sprite)
{
    double width = isnan(sprite->width) ? PLAIN_SPRITE_SIDE : sprite->width;
    double height = isnan(sprite->height) ? PLAIN_SPRITE_SIDE : sprite->height;
    double radius = sw_min(sprite->corner_radius, sw_min(width, height) / 2);
    if (*sw_text_chars(sprite->picture) || !(radius > 0)) return (SwVec2){0, 0};
    return (SwVec2){radius / width, radius / height};
}
