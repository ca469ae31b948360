/* Keys by their place on the keyboard, as core/project/keys.h has them. */

/** @type {Record<string, string|undefined>} The names that do not follow from the key's code. */
const KEY_NAMES = {
    AltLeft: 'left_alt',
    AltRight: 'right_alt',
    Backquote: 'grave',
    BracketLeft: 'left_bracket',
    BracketRight: 'right_bracket',
    ControlLeft: 'left_ctrl',
    ControlRight: 'right_ctrl',
    Equal: 'equals',
    NumpadAdd: 'keypad_plus',
    NumpadDecimal: 'keypad_period',
    NumpadSubtract: 'keypad_minus',
    Quote: 'apostrophe',
    ShiftLeft: 'left_shift',
    ShiftRight: 'right_shift',
};

/* These scroll the page around the game or open a search, so they are taken even when unbound. */
const DISTURBING_KEYS = /^(Arrow.*|Space|Page.*|Home|End|Backspace|Slash|Quote)$/;

/** @param {string} code "PageUp" gives "key:page_up". */
function controlOfKey(code) {
    const words = code.replace(/^(Key|Digit|Arrow)/, '').replace(/^Numpad/, 'Keypad');
    return 'key:' + (KEY_NAMES[code] || words.replace(/([a-z])([A-Z\d])/g, '$1_$2').toLowerCase());
}

class Keys {
    /**
     * @param {Game} game
     * @param {Fullscreen} fullscreen
     * @param {AbortSignal} signal Ends the listening.
     */
    constructor(game, fullscreen, signal) {
        this.game = game;
        this.fullscreen = fullscreen;
        addEventListener('keydown', event => this.onDown(event), {signal});
        addEventListener('keyup', event => this.onUp(event), {signal});
        addEventListener('blur', () => game.releaseControls(), {signal});
    }

    /** @param {KeyboardEvent} event */
    onDown(event) {
        if (event.target instanceof HTMLButtonElement && /^(Enter|Space)$/.test(event.code)) return;
        const togglesFullscreen = event.code === 'F11' || (event.code === 'Enter' && event.altKey);
        if (togglesFullscreen && document.fullscreenEnabled) {
            event.preventDefault();
            if (!event.repeat) this.fullscreen.toggle();
            return;
        }
        const control = controlOfKey(event.code);
        if (control === 'key:f8' && !event.repeat && !this.game.isBound(control))
            this.game.saveReplay();
        this.game.setControl(control, true);
        if (this.isShortcut(event)) return;
        if (this.game.isBound(control) || DISTURBING_KEYS.test(event.code)) event.preventDefault();
    }

    /** @param {KeyboardEvent} event */
    onUp(event) {
        /* While Command is down, macOS tells of no other key's release. */
        if (event.key === 'Meta') this.game.releaseControls();
        this.game.setControl(controlOfKey(event.code), false);
    }

    /**
     * Ctrl+R and the like stay the browser's, unless the game plays with that modifier.
     * @param {KeyboardEvent} event
     */
    isShortcut(event) {
        const isFree = (/** @type {string} */ name) =>
            !this.game.isBound(`key:left_${name}`) && !this.game.isBound(`key:right_${name}`);
        return event.metaKey || (event.ctrlKey && isFree('ctrl')) ||
               (event.altKey && isFree('alt'));
    }
}
