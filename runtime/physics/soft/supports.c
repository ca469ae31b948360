/* What holds the proxies up: the engine's contacts and joints, as its last step left them. They
 * only shape how a proxy gives way. What they push with is not handed on, since the engine finds it
 * again for itself. */
#include "runtime/physics/soft/proxies_private.h"

#include "core/base/containers.h"
#include "runtime/physics/state.h"

enum {
    /* Contacts across which a push is followed into a heap. Joints are followed all the way. */
    MAX_DEPTH = 4,
    MAX_FIRM = 16, /* Supports that one push looks at. */
    FIRM_ROUNDS = 6,
};
static const double TIGHT = 0.05; /* px from a stop within which a body lies against it. */
static const double TIGHT_TURN = 0.001;

typedef struct {
    SwSofts *softs;
    int own;
} Gathering;

static SwSupport in_pixels(const SwB2Support *given, double pixels)
{
    double unit = given->is_turn ? 1 : pixels, inertia = given->is_turn ? pixels * pixels : 1;
    double strength = given->kind == SW_B2_FRICTION ? 1
                      : given->kind == SW_B2_MOTOR  ? inertia * unit
                                                    : inertia;
    return (SwSupport){
        .kind = given->kind,
        .way = {given->direction, given->lever * unit},
        .other_way = {sw_vec2_negate(given->direction), -given->other_lever * unit},
        .offset = given->offset * unit,
        .speed = given->speed * unit,
        .strength = given->strength * strength,
        .drag = given->drag * inertia,
    };
}

static void add_support(void *user, const SwB2Support *given)
{
    const Gathering *gathering = user;
    SwSofts *softs = gathering->softs;
    SwSoftProxies *proxies = softs->proxies;
    SwSupport support = in_pixels(given, softs->world->physics->pixels_per_meter);
    support.own = gathering->own;
    SwProxy *own = &proxies->all[support.own];
    own->is_supported = true;
    own->is_joined |= !given->is_contact;
    own->is_sprung |= given->kind == SW_B2_SPRING;
    support.other = SW_NO_PROXY;
    if (given->other) {
        int known = arrcount(proxies->all);
        support.other = sw_proxy_find(softs, sw_physics_unpack_id(given->other));
        if (support.other == SW_NO_PROXY) return;
        SwProxy *other = &proxies->all[support.other];
        if (support.other >= known)
            other->depth = proxies->all[support.own].depth + given->is_contact;
        if (support.other < support.own && other->depth < MAX_DEPTH) return; /* It has this one. */
    }
    arrput(proxies->supports, support);
}

void sw_supports_gather(SwSofts *softs)
{
    SwSoftProxies *proxies = softs->proxies;
    for (int i = 0; i < arrcount(proxies->all); i++) {
        int first = arrcount(proxies->supports);
        if (proxies->all[i].depth < MAX_DEPTH)
            sw_b2_body_visit_supports(softs->world->physics->engine, proxies->all[i].body,
                                      add_support, &(Gathering){softs, i});
        else /* The rest of the heap is taken to bear its weight. */
            proxies->all[i].acceleration = (SwTwist){0};
        proxies->all[i].first_support = first;
        proxies->all[i].support_count = arrcount(proxies->supports) - first;
    }
}

static double travel_of(const SwProxy *proxy, SwTwist way, bool in_substep)
{
    return sw_twist_dot(way, sw_proxy_travel(proxy, in_substep));
}

/* In the substep under way, or since the step began. */
static double travel(const SwSofts *softs, const SwSupport *support, bool in_substep)
{
    const SwProxy *all = softs->proxies->all;
    double seconds = softs->h * (in_substep ? 1 : softs->substep + 1);
    double way = travel_of(&all[support->own], support->way, in_substep) - support->speed * seconds;
    if (support->other == SW_NO_PROXY) return way;
    return way + travel_of(&all[support->other], support->other_way, in_substep);
}

static double within(double value, double most) { return sw_max(-most, sw_min(value, most)); }

/* What its load has to become. */
static double load_wanted(const SwSofts *softs, const SwSupport *support, double give)
{
    double h = softs->h, load = support->load;
    if (support->kind == SW_B2_FRICTION || support->kind == SW_B2_MOTOR) {
        double most = support->strength * (support->kind == SW_B2_MOTOR ? h * h : support[-1].load);
        return within(load - travel(softs, support, true) / give, most);
    }
    double error = support->offset + travel(softs, support, false);
    if (support->kind == SW_B2_FIXED) return load - error / give;
    if (support->kind == SW_B2_STOP) return sw_max(load - error / give, 0);
    double stiffness = support->strength * h * h, drag = support->drag * h;
    return load - (load + stiffness * error + drag * travel(softs, support, true)) /
                      (1 + give * (stiffness + drag));
}

void sw_supports_solve(SwSofts *softs)
{
    SwSoftProxies *proxies = softs->proxies;
    for (int i = 0; i < arrcount(proxies->supports); i++) {
        SwSupport *support = &proxies->supports[i];
        SwProxy *own = &proxies->all[support->own];
        SwProxy *other = support->other == SW_NO_PROXY ? NULL : &proxies->all[support->other];
        SwTwist move = sw_proxy_free_move(own, support->way);
        SwTwist other_move = other ? sw_proxy_free_move(other, support->other_way) : (SwTwist){0};
        double give =
            sw_twist_dot(move, support->way) + sw_twist_dot(other_move, support->other_way);
        if (!(give > 0)) continue;
        double more = load_wanted(softs, support, give) - support->load;
        if (more == 0 || !isfinite(more)) continue;
        support->load += more;
        sw_proxy_move(own, sw_twist_along((SwTwist){0}, move, more));
        if (other) sw_proxy_move(other, sw_twist_along((SwTwist){0}, other_move, more));
    }
}

/* How a push moves a proxy, and what its firm supports bear of it. */
typedef struct {
    SwTwist move;
    int count;
    SwSupport *supports[MAX_FIRM];
    double loads[MAX_FIRM]; /* With what they bore before, if that counts. */
} Response;

/* Those that lead to something which cannot give way, and have no play left. */
static void find_firm(const SwSofts *softs, const SwProxy *proxy, Response *response)
{
    bool took_last = false;
    for (int i = 0; i < proxy->support_count && response->count < MAX_FIRM; i++) {
        SwSupport *support = &softs->proxies->supports[proxy->first_support + i];
        bool is_turn = support->way.linear.x == 0 && support->way.linear.y == 0;
        took_last =
            support->other == SW_NO_PROXY &&
            (support->kind == SW_B2_FIXED || (support->kind == SW_B2_FRICTION && took_last) ||
             (support->kind == SW_B2_STOP &&
              support->offset + travel(softs, support, false) < (is_turn ? TIGHT_TURN : TIGHT)));
        if (took_last) response->supports[response->count++] = support;
    }
}

/* A body that is pressed down already is harder to lift and to slide. Unless `is_loaded` counts
 * that, twice the push gives twice the response. */
static void respond(const SwSofts *softs, const SwProxy *proxy, SwTwist push, bool is_loaded,
                    Response *response)
{
    response->move = sw_proxy_free_move(proxy, push);
    response->count = 0;
    find_firm(softs, proxy, response);
    for (int i = 0; i < response->count; i++)
        response->loads[i] = is_loaded ? response->supports[i]->load : 0;
    for (int round = 0; round < FIRM_ROUNDS; round++) {
        for (int i = 0; i < response->count; i++) {
            const SwSupport *support = response->supports[i];
            SwTwist move = sw_proxy_free_move(proxy, support->way);
            double give = sw_twist_dot(move, support->way);
            if (!(give > 0)) continue;
            double load = response->loads[i] - sw_twist_dot(support->way, response->move) / give;
            if (support->kind == SW_B2_STOP) load = sw_max(load, 0);
            if (support->kind == SW_B2_FRICTION && i > 0)
                load = within(load, support->strength * response->loads[i - 1]);
            response->move = sw_twist_along(response->move, move, load - response->loads[i]);
            response->loads[i] = load;
        }
    }
}

double sw_proxy_give(const SwSofts *softs, const SwProxy *proxy, SwTwist push)
{
    Response response;
    respond(softs, proxy, push, false, &response);
    return sw_max(sw_twist_dot(push, response.move), 0);
}

double sw_proxy_give_up_to(const SwSofts *softs, const SwProxy *proxy, SwTwist push, double most)
{
    Response response;
    respond(softs, proxy, sw_twist_along((SwTwist){0}, push, most), true, &response);
    return sw_max(sw_twist_dot(push, response.move) / most, 0);
}

void sw_proxy_push(SwSofts *softs, SwProxy *proxy, SwTwist push)
{
    Response response;
    respond(softs, proxy, push, true, &response);
    for (int i = 0; i < response.count; i++) response.supports[i]->load = response.loads[i];
    sw_proxy_move(proxy, response.move);
    proxy->impulse = sw_twist_along(proxy->impulse, push, 1 / softs->h);
}

void sw_proxy_kick(SwSofts *softs, SwProxy *proxy, SwTwist impulse)
{
    Response response;
    respond(softs, proxy, impulse, false, &response);
    proxy->velocity = sw_twist_along(proxy->velocity, response.move, 1);
    proxy->impulse = sw_twist_along(proxy->impulse, impulse, 1);
}
