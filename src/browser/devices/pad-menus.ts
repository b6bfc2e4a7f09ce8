import { everyFrame } from '../clock.ts';
import { DIRECTIONS, type Direction } from '../view/controls.ts';
import { type ChosenButtons, defaultInputs } from './pad-bindings.ts';
import { buttonInput, type PadInput, type PadState, pressedOn, readPads, STANDARD } from './pad-state.ts';

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 110;
/** How long `capturePadInput` waits. Waiting is the one way to cancel that needs no button. */
const CAPTURE_MS = 5000;

export type PadCommand = Direction | 'accept' | 'back' | 'next';

interface PadPress {
  readonly pad: PadState;
  readonly input: PadInput;
  /** It has been held since an earlier press. */
  readonly isRepeat: boolean;
}

/** While the player is choosing a button, no press controls a menu. */
let isCapturing = false;
let lastUsedIndex: number | undefined;

/** The pad that was last pressed, or else the first. */
export function activePad(): PadState | undefined {
  const pads = readPads();
  return pads.find(({ index }) => index === lastUsedIndex) ?? pads[0];
}

/**
 * What an input does in a menu. A pad that is not standard may have its directions anywhere, so those that were chosen
 * for any of `games` count too, and its third button steps through the controls until then.
 */
export function menuCommandOf(
  model: string,
  input: PadInput,
  games: readonly ChosenButtons[] = [],
): PadCommand | undefined {
  if (input === buttonInput(0)) return 'accept';
  if (input === buttonInput(1)) return 'back';
  const usual = DIRECTIONS.find((direction) => defaultInputs(model, 0, direction).includes(input));
  if (usual || model === STANDARD) return usual;
  const names = games
    .flatMap((chosen) => Object.entries(chosen[model] ?? {}))
    .flatMap(([name, inputs]) => (inputs.includes(input) ? [name.split(/[:.]/).at(-1)] : []));
  return DIRECTIONS.find((direction) => names.includes(direction)) ?? (input === buttonInput(2) ? 'next' : undefined);
}

/** Calls back for each press of any input, and again and again while it is held. Returns a function that stops it. */
export function watchPadPresses(onPress: (press: PadPress) => void): () => void {
  let nextTimes = new Map<string, number>();
  return everyFrame((time) => {
    const earlier = nextTimes;
    nextTimes = new Map();
    for (const pad of readPads()) {
      for (const input of pressedOn(pad)) {
        const name = `${pad.index} ${input}`;
        const due = earlier.get(name);
        const isRepeat = due !== undefined;
        const isDue = !isRepeat || time >= due;
        nextTimes.set(name, isDue ? time + (isRepeat ? REPEAT_MS : FIRST_REPEAT_MS) : due);
        if (!isDue || isCapturing) continue;
        if (!isRepeat) lastUsedIndex = pad.index;
        onPress({ pad, input, isRepeat });
      }
    }
  });
}

/** Calls back for each new press that controls a menu. Returns a function that stops it. */
export function watchGamepads(onCommand: (command: PadCommand) => void): () => void {
  return watchPadPresses(({ pad, input, isRepeat }) => {
    const command = menuCommandOf(pad.model, input);
    if (command && !isRepeat) onCommand(command);
  });
}

interface Capture {
  /** Called as each second passes. */
  onWait(secondsLeft: number): void;
  /** With nothing, the time ran out. */
  onEnd(input?: PadInput): void;
}

/** Waits for an input to be pressed and let go on a pad of this model. Menus ignore every pad until `signal` aborts. */
export function capturePadInput(model: string, { onWait, onEnd }: Capture, signal: AbortSignal): void {
  const pressedNow = (): PadInput[] => readPads().flatMap((pad) => (pad.model === model ? pressedOn(pad) : []));
  // The press that asked for this is still down, and is not the answer.
  let earlier = pressedNow();
  let answer: PadInput | undefined;
  let endTime: number | undefined;
  let secondsLeft = CAPTURE_MS / 1000;
  isCapturing = true;
  onWait(secondsLeft);
  const stop = everyFrame((time) => {
    const pressed = pressedNow();
    answer ??= pressed.find((input) => !earlier.includes(input));
    earlier = pressed;
    endTime ??= time + CAPTURE_MS;
    if (answer && !pressed.includes(answer)) onEnd(answer);
    else if (time >= endTime) onEnd();
    else if (endTime - time <= (secondsLeft - 1) * 1000) onWait(--secondsLeft);
  });
  signal.addEventListener('abort', () => {
    stop();
    isCapturing = false;
  });
}
