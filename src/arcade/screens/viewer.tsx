import { type Run, TICKS_PER_SECOND } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Machine } from '../../browser/machine.ts';
import type { Claim } from '../../core/replay/replay.ts';
import { useCommand, useRerender, useWhile } from '../hooks.ts';
import { CabinetFrame } from '../play/cabinet-frame.tsx';
import { CrashCard } from '../play/cards.tsx';
import { Playfield } from '../play/playfield.tsx';
import { useShell } from '../shell.ts';
import { Button, IconButton } from '../widgets/buttons.tsx';
import { Slider } from '../widgets/fields.tsx';
import { homeIcon, pauseIcon, playIcon } from '../widgets/icons.ts';
import { Tags } from '../widgets/tags.tsx';
import { scoreText, timeText } from '../words/phrases.ts';

const SPEEDS = [1, 2, 4, 8, 0.25, 0.5];
/** The timeline is brought up to date this often. */
const REFRESH_TICKS = 10;

/** Plays a verified run back, with pause, speed and a timeline. */
export function Viewer({ view, run, claim, onBack }: { view: View; run: Run; claim: Claim; onBack(): void }): VNode {
  const shell = useShell();
  const { words } = shell;
  const rerender = useRerender();
  const playfield = useRef<HTMLDivElement>(null);
  const transport = useRef<HTMLDivElement>(null);
  const [crash, setCrash] = useState<{ error: unknown }>();
  const [machine] = useState(() => {
    run.seek(0);
    return new Machine(view, run, shell.speaker);
  });
  const shownTick = run.now;
  const isStopped = machine.isPaused || machine.hasEnded;

  const togglePause = (): void => {
    if (machine.hasEnded) machine.seek(0);
    machine.isPaused = !isStopped;
    rerender();
  };
  const changeSpeed = (): void => {
    machine.speed = SPEEDS[(SPEEDS.indexOf(machine.speed) + 1) % SPEEDS.length] ?? 1;
    rerender();
  };
  const scrub = (tick: number): void => {
    machine.seek(tick);
    rerender();
  };
  const afterTicks = (): void => {
    if (run.now - shownTick >= REFRESH_TICKS || (machine.hasEnded && !isStopped)) rerender();
  };
  const onError = (error: unknown): void => {
    machine.isPaused = true;
    if (!crash) setCrash({ error });
  };
  useCommand('back', onBack);
  useCommand('start', togglePause);
  useWhile(() => transport.current?.querySelector('button')?.focus(), []);

  const deck = (
    <div ref={transport} class="transport">
      <IconButton
        icon={isStopped ? playIcon : pauseIcon}
        label={isStopped ? words.play : words.pause}
        onPress={togglePause}
      />
      <Slider
        label={words.timeline}
        value={run.now}
        max={run.tape.length}
        stride={2 * TICKS_PER_SECOND}
        shown={`${timeText(run.now)} / ${timeText(run.tape.length)}`}
        onChange={scrub}
      />
      <Button onPress={changeSpeed}>
        {words.speed} ×{machine.speed}
      </Button>
    </div>
  );
  const facts = (
    <>
      <Tags view={view} run={claim} />
      <p>
        <bdi>{claim.by || words.score}</bdi> <b class="figure">{scoreText(claim.result.score)}</b>
      </p>
    </>
  );
  return (
    <CabinetFrame
      view={view}
      facts={facts}
      deck={deck}
      buttons={<IconButton icon={homeIcon} label={words.back} onPress={onBack} />}
      card={crash && <CrashCard machine={machine} error={crash.error} />}
    >
      <Playfield machine={machine} element={playfield} afterTicks={afterTicks} onError={onError} />
    </CabinetFrame>
  );
}
