// Posts the microphone as 20 ms blocks of 16 kHz PCM. The input has been low-pass filtered already.

const OUTPUT_SAMPLE_RATE = 16000;
const BLOCK_SAMPLES = 320;

class CaptureProcessor extends AudioWorkletProcessor {
  block = new Int16Array(BLOCK_SAMPLES);
  sampleCount = 0;
  position = 0; // of the next sample, between `previousSample` (0) and the current one (1)
  previousSample = 0;

  process([[input]]) {
    for (const sample of input ?? []) {
      for (; this.position < 1; this.position += sampleRate / OUTPUT_SAMPLE_RATE) {
        const value = this.previousSample + (sample - this.previousSample) * this.position;
        this.block[this.sampleCount++] = Math.max(-1, Math.min(1, value)) * 32767;
        if (this.sampleCount === BLOCK_SAMPLES) {
          this.port.postMessage(this.block.slice());
          this.sampleCount = 0;
        }
      }
      this.position -= 1;
      this.previousSample = sample;
    }
    return true;
  }
}

registerProcessor("capture", CaptureProcessor);
