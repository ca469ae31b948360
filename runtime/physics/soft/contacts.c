/* The contacts of soft bodies through a step, and what is left of them for the next. */
#include "runtime/physics/soft/meetings.h"

#include "core/base/hash.h"
#include "core/base/sort.h"

void sw_soft_contacts_attach(SwSofts *softs)
{
    softs->contacts = sw_alloc(sizeof *softs->contacts);
}

void sw_soft_contacts_walk(SwWalk *walk, SwSofts *softs)
{
    sw_walk_one(walk, softs->contacts);
    SwSoftContacts *contacts = softs->contacts;
    sw_walk_array(walk, contacts->pairs);
    sw_walk_scratch(walk, contacts->meetings);
    sw_walk_scratch(walk, contacts->surroundings);
    sw_walk_scratch(walk, contacts->obstacles);
    sw_walk_scratch(walk, contacts->carriers);
    sw_walk_scratch(walk, contacts->bonds);
    sw_walk_scratch(walk, contacts->close);
    sw_walk_scratch(walk, contacts->solids);
    sw_walk_scratch(walk, contacts->pieces);
}

void sw_soft_contacts_begin(SwSofts *softs)
{
    SwSoftContacts *contacts = softs->contacts;
    arrclear(contacts->meetings);
    arrclear(contacts->obstacles);
    arrclear(contacts->carriers);
    arrclear(contacts->bonds);
    if (!arrcount(softs->awake)) return;
    sw_meetings_gather(softs);
    sw_bonds_cast(softs);
}

void sw_soft_contacts_solve(SwSofts *softs)
{
    SwSoftContacts *contacts = softs->contacts;
    sw_carriers_advance(softs);
    sw_bonds_pull(softs);
    for (int i = 0; i < arrcount(softs->awake); i++)
        sw_soft_measure_moves(softs, &softs->bodies[softs->awake[i]]);
    for (int i = 0; i < arrcount(contacts->meetings); i++)
        if (contacts->meetings[i].other_soft) sw_soft_solve_meeting(softs, &contacts->meetings[i]);
    for (int i = 0; i < arrcount(softs->awake); i++)
        sw_soft_solve_obstacles(softs, &softs->bodies[softs->awake[i]]);
}

void sw_soft_contacts_solve_velocities(SwSofts *softs)
{
    for (int i = 0; i < arrcount(softs->contacts->meetings); i++)
        sw_meeting_rebound(softs, &softs->contacts->meetings[i]);
}

/* What two sleepers were to each other goes on, though no step looks at them. */
static bool sleeps_on(const SwSofts *softs, const SwSoftPair *pair)
{
    const SwSoft *soft = sw_softs_find(softs, pair->soft);
    const SwSoft *other = sw_softs_find(softs, pair->other);
    return soft && soft->is_asleep && (!other || other->is_asleep) &&
           sw_world_object(softs->world, pair->other);
}

static void tie_sleep(SwSofts *softs, const SwMeeting *meeting)
{
    /* Also those that are only near: each would wake the other again and again. */
    if (meeting->other_soft) sw_softs_link(softs, meeting->soft, meeting->other_soft);
    if (!meeting->pair.touches && !meeting->is_bonded) return;
    if (meeting->kind == SW_MEETS_DYNAMIC)
        sw_proxy_touch(softs, sw_proxy_at(softs, meeting->mover), meeting->soft);
    if (meeting->kind == SW_MEETS_MOVING || (meeting->belt_speed != 0 && meeting->friction > 0))
        sw_soft_keep_awake(meeting->soft);
}

void sw_soft_contacts_end(SwSofts *softs)
{
    SwSoftContacts *contacts = softs->contacts;
    int kept = 0;
    for (int i = 0; i < arrcount(contacts->pairs); i++) {
        if (!sleeps_on(softs, &contacts->pairs[i])) continue;
        contacts->pairs[kept] = contacts->pairs[i];
        contacts->pairs[kept++].touch.strength = 0;
    }
    arrtruncate(contacts->pairs, kept);
    if (!arrcount(contacts->meetings)) return;
    for (int i = 0; i < arrcount(contacts->meetings); i++) {
        SwMeeting *meeting = &contacts->meetings[i];
        tie_sleep(softs, meeting);
        meeting->pair.leniency = sw_max(meeting->pair.leniency - SW_PARTING_SPEED * softs->dt, 0);
        arrput(contacts->pairs, meeting->pair);
    }
    sw_sort(contacts->pairs, arrlenu(contacts->pairs), sizeof *contacts->pairs,
            sw_soft_pair_compare);
}

void sw_soft_contacts_report(SwSofts *softs)
{
    for (int i = 0; i < arrcount(softs->contacts->pairs); i++) {
        const SwSoftPair *pair = &softs->contacts->pairs[i];
        if (pair->touches)
            sw_collisions_report_contact(softs->world, pair->soft, pair->other, pair->touch);
    }
}

uint64_t sw_soft_contacts_hash(const SwSofts *softs, uint64_t hash)
{
    for (int i = 0; i < arrcount(softs->contacts->pairs); i++) {
        const SwSoftPair *pair = &softs->contacts->pairs[i];
        const SwSoftBounce *bounce = &pair->bounce;
        double numbers[] = {pair->touches,   pair->is_deep,     pair->is_tangled,
                            pair->way_out.x, pair->way_out.y,   pair->leniency,
                            bounce->closing, bounce->push_sum,  pair->touch.strength,
                            pair->rides,     pair->ridden_level};
        for (int k = 0; k < SW_COUNT(numbers); k++) hash = sw_hash_number(hash, numbers[k]);
    }
    return hash;
}
