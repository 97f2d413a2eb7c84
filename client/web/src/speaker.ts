// Plays the core's sounds.
import type { Core } from "./core";
import type { Sound } from "./view";

let output: AudioNode | undefined;
const voices = new Map<number, AudioBuffer>();

/** Browsers allow sound only after a gesture, and phones take it away again when they lock. */
function unlock(): void {
  if (typeof AudioContext === "undefined") return;
  if (!output) {
    const context = new AudioContext();
    // A break is many clicks at once.
    output = new DynamicsCompressorNode(context, { threshold: -6, knee: 6, attack: 0 });
    output.connect(context.destination);
  }
  const context = output.context as AudioContext;
  if (context.state !== "running") context.resume().catch(() => undefined);
}

export function unlockSoundOnGestures(): void {
  for (const gesture of ["pointerup", "keydown"]) window.addEventListener(gesture, unlock, { capture: true });
}

export function play(core: Core, { voice, gain, pan, rate }: Sound): void {
  if (output?.context.state !== "running") return;
  const { context } = output;
  let buffer = voices.get(voice);
  if (!buffer) {
    const samples = core.synthesise(voice, context.sampleRate);
    buffer = context.createBuffer(1, samples.length, context.sampleRate);
    buffer.copyToChannel(samples, 0);
    voices.set(voice, buffer);
  }
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
  source.connect(new GainNode(context, { gain })).connect(new StereoPannerNode(context, { pan })).connect(output);
  source.start();
}
