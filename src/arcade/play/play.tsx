import { Run, TICKS_PER_SECOND } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Painter } from '../../browser/painter/painter.ts';
import { randomSeed } from '../../browser/random-seed.ts';
import { hasInputs } from '../../core/replay/replay.ts';
import { useCommand, useLatest, useRerender, useWhile } from '../hooks.ts';
import { runsOf } from '../keeping/boards.ts';
import type { KeptRun } from '../keeping/kept-run.ts';
import { useShell } from '../shell.ts';
import { IconButton } from '../widgets/buttons.tsx';
import { pauseIcon } from '../widgets/icons.ts';
import { caveatTags, TagList, Tags } from '../widgets/tags.tsx';
import { scoreText } from '../words/phrases.ts';
import { CabinetFrame } from './cabinet-frame.tsx';
import { CrashCard, PauseCard, ReadyCard } from './cards.tsx';
import { ControlGuide } from './control-guide.tsx';
import type { Course } from './course.ts';
import { Credit } from './credit.ts';
import { mountInArcade, Playfield, TouchControls } from './playfield.tsx';
import { ResultCard } from './result-card.tsx';
import { RivalGap } from './rival.tsx';

/** How long a newcomer sees the controls over the game. */
const LESSON_TICKS = 5 * TICKS_PER_SECOND;
/** The page round the playfield is brought up to date this often. */
const REFRESH_TICKS = 15;

export function freshRun({ game }: View, course: Course): Run {
  const wishes = course.wishes();
  return new Run(game, { ...wishes, seed: wishes.seed ?? randomSeed() });
}

interface PlayProps {
  readonly view: View;
  readonly painter: Painter;
  /** A new run, or an unfinished one that has been played up to where it stopped. */
  readonly run: Run;
  readonly course: Course;
  readonly resumed?: KeptRun | undefined;
  readonly startsAtOnce: boolean;
}

/** A game being played: the cabinet, the controls, and the cards before, between and after. */
export function Play({ view, painter, run: firstRun, course, resumed, startsAtOnce }: PlayProps): VNode {
  const shell = useShell();
  const { words } = shell;
  const { rival } = course;
  const rerender = useRerender();
  const shownTick = useRef(0);
  const [game] = useState(() =>
    mountInArcade(shell, painter, view, firstRun, {
      paused: true,
      ghost: rival && hasInputs(rival) ? rival : undefined,
    }),
  );
  const [credit, setCredit] = useState(() => new Credit(shell, { game, course, resumed }));
  const [firstCredit] = useState(() => (runsOf(view.game.id, shell.vault.runs).length === 0 ? credit : undefined));
  const { phase } = credit;
  const { run, ghost, modeView } = game.loop;

  const restart = (): void => {
    credit.abandon();
    game.load(freshRun(view, course));
    const next = new Credit(shell, { game, course });
    latest.current.credit = next;
    setCredit(next);
    next.play();
  };
  const pause = (): void => latest.current.credit.pause();
  const afterTicks = (): void => {
    latest.current.credit.keepUp();
    const isWatched = rival || (credit === firstCredit && shownTick.current <= LESSON_TICKS);
    if (!isWatched || Math.abs(run.now - shownTick.current) < REFRESH_TICKS) return;
    shownTick.current = run.now;
    rerender();
  };
  const latest = useLatest({ credit, afterTicks });

  useWhile((signal) => {
    game.on('frame', () => latest.current.afterTicks());
    game.on('pause', pause);
    game.on('error', (error) => latest.current.credit.crash(error));
    shell.isInRun = resumed !== undefined;
    if (startsAtOnce && !resumed) credit.play();
    shell.changed();
    signal.addEventListener('abort', () => {
      pause();
      shell.isInRun = false;
      shell.changed();
    });
  }, []);
  useWhile(() => credit.takeEdit(view), [view]);
  useCommand('back', phase === 'playing' ? pause : undefined);
  useCommand('start', phase === 'playing' ? pause : phase === 'paused' ? () => credit.play() : undefined);

  const guide = <ControlGuide game={game} />;
  const cards = {
    ready: <ReadyCard credit={credit} />,
    playing: undefined,
    paused: <PauseCard credit={credit} onRestart={restart} />,
    over: <ResultCard credit={credit} onRetry={restart} />,
    crashed: <CrashCard run={run} error={credit.error} isAtStart={credit.failedToStart} />,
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
  const notice = (caveats.length > 0 || rival) && (
    <>
      {caveats.length > 0 && <TagList tags={caveats} class="caveats" />}
      {rival && <RivalGap run={run} ghost={ghost} rival={rival} />}
    </>
  );
  return (
    <CabinetFrame
      view={modeView}
      facts={facts}
      guide={shell.device !== 'touch' && guide}
      hint={credit === firstCredit && phase === 'playing' && run.now < LESSON_TICKS && guide}
      notice={notice}
      buttons={<IconButton icon={pauseIcon} label={words.pause} onPress={pause} />}
      deck={shell.device === 'touch' && <TouchControls game={game} />}
      card={cards[phase]}
    >
      <Playfield game={game} record={credit.record} />
    </CabinetFrame>
  );
}
