// client/core, compiled to WebAssembly. wasm/exports.cpp is the other side of each call.
import type { Pad } from "./gamepad";
import { Problem } from "./problem";
import type { Conversation, Frame, Lettering, Live } from "./view";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  argument(index: number, size: number): number;
  answer(): number;
  paint_names(): number;
  shader(): number;
  synthesise(voice: number, sampleRate: number): number;
  check_name(): number;
  silence_limit(): number;
  poster(width: number, height: number): number;
  join(spectate: boolean, returning: boolean, rated: boolean, ...random: bigint[]): number;
  open_log(): number;
  shot_number(): number;
  go_to_shot(number: number): void;
  chat(): number;
  recall_line(watching: boolean, own: boolean): void;
  silence(watching: boolean): void;
  opened(now: number): void;
  receive(now: number): void;
  hung_up(now: number): void;
  next_outgoing(): number;
  live(now: number): number;
  pointer(change: Change, x: number, y: number, secondary: boolean, touch: boolean, now: number): void;
  touch(change: Change, finger: number, x: number, y: number, now: number): void;
  wheel(x: number, y: number, notches: number, now: number): void;
  gamepad(x: number, y: number, pressed: boolean, now: number): void;
  key(change: Change, typed: number, now: number): number;
  focus_lost(now: number): void;
  press(now: number): void;
  say(now: number): void;
  remark(now: number): void;
  ask_to_leave(now: number): void;
  offer(): void;
  frame(width: number, height: number, now: number): number;
  lettering(): number;
}

/** A press, a release, or neither. */
export type Change = 1 | -1 | 0;

export interface Identity {
  name: string;
  token: string;
  spectate: boolean;
  /** The token has had a seat. If that has gone, no other is wanted. */
  returning?: boolean;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const now = () => performance.now();

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  try {
    // The page does not preload it, as Safari would then fetch it twice.
    return await WebAssembly.compileStreaming(fetch(new URL("baize.wasm", import.meta.url)));
  } catch {
    throw new Problem("The game did not load", "Try again. If that does not help, update this browser.", true);
  }
}

/** One instance of the module, which holds one visit. */
export class Core {
  private constructor(private readonly wasm: Exports) {}

  static async load(): Promise<Core> {
    const module = await (compiled ??= compile());
    // The C library imports calls for files, which nothing uses but a last complaint before an abort.
    const badFile = 8;
    const wasi = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => badFile]));
    const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasi });
    const wasm = instance.exports as unknown as Exports;
    wasm._initialize();
    return new Core(wasm);
  }

  /** Any call may replace it with a larger one. */
  get memory(): ArrayBuffer {
    return this.wasm.memory.buffer;
  }

  paintNames(): string[] {
    return this.json(this.wasm.paint_names()) as string[];
  }

  shader(file: string): string {
    return this.text(this.given(file).shader());
  }

  synthesise(voice: number, sampleRate: number): Float32Array<ArrayBuffer> {
    return new Float32Array(this.bytes(this.wasm.synthesise(voice, sampleRate)).buffer);
  }

  silenceLimitMs(): number {
    return this.wasm.silence_limit();
  }

  poster(width: number, height: number): Frame {
    return this.json(this.wasm.poster(width, height)) as Frame;
  }

  // These three return what is wrong, in a sentence, or "".

  checkName(name: string, taken: string[] = []): string {
    return this.text(this.given(name, taken.join("\n")).check_name());
  }

  join(link: string, { name, token, spectate, returning = false }: Identity, key: string, rated: boolean): string {
    const random = crypto.getRandomValues(new BigUint64Array(3));
    return this.text(this.given(link, name, token, key).join(spectate, returning, rated, ...random));
  }

  openLog(log: ArrayBuffer): string {
    return this.text(this.given(log).open_log());
  }

  /** Of a replay, counted from 1. It is 0 if there are no shots. */
  shotNumber(): number {
    return this.wasm.shot_number();
  }

  goToShot(number: number): void {
    this.wasm.go_to_shot(number);
  }

  conversation(): Conversation {
    return this.json(this.wasm.chat()) as Conversation;
  }

  /** Gives a new visit the chat of the one before a reload. */
  recall({ lines, silenced }: Conversation): void {
    for (const { name, text, watching, own } of lines) this.given(name, text).recall_line(watching, own);
    for (const { name, watching } of silenced) this.given(name).silence(watching);
  }

  opened(): void {
    this.wasm.opened(now());
  }

  receive(frame: ArrayBuffer): void {
    this.given(frame).receive(now());
  }

  hungUp(word: string, message: string): void {
    this.given(word, message).hung_up(now());
  }

  *outgoing(): Generator<Uint8Array<ArrayBuffer>> {
    for (let size; (size = this.wasm.next_outgoing()) > 0; ) yield this.bytes(size);
  }

  live(): Live {
    return this.json(this.wasm.live(now())) as Live;
  }

  pointer(change: Change, x: number, y: number, secondary: boolean, touch: boolean): void {
    this.wasm.pointer(change, x, y, secondary, touch, now());
  }

  touch(change: Change, finger: number, x: number, y: number): void {
    this.wasm.touch(change, finger, x, y, now());
  }

  wheel(x: number, y: number, notches: number): void {
    this.wasm.wheel(x, y, notches, now());
  }

  gamepad({ x, y, pressed }: Pad): void {
    this.wasm.gamepad(x, y, pressed, now());
  }

  /** Returns whether the key has a meaning at the table. */
  key(change: Change, { code, key }: KeyboardEvent): boolean {
    const typed = key.length === 1 ? key.toLowerCase().charCodeAt(0) : 0;
    return this.given(code).key(change, typed, now()) !== 0;
  }

  focusLost(): void {
    this.wasm.focus_lost(now());
  }

  press(id: string): void {
    this.given(id).press(now());
  }

  say(line: string): void {
    this.given(line).say(now());
  }

  remark(sentence: string): void {
    this.given(sentence).remark(now());
  }

  /** A later frame has `id` as pressed, unless the player chooses to stay in their match. */
  askToLeave(id: string): void {
    this.given(id).ask_to_leave(now());
  }

  /** Puts buttons of the page's own in the table's menu. */
  offer(labels: string[]): void {
    this.given(labels.join("\n")).offer();
  }

  frame(width: number, height: number): Frame {
    return this.json(this.wasm.frame(width, height, now())) as Frame;
  }

  lettering(): Lettering {
    return this.json(this.wasm.lettering()) as Lettering;
  }

  private given(...values: (string | ArrayBuffer)[]): Exports {
    values.forEach((value, index) => {
      const bytes = typeof value === "string" ? encoder.encode(value) : new Uint8Array(value);
      const address = this.wasm.argument(index, bytes.length) >>> 0;
      new Uint8Array(this.memory).set(bytes, address);
    });
    return this.wasm;
  }

  private bytes(size: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.memory, this.wasm.answer() >>> 0, size).slice();
  }

  private text(size: number): string {
    return decoder.decode(this.bytes(size));
  }

  private json(size: number): unknown {
    return JSON.parse(this.text(size));
  }
}
