/* Gamepads. Only those whose layout the browser knows, since another's axes may mean anything. */

const PAD_LEFT_TRIGGER = 6, PAD_RIGHT_TRIGGER = 7;

function connectedPads() {
    try {
        return navigator.getGamepads();
    } catch {
        return []; /* The page around an iframe may forbid them. */
    }
}

/**
 * Before each frame.
 * @param {Game} game
 * @returns {boolean} Whether a button is down.
 */
function readGamepads(game) {
    let isPressed = false;
    for (const pad of connectedPads()) {
        if (!pad || !pad.connected || pad.mapping !== 'standard') continue;
        const buttons = pad.buttons.reduce((bits, {pressed}, i) => bits | Number(pressed) << i, 0);
        const sticks = [0, 1, 2, 3].map(i => pad.axes[i] || 0);
        const triggers = [PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER].map(i => pad.buttons[i]?.value || 0);
        game.addPad(buttons, [...sticks, ...triggers]);
        if (buttons) isPressed = true;
    }
    return isPressed;
}
