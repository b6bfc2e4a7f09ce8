import { type Replay, writeReplay } from 'oraksil';

/** Long enough for a browser to have begun reading the file. */
const URL_LIFE_MS = 60_000;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}

export function downloadReplay(replay: Replay): void {
  download(
    `${replay.game}-${replay.conditions.mode}-${Math.round(replay.result.score)}.oraksil`,
    `${writeReplay(replay)}\n`,
  );
}
