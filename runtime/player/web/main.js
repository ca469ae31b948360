/* Starts the game, and gives scripts `window.sparkwire`, which docs/export.md describes. */

/** @param {HTMLCanvasElement} canvas */
function openContext(canvas) {
    const gl = canvas.getContext('webgl2', {alpha: false, antialias: false, depth: false});
    if (gl) return gl;
    throw new Unsupported('This game needs WebGL 2, which this browser lacks or has turned off. ' +
                          'Turn on graphics acceleration in its settings, or try another browser.');
}

/**
 * @param {Page} page
 * @param {Saves} saves
 */
async function play(page, saves) {
    const gl = openContext(page.canvas);
    const [files] = await Promise.all([
        download(share => page.showProgress(share)),
        reloadIfStale().catch(() => {}), /* Without a connection, the old game is the best one. */
    ]);
    const query = new URLSearchParams(location.search);
    const game = new Game(await Program.start(files, saves), page.canvas, gl, {
        showsDebugView: query.has('debug-view'),
    });
    new Loop(game, page).start();
    return game;
}

/**
 * In a program of its own, so that the game on the page notices nothing.
 * @param {Saves} saves
 * @param {string[]} options Those of `sparkwire simulate`.
 * @param {Record<string, string>} files The text of each file that they name.
 */
async function simulate(saves, options, files) {
    const program = await Program.start(await download(() => {}), saves);
    for (const [name, text] of Object.entries(files)) program.module.FS.writeFile(name, text);
    return program.capture(
        () => program.call('sw_web_simulate', JSON.stringify(options.map(String))));
}

function main() {
    const page = new Page(), saves = new Saves(page);
    const playing = play(page, saves);
    playing.catch(error => {
        console.error(error);
        page.showMessage(messageOf(error), error instanceof Unsupported ? '' : 'Try again');
    });
    window.sparkwire = {
        simulate: (/** @type {string[]} */ options, files = {}) => simulate(saves, options, files),
        recording: async () => (await playing).recording(),
    };
}

main();
