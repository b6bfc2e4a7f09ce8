import { type Replay, writeReplay } from 'oraksil';

/** Long enough for a browser to have begun reading the file. */
const URL_LIFE_MS = 60_000;

function fileOf(name: string, content: BlobPart): File {
  return new File([content], name, { type: 'application/octet-stream' });
}

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}

export function download(name: string, content: BlobPart): void {
  save(fileOf(name, content));
}

export function replayFile(replay: Replay): File {
  const { game, conditions, result } = replay;
  return fileOf(`${game}-${conditions.mode}-${Math.round(result.score)}.oraksil`, `${writeReplay(replay)}\n`);
}

export function downloadReplay(replay: Replay): void {
  save(replayFile(replay));
}
