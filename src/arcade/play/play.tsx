import { Run, TICKS_PER_SECOND } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { randomSeed } from '../../browser/random-seed.ts';
import type { Renderer } from '../../browser/renderer/renderer.ts';
import { hasInputs } from '../../core/replay/has-inputs.ts';
import { useCommand, useLatest, useRerender, useWhile } from '../hooks.ts';
import { justCompleted, MissionList, MissionNotice } from '../missions/mission-list.tsx';
import { chosenLook } from '../missions/records.ts';
import type { RunMissions } from '../missions/run-missions.ts';
import { useShell } from '../shell.ts';
import { runsOf } from '../storage/boards.ts';
import type { SavedRun } from '../storage/saved-run.ts';
import { IconButton } from '../widgets/buttons.tsx';
import { pauseIcon } from '../widgets/icons.ts';
import { caveatTags, TagList, Tags } from '../widgets/tags.tsx';
import { scoreText } from '../words/phrases.ts';
import { CabinetFrame } from './cabinet-frame.tsx';
import { CrashCard, LoadingCard, PauseCard, ReadyCard } from './cards.tsx';
import { ControlGuide } from './control-guide.tsx';
import type { Course } from './course.ts';
import { PlaySession } from './play-session.ts';
import { mountInArcade, Playfield, TouchControls } from './playfield.tsx';
import { ResultCard } from './result-card.tsx';
import { RivalGap } from './rival.tsx';

/** How long a newcomer sees the controls over the game. */
const HINT_TICKS = 5 * TICKS_PER_SECOND;
/** The page round the playfield is brought up to date this often. */
const REFRESH_TICKS = 15;

export function freshRun({ game }: View, course: Course, save?: object): Run {
  const runOptions = course.runOptions();
  return new Run(game, { save, ...runOptions, seed: runOptions.seed ?? randomSeed() });
}

interface PlayProps {
  readonly view: View;
  readonly renderer: Renderer;
  /** A new run, or an unfinished one that has been played up to where it stopped. */
  readonly run: Run;
  readonly course: Course;
  readonly resumed?: SavedRun | undefined;
  readonly missions?: RunMissions | undefined;
  readonly startsAtOnce: boolean;
}

/** A game being played: the cabinet, the controls, and the cards before, between and after. */
export function Play({ view, renderer, run: firstRun, course, resumed, missions, startsAtOnce }: PlayProps): VNode {
  const shell = useShell();
  const { words } = shell;
  const { rival } = course;
  const rerender = useRerender();
  const shownTick = useRef(0);
  const shownMissions = useRef('');
  const [game] = useState(() =>
    mountInArcade(shell, renderer, view, firstRun, {
      paused: true,
      ghost: rival && hasInputs(rival) ? rival : undefined,
    }),
  );
  const [session, setSession] = useState(() => new PlaySession(shell, { game, course, resumed, missions }));
  const [firstSession] = useState(() => (runsOf(view.game.id, shell.saves.runs).length === 0 ? session : undefined));
  const { phase } = session;
  const { run, ghost, modeView } = game.loop;

  const restart = (): void => {
    session.abandon();
    try {
      game.load(freshRun(view, course, session.gameSave?.save));
    } catch (error) {
      session.failedToStart = true;
      session.crash(error);
      return;
    }
    const next = new PlaySession(shell, { game, course });
    latest.current.session = next;
    setSession(next);
    next.play();
  };
  const pause = (): void => latest.current.session.pause();
  const afterTicks = (): void => {
    latest.current.session.afterFrame();
    const counts = [justCompleted(session.missions, run.now)?.id, session.missions.progress.map(({ count }) => count)];
    if (counts.join() !== shownMissions.current) rerender();
    shownMissions.current = counts.join();
    const isWatched = rival || (session === firstSession && shownTick.current <= HINT_TICKS);
    if (!isWatched || Math.abs(run.now - shownTick.current) < REFRESH_TICKS) return;
    shownTick.current = run.now;
    rerender();
  };
  const latest = useLatest({ session, afterTicks });

  useWhile((signal) => {
    game.on('frame', () => latest.current.afterTicks());
    game.on('event', () => latest.current.session.countMissions());
    game.on('pause', pause);
    game.on('save', () => latest.current.session.storeGameSave());
    game.signals.addEventListener('loading', () => {
      // Pausing hands the keys and gamepads to the card.
      if (game.loading?.failure) pause();
      rerender();
    });
    game.on('error', (error) => latest.current.session.crash(error));
    shell.isInRun = resumed !== undefined;
    if (startsAtOnce && !resumed) session.play();
    shell.changed();
    signal.addEventListener('abort', () => {
      pause();
      shell.isInRun = false;
      shell.changed();
    });
  }, []);
  useWhile(() => session.applyEdit(view), [view]);
  useCommand('back', phase === 'playing' ? pause : undefined);
  useCommand('start', phase === 'playing' ? pause : phase === 'paused' ? () => session.play() : undefined);

  const guide = <ControlGuide game={game} />;
  const cards = {
    ready: <ReadyCard session={session} />,
    playing: undefined,
    paused: <PauseCard session={session} onRestart={restart} />,
    over: <ResultCard session={session} onRetry={restart} />,
    crashed: (
      <CrashCard
        run={run}
        error={session.error}
        isAtStart={session.failedToStart}
        hasSave={Boolean(session.gameSave)}
      />
    ),
  };
  // In mid-run, the playfield's own progress bar is less of an interruption than a card.
  const { loading } = game;
  const showsLoading = loading && phase !== 'crashed' && (phase !== 'playing' || run.now === 0);
  const facts = (
    <>
      <Tags view={view} run={session.rankedRun} />
      {session.record !== undefined && (
        <p>
          {words.record} <b class="figure">{scoreText(session.record)}</b>
        </p>
      )}
      {phase !== 'over' && phase !== 'paused' && <MissionList missions={session.missions} />}
    </>
  );
  const caveats = caveatTags(shell, view, session.rankedRun);
  const completed = phase === 'playing' && justCompleted(session.missions, run.now);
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
      hint={session === firstSession && phase === 'playing' && run.now < HINT_TICKS && guide}
      notice={completed ? <MissionNotice mission={completed} /> : notice}
      buttons={<IconButton icon={pauseIcon} label={words.pause} onPress={pause} />}
      controls={shell.device === 'touch' && <TouchControls game={game} />}
      card={showsLoading ? <LoadingCard loading={loading} /> : cards[phase]}
    >
      <Playfield game={game} record={session.record} look={chosenLook(shell, modeView)} />
    </CabinetFrame>
  );
}
