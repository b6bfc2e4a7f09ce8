import { TICKS_PER_SECOND } from 'oraksil';
import type { MountedGame, View } from 'oraksil/browser';
import { type Match, type MatchEnd, MatchFeed } from 'oraksil/net';
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { connectDuringMatch } from '../../browser/mount/connect.ts';
import { loadRenderer } from '../../browser/renderer/load.ts';
import type { Renderer } from '../../browser/renderer/renderer.ts';
import { viewOfMode } from '../../browser/view/combine.ts';
import { useCommand, useLatest, useRerender, useWhile } from '../hooks.ts';
import { chosenLook } from '../missions/records.ts';
import type { RunMissions } from '../missions/run-missions.ts';
import { CabinetFrame } from '../play/cabinet-frame.tsx';
import { CrashCard } from '../play/cards.tsx';
import { ControlGuide } from '../play/control-guide.tsx';
import { jingles } from '../play/jingles.ts';
import { mountInArcade, Playfield, TouchControls } from '../play/playfield.tsx';
import { HOME } from '../routes.ts';
import { useShell } from '../shell.ts';
import { FullScreenButton, IconButton, PrimaryButton } from '../widgets/buttons.tsx';
import { Card } from '../widgets/card.tsx';
import { pauseIcon } from '../widgets/icons.ts';
import { Link } from '../widgets/link.tsx';
import { Tags } from '../widgets/tags.tsx';
import { Waiting } from '../widgets/waiting.tsx';
import { type Controller, groupsOf } from './controllers.ts';
import { countMatchMissions, keepMatchRun, keptSeats } from './keep-match.ts';
import { MatchBanner, secondsToStart } from './match-banner.tsx';
import { MatchResultCard, StoppedCard } from './match-cards.tsx';
import { isolated, seatName } from './names.ts';
import { Standings } from './standings.tsx';
import { useTogetherWords } from './words.ts';

/** The standings are brought up to date this often, and a match at one screen is stored this often. */
const REFRESH_TICKS = 15;
const SAVE_TICKS = 5 * TICKS_PER_SECOND;

interface MatchScreenProps {
  /** Names the match's runs when they are stored. */
  readonly id: string;
  readonly view: View;
  readonly match: Match;
  /** For a match at one screen: each seat's device. */
  readonly controllers?: readonly Controller[];
  /** For a match in a room. It has a result only once the server has said that everyone agrees. */
  readonly online?: {
    readonly isConnected: boolean;
    readonly end: MatchEnd | undefined;
    readonly pings: readonly (number | undefined)[];
  };
  /** The buttons of the result card, and of that and the menu. */
  readonly rematch: ComponentChildren;
  readonly exits: ComponentChildren;
}

function MountedMatch(props: MatchScreenProps & { readonly renderers: readonly Renderer[] }): VNode {
  const { id, view, match, controllers = [], online, rematch, exits, renderers } = props;
  const shell = useShell();
  const words = useTogetherWords();
  const rerender = useRerender();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [crash, setCrash] = useState<{ error: unknown }>();
  const [missions, setMissions] = useState<RunMissions>();
  const [feeds] = useState(() => renderers.map((_, screen) => new MatchFeed(match, screen)));
  const [games] = useState(() =>
    feeds.map((feed, screen) => {
      const groups = groupsOf(shell, viewOfMode(view, feed.run.conditions), feed.run.conditions.mode, controllers);
      const options = { inputs: feed, portrait: feeds.length > 1 ? false : undefined };
      return mountInArcade(shell, renderers[screen] as Renderer, view, feed.run, options, groups);
    }),
  );
  const [[feed], [game]] = [feeds, games] as [[MatchFeed], [MountedGame]];
  const stoppedBy = match.isStopped ? online?.end : undefined;
  const hasResult = match.isOver && (!online || online.end?.reason === 'finished');
  const hasEnded = hasResult || Boolean(stoppedBy ?? crash);
  const isPlaying = !hasEnded && !isMenuOpen;
  const seats = match.seats.map((player, seat) => ({
    name: seatName(shell, player, seat),
    isLocal: match.localSeats.includes(seat),
  }));
  const finished = keptSeats(match).filter((seat) => match.playOf(seat).isOver && (match.isRace || hasResult));
  const shown = useRef('');
  const latest = useLatest({ hasEnded });

  // With no network every tick is confirmed at once, so a run can be stored at any moment, and resumed alone.
  const keepUnfinished = (): void => {
    if (!online) for (const seat of keptSeats(match)) keepMatchRun(shell, match, id, seat);
  };
  useWhile((signal) => {
    game.on('frame', () => {
      const now = [
        Math.floor(match.now / REFRESH_TICKS),
        secondsToStart(match),
        match.isWaiting,
        match.isCatchingUp,
        match.isOver,
      ].join();
      if (now !== shown.current) rerender();
      shown.current = now;
    });
    game.on('pause', () => {
      setMenuOpen(true);
      if (!latest.current.hasEnded) keepUnfinished();
    });
    for (const each of games) each.on('error', (error) => setCrash({ error }));
    signal.addEventListener('abort', () => {
      if (!latest.current.hasEnded) keepUnfinished();
      Object.assign(shell, { isPlaying: false, isInRun: false }).changed();
    });
  }, []);
  useWhile(keepUnfinished, [Math.floor(match.now / SAVE_TICKS)]);
  useWhile(() => {
    for (const seat of finished) {
      if (!keepMatchRun(shell, match, id, seat)) continue;
      countMatchMissions(shell, view, match, seat).then(setMissions, (error: unknown) => setCrash({ error }));
    }
  }, [finished.length]);
  useWhile(() => {
    for (const each of games) each.configure({ seats });
  }, [JSON.stringify(seats)]);
  useWhile(() => Object.assign(shell, { isPlaying, isInRun: !hasEnded }).changed(), [isPlaying, hasEnded]);
  useWhile(() => {
    if (online || crash) return;
    for (const each of games) each[isMenuOpen && !hasEnded ? 'pause' : 'resume']();
  }, [isPlaying]);
  useWhile(() => {
    if (hasResult)
      shell.speaker.jingle(jingles[match.isRace || match.playOf(0).settled.outcome === 'won' ? 'won' : 'lost']);
    else if (match.startsInMs > 0) shell.speaker.jingle(jingles[secondsToStart(match) > 1 ? 'count' : 'start']);
  }, [hasResult, secondsToStart(match)]);
  useCommand('back', isPlaying ? () => setMenuOpen(true) : undefined);
  useCommand('start', hasEnded ? undefined : () => setMenuOpen(!isMenuOpen));

  const hasOnePlayer = match.localSeats.length === 1;
  const guide = hasOnePlayer && <ControlGuide game={game} />;
  const allExits = (
    <>
      {exits}
      {!online && (
        <Link class="button small" to={HOME}>
          {shell.words.home}
        </Link>
      )}
    </>
  );
  const menu = (
    <Card title={online ? words.menu : shell.words.paused} onBack={() => setMenuOpen(false)}>
      {online && <p class="note">{words.goesOn}</p>}
      {guide}
      <PrimaryButton onPress={() => setMenuOpen(false)}>{shell.words.resume}</PrimaryButton>
      <div class="row">
        <FullScreenButton />
        {allExits}
      </div>
    </Card>
  );
  const card =
    (crash && <CrashCard run={game.run} error={crash.error} />) ||
    (stoppedBy && <StoppedCard match={match} end={stoppedBy} rematch={rematch} exits={allExits} />) ||
    (hasResult && <MatchResultCard id={id} match={match} missions={missions} rematch={rematch} exits={allExits} />) ||
    (isMenuOpen && menu);
  const watched =
    match.isRace && feeds.length === 1 && !match.localSeats.includes(feed.seat) ? seats[feed.seat] : undefined;
  const notice = (
    <>
      {watched ? (
        <p class="watching">{words.watching(isolated(watched.name))}</p>
      ) : (
        match.localSeats.length === 0 && <p class="watching">{words.spectating}</p>
      )}
      <Standings match={match} pings={online?.pings} />
    </>
  );
  const hasTouch = hasOnePlayer ? shell.device === 'touch' : controllers.some(({ kind }) => kind === 'touch');
  return (
    <CabinetFrame
      view={game.loop.modeView}
      screens={games.length}
      facts={<Tags view={view} run={game.run} />}
      guide={shell.device !== 'touch' && guide}
      notice={notice}
      buttons={
        <IconButton
          icon={pauseIcon}
          label={online ? words.menu : shell.words.pause}
          onPress={() => setMenuOpen(true)}
        />
      }
      controls={hasTouch && <TouchControls game={game} />}
      card={card}
    >
      {games.map((each, screen) => (
        <Playfield
          key={screen}
          game={each}
          look={hasOnePlayer && !watched ? chosenLook(shell, each.loop.modeView) : undefined}
          connect={online && ((_, area) => connectDuringMatch(each, area, shell))}
        />
      ))}
      <MatchBanner match={match} isConnected={online?.isConnected ?? true} />
    </CabinetFrame>
  );
}

/** A match being played, at one screen or in a room: the cabinet, the standings, and the cards over it. */
export function MatchScreen(props: MatchScreenProps): VNode {
  const { match } = props;
  const [lifetime] = useState(() => new AbortController());
  useWhile((signal) => signal.addEventListener('abort', () => lifetime.abort()), []);
  const prepare = async (): Promise<Renderer[]> => {
    const first = await loadRenderer();
    if (!match.isRace || match.localSeats.length < 2) return [first];
    // Two who race at one screen have a canvas each.
    const second = await (await import('../../browser/renderer/renderer.ts')).Renderer.create();
    if (lifetime.signal.aborted) second.destroy();
    else lifetime.signal.addEventListener('abort', () => second.destroy());
    return [first, second];
  };
  return <Waiting work={prepare}>{(renderers) => <MountedMatch {...props} renderers={renderers} />}</Waiting>;
}
