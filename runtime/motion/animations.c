#include "runtime/motion/animations.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "runtime/motion/clips.h"
#include "runtime/world/behaviors.h"
#include "runtime/world/game_time.h"

/* Past this, frames are skipped unheard: a huge speed must not hold up the step. */
enum { MAX_FRAMES_PER_STEP = 256 };

static const double SLACK = 1e-9;        /* Seconds, for sums that round. */
static const double PREVIEW_PAUSE = 0.5; /* Seconds. */

typedef enum { STOPPED, PLAYING, ENDED } Phase;

/* Of a sprite that has had an animation, at its `system_slot` less 1. */
typedef struct {
    SwObjectId sprite;
    Phase phase;
    double seconds;
    int frame;
    int begun_step; /* No time passes for it in this one. */
    bool owes_first_frame;
    double asked_until; /* In the sprite's time: the end of the step that last asked for it. */
    SwPromise done;
    SwText *own_picture;
    uint32_t turn; /* Rises when it begins or stops, which a listener may bring about. */
    int clip_hint;
    uint64_t hint_revision; /* The project's plus one while that is its own clip's place, or 0. */
} Player;

typedef struct SwAnimations {
    Player *players; /* An stb_ds array. */
    SwClips clips;
    const SwProp *picture_row, *animation_row;
    bool is_showing; /* The change of a picture that is under way is ours. */
    bool has_gaps;
} SwAnimations;

static Player *player_of(const SwWorld *world, const SwObject *sprite)
{
    return sprite->system_slot ? &world->animations->players[sprite->system_slot - 1] : NULL;
}

static const SwClip *clip_of(SwWorld *world, const SwObject *sprite, const SwText *name)
{
    Player *player = player_of(world, sprite);
    if (player) player->hint_revision = 0;
    if (!name) return NULL;
    return sw_clips_find(&world->animations->clips, world->project,
                         sw_text_chars(sprite->props.sprite.picture), name->chars,
                         player ? &player->clip_hint : &(int){0});
}

static const SwClip *own_clip(SwWorld *world, const SwObject *sprite)
{
    Player *player = player_of(world, sprite);
    uint64_t revision = sw_project_revision(world->project) + 1;
    if (player && player->hint_revision == revision)
        return &world->animations->clips.all[player->clip_hint];
    const SwClip *clip = clip_of(world, sprite, sprite->props.sprite.animation);
    if (player && clip) player->hint_revision = revision;
    return clip;
}

static void set_picture(SwWorld *world, SwObject *sprite, SwText *picture)
{
    SwAnimations *animations = world->animations;
    const SwText *shown = sprite->props.sprite.picture;
    if (picture == shown || sw_str_equal(sw_text_chars(picture), sw_text_chars(shown))) return;
    animations->is_showing = true;
    sw_object_set(world, sprite, animations->picture_row, (SwValue){.text = sw_text_ref(picture)});
    animations->is_showing = false;
}

/* Returns the seconds until another frame shows. */
static double show(SwWorld *world, SwObject *sprite)
{
    Player *player = player_of(world, sprite);
    const SwClip *clip = own_clip(world, sprite);
    double left = INFINITY;
    player->frame = clip ? sw_animation_step_at(clip->animation, player->seconds, &left) : 0;
    set_picture(world, sprite, clip ? clip->assets[player->frame] : player->own_picture);
    return left;
}

static void close_gaps(SwWorld *world)
{
    SwAnimations *animations = world->animations;
    int kept = 0;
    for (int i = 0; i < arrcount(animations->players); i++) {
        SwObject *sprite = sw_world_object(world, animations->players[i].sprite);
        if (!sprite) continue;
        animations->players[kept++] = animations->players[i];
        sprite->system_slot = (uint32_t)kept;
    }
    arrtruncate(animations->players, kept);
    animations->has_gaps = false;
}

static void note_own_picture(Player *player, const SwObject *sprite)
{
    SwText *old = player->own_picture;
    player->own_picture = sw_text_ref(sprite->props.sprite.picture);
    sw_text_unref(old);
}

static void begin(SwWorld *world, SwObject *sprite)
{
    SwAnimations *animations = world->animations;
    if (!sprite->system_slot) {
        if (world->mode == SW_MODE_STILL && animations->has_gaps) close_gaps(world);
        arrput(animations->players, ((Player){sprite->id}));
        sprite->system_slot = (uint32_t)arrcount(animations->players);
        note_own_picture(&arrlast(animations->players), sprite);
    }
    sw_animation_stop(world, sprite);
    Player *player = player_of(world, sprite);
    player->phase = sprite->props.sprite.animation ? PLAYING : STOPPED;
    player->seconds = 0;
    player->begun_step = world->step;
    player->owes_first_frame = true;
    show(world, sprite);
}

static void on_added(SwWorld *world, SwObject *sprite)
{
    if (sprite->props.sprite.animation) begin(world, sprite);
}

static void on_removed(SwWorld *world, SwObject *sprite)
{
    Player *player = player_of(world, sprite);
    if (!player) return;
    sw_animation_stop(world, sprite);
    sw_text_unref(player->own_picture);
    *player = (Player){0};
    sprite->system_slot = 0;
    world->animations->has_gaps = true;
}

static void on_changed(SwWorld *world, SwObject *sprite, const SwProp *prop)
{
    SwAnimations *animations = world->animations;
    Player *player = player_of(world, sprite);
    if (player && !animations->is_showing) player->hint_revision = 0;
    if (prop == animations->animation_row) begin(world, sprite);
    if (!player || animations->is_showing || (prop && prop != animations->picture_row)) return;
    if (prop) note_own_picture(player, sprite);
    if (player->phase == PLAYING) show(world, sprite);
}

void sw_animations_attach(SwWorld *world)
{
    static const SwSystemHooks HOOKS = {1U << SW_SPRITE, on_added, on_removed, on_changed};
    world->animations = sw_alloc(sizeof *world->animations);
    world->animations->picture_row = sw_props_find(SW_SPRITE, "picture");
    world->animations->animation_row = sw_props_find(SW_SPRITE, "animation");
    sw_world_add_hooks(world, &HOOKS);
}

void sw_animations_walk(SwWalk *walk, SwWorld *world)
{
    if (!sw_walk_one(walk, world->animations)) return;
    SwAnimations *animations = world->animations;
    sw_walk_array(walk, animations->players);
    for (int i = 0; i < arrcount(animations->players); i++) {
        sw_walk_text(walk, animations->players[i].own_picture);
        animations->players[i].hint_revision = 0;
    }
    /* Clips point into the project, so a copy finds them anew. */
    if (sw_walk_frees(walk)) sw_clips_clear(&animations->clips);
    animations->clips = (SwClips){0};
}

static bool goes_on(const SwWorld *world, const SwObject *sprite, const SwText *name)
{
    const Player *player = player_of(world, sprite);
    if (!player || !sw_str_equal(sw_text_chars(sprite->props.sprite.animation), name->chars))
        return false;
    return player->phase == PLAYING ||
           (player->phase == ENDED && sw_object_time(world, sprite) <= player->asked_until + SLACK);
}

bool sw_animation_play(SwWorld *world, SwObject *sprite, SwText *name, bool restarts, SwError *err)
{
    if (!clip_of(world, sprite, name))
        return sw_asset_animation(world->project, sw_text_chars(sprite->props.sprite.picture),
                                  sw_text_chars(name), err);
    if (restarts || !goes_on(world, sprite, name))
        sw_object_set(world, sprite, world->animations->animation_row,
                      (SwValue){.text = sw_text_ref(name)});
    player_of(world, sprite)->asked_until =
        sw_object_time(world, sprite) + sw_object_dt(world, sprite);
    return true;
}

void sw_animation_await(SwWorld *world, const SwObject *sprite, SwPromise done)
{
    Player *player = player_of(world, sprite);
    if (!done.ticket) return;
    sw_promise_drop(world, player->done);
    player->done = done;
}

void sw_animation_stop(SwWorld *world, const SwObject *sprite)
{
    Player *player = player_of(world, sprite);
    if (!player) return;
    sw_promise_drop(world, player->done);
    player->done = (SwPromise){0};
    player->phase = STOPPED;
    player->turn++;
}

SwAnimationState sw_animation_state(SwWorld *world, const SwObject *sprite)
{
    const Player *player = player_of(world, sprite);
    const SwClip *clip = player ? own_clip(world, sprite) : NULL;
    if (!clip) return (SwAnimationState){0};
    return (SwAnimationState){player->phase == PLAYING, player->phase == ENDED, player->frame,
                              clip->animation->step_count, player->seconds};
}

double sw_animation_preview(SwWorld *world, SwObject *sprite, double seconds)
{
    Player *player = player_of(world, sprite);
    const SwClip *clip = player ? own_clip(world, sprite) : NULL;
    double speed = sprite->props.sprite.animation_speed;
    if (!clip) return INFINITY;
    bool plays_once = clip->animation->loop == SW_LOOP_ONCE && clip->animation->step_count > 1;
    double round = plays_once ? clip->animation->seconds + PREVIEW_PAUSE * speed : INFINITY;
    player->seconds = fmod(seconds * speed, round);
    return sw_min(show(world, sprite), round - player->seconds) / speed;
}

static bool is_listened_for(void *user, const SwValue *inputs)
{
    const SwEvent *event = user;
    const SwText *name = inputs[SW_ANIMATION_NAME].text;
    if (name &&
        !sw_str_equal(name->chars, sw_text_chars(event->outputs[SW_ANIMATION_OUT_NAME].text)))
        return false;
    if (event->def != &sw_node_on_animation_frame) return true;
    double frame = inputs[SW_ANIMATION_FRAME].number;
    return isnan(frame) || frame == event->outputs[SW_ANIMATION_OUT_FRAME].number;
}

/* A parent that is a sprite has animations of its own to hear of. */
static void tell(SwWorld *world, const SwObject *sprite, const SwNodeDef *def)
{
    const SwObject *parent = sw_object_parent(world, sprite);
    SwObjectId second = parent && parent->props.kind != SW_SPRITE ? parent->id : SW_NO_OBJECT;
    SwValue outputs[SW_ANIMATION_OUT_COUNT] = {
        [SW_ANIMATION_OUT_NAME].text = sw_text_ref(sprite->props.sprite.animation),
        [SW_ANIMATION_OUT_SPRITE].object = sprite->id,
        [SW_ANIMATION_OUT_FRAME].number = player_of(world, sprite)->frame,
    };
    SwEvent event = {def, outputs, .accepts = is_listened_for, .user = &event};
    sw_behaviors_fire(world, sprite->id, &event);
    if (second.slot) sw_behaviors_fire(world, second, &event);
    sw_text_unref(outputs[SW_ANIMATION_OUT_NAME].text);
}

/* The sprite, if its listeners have let the animation play on. */
static SwObject *tell_frame(SwWorld *world, SwObject *sprite)
{
    SwObjectId id = sprite->id;
    uint32_t turn = player_of(world, sprite)->turn;
    tell(world, sprite, &sw_node_on_animation_frame);
    sprite = sw_world_object(world, id);
    return sprite && player_of(world, sprite)->turn == turn ? sprite : NULL;
}

static void end_if_over(SwWorld *world, SwObject *sprite)
{
    Player *player = player_of(world, sprite);
    const SwClip *clip = own_clip(world, sprite);
    if (!clip || clip->animation->loop != SW_LOOP_ONCE ||
        player->seconds + SLACK < clip->animation->seconds)
        return;
    SwPromise done = player->done;
    player->done = (SwPromise){0};
    player->seconds = clip->animation->seconds;
    player->phase = ENDED;
    tell(world, sprite, &sw_node_on_animation_end);
    sw_promise_keep(world, done);
}

/* Frame by frame, so that each is heard of however short it is. */
static void advance(SwWorld *world, SwObject *sprite, double seconds)
{
    Player *player = player_of(world, sprite);
    double goal = player->seconds + seconds;
    if (!isfinite(goal)) return;
    bool is_new = player->owes_first_frame;
    player->owes_first_frame = false;
    for (int i = 0; i < MAX_FRAMES_PER_STEP; i++, is_new = true) {
        double left = show(world, sprite);
        if (is_new && !(sprite = tell_frame(world, sprite))) return;
        player = player_of(world, sprite);
        if (player->seconds + left > goal) break;
        player->seconds += left + SLACK;
    }
    player->seconds = sw_max(player->seconds, goal);
    end_if_over(world, sprite);
}

void sw_animations_step(SwWorld *world)
{
    SwAnimations *animations = world->animations;
    if (animations->has_gaps) close_gaps(world);
    for (int i = 0; i < arrcount(animations->players); i++) {
        const Player *player = &animations->players[i];
        if (player->phase != PLAYING || player->begun_step == world->step) continue;
        SwObject *sprite = sw_world_object(world, player->sprite);
        double seconds = sw_object_dt(world, sprite) * sprite->props.sprite.animation_speed;
        if (sprite->is_active && seconds > 0 && own_clip(world, sprite))
            advance(world, sprite, seconds);
    }
}

void sw_animations_put_back(SwWorld *world)
{
    for (int i = 0; i < arrcount(world->animations->players); i++) {
        const Player *player = &world->animations->players[i];
        SwObject *sprite = sw_world_object(world, player->sprite);
        if (sprite) set_picture(world, sprite, player->own_picture);
    }
}

uint64_t sw_animations_hash(const SwWorld *world, uint64_t hash)
{
    for (int i = 0; i < arrcount(world->animations->players); i++) {
        const Player *player = &world->animations->players[i];
        if (player->sprite.slot)
            hash = sw_hash_number(sw_hash_bits(hash, player->phase), player->seconds);
    }
    return hash;
}
