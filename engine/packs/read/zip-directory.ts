// fflate's own reader trusts the sizes that a zip states, checks no checksum and hides links and passwords.
import { decodeText } from '../text.ts';

export interface ZipEntry {
  name: string;
  method: number;
  encrypted: boolean;
  link: boolean;
  checksum: number;
  /** Unzipped, by the zip's own account. */
  size: number;
  data: Uint8Array;
}

export class DamagedZip extends Error {}

const SIGNATURES = { end: 0x06054b50, locator64: 0x07064b50, entry: 0x02014b50 };
const SEE_ZIP64 = 0xffffffff;
const UNIX_FILE_TYPE = { mask: 0xf000, link: 0xa000 };

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let index = 0; index < bytes.length; index++)
    crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ bytes[index]) & 0xff];
  return ~crc >>> 0;
}

/** The offsets below are those of PKWARE's APPNOTE, section 4.3. */
class Directory {
  private readonly bytes: Uint8Array;
  private readonly view: DataView;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  entries(): ZipEntry[] {
    const entries: ZipEntry[] = [];
    let at = this.start();
    while (this.u32(at) === SIGNATURES.entry) {
      entries.push(this.entry(at));
      at += 46 + this.u16(at + 28) + this.u16(at + 30) + this.u16(at + 32);
    }
    return entries;
  }

  private start(): number {
    const last = this.bytes.length - 22;
    for (let end = last; end >= Math.max(0, last - 0xffff); end--) {
      if (this.u32(end) !== SIGNATURES.end) continue;
      const zip64 = end >= 20 && this.u32(end - 20) === SIGNATURES.locator64;
      return zip64 ? this.u64(this.u64(end - 12) + 48) : this.u32(end + 16);
    }
    throw new DamagedZip('it is another kind of file, or its end is missing');
  }

  private entry(at: number): ZipEntry {
    const nameEnd = at + 46 + this.u16(at + 28);
    let extra = nameEnd;
    const nextWide = (): number => {
      if (extra === nameEnd) {
        while (this.u16(extra) !== 1) extra += 4 + this.u16(extra + 2);
        extra -= 4;
      }
      extra += 8;
      return this.u64(extra);
    };
    const [size, zipped, header] = [24, 20, 42].map((offset) =>
      this.u32(at + offset) === SEE_ZIP64 ? nextWide() : this.u32(at + offset),
    );
    const start = header + 30 + this.u16(header + 26) + this.u16(header + 28);
    return {
      name: decodeText(this.bytes.subarray(at + 46, nameEnd)),
      method: this.u16(at + 10),
      encrypted: (this.u16(at + 8) & 1) === 1,
      link: (this.u16(at + 40) & UNIX_FILE_TYPE.mask) === UNIX_FILE_TYPE.link,
      checksum: this.u32(at + 16),
      size,
      data: this.bytes.subarray(start, start + zipped),
    };
  }

  private u16(at: number): number {
    return this.view.getUint16(at, true);
  }

  private u32(at: number): number {
    return this.view.getUint32(at, true);
  }

  private u64(at: number): number {
    return Number(this.view.getBigUint64(at, true));
  }
}

export function listZip(bytes: Uint8Array): ZipEntry[] {
  try {
    return new Directory(bytes).entries();
  } catch (error) {
    throw error instanceof RangeError ? new DamagedZip('its list of files is damaged') : error;
  }
}
