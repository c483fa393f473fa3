// Records when the page plays audio, on any transport, and which media tracks it opens.

window.audibleIntervals = []; // [start, end] in performance.now() milliseconds
window.openedTracks = [];
{
  const MAX_GAP_MS = 700; // a shorter silence does not end an interval
  const MIN_AMPLITUDE = 0.01;
  const originalConnect = AudioNode.prototype.connect;
  const monitorSource = (context, source) => {
    const analyser = new AnalyserNode(context, { fftSize: 512 });
    const samples = new Float32Array(512);
    originalConnect.call(source, analyser);
    setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      const isAudible = samples.some((sample) => Math.abs(sample) > MIN_AMPLITUDE);
      if (context.state !== "running" || !isAudible) return;
      const now = performance.now();
      const lastInterval = audibleIntervals.at(-1);
      if (lastInterval && now - lastInterval[1] <= MAX_GAP_MS) lastInterval[1] = now;
      else audibleIntervals.push([now, now]);
    }, 10);
  };
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) monitorSource(this.context, this);
    return originalConnect.call(this, target, ...rest);
  };
  const originalPlay = HTMLAudioElement.prototype.play;
  HTMLAudioElement.prototype.play = function () {
    const context = new AudioContext();
    if (this.srcObject) monitorSource(context, context.createMediaStreamSource(this.srcObject));
    return originalPlay.call(this);
  };
  window.isSilentFor = (durationMs) => audibleIntervals.length > 0 && performance.now() - audibleIntervals.at(-1)[1] > durationMs;

  const devices = navigator.mediaDevices;
  const originalGetUserMedia = devices?.getUserMedia.bind(devices);
  if (devices) {
    devices.getUserMedia = async (constraints) => {
      const isScripted = window.createScriptedMicrophone && constraints.audio;
      const stream = await (isScripted ? createScriptedMicrophone() : originalGetUserMedia(constraints));
      openedTracks.push(...stream.getTracks());
      return stream;
    };
  }
}
