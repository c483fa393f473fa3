// A microphone that plays each WAV file that a test passes to `playWav`.

{
  let context, destination;
  window.createScriptedMicrophone = () => {
    context ??= new AudioContext();
    destination = context.createMediaStreamDestination();
    // A real microphone never sends digital silence, and the page warns of it.
    const noiseFloor = new OscillatorNode(context, { frequency: 50 });
    noiseFloor.connect(new GainNode(context, { gain: 0.0005 })).connect(destination);
    noiseFloor.start();
    return destination.stream;
  };
  /** Start playing `wavBase64`, and return its start and end in performance.now() milliseconds. */
  window.playWav = async (wavBase64) => {
    const bytes = Uint8Array.from(atob(wavBase64), (character) => character.charCodeAt(0));
    const buffer = await context.decodeAudioData(bytes.buffer);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(destination);
    source.start();
    return [performance.now(), performance.now() + buffer.duration * 1000];
  };
}
