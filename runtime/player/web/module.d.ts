/* Types for the scripts, which `./dev lint` checks with them. Nothing here is exported. */

type Pointer = number;
type CBool = number;

interface ModuleOptions {
    print(line: string): void;
    printErr(line: string): void;
    instantiateWasm(imports: WebAssembly.Imports, take: (made: WebAssembly.Instance) => void): {};
    saves: Saves;
}

/* What Emscripten makes of web.h. The functions that take text are called through ccall(). */
interface PlayerModule extends ModuleOptions {
    HEAPF32: Float32Array;
    FS: {writeFile(path: string, content: string|Uint8Array, options?: {canOwn: boolean}): void};
    GL: {
        registerContext(gl: WebGL2RenderingContext, options: {majorVersion: number}): number;
        makeContextCurrent(handle: number): void;
    };
    ccall(name: string, result: 'number', types: string[], values: (number|string)[]): number;

    _sw_web_open(seed: number, showsDebugView: boolean): Pointer;
    _sw_web_start_drawing(game: Pointer): CBool;
    _sw_web_stop_drawing(game: Pointer): void;
    _sw_web_frame(game: Pointer, elapsed: number, width: number, height: number,
                  scale: number): CBool;
    _sw_web_save_now(game: Pointer): void;
    _sw_web_is_fullscreen(game: Pointer): CBool;
    _sw_web_set_fullscreen(game: Pointer, isFullscreen: boolean): void;
    _sw_web_hides_pointer(game: Pointer): CBool;
    _sw_web_print_replay(game: Pointer): void;
    _sw_web_print_summary(game: Pointer): void;
    _sw_web_release_controls(game: Pointer): void;
    _sw_web_set_touch(game: Pointer, down: boolean): void;
    _sw_web_turn_wheel(game: Pointer, isUp: boolean): void;
    _sw_web_point_at(game: Pointer, x: number, y: number, width: number, height: number): void;
    _sw_web_add_pad(game: Pointer, buttons: number, ...sticksAndTriggers: number[]): void;
    _sw_web_has_sounds(game: Pointer): CBool;
    _sw_web_start_sound(game: Pointer, rate: number): void;
    _sw_web_mix(game: Pointer, count: number): Pointer;
}

declare function createModule(options: ModuleOptions): Promise<PlayerModule>;

/* Within the module, for imports.js. */
declare const Module: PlayerModule;
declare const LibraryManager: {library: object};
declare function mergeInto(library: object, functions: object): void;
declare function UTF8ToString(text: Pointer): string;
declare function allocateUTF8(text: string): Pointer;

/* Newer than TypeScript's own account of browsers. */
declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
    constructor(format: 'gzip');
}

interface Navigator {
    userActivation?: {isActive: boolean};
}

interface Window {
    sparkwire: object;
}
