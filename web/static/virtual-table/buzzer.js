// The buzzer's pitch, through the browser. Nothing sounds until the switch is tapped.

const VOLUME = 0.12;
const FADE_SECONDS = 0.005; // or each note would click
const LONGEST_SECONDS = 0.3; // without news, so that a lost line leaves no note hanging

const soundSwitch = document.getElementById("sound");

let voice;

export const listening = () => soundSwitch.ariaPressed === "true";

export function buzz(hertz) {
  if (!voice) return;
  const { currentTime } = voice.audio;
  voice.gain.cancelScheduledValues(currentTime);
  voice.gain.setTargetAtTime(hertz && listening() ? VOLUME : 0, currentTime, FADE_SECONDS);
  voice.gain.setTargetAtTime(0, currentTime + LONGEST_SECONDS, FADE_SECONDS);
  if (hertz) voice.pitch.setValueAtTime(hertz, currentTime);
}

function newVoice() {
  const audio = new AudioContext();
  const oscillator = new OscillatorNode(audio, { type: "triangle" });
  const amplifier = new GainNode(audio, { gain: 0 });
  oscillator.connect(amplifier).connect(audio.destination);
  oscillator.start();
  return { audio, pitch: oscillator.frequency, gain: amplifier.gain };
}

soundSwitch.onclick = () => {
  soundSwitch.ariaPressed = String(!listening());
  voice ??= newVoice();
  if (listening()) voice.audio.resume();
  else voice.audio.suspend();
};
