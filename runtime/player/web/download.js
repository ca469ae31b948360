/* Fetches the player and the game. Their addresses end in a hash of their content, so that a cache
 * never mixes two uploads. */

const GZIP_MAGIC = [0x1f, 0x8b];

/** @typedef {{program: WebAssembly.Module, pack: Uint8Array}} GameFiles */

/** @param {string} address */
function fileName(address) { return address.split('?')[0]; }

/**
 * @param {string} address
 * @param {(count: number) => void} onBytes Told how many more have come.
 */
async function fetchBytes(address, onBytes) {
    /** @returns {never} */
    function loseConnection() {
        throw new Error(`${fileName(address)} could not be loaded. Check your connection.`);
    }

    const response = await fetch(address).catch(loseConnection);
    if (!response.ok || !response.body)
        throw new Error(`${fileName(address)} could not be loaded (error ${response.status}). ` +
                        'It must be on the server, beside index.html.');
    const reader = response.body.getReader(), parts = [];
    for (;;) {
        const part = await reader.read().catch(loseConnection);
        if (part.done) return new Uint8Array(await new Response(streamOf(parts)).arrayBuffer());
        parts.push(part.value);
        onBytes(part.value.length);
    }
}

/**
 * Unlike a Blob, it never goes by way of the disk, where a browser may have no room.
 * @param {Uint8Array[]} parts
 * @returns {ReadableStream<Uint8Array>}
 */
function streamOf(parts) {
    return new ReadableStream({
        start(stream) {
            parts.forEach(part => stream.enqueue(part));
            stream.close();
        },
    });
}

/**
 * The program is stored packed, since most hosts would not pack it. Some unpack it on the way.
 * @param {Uint8Array} bytes
 * @param {string} address
 */
async function compile(bytes, address) {
    let stream = streamOf([bytes]);
    if (GZIP_MAGIC.every((byte, i) => bytes[i] === byte))
        stream = stream.pipeThrough(new DecompressionStream('gzip'));
    try {
        return await WebAssembly.compile(await new Response(stream).arrayBuffer());
    } catch (error) {
        console.error(error);
        throw new Error(`${fileName(address)} is damaged, or the server does not let it run.`);
    }
}

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<GameFiles>}
 */
async function download(onProgress) {
    if (location.protocol === 'file:')
        throw new Unsupported(
            'Browsers do not run this game from a file. Upload its folder to a web host such as ' +
            'itch.io, or run “python3 -m http.server” in it and open http://localhost:8000.');
    if (typeof WebAssembly === 'undefined' || typeof DecompressionStream === 'undefined')
        throw new Unsupported('This browser is too old for the game, or has WebAssembly turned ' +
                              'off. Try a current Chrome, Edge, Firefox or Safari.');
    const {program = '', pack = '', size} = document.body.dataset;
    let received = 0;
    const count = (/** @type {number} */ more) => onProgress((received += more) / Number(size));
    const both = await Promise.all([
        fetchBytes(program, count).then(bytes => compile(bytes, program)),
        fetchBytes(pack, count),
    ]);
    return {program: both[0], pack: both[1]};
}

/**
 * A browser may keep index.html for days without asking the host. This asks, which renews the
 * cache, and reloads if there has been an upload. Not after a reload, so that it cannot loop.
 */
async function reloadIfStale() {
    const [visit] = performance.getEntriesByType('navigation');
    if (!(visit instanceof PerformanceNavigationTiming) || visit.type === 'reload') return;
    if (!location.protocol.startsWith('http')) return;
    const response = await fetch(location.href, {cache: 'no-cache'});
    const fresh = new DOMParser().parseFromString(await response.text(), 'text/html').body.dataset;
    if (fresh.build && fresh.build !== document.body.dataset.build) location.reload();
}
