import { ProgramError } from './problem.ts';

/** Loops may turn this often between two resets. More would let `while (true) list.push({})` fill the memory. */
const MOST_TURNS = 10_000_000;
/** Calls are cheaper, and `paint` makes one for each pixel. */
const MOST_STEPS = 60_000_000;
const LONGEST_MS = 2000;
/** The limits are looked at once in this many steps, since reading the clock is slow. */
const STEPS_PER_LOOK = 512;

/** What the code of one file calls. `addGuards` writes the calls. */
export interface FileGuard {
  /** Before a loop. */
  enter(line: number): void;
  /** At the top of a loop's body. */
  turn(line: number): void;
  /** At the top of a function. */
  call(line: number): void;
}

/** For each line of a file, the step at which a loop there was last entered, and last turned. */
interface LoopRecords {
  readonly entered: Float64Array;
  readonly turned: Float64Array;
}

/** Stops code that runs for too long, by throwing from inside it. A step is one turn of a loop, or one call. */
export class Guard {
  /** Anything that changes while work is getting somewhere, such as a run's tick. A change resets the limits. */
  progress: () => unknown = () => undefined;

  private readonly clock: () => number;
  private readonly loops = new Map<string, LoopRecords>();
  private steps = 0;
  private turns = 0;
  private nextLook = 0;
  private began: { readonly steps: number; readonly time: number; readonly progress: unknown } | undefined;
  /** Once set, it is thrown at every step, so that `try` and `catch` cannot carry on. */
  private error: ProgramError | undefined;

  /** `clock` gives milliseconds. Without it, only steps are counted. */
  constructor(clock: () => number = () => 0) {
    this.clock = clock;
  }

  /** Call whenever the guarded code has returned. */
  reset(): void {
    this.began = this.error = undefined;
    this.turns = this.nextLook = 0;
  }

  forFile(file: string, lines: number): FileGuard {
    const entered = new Float64Array(lines + 1);
    const turned = new Float64Array(lines + 1);
    this.loops.set(file, { entered, turned });
    return {
      enter: (line) => {
        entered[line] = this.steps;
      },
      turn: (line) => {
        turned[line] = ++this.steps;
        this.turns++;
        if (this.steps > this.nextLook) this.look(file, line, 'endlessLoop');
      },
      call: (line) => {
        if (++this.steps > this.nextLook) this.look(file, line, 'endlessRecursion');
      },
    };
  }

  private look(file: string, line: number, mistake: 'endlessLoop' | 'endlessRecursion'): void {
    if (this.error) throw this.error;
    const now = { steps: this.steps, time: this.clock(), progress: this.progress() };
    if (!this.began || this.began.progress !== now.progress) {
      this.began = now;
      this.turns = 0;
    }
    const { steps, time } = this.began;
    if (this.turns < MOST_TURNS && now.steps - steps < MOST_STEPS && now.time - time < LONGEST_MS) {
      this.nextLook = this.steps + STEPS_PER_LOOK;
      return;
    }
    const culprit = this.loopTurningSince(now.steps - (now.steps - steps) / 10) ?? { mistake, file, line };
    this.error = new ProgramError({ message: 'The code ran for too long, and was stopped.', ...culprit });
    throw this.error;
  }

  /** The endless loop kept turning without being entered again. Loops inside it were entered, and those outside it never turned. */
  private loopTurningSince(step: number): { mistake: 'endlessLoop'; file: string; line: number } | undefined {
    const loops = [...this.loops].flatMap(([file, { entered, turned }]) =>
      [...turned.entries()].flatMap(([line, last]) =>
        last > step && (entered[line] ?? 0) < step ? [{ file, line, last }] : [],
      ),
    );
    // A long loop before it may have ended since.
    const [latest] = loops.sort((a, b) => b.last - a.last);
    return latest && { mistake: 'endlessLoop', file: latest.file, line: latest.line };
  }
}
