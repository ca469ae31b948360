/* Queues the mixer's sound a little ahead of the clock, once a frame. An audio worklet would need
 * HTTPS, and special headers to share the mixer's memory. */

/* Seconds of sound in the queue. It grows when a slow frame has left a gap, and then shrinks. */
const SHORTEST_LEAD = 0.05, LONGEST_LEAD = 0.25, LEAD_GROWTH = 1.5, LEAD_DECAY = 0.9995;

class Speaker {
    /** @param {Game} game */
    constructor(game) {
        this.game = game;
        this.isNeeded = game.hasSounds() && typeof AudioContext !== 'undefined';
        /** @type {AudioContext|null} */
        this.context = null;
        this.lead = SHORTEST_LEAD;
        this.queuedTo = 0; /* In whole frames of the context's clock, so that the pieces join. */
    }

    /** At each input, since a browser allows sound only after some. */
    wake() {
        if (this.isNeeded && !this.context) this.context = new AudioContext();
        this.resume();
    }

    resume() {
        if (this.context && this.context.state !== 'running') this.context.resume().catch(() => {});
    }

    pause() { this.context?.suspend().catch(() => {}); }

    fill() {
        const {context} = this;
        if (context?.state !== 'running') return;
        const rate = context.sampleRate, now = context.currentTime;
        if (!this.queuedTo) this.game.startSound(rate);

        /* The device has taken this much already. */
        const earliest = Math.ceil((now + (context.baseLatency || 0.01)) * rate);
        const hasRunDry = this.queuedTo > 0 && this.queuedTo < now * rate;
        const lead = this.lead * (hasRunDry ? LEAD_GROWTH : LEAD_DECAY);
        this.lead = Math.min(Math.max(lead, SHORTEST_LEAD), LONGEST_LEAD);
        if (hasRunDry || !this.queuedTo) this.queuedTo = earliest;
        const count = Math.min(earliest + Math.ceil(this.lead * rate) - this.queuedTo, rate);
        if (count > 0) this.queue(context, count);
    }

    /**
     * @param {AudioContext} context
     * @param {number} count Frames.
     */
    queue(context, count) {
        const samples = this.game.mix(count);
        const buffer = context.createBuffer(2, count, context.sampleRate);
        for (let side = 0; side < 2; side++) {
            const channel = buffer.getChannelData(side);
            for (let i = 0; i < count; i++) channel[i] = samples[2 * i + side];
        }
        const source = new AudioBufferSourceNode(context, {buffer});
        source.connect(context.destination);
        source.start(this.queuedTo / context.sampleRate);
        this.queuedTo += count;
    }
}
