import { Run, TICKS_PER_SECOND } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { readGamepads } from '../../browser/devices/gamepad.ts';
import { useCommand, useRerender, useWhile } from '../hooks.ts';
import { runsOf } from '../keeping/boards.ts';
import { randomSeed } from '../keeping/seeds.ts';
import { useShell } from '../shell.ts';
import { IconButton } from '../widgets/buttons.tsx';
import { pauseIcon } from '../widgets/icons.ts';
import { caveatTags, TagList, Tags } from '../widgets/tags.tsx';
import { scoreText } from '../words/phrases.ts';
import { CabinetFrame } from './cabinet-frame.tsx';
import { CrashCard, PauseCard, ReadyCard } from './cards.tsx';
import { ControlGuide } from './control-guide.tsx';
import type { Course } from './course.ts';
import { Credit, type CreditPlan } from './credit.ts';
import { Playfield } from './playfield.tsx';
import { ResultCard } from './result-card.tsx';
import { RivalGap } from './rival.tsx';
import { TouchControls } from './touch-controls.tsx';
import { useDevices } from './use-devices.ts';

/** How long a newcomer sees the controls over the game. */
const LESSON_TICKS = 5 * TICKS_PER_SECOND;
/** The page round the playfield is brought up to date this often. */
const REFRESH_TICKS = 15;

export function freshRun({ game }: View, course: Course): Run {
  const wishes = course.wishes();
  return new Run(game, { ...wishes, seed: wishes.seed ?? randomSeed() });
}

interface PlayProps extends CreditPlan {
  readonly startsAtOnce: boolean;
}

/** A game being played: the cabinet, the controls, and the cards before, between and after. */
export function Play({ view, course, startsAtOnce, ...opening }: PlayProps): VNode {
  const shell = useShell();
  const { words } = shell;
  const rerender = useRerender();
  const area = useRef<HTMLDivElement>(null);
  const playfield = useRef<HTMLDivElement>(null);
  const shownTick = useRef(0);
  const [credit, setCredit] = useState(() => new Credit(shell, { ...opening, view, course }));
  const [firstCredit] = useState(() => (runsOf(view.game.id, shell.vault.runs).length === 0 ? credit : undefined));
  const { machine, phase } = credit;
  const { decks, bindings } = credit.wiring;
  const { run, ghost } = machine;

  const restart = (): void => {
    credit.abandon();
    const next = new Credit(shell, { run: freshRun(view, course), view, course });
    setCredit(next);
    next.play();
  };
  const pause = (): void => credit.pause();
  const afterTicks = (): void => {
    credit.keepUp();
    const isWatched = course.rival || (credit === firstCredit && shownTick.current <= LESSON_TICKS);
    if (!isWatched || Math.abs(run.now - shownTick.current) < REFRESH_TICKS) return;
    shownTick.current = run.now;
    rerender();
  };

  useWhile(() => void (startsAtOnce && !opening.resumed && credit.play()), []);
  useWhile((signal) => signal.addEventListener('abort', pause), [credit]);
  useWhile((signal) => {
    const setInRun = (isInRun: boolean): void => Object.assign(shell, { isInRun }).changed();
    setInRun(credit.phase === 'playing' || credit.phase === 'paused');
    signal.addEventListener('abort', () => setInRun(false));
  }, []);
  useWhile(() => credit.takeEdit(view), [view]);
  useDevices(phase === 'playing', { view, decks, bindings, area, playfield, onInterrupted: pause });
  useCommand('back', phase === 'playing' ? pause : undefined);
  useCommand('start', phase === 'playing' ? pause : phase === 'paused' ? () => credit.play() : undefined);

  const guide = <ControlGuide view={view} bindings={bindings} />;
  const cards = {
    ready: <ReadyCard credit={credit} />,
    playing: undefined,
    paused: <PauseCard credit={credit} onRestart={restart} />,
    over: <ResultCard credit={credit} onRetry={restart} />,
    crashed: <CrashCard machine={machine} error={credit.error} isAtStart={credit.failedToStart} />,
  };
  const facts = (
    <>
      <Tags view={view} run={credit.rankedRun} />
      {credit.record !== undefined && (
        <p>
          {words.record} <b class="figure">{scoreText(credit.record)}</b>
        </p>
      )}
    </>
  );
  const caveats = caveatTags(shell, view, credit.rankedRun);
  const notice = (caveats.length > 0 || course.rival) && (
    <>
      {caveats.length > 0 && <TagList tags={caveats} class="caveats" />}
      {course.rival && <RivalGap run={run} ghost={ghost} rival={course.rival} />}
    </>
  );
  return (
    <CabinetFrame
      view={view}
      element={area}
      facts={facts}
      guide={shell.device !== 'touch' && guide}
      hint={credit === firstCredit && phase === 'playing' && run.now < LESSON_TICKS && guide}
      notice={notice}
      buttons={<IconButton icon={pauseIcon} label={words.pause} onPress={pause} />}
      deck={shell.device === 'touch' && <TouchControls view={view} bindings={bindings} />}
      card={cards[phase]}
    >
      <Playfield
        machine={machine}
        element={playfield}
        record={credit.record}
        beforeTicks={() => phase === 'playing' && readGamepads(decks, bindings)}
        afterTicks={afterTicks}
        onError={(error) => credit.crash(error)}
        onContextLost={pause}
      />
    </CabinetFrame>
  );
}
