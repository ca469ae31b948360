/* What the page shows besides the game: the loading bar, messages and notes. */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type)) throw new Error(`index.html has lost its element "${id}".`);
    return found;
}

class Page {
    constructor() {
        this.canvas = element('game', HTMLCanvasElement);
        this.fullscreenButton = element('fullscreen', HTMLButtonElement);
        this.cover = element('cover', HTMLElement);
        this.bar = element('progress', HTMLProgressElement);
        this.message = element('message', HTMLElement);
        this.button = element('again', HTMLButtonElement);
        this.note = element('note', HTMLElement);
        this.button.addEventListener('click', () => location.reload());
    }

    /** @param {number} share From 0 to 1. */
    showProgress(share) { this.bar.value = share; }

    showGame() {
        this.cover.hidden = true;
        /* Else the keys would go to the page around an iframe until the game is clicked. */
        this.canvas.focus({preventScroll: true});
    }

    /**
     * Covers the game.
     * @param {string} text
     * @param {string} action The label of a button that loads the page again; empty for none.
     */
    showMessage(text, action) {
        this.cover.hidden = false;
        this.bar.hidden = true;
        this.message.textContent = text;
        this.button.textContent = action;
        this.button.hidden = !action;
    }

    /** @param {string} text Shown over the game for a while. */
    showNote(text) {
        this.note.textContent = text;
        this.note.hidden = false;
    }
}

/** A reason why the game cannot run here, which trying again would not change. */
class Unsupported extends Error {}

/** @param {unknown} error */
function messageOf(error) { return error instanceof Error ? error.message : String(error); }
