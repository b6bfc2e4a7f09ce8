import { openReplay, type Replay, Run, TICKS_PER_SECOND, type Wishes } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { readGamepads } from '../../browser/devices/gamepad.ts';
import { useCommand, useRerender, useWhile } from '../hooks.ts';
import { lead, recentOf, unranked } from '../keeping/boards.ts';
import { randomSeed } from '../keeping/seeds.ts';
import { useShell } from '../shell.ts';
import { IconButton } from '../widgets/buttons.tsx';
import { pauseIcon } from '../widgets/icons.ts';
import { Caveats, Tags } from '../widgets/tags.tsx';
import { scoreText } from '../words/phrases.ts';
import { CabinetFrame } from './cabinet-frame.tsx';
import { CrashCard, PauseCard, ReadyCard } from './cards.tsx';
import { ControlGuide } from './control-guide.tsx';
import { Credit, type CreditPlan } from './credit.ts';
import { Playfield } from './playfield.tsx';
import { ResultCard } from './result-card.tsx';
import { TouchControls } from './touch-controls.tsx';
import { useDevices } from './use-devices.ts';

/** How long a newcomer sees the controls over the game. */
const LESSON_TICKS = 5 * TICKS_PER_SECOND;
/** The page round the playfield is brought up to date this often. */
const REFRESH_TICKS = 15;

/** A new run, or a suspended one that has been played up to where it stopped. */
export type Opening = Pick<CreditPlan, 'run' | 'resumed'>;

export function freshOpening({ game }: View, wishes: Wishes): Opening {
  return { run: new Run(game, { ...wishes, seed: wishes.seed ?? randomSeed() }) };
}

interface PlayProps {
  readonly view: View;
  /** The conditions of each new run. With no seed, each gets its own. */
  wishes(): Wishes;
  /** A run to race. */
  readonly rival?: Replay | undefined;
  readonly opening: Opening;
  readonly startsAtOnce: boolean;
}

function GhostGap({ run, ghost, name }: { run: Run; ghost: Run; name: string }): VNode {
  const gap = lead(run.game, run.conditions.mode, run.status.score, ghost.status.score);
  return (
    <p class="ghost-gap" data-ahead={gap >= 0 || undefined}>
      <bdi>{name}</bdi> {gap >= 0 ? '▲' : '▼'} {scoreText(Math.abs(gap))}
    </p>
  );
}

/** A game being played: the cabinet, the controls, and the cards before, between and after. */
export function Play({ view, wishes, rival, opening, startsAtOnce }: PlayProps): VNode {
  const shell = useShell();
  const { words } = shell;
  const rerender = useRerender();
  const area = useRef<HTMLDivElement>(null);
  const playfield = useRef<HTMLDivElement>(null);
  const shownTick = useRef(0);
  const insertCoin = (from: Opening): Credit =>
    new Credit(shell, { ...from, view, ghost: rival && openReplay(view.game, rival) });
  const [credit, setCredit] = useState(() => insertCoin(opening));
  const [firstCredit] = useState(() => (recentOf(view.game.id, shell.vault.runs).length === 0 ? credit : undefined));
  const { machine, phase } = credit;
  const { decks, bindings } = credit.wiring;
  const { run, ghost } = machine;

  const restart = (): void => {
    credit.abandon();
    const next = insertCoin(freshOpening(view, wishes()));
    setCredit(next);
    next.play();
  };
  const pause = (): void => credit.pause();
  const afterTicks = (): void => {
    credit.keepUp();
    const isWatched = ghost || (credit === firstCredit && shownTick.current <= LESSON_TICKS);
    if (!isWatched || Math.abs(run.now - shownTick.current) < REFRESH_TICKS) return;
    shownTick.current = run.now;
    rerender();
  };

  useWhile(() => void (startsAtOnce && !opening.resumed && credit.play()), []);
  useWhile((signal) => signal.addEventListener('abort', pause), [credit]);
  useWhile(() => credit.takeEdit(view), [view]);
  useDevices(phase === 'playing', { view, decks, bindings, area, playfield, onInterrupted: pause });
  useCommand('back', phase === 'playing' ? pause : undefined);
  useCommand('start', phase === 'playing' ? pause : phase === 'paused' ? () => credit.play() : undefined);

  const guide = <ControlGuide view={view} bindings={bindings} />;
  const cards = {
    ready: <ReadyCard credit={credit} />,
    playing: undefined,
    paused: <PauseCard credit={credit} onRestart={restart} />,
    over: <ResultCard credit={credit} rival={rival} onRetry={restart} />,
    crashed: <CrashCard machine={machine} error={credit.error} isAtStart={credit.failedToStart} />,
  };
  const facts = (
    <>
      <Tags view={view} conditions={run.conditions} speed={credit.speed} />
      {credit.record !== undefined && (
        <p>
          {words.record} <b class="figure">{scoreText(credit.record)}</b>
        </p>
      )}
    </>
  );
  const isSetApart = credit.speed < 100 || unranked(view.game, run) !== undefined;
  const notice = (isSetApart || ghost) && (
    <>
      {isSetApart && <Caveats view={view} conditions={run.conditions} speed={credit.speed} />}
      {ghost && <GhostGap run={run} ghost={ghost} name={rival?.by || words.ghost} />}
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
