/** Makes node's files behave as the C program expects, where Emscripten's layer over them does not. */
import { closeSync, fstatSync, fsyncSync, linkSync, openSync } from "node:fs";
import { devNull } from "node:os";
import { isatty } from "node:tty";
import type { FileSystem, Instance, Stream } from "mentat-module";
import { lockFile, pause } from "./lock";

/** As WASI numbers them. */
const EAGAIN = 6;
const EPIPE = 64;
const KILLED_BY_SIGPIPE = 141;

function patiently(transfer: (...terms: unknown[]) => number): (...terms: unknown[]) => number {
  return (...terms) => {
    for (;;) {
      try {
        return transfer(...terms);
      } catch (failure) {
        const { errno } = failure as { errno?: number };
        if (errno === EPIPE) process.exit(KILLED_BY_SIGPIPE);
        if (errno !== EAGAIN) throw failure;
        pause();
      }
    }
  };
}

function mendStreams(files: FileSystem): void {
  const { open, read, write } = files;
  for (const descriptor of [0, 1, 2]) files.getStream(descriptor).tty = isatty(descriptor);
  files.read = patiently(read);
  files.write = patiently(write);
  files.open = (...terms) => {
    const stream = open(...terms);
    stream.seekable = fstatSync(stream.nfd).isFile();
    return stream;
  };
}

/** Returns the function that locks a stream's file until it is closed. */
function keepLocks(files: FileSystem): (stream: Stream) => void {
  const { close, rename } = files;
  const held = new Map<Stream, () => void>();
  process.on("exit", () => held.forEach((release) => release()));
  files.close = (stream) => {
    held.get(stream)?.();
    held.delete(stream);
    close(stream);
  };
  // Windows will not replace a file that is open.
  files.rename = (from, to) => {
    for (const stream of held.keys()) {
      if (stream.path !== to) continue;
      closeSync(stream.nfd);
      stream.nfd = openSync(devNull, "r");
    }
    rename(from, to);
  };
  return (stream) => held.set(stream, lockFile(stream.path));
}

export function connect(instance: Instance): void {
  const files = instance.FS;
  const own = (descriptor: number): number => files.getStream(descriptor).nfd;
  const lock = keepLocks(files);
  mendStreams(files);
  instance.host = {
    lock: (descriptor) => void lock(files.getStream(descriptor)),
    sync: (descriptor) => fsyncSync(own(descriptor)),
    link: linkSync,
    // Node cannot ask a pipe, so one is taken to be empty, and a verdict is printed before more is read.
    isReady: (descriptor) => fstatSync(own(descriptor)).isFile(),
    umask: (mask) => process.umask(mask),
    status: (descriptor) => fstatSync(own(descriptor)),
  };
}
