/*
 * An Emscripten library. It passes the calls that Emscripten only pretends to make to `Module.host`, which
 * module.d.ts describes. The page has no host, and saves nothing.
 */
const HostLibrary = {
  $askHost__deps: ["$ERRNO_CODES", "$setErrNo"],
  $askHost: function (call, first, second) {
    try {
      return (Module.host && Module.host[call](first, second)) | 0;
    } catch (failure) {
      setErrNo(ERRNO_CODES[failure.code] || ERRNO_CODES.EIO);
      return -1;
    }
  },
  host_flock__deps: ["$askHost"],
  host_flock: function (descriptor) {
    return askHost("lock", descriptor);
  },
  host_fsync__deps: ["$askHost"],
  host_fsync: function (descriptor) {
    return askHost("sync", descriptor);
  },
  host_link__deps: ["$askHost"],
  host_link: function (from, to) {
    return askHost("link", UTF8ToString(from), UTF8ToString(to));
  },
  host_poll__deps: ["$askHost"],
  host_poll: function (request) {
    return Module.host ? askHost("isReady", HEAP32[request >> 2]) : 1;
  },
  host_umask__deps: ["$askHost"],
  host_umask: function (mask) {
    return askHost("umask", mask);
  },
  /* Emscripten's own goes by the path, which may name another file by now. */
  __syscall_fstat64: function (descriptor, status) {
    const stream = SYSCALLS.getStreamFromFD(descriptor);
    return SYSCALLS.doStat(Module.host ? () => Module.host.status(descriptor) : FS.stat, stream.path, status);
  },
};
wrapSyscallFunction("__syscall_fstat64", HostLibrary, false);
mergeInto(LibraryManager.library, HostLibrary);
