/* The mouse, its wheel, and the first finger. */

/* In the order of the bits of an event's `buttons`. */
const MOUSE_BUTTONS = ['mouse:left', 'mouse:right', 'mouse:middle'];
/* A touchpad sends many small turns. The first counts at once, and then one for each notch. */
const WHEEL_NOTCH = 50;  /* px */
const WHEEL_PAUSE = 150; /* ms after which a turn is a first one again. */

class Mouse {
    /**
     * @param {Game} game
     * @param {HTMLCanvasElement} canvas
     * @param {AbortSignal} signal Ends the listening.
     */
    constructor(game, canvas, signal) {
        this.game = game;
        this.canvas = canvas;
        this.buttons = 0;
        this.wheel = {control: '', time: 0, distance: 0};
        canvas.addEventListener('pointerdown', event => this.onDown(event), {signal});
        /* A second button comes as a move. */
        canvas.addEventListener('pointermove', event => this.follow(event), {signal});
        canvas.addEventListener('pointerup', event => this.follow(event), {signal});
        canvas.addEventListener('pointercancel', event => this.setButtons(event, 0), {signal});
        canvas.addEventListener('wheel', event => this.onWheel(event), {signal, passive: false});
        /* No menu, no selecting, and no scrolling with the middle button. */
        for (const type of ['contextmenu', 'mousedown'])
            canvas.addEventListener(type, event => event.preventDefault(), {signal});
    }

    /** @param {PointerEvent} event */
    onDown(event) {
        this.canvas.focus({preventScroll: true});
        /* So that a release outside the game arrives too. */
        this.canvas.setPointerCapture(event.pointerId);
        if (event.isPrimary) this.buttons = 0; /* Whatever release may have been lost. */
        this.follow(event);
    }

    /** @param {PointerEvent} event */
    follow(event) {
        if (!event.isPrimary) return;
        const {left, top, width, height} = this.canvas.getBoundingClientRect();
        this.game.pointAt((event.clientX - left) / width, (event.clientY - top) / height);
        this.setButtons(event, event.buttons);
    }

    /**
     * @param {PointerEvent} event
     * @param {number} buttons
     */
    setButtons(event, buttons) {
        if (!event.isPrimary) return;
        MOUSE_BUTTONS.forEach((control, bit) => {
            if (!((buttons ^ this.buttons) >> bit & 1)) return;
            const down = Boolean(buttons >> bit & 1);
            if (event.pointerType === 'touch')
                this.game.setTouch(down);
            else
                this.game.setControl(control, down);
        });
        this.buttons = buttons;
    }

    /**
     * In a game that has no use for the wheel, it scrolls the page around.
     * @param {WheelEvent} event
     */
    onWheel(event) {
        const isUp = event.deltaY < 0, control = isUp ? 'mouse:wheel_up' : 'mouse:wheel_down';
        if (!event.deltaY || !this.game.isBound(control)) return;
        event.preventDefault();
        const {wheel} = this;
        const isFirst = control !== wheel.control || event.timeStamp - wheel.time > WHEEL_PAUSE;
        const isWhole = isFirst || event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL;
        const distance = isWhole ? WHEEL_NOTCH : wheel.distance + Math.abs(event.deltaY);
        const turns = distance >= WHEEL_NOTCH;
        this.wheel = {control, time: event.timeStamp, distance: turns ? 0 : distance};
        if (turns) this.game.turnWheel(isUp);
    }
}
