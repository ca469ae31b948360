#include "core/graph/program.h"

#include "core/base/containers.h"
#include "core/graph/crowd.h"
#include "core/graph/probes.h"

static void release_frame(const SwRoutine *routine, SwValue *frame)
{
    for (int i = 0; i < arrcount(routine->frame_types); i++)
        sw_value_unref(routine->frame_types[i], frame[i]);
}

static void drop_spare_waits(SwRoutine *routine)
{
    while (arrcount(routine->spare_waits)) free(arrpop(routine->spare_waits));
}

void sw_program_drop_spare_waits(SwProgram *program)
{
    for (; program; program = program->twin) {
        drop_spare_waits(&program->top);
        for (int i = 0; i < arrcount(program->functions); i++)
            drop_spare_waits(program->functions[i]);
    }
}

static void clear_routine(SwRoutine *routine)
{
    for (int i = 0; i < arrcount(routine->spare_frames); i++) {
        release_frame(routine, routine->spare_frames[i]);
        free(routine->spare_frames[i]);
    }
    arrfree(routine->spare_frames);
    drop_spare_waits(routine);
    arrfree(routine->spare_waits);
    release_frame(routine, routine->frame);
    arrfree(routine->frame);
    arrfree(routine->frame_types);
}

SwProgram *sw_program_ref(SwProgram *program)
{
    if (program) program->holders++;
    return program;
}

void sw_program_unref(SwProgram *program)
{
    if (!program || --program->holders) return;
    clear_routine(&program->top);
    for (int i = 0; i < arrcount(program->functions); i++) {
        clear_routine(program->functions[i]);
        free(program->functions[i]);
    }
    arrfree(program->functions);
    arrfree(program->own_types);
    arrfree(program->code);
    arrfree(program->code_nodes);
    arrfree(program->entries);
    arrfree(program->properties);
    arrfree(program->references);
    arrfree(program->sites);
    arrfree(program->shared_slots);
    sw_crowd_free(program->crowd);
    sw_program_unref(program->twin);
    if (program->probes)
        sw_probes_free(program);
    else
        sw_graph_free(program->graph);
    free(program);
}

int sw_program_find_site(const SwProgram *program, const char *file, const char *id)
{
    const SwGraph *root = program->graph;
    for (int i = -1; i < arrcount(root->libraries); i++) {
        const SwGraph *graph = i < 0 ? root : root->libraries[i];
        int node = sw_str_equal(graph->file, file) ? sw_graph_find_node(graph, id) : -1;
        if (node >= 0) return graph->first_site + node;
    }
    return -1;
}

bool sw_program_listens(const SwProgram *program, const SwNodeDef *event)
{
    for (int i = 0; i < arrcount(program->entries); i++)
        if (program->entries[i].def == event) return true;
    return false;
}
