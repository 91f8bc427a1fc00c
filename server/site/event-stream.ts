const HEARTBEAT_MS = 30_000;

/** Server-sent events that carry one value: each page gets it on connecting, and again when it changes. */
export class EventStream {
  private readonly pages = new Set<ReadableStreamDefaultController<Uint8Array>>();
  private readonly encoder = new TextEncoder();
  private readonly heartbeat = setInterval(() => this.send(':\n\n'), HEARTBEAT_MS).unref();
  private latest = '';

  /** False if the value is as it was. */
  announce(value: unknown): boolean {
    const message = `retry: 1000\ndata: ${JSON.stringify(value)}\n\n`;
    if (message === this.latest) return false;
    this.latest = message;
    this.send(message);
    return true;
  }

  respond(): Response {
    let page: ReadableStreamDefaultController<Uint8Array>;
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => {
        page = controller;
        this.pages.add(page);
        page.enqueue(this.encoder.encode(this.latest));
      },
      cancel: () => void this.pages.delete(page),
    });
    return new Response(body, {
      headers: { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' },
    });
  }

  close(): void {
    clearInterval(this.heartbeat);
    for (const page of this.pages) page.close();
    this.pages.clear();
  }

  private send(text: string): void {
    for (const page of this.pages) page.enqueue(this.encoder.encode(text));
  }
}
