/** The loader that Emscripten writes, as far as it is used. The build says which of the two this name means. */
declare module "mentat-module" {
  export interface Stream {
    /** Under node, its descriptor for the file. */
    nfd: number;
    path: string;
    tty: boolean;
    seekable: boolean;
    stream_ops?: { write(stream: Stream, heap: Int8Array, offset: number, length: number): number };
  }

  export interface FileSystem {
    getStream(descriptor: number): Stream;
    writeFile(path: string, contents: string | Uint8Array): void;
    open: (...terms: unknown[]) => Stream;
    close: (stream: Stream) => void;
    rename: (from: string, to: string) => void;
    read: (...terms: unknown[]) => number;
    write: (...terms: unknown[]) => number;
  }

  /** What host.js asks of the system. Each fails by throwing an error whose `code` names an errno. */
  export interface Host {
    lock(descriptor: number): void;
    sync(descriptor: number): void;
    link(from: string, to: string): void;
    isReady(descriptor: number): boolean;
    umask(mask: number): number;
    status(descriptor: number): object;
  }

  /** It runs one command, and is then spent. */
  export interface Instance {
    FS: FileSystem;
    ENV: Record<string, string | undefined>;
    host?: Host;
    callMain(words: string[]): void;
  }

  export interface Settings {
    thisProgram: string;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
    quit(status: number, reason: unknown): never;
    onExit?(status: number): void;
    preRun?: ((instance: Instance) => void)[];
  }

  export default function create(settings: Settings): Promise<Instance>;
}
