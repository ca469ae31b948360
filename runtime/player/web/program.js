/* One running copy of the compiled player. */

/** @typedef {{status: number, output: string, errors: string}} Outcome */

class Program {
    /**
     * @param {GameFiles} files It takes the pack's bytes.
     * @param {Saves} saves
     */
    static async start(files, saves) {
        /** @type {Program} */
        let program;
        /** @type {PlayerModule} */
        const module = await new Promise((resolve, reject) => {
            createModule({
                saves,
                print: line => program.print('output', line),
                printErr: line => program ? program.print('errors', line) : console.error(line),
                instantiateWasm(imports, take) {
                    WebAssembly.instantiate(files.program, imports).then(take).catch(reject);
                    return {};
                },
            }).then(resolve, reject);
        });
        module.FS.writeFile('game.swpack', files.pack, {canOwn : true});
        return program = new Program(module);
    }

    /** @param {PlayerModule} module */
    constructor(module) {
        this.module = module;
        /** @type {Outcome|null} Where printed lines go instead of the console. */
        this.captured = null;
    }

    /**
     * @param {'output'|'errors'} stream
     * @param {string} line
     */
    print(stream, line) {
        if (this.captured)
            this.captured[stream] += line + '\n';
        else
            console[stream === 'output' ? 'log' : 'warn'](line);
    }

    /**
     * @param {() => number|void} call
     * @returns {Outcome} What it returned and what it printed.
     */
    capture(call) {
        const outcome = this.captured = {status: 0, output: '', errors: ''};
        try {
            outcome.status = call() || 0;
        } finally {
            this.captured = null;
        }
        return outcome;
    }

    /**
     * @param {() => number} call Returns 0 after printing a fault, which this then throws.
     */
    require(call) {
        const {status, errors} = this.capture(call);
        if (!status) throw new Error(`The game cannot start: ${errors}`);
        if (errors) console.warn(errors);
        return status;
    }

    /**
     * Calls a function of web.h that takes text.
     * @param {string} name
     * @param {...(number|string)} values
     */
    call(name, ...values) {
        return this.module.ccall(name, 'number', values.map(value => typeof value), values);
    }
}
