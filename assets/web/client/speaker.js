// Plays the interviewer, from a WebRTC stream or from 24 kHz frames.

const SAMPLE_RATE = 24000;
const BUFFER_SECONDS = 0.08; // the jitter buffer, which also delays an interruption

export class Speaker {
  #element = new Audio();
  #context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "interactive" });
  #gain = new GainNode(this.#context);
  #scheduledUntil = 0;

  /** `onBlocked` is called when the browser blocks playback until the next click. */
  constructor(onBlocked) {
    this.onBlocked = onBlocked;
    this.#gain.connect(this.#context.destination);
  }

  set muted(muted) {
    this.#element.muted = muted;
    this.#gain.gain.value = muted ? 0 : 1;
  }

  playStream(stream) {
    this.#element.srcObject = stream;
    this.#element.play().catch((error) => error.name === "NotAllowedError" && this.onBlocked());
  }

  playFrame(bytes) {
    const context = this.#context;
    if (context.state === "suspended") {
      context.resume();
      if (!navigator.userActivation?.hasBeenActive) return this.onBlocked();
    }
    const samples = Float32Array.from(new Int16Array(bytes), (sample) => sample / 32768);
    if (!samples.length) return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(this.#gain);
    if (this.#scheduledUntil <= context.currentTime) this.#scheduledUntil = context.currentTime + BUFFER_SECONDS;
    source.start(this.#scheduledUntil);
    this.#scheduledUntil += buffer.duration;
  }

  unblock() {
    this.#context.resume();
    if (this.#element.srcObject) this.#element.play();
  }

  close() {
    this.#element.srcObject = null;
    this.#context.close();
  }
}
