#include "runtime/world/expectations.h"

#include "core/base/json.h"
#include "core/graph/formula_text.h"
#include "runtime/world/behaviors_private.h"

/* Takes `graph`. A machine of its own leaves the game's random numbers alone. */
static bool holds(SwWorld *world, SwGraph *graph)
{
    sw_behaviors_refresh(world);
    const SwBehaviors *behaviors = world->behaviors;
    SwRng rng = world->rng;
    SwVm vm = {behaviors->vm.host, world, &rng, behaviors->vm.shared, .pool = behaviors->vm.pool};
    SwProgram *program = sw_program_compile(graph, &(SwCompileOptions){behaviors->shared_slots});
    SwInstance *instance = sw_instance_new(program);
    sw_vm_fire(&vm, instance, &program->entries[0], &(SwValue){0}, 0);
    bool result = instance->values[0].flag;
    sw_instance_free(&vm, instance);
    sw_vm_clear(&vm);
    sw_program_unref(program);
    return result;
}

/* ", but score is 0 and lives is 3" */
static void tell_values(SwWorld *world, const char *formula, SwBuffer *out)
{
    SwData *variables = sw_world_describe_variables(world, SW_NO_OBJECT);
    for (int i = 0; i < variables->count; i++) {
        const char *name = sw_data_key_at(variables, i);
        if (!sw_formula_uses(formula, name)) continue;
        sw_buffer_printf(out, "%s %s is ", out->size ? " and" : ", but", name);
        sw_json_write_line(out, sw_data_at(variables, i));
    }
    sw_data_unref(variables);
}

bool sw_world_meets(SwWorld *world, const char *file, const SwExpectation *expectation,
                    SwFaults *faults)
{
    SwGraph *graph = sw_expectation_graph(world->project, file, expectation, faults);
    if (!graph) return false;
    if (holds(world, graph)) return true;
    const char *formula = sw_text_chars(expectation->that);
    SwBuffer values = {0};
    tell_values(world, formula, &values);
    SwError err;
    sw_error_set(&err, SW_ERROR_RUN, file, expectation->line, "step %d: expected %s%s",
                 expectation->step, formula, sw_buffer_text(&values));
    sw_faults_add(faults, &err);
    sw_buffer_free(&values);
    return false;
}
