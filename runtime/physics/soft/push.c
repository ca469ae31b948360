/* One contact: the two sides part by their shares of the mass, and friction takes back their slip.
 */
#include "runtime/physics/soft/meetings.h"

static double spot_give(SwSoftSpot spot)
{
    double rest = 1 - spot.share;
    return rest * rest * spot.from->inverse_mass + spot.share * spot.share * spot.to->inverse_mass;
}

static void push_spot(SwSoftSpot spot, SwVec2 direction, double push)
{
    spot.from->position = sw_vec2_along(spot.from->position, direction,
                                        push * (1 - spot.share) * spot.from->inverse_mass);
    spot.to->position =
        sw_vec2_along(spot.to->position, direction, push * spot.share * spot.to->inverse_mass);
}

/* In 1/kg, for a push that takes the soft body along `direction`: of at most `most`
 * kg*px, or for 0 of any size. */
static double give(const SwSofts *softs, const SwMeeting *meeting, const SwSoftContact *contact,
                   SwVec2 direction, double most)
{
    double own = meeting->give[0] * spot_give(contact->spots[0]);
    if (meeting->kind == SW_MEETS_SOFT)
        return own + meeting->give[1] * spot_give(contact->spots[1]);
    if (meeting->kind != SW_MEETS_DYNAMIC) return own;
    const SwProxy *proxy = sw_proxy_at(softs, meeting->mover);
    SwTwist twist = sw_proxy_twist_at(proxy, contact->point, sw_vec2_negate(direction));
    most *= meeting->give[1];
    return own + meeting->give[1] * (most > 0 ? sw_proxy_give_up_to(softs, proxy, twist, most)
                                              : sw_proxy_give(softs, proxy, twist));
}

/* `push` is in kg*px. */
static void apply(SwSofts *softs, const SwMeeting *meeting, const SwSoftContact *contact,
                  SwVec2 direction, double push)
{
    push_spot(contact->spots[0], direction, push * meeting->give[0]);
    double reaction = -push * meeting->give[1];
    if (meeting->kind == SW_MEETS_SOFT) push_spot(contact->spots[1], direction, reaction);
    if (meeting->kind != SW_MEETS_DYNAMIC) return;
    SwProxy *proxy = sw_proxy_at(softs, meeting->mover);
    sw_proxy_push(softs, proxy,
                  sw_proxy_twist_at(proxy, contact->point, sw_vec2_scale(direction, reaction)));
}

static SwVec2 spot_move(SwSoftSpot spot)
{
    return sw_vec2_sub(sw_spot_position(spot), sw_spot_previous(spot));
}

/* How far the soft body has shifted against the other in this substep. */
static SwVec2 shift(const SwSofts *softs, const SwMeeting *meeting, const SwSoftContact *contact)
{
    SwVec2 own = spot_move(contact->spots[0]);
    if (meeting->kind == SW_MEETS_SOFT) return sw_vec2_sub(own, spot_move(contact->spots[1]));
    const SwProxy *mover = sw_meeting_mover(softs, meeting);
    if (!mover) return own;
    SwVec2 placed = sw_proxy_unplace(mover, &mover->now, contact->point);
    return sw_vec2_sub(
        own, sw_vec2_sub(contact->point, sw_proxy_place(mover, &mover->previous, placed)));
}

static void rub(SwSofts *softs, const SwMeeting *meeting, SwSoftContact *contact, double grip)
{
    SwVec2 tangent = sw_vec2_turn(contact->normal);
    double slip =
        sw_vec2_dot(sw_vec2_add(contact->old_slip, shift(softs, meeting, contact)), tangent) -
        meeting->belt_speed * softs->h;
    SwVec2 back = slip > 0 ? sw_vec2_negate(tangent) : tangent;
    double yield = give(softs, meeting, contact, back, grip);
    contact->holds = fabs(slip) <= grip * yield;
    if (yield > 0) apply(softs, meeting, contact, back, sw_min(fabs(slip) / yield, grip));
}

/* px that may stay for now, so that what was put inside comes out gently. Between two that give
 * way, overlap is also what other contacts leave behind, and a heap would sink if that stayed. */
static double pardon(const SwSofts *softs, const SwMeeting *meeting, double old_depth)
{
    double left = old_depth - SW_PARTING_SPEED * softs->h;
    if (meeting->kind <= SW_MEETS_DYNAMIC)
        left = sw_min(
            left, sw_max(meeting->pair.leniency, old_depth - sw_meeting_tangle_depth(meeting) / 4));
    return sw_max(left, 0);
}

static void note_touch(SwSofts *softs, SwMeeting *meeting, const SwSoftContact *contact,
                       double push)
{
    SwSoftPair *pair = &meeting->pair;
    pair->touches = true;
    pair->touch.strength += push / softs->h;
    if (push < meeting->strongest) return;
    meeting->strongest = push;
    pair->touch.normal = contact->normal;
    pair->touch.point = contact->point;
}

double sw_contact_solve(SwSofts *softs, SwMeeting *meeting, SwSoftContact *contact)
{
    meeting->pair.is_deep |= contact->old_depth > sw_meeting_tangle_depth(meeting) / 2;
    double depth = contact->depth - pardon(softs, meeting, contact->old_depth);
    if (!(depth > SW_ROUNDING)) return 0;
    double yield = give(softs, meeting, contact, contact->normal, 0);
    double push = yield > 0 ? depth / yield : 0;
    note_touch(softs, meeting, contact, push);
    if (push == 0) return 0;
    if (contact->bounciness > 0) sw_bounce_notice(softs, meeting, contact, push);
    apply(softs, meeting, contact, contact->normal, push);
    if (contact->friction > 0) rub(softs, meeting, contact, contact->friction * push);
    return depth;
}

void sw_contact_draw(SwSofts *softs, SwMeeting *meeting, const SwSoftContact *contact,
                     double distance)
{
    SwVec2 toward = sw_vec2_negate(contact->normal);
    double yield = give(softs, meeting, contact, toward, 0);
    if (yield > 0) apply(softs, meeting, contact, toward, distance / yield);
}
