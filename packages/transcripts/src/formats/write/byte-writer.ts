import { encodeText } from "@sureword/core";
import { POWERS_OF_TEN } from "../decimal.js";

const ZERO = 48;
const POINT = 46;

/** Output that grows as bytes, since joining millions of small strings costs more than all the scoring. */
export class ByteWriter {
  private bytes: Uint8Array;
  private length = 0;

  constructor(expectedLength: number) {
    this.bytes = new Uint8Array(expectedLength + 64);
  }

  private reserve(count: number): Uint8Array {
    if (this.length + count > this.bytes.length) {
      const larger = new Uint8Array((this.length + count) * 2);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    return this.bytes;
  }

  byte(value: number): void {
    this.reserve(1)[this.length++] = value;
  }

  copy(source: Uint8Array, from = 0, to: number = source.length): void {
    const bytes = this.reserve(to - from);
    let { length } = this;
    for (let at = from; at < to; at++) bytes[length++] = source[at];
    this.length = length;
  }

  text(text: string): void {
    const bytes = this.reserve(text.length * 3);
    let { length } = this;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code > 127) {
        this.copy(encodeText(text));
        return;
      }
      bytes[length++] = code;
    }
    this.length = length;
  }

  /** Digits that read back as exactly this finite number. */
  number(value: number): void {
    const whole = Math.floor(value);
    const billionths = Math.round((value - whole) * 1e9);
    if (!(value >= 0 && value < 1e6 && billionths < 1e9 && (whole * 1e9 + billionths) / 1e9 === value)) {
      this.text(String(value));
      return;
    }
    let width = 1;
    while (whole >= POWERS_OF_TEN[width]) width++;
    this.digits(whole, width);
    if (billionths === 0) return;
    this.byte(POINT);
    this.digits(billionths, 9);
    while (this.bytes[this.length - 1] === ZERO) this.length--;
  }

  private digits(value: number, width: number): void {
    const bytes = this.reserve(width);
    let rest = value | 0;
    for (let at = this.length + width - 1; at >= this.length; at--) {
      const tens = (rest / 10) | 0;
      bytes[at] = ZERO + rest - tens * 10;
      rest = tens;
    }
    this.length += width;
  }

  finish(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }
}
