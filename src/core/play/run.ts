import { GameError } from '../errors.ts';
import { hashNumber, hashText } from '../hash.ts';
import type { SaveCell, SetupInternals, SnapshotInternals } from '../internal/fields.ts';
import { HistoryKeeper } from '../internal/history.ts';
import { appendRow, cutInputLog, emptyInputLog, type InputLog, rowAt } from '../internal/input-log.ts';
import { clamp } from '../maths/numbers.ts';
import type { Vector } from '../maths/vector.ts';
import { Streams, seededRandom } from '../random.ts';
import { LONGEST_RUN, TICKS_PER_SECOND } from '../time.ts';
import { channelsOf } from './combine.ts';
import { type Conditions, type RunOptions, resolveConditions, revisionOf } from './conditions.ts';
import type { Game, GameTypes, Status, Tick } from './game.ts';
import { decodeInput, encodeInput, type Input, isActive } from './input.ts';
import { clone, findStateProblem } from './plain-data.ts';
import { tuningOf } from './tuning.ts';

/** Something that the rules emitted. */
export interface GameEvent<Name extends string = string> {
  readonly name: Name;
  readonly at: Vector | undefined;
  readonly value: number;
}

/** A moment of a run. It is plain data, and is never stored: replays are. */
export interface Snapshot<State = object> extends SnapshotInternals {
  readonly now: number;
  readonly state: State;
}

/** A snapshot that is only ever returned to along the run's present inputs. */
type Keyframe<State> = Omit<Snapshot<State>, 'history'>;

/** Ticks between the snapshots that make seeking quick. */
const KEYFRAME_SPACING = 5 * TICKS_PER_SECOND;
const MOST_KEYFRAMES = 256;

/** A game being played: its state, and the inputs that led there. */
export class Run<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly conditions: Conditions;
  readonly tuning: Readonly<Record<T['tuning'], number>>;
  /** The game's channels and its number of players, as this run's mode has them. */
  readonly channels: T['channels'];
  readonly players: number;
  /** Restoring and seeking replace this object, so do not keep it in a variable. */
  state: T['state'];
  /** How many ticks have been played. */
  now = 0;
  /** What the last tick emitted. Empty after a seek. */
  events: GameEvent<T['event']>[] = [];
  /** The inputs so far. After a seek backwards their `length` is more than `now`. */
  inputLog: InputLog;
  /** The check value at the end of each second played so far. */
  checks: number[] = [];

  /** @internal */
  readonly saveCell: SaveCell;

  private readonly streams: Streams;
  private readonly part: Game;
  private readonly stepRules: (state: object, tick: Tick) => void;
  private readonly tick: { -readonly [Field in keyof Tick]: Tick[Field] } & SetupInternals;
  private row: readonly number[] | undefined;
  private earlierInputs: readonly Input[] = [];
  private readonly history = new HistoryKeeper(this);
  private keyframes: Keyframe<T['state']>[];

  /** To play recorded inputs, use `openReplay`, which passes the third argument. */
  constructor(game: Game<T>, runOptions: RunOptions<T> = {}, inputLog: InputLog = emptyInputLog()) {
    const general = game as Game;
    this.game = game;
    this.conditions = resolveConditions(general, runOptions as RunOptions);
    const { mode, revision, seed, options, tuning, save } = this.conditions;
    const rules = revisionOf(general, mode, revision);
    const start = rules.start ?? general.start;
    const step = rules.step ?? general.step;
    if (!start || !step)
      throw new GameError(
        `Give ${game.id}, or revision ${revision} of its ${mode} mode, both a start and a step function.`,
      );

    this.part = rules.part ?? general;
    this.channels = channelsOf(general, this.part);
    this.players = this.part.players;
    this.stepRules = step;
    this.inputLog = cutInputLog(inputLog, inputLog.length);
    this.tuning = { ...tuningOf(rules.tuning), ...tuning } as Record<T['tuning'], number>;
    this.streams = new Streams(seed);
    this.saveCell = { text: JSON.stringify(save) };
    this.tick = {
      saveCell: this.saveCell,
      now: 0,
      input: {},
      inputs: [],
      tuning: this.tuning,
      options,
      random: (name) => this.streams.named(name),
      course: (name, n) => seededRandom(seed, name, n),
      pressed: (name, player = 0) =>
        isActive(this.tick.inputs[player]?.[name]) && !isActive(this.earlierInputs[player]?.[name]),
      released: (name, player = 0) =>
        !isActive(this.tick.inputs[player]?.[name]) && isActive(this.earlierInputs[player]?.[name]),
      emit: (name, at, value = 0) => void this.events.push({ name, at: at && { x: at.x, y: at.y }, value }),
    };
    this.loadInputs();
    this.state = start(this.tick);
    const problem = findStateProblem(this.state);
    if (problem) throw new GameError(`The state of ${game.id} must be plain data, but ${problem}`);
    this.keyframes = [this.keyframe()];
  }

  /** @deprecated Use `inputLog`. */
  get tape(): InputLog {
    return this.inputLog;
  }

  get status(): Status {
    return this.part.status(this.state);
  }

  /** A copy of the save as it stands at this tick: the last that the rules wrote, or else the one that the run started from. */
  get save(): object | undefined {
    const { text } = this.saveCell;
    return text === undefined ? undefined : JSON.parse(text);
  }

  /** Whether the game has ended, or has reached the longest run that a replay holds. */
  get over(): boolean {
    return this.now >= LONGEST_RUN || this.status.outcome !== 'playing';
  }

  /**
   * Plays and records one tick, given one input for each player. A channel left out is at rest.
   * After a seek backwards this takes over, and the inputs that came later are dropped. It does nothing once over.
   */
  step(...inputs: Partial<Input<T['channels']>>[]): void {
    if (this.over) return;
    const row: number[] = [];
    for (let player = 0; player < this.players; player++) {
      row.push(...encodeInput(this.channels, (inputs[player] ?? {}) as Partial<Input>));
    }
    if (this.now < this.inputLog.length) this.dropFuture();
    appendRow(this.inputLog, row);
    this.play();
  }

  /** Plays the next recorded tick, and says whether there was one. */
  advance(): boolean {
    if (this.now >= this.inputLog.length || this.over) return false;
    this.play();
    return true;
  }

  /** Goes to any recorded tick, backwards or forwards, without events. */
  seek(tick: number): void {
    const goal = clamp(Math.floor(tick), 0, this.inputLog.length);
    const keyframe = this.keyframes.findLast(({ now }) => now <= goal);
    if (keyframe && (goal < this.now || keyframe.now > this.now)) this.jumpTo(keyframe);
    while (this.now < goal && this.advance()) this.saveKeyframeIfDue();
    this.events = [];
  }

  snapshot(): Snapshot<T['state']> {
    return { ...this.keyframe(), history: this.history.mark(this.now) };
  }

  /** Returns to a snapshot of this run, and to the inputs that led to it. The snapshot can be used again. */
  restore(snapshot: Snapshot<T['state']>): void {
    if (this.history.restore(snapshot.history, snapshot.now)) this.keyframes.length = 1;
    this.jumpTo(snapshot);
  }

  /** A hash of what can be observed now: the status, the game's `observe` and the random streams. */
  check(): number {
    const { score, outcome } = this.status;
    const observed = [score, ...(this.part.observe?.(this.state) ?? [])];
    return observed.reduce(hashNumber, hashText(this.streams.hash(), outcome));
  }

  private keyframe(): Keyframe<T['state']> {
    return { now: this.now, state: clone(this.state), streams: this.streams.save(), saveText: this.saveCell.text };
  }

  private jumpTo(snapshot: Keyframe<T['state']>): void {
    this.now = snapshot.now;
    this.state = clone(snapshot.state);
    this.streams.restore(snapshot.streams);
    this.saveCell.text = snapshot.saveText;
    this.events = [];
    this.loadInputs();
  }

  private play(): void {
    this.now++;
    this.earlierInputs = this.tick.inputs;
    this.loadInputs();
    if (this.events.length > 0) this.events = [];
    this.stepRules(this.state, this.tick);
    if (this.now % TICKS_PER_SECOND === 0) this.checks[this.now / TICKS_PER_SECOND - 1] = this.check();
  }

  /** The rules read what the input log holds, never what was passed to `step`, so a replay cannot differ from live play. */
  private loadInputs(): void {
    this.tick.now = this.now;
    const row = rowAt(this.inputLog, this.now);
    if (row === this.row) return;
    this.row = row;
    this.tick.inputs = Array.from({ length: this.players }, (_, player) => decodeInput(this.channels, row, player));
    this.tick.input = this.tick.inputs[0] ?? {};
  }

  private saveKeyframeIfDue(): void {
    const spacing = Math.max(KEYFRAME_SPACING, this.inputLog.length / MOST_KEYFRAMES);
    if (this.now - (this.keyframes.at(-1)?.now ?? 0) >= spacing) this.keyframes.push(this.keyframe());
  }

  private dropFuture(): void {
    this.history.cut(this.now);
    this.keyframes = this.keyframes.filter(({ now }) => now <= this.now);
  }
}
