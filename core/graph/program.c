#include "core/graph/program.h"

#include "core/base/containers.h"
#include "core/graph/probes.h"

static void release_frame(const SwProgram *program, SwValue *frame)
{
    for (int i = 0; i < arrcount(program->frame_types); i++)
        sw_value_unref(program->frame_types[i], frame[i]);
}

void sw_program_free(SwProgram *program)
{
    if (!program) return;
    for (int i = 0; i < arrcount(program->spare_frames); i++) {
        release_frame(program, program->spare_frames[i]);
        free(program->spare_frames[i]);
    }
    arrfree(program->spare_frames);
    for (int i = 0; i < arrcount(program->spare_waits); i++) free(program->spare_waits[i]);
    arrfree(program->spare_waits);
    release_frame(program, program->frame);
    arrfree(program->frame);
    arrfree(program->frame_types);
    arrfree(program->own_types);
    arrfree(program->code);
    arrfree(program->code_nodes);
    arrfree(program->entries);
    arrfree(program->properties);
    arrfree(program->references);
    free(program->sites);
    arrfree(program->shared_slots);
    sw_program_free(program->twin);
    if (program->probes)
        sw_probes_free(program->probes, program->graph);
    else
        sw_graph_free(program->graph);
    free(program);
}

bool sw_program_listens(const SwProgram *program, const SwNodeDef *event)
{
    for (int i = 0; i < arrcount(program->entries); i++)
        if (program->entries[i].def == event) return true;
    return false;
}
