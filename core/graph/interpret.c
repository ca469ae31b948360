/* The loop that carries out instructions. */
#include "core/graph/function_rows.h"

static SwValue *loop_registers(const SwRun *run, int loop)
{
    return &run->frame[run->instance->program->sites[loop].loop];
}

static int outer_loop(const SwRun *run, int loop)
{
    return sw_outer_loop(run->instance->program, run->frame, loop);
}

static void leave_loop(SwRun *run)
{
    int loop = run->loop;
    run->loop = outer_loop(run, loop);
    loop_registers(run, loop)[SW_LOOP_OUTER].index = 0;
}

/* A flow that leads back into a loop under way begins it again. */
static void enter_loop(SwRun *run, int loop)
{
    SwValue *registers = loop_registers(run, loop);
    while (registers[SW_LOOP_OUTER].index) leave_loop(run);
    registers[SW_LOOP_OUTER].index = run->loop + 2;
    registers[SW_LOOP_FUEL].index = run->fuel;
    run->loop = loop;
}

/* The innermost loop under way in `frame` that has used most of the run, or -1. */
static int greedy_loop(const SwProgram *program, const SwValue *frame, int loop)
{
    while (loop >= 0 &&
           frame[program->sites[loop].loop + SW_LOOP_FUEL].index <= SW_RUNAWAY_LIMIT / 2)
        loop = sw_outer_loop(program, frame, loop);
    return loop;
}

/* That loop need not be the one that is turning, or even be in the same function. */
static int runaway_loop(const SwRun *run)
{
    const SwProgram *program = run->instance->program;
    int loop = greedy_loop(program, run->frame, run->loop);
    for (int i = 1; loop < 0 && i <= run->call_depth; i++) {
        const SwCaller *caller = &run->vm->callers[arrcount(run->vm->callers) - i];
        loop = greedy_loop(program, caller->frame, caller->loop);
    }
    if (loop >= 0) return loop;
    return run->circle >= 0 ? run->circle : run->loop;
}

static void stop_runaway(SwRun *run, int node)
{
    sw_error_set(&run->vm->fault, SW_ERROR_LIMIT, "", 0,
                 "it does not come to an end: past the limit of %d instructions without a wait",
                 SW_RUNAWAY_LIMIT);
    sw_run_fault(run, node);
}

/* These two return whether the run goes on. */
static bool go_back(SwRun *run, const SwInstruction *jump)
{
    run->circle = (int)jump->a;
    run->fuel -= (int)jump->b;
    if (run->fuel < 0) stop_runaway(run, run->circle);
    return run->fuel >= 0;
}

static bool turn_again(SwRun *run, const SwSite *loop, int work)
{
    if (work > loop->work) run->fuel -= work - loop->work;
    if (run->fuel < 0) stop_runaway(run, runaway_loop(run));
    return run->fuel >= 0;
}

/* These return the instruction to go on at, or -1 when the run is over. */
static int leave_function(SwRun *run, int work, int first_output)
{
    int call = sw_run_leave_function(run, first_output);
    run->fuel -= work;
    if (run->fuel >= 0) return run->instance->program->sites[call].resume;
    int loop = runaway_loop(run);
    stop_runaway(run, loop >= 0 ? loop : call);
    return -1;
}

/* The run in whose call this one began pays for it. */
static inline int end_run(SwRun *run, int work)
{
    if (!run->outer) return -1;
    int before = run->instance->program->sites[run->event].work;
    if (work > before) run->fuel -= work - before;
    return -1;
}

static inline int end_flow(SwRun *run, int work)
{
    if (run->loop < 0 && !run->call_depth) return end_run(run, work);
    if (run->loop < 0) return leave_function(run, work, run->routine->defaults);
    const SwSite *loop = &run->instance->program->sites[run->loop];
    return turn_again(run, loop, work) ? loop->resume : -1;
}

/* Sequences in the loop's body end with it. */
static int break_loop(SwRun *run, int work)
{
    const SwSite *sites = run->instance->program->sites;
    int loop = run->loop;
    while (loop >= 0 && !sites[loop].done) loop = outer_loop(run, loop);
    if (loop < 0) return end_flow(run, work);
    while (run->loop != loop) leave_loop(run);
    return turn_again(run, &sites[loop], work) ? sites[loop].done : -1;
}

static inline int transfer(SwRun *run, const SwInstruction *now)
{
    if (now->op == SW_OP_END) return end_flow(run, (int)now->a);
    if (now->op == SW_OP_ENTER_FUNCTION) return sw_run_enter_function(run, (int)now->a);
    if (now->op == SW_OP_RETURN && !run->call_depth) return -1; /* A fork has no caller. */
    if (now->op == SW_OP_RETURN) return leave_function(run, (int)now->a, (int)now->b);
    return break_loop(run, (int)now->a);
}

/* Texts, lists and the runs that a call sets off can run away without any loop. Goes on? */
static bool check_work(SwRun *run, bool fits, int node)
{
    if (!fits) {
        sw_run_fault(run, node);
    } else if (run->fuel < 0) {
        int loop = runaway_loop(run);
        stop_runaway(run, loop >= 0 ? loop : node);
    }
    return !run->is_over;
}

static inline bool call_node(SwRun *run, const SwSite *site, int node)
{
    SwValue *out = run->frame + site->out;
    if (site->has_counted_outputs)
        for (int i = 0; i < site->output_count; i++)
            sw_value_unref(site->node->outputs[i].type, out[i]);
    memset(out, 0, (size_t)site->output_count * sizeof *out);
    run->call.behavior = run->instance->behavior;
    run->call.owner = run->instance->owner;
    run->call.wait_steps = 0;
    run->call.ticket = 0;
    run->call.in = run->frame + site->in;
    run->call.out = out;
    run->call.node = site->node;
    run->call.state = run->instance->values + site->state;
    run->exit = site->run(&run->call);
    if (run->exit == SW_FLOW_FAULT && !run->is_over) sw_run_fault(run, node);
    return !run->is_over && (run->fuel >= 0 || check_work(run, true, node));
}

static void trace(const SwRun *run, const SwSite *site)
{
    run->vm->host->trace(run->vm->world, run->instance, site->node, run->frame + site->out);
}

/* A node that ends its own run, by destroying its owner for one, has run all the same. */
static void trace_last_call(const SwRun *run, const SwSite *site)
{
    if (run->instance->program->is_traced && run->exit != SW_FLOW_FAULT) trace(run, site);
}

static inline char *owner_props(const SwVm *vm, const SwInstance *instance)
{
    return sw_vm_slot_props(vm, instance->owner.slot);
}

/* Thousands of instances and owners outgrow the nearer caches, and a run is over sooner than a read
 * from the farther ones. GCC drops a call that only prefetches, unless it is inlined first. */
__attribute__((always_inline)) static inline void
look_ahead(const SwVm *vm, SwInstance *const *next, int left, ptrdiff_t distance)
{
    enum { CACHE_LINE = 64 };
    if (left <= 2 * distance) return;
    const char *far = (const char *)&next[2 * distance]->owner;
    __builtin_prefetch(far);
    __builtin_prefetch(far + CACHE_LINE);
    const char *rotation = owner_props(vm, next[distance]) + offsetof(SwProps, rotation);
    __builtin_prefetch(rotation - CACHE_LINE);
    __builtin_prefetch(rotation);
}

/* Makes a run that has ended into that of the next instance in its queue, if that needs no more. */
static inline bool take_next(SwRun *run, const SwProgram *program)
{
    enum { RUNS_AHEAD = 8 };
    SwQueue *queue = run->queue;
    if (!queue || run->loop >= 0 || run->call_depth || queue->next == queue->end) return false;
    look_ahead(run->vm, queue->next, (int)(queue->end - queue->next), RUNS_AHEAD);
    SwInstance *next = *queue->next;
    if (next->program != program || !sw_instance_is_awake(next) || arrcount(next->waits) ||
        next->timeline != queue->timeline || run->vm->shown_timeline != queue->timeline)
        return false;
    queue->next++;
    sw_run_take_instance(run, next);
    sw_run_start_afresh(run);
    return true;
}

static int text_order(const SwText *a, const SwText *b)
{
    return strcmp(sw_text_chars(a), sw_text_chars(b));
}

/* Each start lies as many bytes early as its space's number, which an operand then adds back. */
typedef struct {
    uintptr_t starts[SW_SPACE_COUNT];
} Spaces;

static inline void set_space(Spaces *spaces, SwSpace space, const void *start)
{
    spaces->starts[space] = (uintptr_t)start - space;
}

static inline SwValue *locate(const Spaces *spaces, SwOperand operand)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not lie before its block. */
    return (SwValue *)(spaces->starts[sw_operand_space(operand)] + operand);
}

static inline bool take_shortcut(const SwRun *run, const SwSite *site, const Spaces *spaces)
{
    SwProps *owner = (SwProps *)locate(spaces, sw_operand(SW_SPACE_OWNER, 0));
    return site->shortcut(run->call.world, owner, run->frame + site->in, site->node);
}

#define TO (*locate(&spaces, now->to))
#define A (*locate(&spaces, now->a))
#define B (*locate(&spaces, now->b))
#define C (*locate(&spaces, now->c))

/* Each instruction jumps straight to the code of the next, so a branch is predicted for each. */
#define GO(instruction) goto *CODE_OF[(now = (instruction))->op]
#define NEXT GO(now + 1)
#define JUMP_IF(test)                                                                              \
    if (test) GO(code + now->to);                                                                  \
    NEXT

void sw_run_interpret(SwRun *run, int start)
{
    static const void *const CODE_OF[] = {
        [SW_OP_MOVE] = &&move,
        [SW_OP_COPY] = &&copy,
        [SW_OP_ADD] = &&add,
        [SW_OP_SUBTRACT] = &&subtract,
        [SW_OP_MULTIPLY] = &&multiply,
        [SW_OP_DIVIDE] = &&divide,
        [SW_OP_REMAINDER] = &&remainder,
        [SW_OP_ADD_PRODUCT] = &&add_product,
        [SW_OP_NEGATE] = &&negate,
        [SW_OP_FUNCTION] = &&function,
        [SW_OP_APPLY] = &&apply,
        [SW_OP_JOIN] = &&join,
        [SW_OP_CONVERT] = &&convert,
        [SW_OP_COMPARE_TEXT] = &&compare_text,
        [SW_OP_PROPERTY] = &&property,
        [SW_OP_JUMP] = &&jump,
        [SW_OP_JUMP_BACK] = &&jump_back,
        [SW_OP_TEST] = &&test,
        [SW_OP_TEST_LESS] = &&test_less,
        [SW_OP_TEST_NOT_LESS] = &&test_not_less,
        [SW_OP_TEST_LESS_OR_EQUAL] = &&test_less_or_equal,
        [SW_OP_TEST_NOT_LESS_OR_EQUAL] = &&test_not_less_or_equal,
        [SW_OP_TEST_EQUAL] = &&test_equal,
        [SW_OP_TEST_ITEM] = &&test_item,
        [SW_OP_TEST_SAME] = &&test_same,
        [SW_OP_CALL] = &&call,
        [SW_OP_SHORTCUT] = &&shortcut,
        [SW_OP_TAKE_EXIT] = &&take_exit,
        [SW_OP_WAIT] = &&wait,
        [SW_OP_FORK] = &&fork,
        [SW_OP_TRACE] = &&trace,
        [SW_OP_PROBE] = &&probe,
        [SW_OP_ENTER_LOOP] = &&enter_loop,
        [SW_OP_LEAVE_LOOP] = &&leave_loop,
        [SW_OP_BEGIN] = &&begin,
        [SW_OP_ENTER_FUNCTION] = &&transfer,
        [SW_OP_RETURN] = &&transfer,
        [SW_OP_BREAK] = &&transfer,
        [SW_OP_END] = &&end,
    };
    const SwProgram *program = run->instance->program;
    const SwInstruction *code = program->code, *now;
    const SwVm *vm = run->vm;
    Spaces spaces;
    set_space(&spaces, SW_SPACE_FRAME, run->frame);
    set_space(&spaces, SW_SPACE_SHARED, vm->shared);
begin_run:
    set_space(&spaces, SW_SPACE_OWN, run->instance->values);
    set_space(&spaces, SW_SPACE_OWNER, owner_props(vm, run->instance));
    GO(code + start);

move:
    TO = A;
    NEXT;
copy:
    sw_value_assign(now->extra, &TO, A);
    NEXT;
add:
    TO.number = A.number + B.number;
    NEXT;
subtract:
    TO.number = A.number - B.number;
    NEXT;
multiply:
    TO.number = A.number * B.number;
    NEXT;
divide:
    TO.number = A.number / B.number;
    NEXT;
remainder:
    TO.number = sw_remainder(A.number, B.number);
    NEXT;
add_product:
    TO.number = A.number + B.number * C.number;
    NEXT;
negate:
    TO.number = -A.number;
    NEXT;
function:
    TO.number = sw_number_functions.rows[now->extra].apply(A.number, B.number, C.number);
    NEXT;
apply:
    if (!check_work(run, sw_run_apply(run, now->extra, &TO, A, B, C),
                    program->code_nodes[now - code]))
        return;
    NEXT;
join:
    if (!check_work(run, sw_run_join(run, &TO, A, now->extra, B, now->c),
                    program->code_nodes[now - code]))
        return;
    NEXT;
convert:
    if (sw_run_convert(run, &TO, A, now)) NEXT;
    sw_run_fault(run, program->code_nodes[now - code]);
    return;
compare_text:
    TO.number = text_order(A.text, B.text);
    NEXT;
property:
    sw_run_read_property(run, &TO, A.object, &program->properties[now->b]);
    NEXT;

jump:
    GO(code + now->to);
jump_back:
    if (!go_back(run, now)) return;
    GO(code + now->to);
test:
    JUMP_IF(A.flag == now->extra);
test_less:
    JUMP_IF(A.number < B.number);
test_not_less:
    JUMP_IF(!(A.number < B.number));
test_less_or_equal:
    JUMP_IF(A.number <= B.number);
test_not_less_or_equal:
    JUMP_IF(!(A.number <= B.number));
test_equal:
    JUMP_IF((A.number == B.number) == now->extra);
test_item:
    if (!(B.number < sw_list_count(A.list))) GO(code + now->to);
    sw_value_assign(now->extra, &C, A.list->items[(int)B.number]);
    NEXT;
test_same:
    JUMP_IF(sw_run_same(run, now->c, A, B) == now->extra);

shortcut:
    if (take_shortcut(run, &program->sites[now->a], &spaces)) NEXT;
    run->frame[program->sites[now->a].in].object = run->instance->owner;
call:
    if (!call_node(run, &program->sites[now->a], (int)now->a)) {
        trace_last_call(run, &program->sites[now->a]);
        return;
    }
    set_space(&spaces, SW_SPACE_OWNER, owner_props(vm, run->instance));
    NEXT;
take_exit:
    GO(now + 1 + run->exit);
wait:
    sw_run_wait(run, (int)now->a, now->b ? now->b : sw_ticks_for_steps(run->call.wait_steps));
    return;
fork:
    sw_run_fork(run, (int)now->a);
    if (run->is_over) return;
    NEXT;
trace:
    trace(run, &program->sites[now->a]);
    NEXT;
probe:
    if (!sw_run_probe(run, now, &A)) return;
    set_space(&spaces, SW_SPACE_OWNER, owner_props(vm, run->instance));
    NEXT;
enter_loop:
    enter_loop(run, (int)now->a);
    NEXT;
leave_loop:
    leave_loop(run);
    NEXT;
begin:
    if (!sw_run_begin(run)) return;
    NEXT;
end:
    if (take_next(run, program)) goto begin_run;
transfer : {
    int target = transfer(run, now);
    if (target < 0) return;
    set_space(&spaces, SW_SPACE_FRAME, run->frame);
    GO(code + target);
}
}
