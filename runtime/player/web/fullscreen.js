/* Keeps the browser's full screen and the game's wish in step. A browser grants it only just after
 * an input, so a wish may have to wait for one. */

/* The button would cover the game's own. So it shows until the first input, and then for this many
 * ms when the mouse comes back or the page changes its size. */
const BUTTON_LINGER = 2500;

class Fullscreen {
    /**
     * @param {Game} game
     * @param {HTMLButtonElement} button
     * @param {AbortSignal} signal Ends the listening.
     */
    constructor(game, button, signal) {
        this.game = game;
        this.button = button;
        this.isChanging = false;
        this.timer = 0; /* Until the first input. */
        if (!document.fullscreenEnabled) return;
        button.hidden = false;
        button.addEventListener('click', () => this.toggle(), {signal});
        button.classList.add('offered');
        addEventListener('resize', () => this.timer && this.offerButton(), {signal});
        document.documentElement.addEventListener('pointerenter', event => {
            if (this.timer && event.pointerType === 'mouse') this.offerButton();
        }, {signal});
        document.addEventListener('fullscreenchange', () => this.settle(), {signal});
        signal.addEventListener('abort', () => this.end());
    }

    get isOn() { return Boolean(document.fullscreenElement); }

    offerButton() {
        this.button.classList.add('offered');
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.button.classList.remove('offered'), BUTTON_LINGER);
    }

    /** Within an input's event. */
    toggle() {
        this.game.setFullscreen(!this.isOn);
        this.change();
    }

    onInput() {
        if (!this.timer) this.offerButton();
        this.follow();
    }

    /** After each frame. */
    follow() {
        if (this.isOn || navigator.userActivation?.isActive) this.change();
    }

    change() {
        if (!document.fullscreenEnabled || this.isChanging) return;
        if (this.game.isFullscreen() === this.isOn) return;
        this.isChanging = true;
        const request = this.isOn ? document.exitFullscreen()
                                  : document.body.requestFullscreen({navigationUI: 'hide'});
        request.catch(() => this.settle());
    }

    /** The browser has the last word, as when Escape is pressed. */
    settle() {
        this.isChanging = false;
        this.game.setFullscreen(this.isOn);
        this.game.canvas.focus({preventScroll: true});
    }

    end() {
        this.button.hidden = true;
        if (this.isOn) document.exitFullscreen().catch(() => {});
    }
}
