/* What a file in a project is, which its name alone decides. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    SW_FILE_OTHER, /* Not Sparkwire's. In a property: a file of any kind. */
    SW_FILE_SETTINGS,
    SW_FILE_SCENE,
    SW_FILE_COLLIDER,
    SW_FILE_PREFAB,
    SW_FILE_GRAPH,
    SW_FILE_REPLAY,
    SW_FILE_MATERIAL,
    SW_FILE_PICTURE,
    SW_FILE_TEXTURE, /* A picture's frames: hero.png.json. */
    SW_FILE_SOUND,
    SW_FILE_FONT,
    SW_FILE_IMPORT, /* The record of what an import made. */
} SwFileKind;

#define SW_SETTINGS_PATH "project.json"

SwFileKind sw_file_kind(const char *path);
const char *sw_file_kind_label(SwFileKind kind);  /* "collider" */
const char *sw_file_kind_suffix(SwFileKind kind); /* ".collider.json" */
/* Scenes, colliders and prefabs. */
bool sw_file_kind_holds_objects(SwFileKind kind);
/* Made by other programs, and kept byte for byte: not JSON. */
bool sw_file_kind_is_binary(SwFileKind kind);

/* The file of `IMAGE` or `IMAGE#FRAME`, which the caller frees. `frame`, which may be NULL, is
 * pointed into `asset`, or set to NULL when it names none. Other assets come back whole. */
char *sw_asset_split(const char *asset, const char **frame);
size_t sw_asset_path_length(const char *asset, const char **frame); /* The same without a copy. */
