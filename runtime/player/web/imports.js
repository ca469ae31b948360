/* What storage.c calls. Emscripten builds this file into the module, and the page gives each module
 * its `saves`. */
mergeInto(LibraryManager.library, {
    sw_page_read__deps: ['malloc'],
    sw_page_read: function(/** @type {number} */ key) {
        const text = Module.saves.read(UTF8ToString(key));
        return text === null ? 0 : allocateUTF8(text);
    },
    sw_page_write: function(/** @type {number} */ key, /** @type {number} */ text) {
        return Module.saves.write(UTF8ToString(key), UTF8ToString(text));
    },
    sw_page_remove: function(/** @type {number} */ key) { Module.saves.remove(UTF8ToString(key)); },
});
