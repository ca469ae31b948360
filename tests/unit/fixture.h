/* Projects in memory, written as JSON with ' for ", and worlds made from them. */
#pragma once

#include "core/base/json.h"
#include "core/project/check.h"
#include "core/project/resolve.h"
#include "core/project/texture.h"
#include "runtime/nodes/catalog.h"
#include "runtime/world/objects.h"
#include "tests/unit/testing.h"

#define FIXTURE_SCENE "main.scene.json"

/* A backtick stands for \", the quote of a text inside a formula. The caller frees the result. */
static inline char *fixture_json(const char *text)
{
    SwBuffer json = {0};
    for (; *text; text++) {
        if (*text == '`') sw_buffer_add_char(&json, '\\');
        sw_buffer_add(&json, *text == '\'' || *text == '`' ? "\"" : text, 1);
    }
    return sw_buffer_take(&json);
}

static inline SwData *fixture_data(const char *text)
{
    char *json = fixture_json(text);
    SwData *data = sw_json_literal(json);
    free(json);
    return data;
}

static inline void fixture_write(SwFiles *files, const char *path, const char *text)
{
    char *json = fixture_json(text);
    assert_true(files->write(files, path, json, strlen(json), NULL));
    free(json);
}

static inline void fixture_write_picture(SwFiles *files, const char *path, int width, int height,
                                         SwColor color)
{
    size_t count = (size_t)width * (size_t)height;
    SwPixels pixels = {width, height, sw_alloc(count * sizeof color)};
    for (size_t i = 0; i < count; i++) memcpy(pixels.rgba + i * sizeof color, &color, sizeof color);
    SwBuffer png = {0};
    sw_picture_encode_png(&pixels, &png);
    assert_true(files->write(files, path, png.bytes, png.size, NULL));
    sw_buffer_free(&png);
    free(pixels.rgba);
}

/* `settings` are more keys for project.json and `objects` the scene's, both without brackets. */
static inline SwFiles *fixture_files(const char *settings, const char *objects)
{
    SwFiles *files = sw_pack_new();
    char *project = sw_format("{'start_scene': '" FIXTURE_SCENE "', %s}", settings);
    char *scene = sw_format("{'objects': [%s]}", objects);
    fixture_write(files, SW_SETTINGS_PATH, project);
    fixture_write(files, FIXTURE_SCENE, scene);
    free(scene);
    free(project);
    return files;
}

/* The project takes `files`, which stay usable for as long as it lives. */
static inline SwProject *fixture_open(SwFiles *files)
{
    SwProject *project = sw_project_open(files, sw_catalog(), NULL);
    assert_non_null(project);
    return project;
}

static inline SwItem *fixture_item(SwProject *project, const char *id)
{
    SwItem *item = sw_document_find(sw_project_document(project, FIXTURE_SCENE), id);
    assert_non_null(item);
    return item;
}

static inline SwWorld *fixture_world(SwProject *project, SwMode mode)
{
    SwWorldDef def = sw_world_def_default();
    def.mode = mode;
    SwFaults faults = {0};
    SwWorld *world = sw_world_new(&def, project, &faults);
    if (!world) sw_faults_print(&faults, stderr);
    sw_faults_free(&faults);
    assert_non_null(world);
    return world;
}

static inline SwObject *fixture_object(SwWorld *world, const char *path)
{
    SwObject *object = sw_world_find_path(world, path);
    if (!object) fail_msg("there is no object %s", path);
    return object;
}

/* With its project. */
static inline void fixture_free(SwWorld *world)
{
    SwProject *project = sw_world_project(world);
    sw_world_free(world);
    sw_project_free(project);
}
