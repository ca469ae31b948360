/* Plays a game for as long as it can be seen. */

class Loop {
    /**
     * @param {Game} game
     * @param {Page} page
     */
    constructor(game, page) {
        this.game = game;
        this.page = page;
        this.life = new AbortController();
        this.request = 0;
        /** @type {number|null} When the last frame began, in ms; null after a pause. */
        this.before = null;
        const {signal} = this.life;
        this.speaker = new Speaker(game);
        this.fullscreen = new Fullscreen(game, page.fullscreenButton, signal);
        new Keys(game, this.fullscreen, signal);
        new Mouse(game, page.canvas, signal);

        for (const type of ['keydown', 'pointerdown', 'pointerup', 'touchend'])
            addEventListener(type, () => this.onInput(), {signal});
        document.addEventListener('visibilitychange', () => this.onVisibility(), {signal});
        addEventListener('pagehide', () => game.saveNow(), {signal});
        page.canvas.addEventListener('webglcontextlost', event => this.onLoss(event), {signal});
        page.canvas.addEventListener('webglcontextrestored', () => this.start(), {signal});
    }

    start() {
        this.guard(() => {
            if (this.game.gl.isContextLost())
                throw new Error('The browser took its graphics away.');
            this.game.startDrawing();
            this.page.showGame();
            this.resume();
        });
    }

    onInput() {
        if (!this.request) return;
        this.speaker.wake();
        this.fullscreen.onInput();
    }

    onVisibility() {
        this.pause();
        if (!document.hidden && !this.game.gl.isContextLost()) this.resume();
    }

    /** @param {Event} event */
    onLoss(event) {
        event.preventDefault(); /* Asks for the context back. */
        this.pause();
        this.game.stopDrawing();
        this.page.showMessage('The game is paused until the browser gives it its graphics back.',
                              'Reload');
    }

    resume() {
        this.before = null;
        this.speaker.resume();
        this.requestFrame();
    }

    /** It saves, since a phone may end a hidden page without another word. */
    pause() {
        cancelAnimationFrame(this.request);
        this.request = 0;
        this.speaker.pause();
        this.game.releaseControls();
        this.game.saveNow();
    }

    requestFrame() {
        cancelAnimationFrame(this.request);
        this.request = requestAnimationFrame(now => this.guard(() => this.frame(now)));
    }

    /** @param {number} now */
    frame(now) {
        if (readGamepads(this.game)) this.onInput();
        const goesOn = this.game.frame((now - (this.before ?? now)) / 1000);
        this.before = now;
        if (!goesOn) {
            this.game.saveNow();
            this.end('The game has ended.', 'Play again');
            return;
        }
        this.speaker.fill();
        this.fullscreen.follow();
        this.requestFrame();
    }

    /** @param {() => void} work */
    guard(work) {
        try {
            work();
        } catch (error) {
            console.error(error);
            this.end(`The game has stopped. ${messageOf(error)}`, 'Start again');
        }
    }

    /**
     * @param {string} message
     * @param {string} action
     */
    end(message, action) {
        this.life.abort();
        this.speaker.pause();
        this.page.showMessage(message, action);
    }
}
