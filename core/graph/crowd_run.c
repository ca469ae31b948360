/* Takes a crowd through its steps, SW_LANES placements at a time. */
#include "core/graph/crowd.h"

#include "core/graph/function_rows.h"

enum { PAIRS = SW_LANES / 2, FEWEST_LANES = 8 }; /* Fewer are quicker one by one. */

#define ALL_LANES UINT32_MAX

typedef int64_t PairMask __attribute__((vector_size(2 * sizeof(int64_t))));

typedef struct {
    SwInstance *const *instances;
    int count;
    SwValue *owners[SW_LANES]; /* Their properties. */
    SwLaneSet moved, jumped, has_written;
} Batch;

static void fill(SwColumn *column, SwValue value)
{
    for (int i = 0; i < SW_LANES; i++) column->lanes[i] = value;
}

/* What all lanes have alike, and no shortcut can change. */
static void fill_constants(SwCrowd *crowd, const SwVm *vm, const SwProgram *program,
                           const SwValue *outputs)
{
    const SwSite *event = &program->sites[crowd->event];
    const SwColumnLink *frame = crowd->links[SW_SPACE_FRAME],
                       *shared = crowd->links[SW_SPACE_SHARED];
    for (int i = 0; i < arrcount(frame); i++) {
        int output = frame[i].index - event->out;
        bool is_output = output >= 0 && output < event->output_count;
        fill(&crowd->columns[frame[i].column],
             is_output ? outputs[output] : program->top.frame[frame[i].index]);
    }
    for (int i = 0; i < arrcount(shared); i++)
        fill(&crowd->columns[shared[i].column], vm->shared[shared[i].index]);
}

static bool can_join(const SwInstance *instance, const SwProgram *program, SwTimelineKind timeline)
{
    return instance->program == program && instance->timeline == timeline &&
           sw_instance_is_awake(instance);
}

static void enlist(Batch *batch, const SwVm *vm, const SwProgram *program, int left)
{
    SwInstance *const *instances = batch->instances;
    SwTimelineKind timeline = vm->shown_timeline;
    char *first = sw_vm_slot_props(vm, 0);
    size_t slot_size = vm->pool.slot_size;
    int count = 0, most = left < SW_LANES ? left : SW_LANES;
    for (; count < most && can_join(instances[count], program, timeline); count++)
        batch->owners[count] = (SwValue *)(first + instances[count]->owner.slot * slot_size);
    /* Thousands of instances and owners outgrow the nearer caches: ask for the next ones now. */
    for (int i = SW_LANES; left >= 3 * SW_LANES && i < 2 * SW_LANES; i++) {
        __builtin_prefetch(instances[i + SW_LANES]->values);
        __builtin_prefetch(first + instances[i]->owner.slot * slot_size + offsetof(SwProps, x));
    }
    batch->count = count;
    batch->moved = batch->jumped = batch->has_written = 0;
}

#define UNROLLED _Pragma("GCC unroll 4")

static void gather_owners(SwCrowd *crowd, const Batch *batch, const SwColumnLink *links)
{
    for (int k = 0, count = batch->count; k < arrcount(links); k++) {
        SwValue *lanes = crowd->columns[links[k].column].lanes;
        int index = links[k].index;
        UNROLLED for (int i = 0; i < count; i++) lanes[i] = batch->owners[i][index];
    }
}

static void gather(SwCrowd *crowd, const Batch *batch, const SwProgram *program)
{
    const SwColumnLink *own = crowd->links[SW_SPACE_OWN], *frame = crowd->links[SW_SPACE_FRAME];
    SwInstance *const *instances = batch->instances;
    for (int k = 0, count = batch->count; k < arrcount(own); k++) {
        SwValue *lanes = crowd->columns[own[k].column].lanes;
        int index = own[k].index;
        UNROLLED for (int i = 0; i < count; i++) lanes[i] = instances[i]->values[index];
    }
    gather_owners(crowd, batch, crowd->links[SW_SPACE_OWNER]);
    if (crowd->acts) gather_owners(crowd, batch, crowd->owner_found);
    if (crowd->places) {
        crowd->columns[crowd->from_x] = crowd->columns[crowd->x];
        crowd->columns[crowd->from_y] = crowd->columns[crowd->y];
    }
    for (int k = 0; k < arrcount(frame); k++)
        if (frame[k].index < program->top.fresh_end)
            fill(&crowd->columns[frame[k].column], (SwValue){0});
}

#define EACH_LANE(i, lanes)                                                                        \
    for (SwLaneSet rest = (lanes), i; rest && (i = (SwLaneSet)__builtin_ctz(rest), true);          \
         rest &= rest - 1)
#define EACH_PAIR(i) UNROLLED for (int i = 0; i < PAIRS; i++)

static void store(SwColumn *to, const SwColumn *from, SwLaneSet lanes)
{
    if (lanes == ALL_LANES)
        *to = *from;
    else
        EACH_LANE(i, lanes) to->lanes[i] = from->lanes[i];
}

/* What costs little is worked out in every lane, and only stored in some. */
static void calculate(SwColumn *columns, const SwInstruction *now, SwLaneSet lanes)
{
    const SwColumn *a = &columns[now->a], *b = &columns[now->b], *c = &columns[now->c];
    SwColumn *to = &columns[now->to], spare;
    SwLanePair *result = lanes == ALL_LANES ? to->pairs : spare.pairs;
    switch (now->op) {
    case SW_OP_ADD: EACH_PAIR(i) result[i] = a->pairs[i] + b->pairs[i]; break;
    case SW_OP_SUBTRACT: EACH_PAIR(i) result[i] = a->pairs[i] - b->pairs[i]; break;
    case SW_OP_MULTIPLY: EACH_PAIR(i) result[i] = a->pairs[i] * b->pairs[i]; break;
    case SW_OP_DIVIDE: EACH_PAIR(i) result[i] = a->pairs[i] / b->pairs[i]; break;
    case SW_OP_NEGATE: EACH_PAIR(i) result[i] = -a->pairs[i]; break;
    case SW_OP_ADD_PRODUCT: EACH_PAIR(i) result[i] = a->pairs[i] + b->pairs[i] * c->pairs[i]; break;
    case SW_OP_REMAINDER:
        EACH_LANE(i, lanes)
        to->lanes[i].number = sw_remainder(a->lanes[i].number, b->lanes[i].number);
        return;
    case SW_OP_FUNCTION: {
        double (*apply)(double, double, double) = sw_number_functions.rows[now->extra].apply;
        EACH_LANE(i, lanes)
        to->lanes[i].number = apply(a->lanes[i].number, b->lanes[i].number, c->lanes[i].number);
        return;
    }
    default: store(to, a, lanes); return;
    }
    if (lanes != ALL_LANES) store(to, &spare, lanes);
}

/* The lanes that would jump. */
static SwLaneSet test(const SwColumn *columns, const SwInstruction *now)
{
    const SwLanePair *a = columns[now->a].pairs, *b = columns[now->b].pairs;
    PairMask holds = {0};
    const PairMask bits = {1, 2};
    bool when = now->extra;
    switch (now->op) {
    case SW_OP_TEST_LESS:
    case SW_OP_TEST_NOT_LESS:
        EACH_PAIR(i) holds = holds << 2 | ((PairMask)(a[PAIRS - 1 - i] < b[PAIRS - 1 - i]) & bits);
        when = now->op == SW_OP_TEST_LESS;
        break;
    case SW_OP_TEST_LESS_OR_EQUAL:
    case SW_OP_TEST_NOT_LESS_OR_EQUAL:
        EACH_PAIR(i) holds = holds << 2 | ((PairMask)(a[PAIRS - 1 - i] <= b[PAIRS - 1 - i]) & bits);
        when = now->op == SW_OP_TEST_LESS_OR_EQUAL;
        break;
    case SW_OP_TEST_EQUAL:
        EACH_PAIR(i) holds = holds << 2 | ((PairMask)(a[PAIRS - 1 - i] == b[PAIRS - 1 - i]) & bits);
        break;
    case SW_OP_TEST:
        for (int i = 0; i < SW_LANES; i++) holds[0] |= (int64_t)columns[now->a].lanes[i].flag << i;
        break;
    default: return ALL_LANES;
    }
    SwLaneSet lanes = (SwLaneSet)(holds[0] | holds[1]);
    return when ? lanes : ~lanes;
}

static SwLaneSet zeros(const SwCrowd *crowd, uint32_t column)
{
    return test(crowd->columns, &(SwInstruction){SW_OP_TEST_EQUAL, true, 0, column, crowd->zero});
}

/* The owners move later, so for now the lanes only note where to. */
static void foresee(SwCrowd *crowd, Batch *batch, const SwInstruction *now, SwLaneSet lanes)
{
    SwOp op = SW_OP_MOVE;
    if (now->extra == SW_SHORTCUT_SHIFTS) {
        SwLaneSet still = lanes & zeros(crowd, now->a);
        if (still) lanes &= ~(still & zeros(crowd, now->b));
        op = SW_OP_ADD;
    } else {
        batch->jumped |= lanes;
    }
    batch->moved |= lanes;
    calculate(crowd->columns, &(SwInstruction){op, 0, crowd->x, now->a, crowd->x}, lanes);
    calculate(crowd->columns, &(SwInstruction){op, 0, crowd->y, now->b, crowd->y}, lanes);
}

/* Every jump leads forward, so one pass serves all lanes, wherever they branch. */
static void work_out(SwCrowd *crowd, Batch *batch)
{
    SwLaneSet lanes = ALL_LANES >> (SW_LANES - batch->count);
    for (int i = 0; i < arrcount(crowd->acts); i++) crowd->acts[i].lanes = 0;
    SwCrowdStep *steps = crowd->steps;
    for (int i = 0, count = arrcount(steps); i < count; i++) {
        const SwInstruction *now = &steps[i].instruction;
        lanes |= steps[i].arrivals;
        steps[i].arrivals = 0;
        if (!lanes) continue;
        if (sw_op_jumps(now->op)) {
            SwLaneSet leaving = lanes & test(crowd->columns, now);
            steps[now->to].arrivals |= leaving;
            lanes &= ~leaving;
        } else if (now->op == SW_OP_SHORTCUT && crowd->places) {
            foresee(crowd, batch, now, lanes);
        } else if (now->op == SW_OP_SHORTCUT) {
            crowd->acts[now->to].lanes = lanes;
        } else if (now->op == SW_OP_END) {
            lanes = 0;
        } else {
            calculate(crowd->columns, now, lanes);
            if (steps[i].writes_variable) batch->has_written |= lanes;
        }
    }
}

/* Lane by lane, as far as what they were worked out from is still so. Returns how many. */
static int act(const SwCrowd *crowd, const SwVm *vm, const Batch *batch)
{
    const SwColumn *columns = crowd->columns;
    const SwColumnLink *found = crowd->owner_found,
                       *found_end = found ? found + arrcount(found) : NULL;
    const SwCrowdAct *acts = crowd->acts, *acts_end = acts + arrcount(acts);
    for (int i = 0; i < batch->count; i++) {
        const SwInstance *instance = batch->instances[i];
        SwValue *owner = batch->owners[i];
        if (!instance->is_enabled || instance->timeline != vm->shown_timeline) return i;
        for (const SwColumnLink *link = found; link != found_end; link++)
            if (owner[link->index].layers != columns[link->column].lanes[i].layers) return i;
        const SwCrowdAct *own = acts;
        while (own != acts_end && !(own->lanes >> i & 1)) own++;
        if (own == acts_end) continue;
        for (int k = 0, count = arrcount(own->inputs); k < count; k++)
            own->in[own->inputs[k].index] = columns[own->inputs[k].column].lanes[i];
        if (!own->site->shortcut(vm->world, (SwProps *)owner, own->in, own->site->node)) return i;
    }
    return batch->count;
}

static int place(const SwCrowd *crowd, const SwVm *vm, const Batch *batch)
{
    const SwColumn *columns = crowd->columns;
    const SwPlacing placing = {batch->owners,
                               batch->count,
                               columns[crowd->from_x].lanes,
                               columns[crowd->from_y].lanes,
                               columns[crowd->x].lanes,
                               columns[crowd->y].lanes,
                               batch->moved,
                               batch->jumped};
    return vm->host->place(vm->world, &placing);
}

static void write_back(const SwCrowd *crowd, const Batch *batch, SwLaneSet taken)
{
    SwInstance *const *instances = batch->instances;
    for (int k = 0; k < arrcount(crowd->written); k++) {
        const SwValue *lanes = crowd->columns[crowd->written[k].column].lanes;
        int index = crowd->written[k].index;
        EACH_LANE(i, taken & batch->has_written) instances[i]->values[index] = lanes[i];
    }
}

int sw_crowd_run(SwCrowd *crowd, SwVm *vm, SwInstance *const *instances, int count,
                 const SwValue *outputs)
{
    const SwProgram *program = instances[0]->program;
    if (count < FEWEST_LANES || instances[1]->program != program) return 0;
    sw_vm_show_timeline(vm, instances[0]->timeline);
    int done = 0;
    while (count - done >= FEWEST_LANES) {
        Batch batch;
        batch.instances = instances + done;
        enlist(&batch, vm, program, count - done);
        if (batch.count < FEWEST_LANES) break;
        if (!done) fill_constants(crowd, vm, program, outputs);
        gather(crowd, &batch, program);
        work_out(crowd, &batch);
        int taken = crowd->places ? place(crowd, vm, &batch)
                    : crowd->acts ? act(crowd, vm, &batch)
                                  : batch.count;
        if (taken) write_back(crowd, &batch, ALL_LANES >> (SW_LANES - taken));
        done += taken;
        if (taken < SW_LANES) break;
    }
    vm->next_serial += (uint64_t)done;
    return done;
}
