// Preloaded into a server, it answers each message with the process's CPU time and live heap.
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  process.send?.({ cpuSeconds: (user + system) / 1e6, megabytes: (heapUsed + external) / 1e6 });
});
