export { toBase64 } from '@exodus/bytes/base64.js';

/** It allows the spaces and missing padding that the library's own refuses. */
export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}
