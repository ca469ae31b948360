/* A scene under a tool, without a display. The screen and the world start out as one. */
#pragma once

#include "app/sceneview/tool.h"
#include "tests/unit/fixture.h"

typedef struct {
    SwEditor *editor;
    SwStage stage;
    SwTool *tool;
} Bench;

static inline void open_bench(Bench *bench, SwSelectToolKind kind, const char *objects)
{
    SwFiles *files = fixture_files("", objects);
    fixture_write_picture(files, "clear.png", 100, 100, (SwColor){0});
    fixture_write(files, "box.collider.json", "{'type': 'collider', 'width': 60, 'height': 60}");
    fixture_write(files, "slab.collider.json",
                  "{'type': 'collider', 'name': 'Slab', 'shape': 'polygon',"
                  " 'points': [[0, 0], [100, 0], [100, 100], [0, 100]]}");
    fixture_write(files, "bug.prefab.json", "{'type': 'sprite', 'width': 60, 'height': 60}");
    fixture_write(files, "gate.prefab.json",
                  "{'type': 'group', 'children': [{'id': 'box', 'asset': 'box.collider.json'},"
                  " {'id': 'pin', 'type': 'joint'}]}");
    fixture_write(files, "maker.graph.json",
                  "{'nodes': {'start': {'type': 'on_start', 'next': {'then': 'make'}}, 'make':"
                  " {'type': 'spawn', 'in': {'asset': 'bug.prefab.json', 'x': 300, 'y': 300}}}}");
    bench->editor = sw_editor_new(fixture_open(files));
    sw_stage_init(&bench->stage, bench->editor);
    bench->stage.view = (SwView){{0, 0}, 1, 800, 600};
    bench->tool = sw_select_tool_new(&bench->stage, kind);
}

static inline void close_bench(Bench *bench)
{
    bench->tool->free(bench->tool);
    sw_stage_clear(&bench->stage);
    g_object_unref(bench->editor);
}

static inline void drag(Bench *bench, double x, double y, double to_x, double to_y)
{
    bench->tool->press(bench->tool, (SwPointer){{x, y}});
    bench->tool->move(bench->tool, (SwPointer){{(x + to_x) / 2, (y + to_y) / 2}});
    bench->tool->release(bench->tool, (SwPointer){{to_x, to_y}});
}

static inline const char *click(Bench *bench, double x, double y)
{
    drag(bench, x, y, x, y);
    return sw_editor_selection_count(bench->editor) ? sw_editor_selected(bench->editor, 0) : "";
}
