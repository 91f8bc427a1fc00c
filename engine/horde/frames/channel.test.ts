import { expect, onTestFinished, test, vi } from 'vitest';
import { FrameReceiver, FrameSender } from './channel.ts';

function connect(share: boolean) {
  const { port1, port2 } = new MessageChannel();
  const sender = new FrameSender(port1, 2, share);
  const receiver = new FrameReceiver(port2);
  onTestFinished(() => sender.close());
  const send = (tick: number) =>
    sender.send((frame) => {
      frame.tick = tick;
      frame.count = frame.fallenCount = 1;
      frame.places[0] = frame.looks[0] = frame.steps[0] = tick;
      frame.fallen.set([10, 20, 0, tick]);
    });
  const shown = (tick: number) =>
    vi.waitFor(() => expect(receiver.latest?.tick).toBe(tick), { interval: 1, timeout: 20_000 });
  return { send, shown, receiver };
}

test.each([true, false])('frames cross whole, and their dead add up (shared: %s)', async (share) => {
  const { send, shown, receiver } = connect(share);
  for (let tick = 1; tick <= 8; tick++) {
    send(tick);
    await shown(tick);
    const { count, places, looks, steps, buffer } = receiver.latest;
    expect([count, places[0], looks[0], steps[0], receiver.fallen.count]).toEqual([
      1,
      tick,
      tick,
      tick,
      tick,
    ]);
    expect(buffer instanceof SharedArrayBuffer).toBe(share);
  }
});

test.each([true, false])('a page that falls behind skips to the latest frame (shared: %s)', async (share) => {
  const { send, shown, receiver } = connect(share);
  for (let tick = 1; tick <= 50; tick++) send(tick);
  await shown(50);
  expect(receiver.received).toBe(4);
});
