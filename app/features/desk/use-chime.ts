import { useEffect, useRef, useState } from "react";

const REPEAT_MS = 30_000;
const NOTES = { arrival: [880, 1109, 1319], trouble: [330, 262] };
const NOTE_SECONDS = 0.22;

function play(audio: AudioContext, notes: readonly number[]): void {
  if (audio.state !== "running") return;
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const [tone, volume] = [
      new OscillatorNode(audio, { frequency, type: "triangle" }),
      new GainNode(audio),
    ];
    volume.gain.setValueAtTime(0.8, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 3 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 3 * NOTE_SECONDS);
  }
}

/**
 * Rings for each arrival and each call, and again twice a minute while any is unanswered or contact is lost.
 * False while the browser still wants a tap before it will make a sound.
 */
export function useChime(
  waiting: readonly string[],
  calls: readonly string[],
  hasContact: boolean,
): boolean {
  const [audio, setAudio] = useState<AudioContext>();
  const [isAudible, setIsAudible] = useState(true);
  const heard = useRef(new Set<string>());
  useEffect(() => {
    const context = new AudioContext();
    const report = (): void => setIsAudible(context.state === "running");
    const resume = (): void => void context.resume();
    context.onstatechange = report;
    addEventListener("click", resume);
    setAudio(context);
    report();
    return () => {
      removeEventListener("click", resume);
      context.onstatechange = null;
      void context.close();
    };
  }, []);

  useEffect(() => {
    const all = [...waiting, ...calls];
    if (!audio || !isAudible || all.every((id) => heard.current.has(id))) return;
    heard.current = new Set(all);
    play(audio, NOTES.arrival);
  }, [audio, isAudible, waiting, calls]);

  const reminder = (!hasContact && NOTES.trouble) || (waiting.length > 0 && NOTES.arrival);
  useEffect(() => {
    if (!audio || !reminder) return undefined;
    const timer = setInterval(() => play(audio, reminder), REPEAT_MS);
    return () => clearInterval(timer);
  }, [audio, reminder]);
  return isAudible;
}
