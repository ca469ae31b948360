/* The game of web.h on a canvas. */

const DOWNLOAD_PATIENCE = 60000; /* ms; a browser does not tell when it has read a file. */

class Game {
    /**
     * @param {Program} program
     * @param {HTMLCanvasElement} canvas
     * @param {WebGL2RenderingContext} gl
     * @param {{showsDebugView: boolean}} options
     */
    constructor(program, canvas, gl, {showsDebugView}) {
        this.program = program;
        this.canvas = canvas;
        this.gl = gl;
        const c = this.c = program.module;
        c.GL.makeContextCurrent(c.GL.registerContext(gl, {majorVersion: 2}));
        const [seed] = crypto.getRandomValues(new Uint32Array(1));
        this.id = program.require(() => c._sw_web_open(seed, showsDebugView));
    }

    startDrawing() { this.program.require(() => this.c._sw_web_start_drawing(this.id)); }
    stopDrawing() { this.c._sw_web_stop_drawing(this.id); }

    /**
     * @param {number} elapsed Seconds.
     * @returns {boolean} False once the game has quit.
     */
    frame(elapsed) {
        const {canvas, gl} = this;
        /* One pixel of the canvas for each of the screen's, whatever the zoom. */
        const box = canvas.getBoundingClientRect();
        const width = Math.round(box.width * devicePixelRatio);
        const height = Math.round(box.height * devicePixelRatio);
        if (canvas.width !== width || canvas.height !== height)
            Object.assign(canvas, {width, height});
        const goesOn = this.c._sw_web_frame(this.id, elapsed, width && gl.drawingBufferWidth,
                                            height && gl.drawingBufferHeight, devicePixelRatio);
        canvas.classList.toggle('no-pointer', Boolean(this.c._sw_web_hides_pointer(this.id)));
        return Boolean(goesOn);
    }

    saveNow() { this.c._sw_web_save_now(this.id); }

    recording() {
        return {
            replay: this.program.capture(() => this.c._sw_web_print_replay(this.id)).output,
            summary: this.program.capture(() => this.c._sw_web_print_summary(this.id)).output,
        };
    }

    /** As a download, which the player can send to the game's maker. */
    saveReplay() {
        const time = new Date().toISOString().slice(0, 19).replace('T', '-').replace(/:/g, '');
        const link = document.createElement('a');
        link.download = `${time}.replay.json`;
        link.href =
            URL.createObjectURL(new Blob([this.recording().replay], {type: 'application/json'}));
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_PATIENCE);
    }

    isFullscreen() { return Boolean(this.c._sw_web_is_fullscreen(this.id)); }

    /** @param {boolean} isFullscreen */
    setFullscreen(isFullscreen) { this.c._sw_web_set_fullscreen(this.id, isFullscreen); }

    /** @param {string} control */
    isBound(control) { return Boolean(this.program.call('sw_web_is_bound', this.id, control)); }

    /**
     * @param {string} control
     * @param {boolean} down
     */
    setControl(control, down) {
        this.program.call('sw_web_set_control', this.id, control, Number(down));
    }

    releaseControls() { this.c._sw_web_release_controls(this.id); }

    /** @param {boolean} down */
    setTouch(down) { this.c._sw_web_set_touch(this.id, down); }

    /** @param {boolean} isUp */
    turnWheel(isUp) { this.c._sw_web_turn_wheel(this.id, isUp); }

    /**
     * @param {number} across As a share of the canvas.
     * @param {number} down
     */
    pointAt(across, down) {
        const {drawingBufferWidth: width, drawingBufferHeight: height} = this.gl;
        this.c._sw_web_point_at(this.id, across * width, down * height, width, height);
    }

    /**
     * @param {number} buttons
     * @param {number[]} sticksAndTriggers
     */
    addPad(buttons, sticksAndTriggers) {
        this.c._sw_web_add_pad(this.id, buttons, ...sticksAndTriggers);
    }

    hasSounds() { return Boolean(this.c._sw_web_has_sounds(this.id)); }

    /** @param {number} rate */
    startSound(rate) { this.c._sw_web_start_sound(this.id, rate); }

    /**
     * @param {number} count Frames.
     * @returns {Float32Array} Left and right by turns; good until the next call of any kind.
     */
    mix(count) {
        const first = this.c._sw_web_mix(this.id, count) / Float32Array.BYTES_PER_ELEMENT;
        return this.c.HEAPF32.subarray(first, first + 2 * count);
    }
}
