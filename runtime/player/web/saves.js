/* Local storage, which a browser may refuse altogether: in an iframe, or with cookies blocked. */

class Saves {
    /** @param {Page} page */
    constructor(page) {
        this.page = page;
        this.hasWarned = false;
    }

    /** @param {string} key */
    read(key) {
        try {
            return localStorage.getItem(key);
        } catch {
            return null;
        }
    }

    /**
     * @param {string} key
     * @param {string} text
     */
    write(key, text) {
        try {
            localStorage.setItem(key, text);
            return true;
        } catch {
            if (!this.hasWarned)
                this.page.showNote('Your progress is not saved: this browser’s storage is ' +
                                   'blocked or full.');
            this.hasWarned = true;
            return false;
        }
    }

    /** @param {string} key One that has been read. */
    remove(key) { localStorage.removeItem(key); }
}
