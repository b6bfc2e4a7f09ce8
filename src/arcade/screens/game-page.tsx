import { boardOf, type Conditions, medalCount, medalScores, type RankedRun } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { viewOfMode } from '../../browser/view/combine.ts';
import { partOf } from '../../core/play/combine.ts';
import { useToday } from '../hooks.ts';
import { MissionsPanel } from '../missions/missions-panel.tsx';
import { hashOf } from '../routes.ts';
import { SharedBoard } from '../shared-boards/shared-board.tsx';
import { type Shell, useShell } from '../shell.ts';
import { BOARD_LENGTH, boardsOf, dailyBestsOf, RECENT_LENGTH, verifiedRunsOf } from '../storage/boards.ts';
import { choicesOf, isLocked } from '../storage/choices.ts';
import { dailySeed } from '../storage/daily.ts';
import type { SavedRun } from '../storage/saved-run.ts';
import { Emblem } from '../widgets/emblem.tsx';
import { medalArt, noMedalArt } from '../widgets/icons.ts';
import { Link } from '../widgets/link.tsx';
import { Page, Panel } from '../widgets/page.tsx';
import { RunChoices } from '../widgets/run-choices.tsx';
import { Sprite } from '../widgets/sprite.tsx';
import { scoreText } from '../words/phrases.ts';
import { RunList, UnfinishedRuns, UnverifiedRuns } from './run-lists.tsx';
import { SaveList } from './save-list.tsx';

type Chosen = Pick<Conditions, 'mode' | 'options'>;

/** The mode and choices in an address. Any that cannot be chosen here is left at its default. */
function chosenIn({ saves }: Shell, { game }: View, query: URLSearchParams): Chosen {
  const mode = Object.keys(game.modes).find((name) => name === query.get('mode')) ?? game.defaultMode;
  const options = choicesOf(game, mode).flatMap(([name, option]) =>
    option.choices
      .filter((choice) => choice === query.get(name) && !isLocked(game, saves.progress, option, choice))
      .map((choice) => [name, choice]),
  );
  return { mode, options: Object.fromEntries(options) };
}

/** The medals of a board, of which those that its best run has earned are lit. */
function MedalTable({ view, best }: { view: View; best: RankedRun }): VNode {
  const { words } = useShell();
  const earned = medalCount(view.game, best);
  return (
    <ul class="medal-table">
      {medalScores(view.game, best).map((score, index) => (
        <li key={score} data-earned={index < earned || undefined}>
          <Sprite art={(index < earned && medalArt[index]) || noMedalArt} />
          <span class="note">
            {index < earned && '★ '}
            {words.medals[index]}
          </span>
          {scoreText(score)}
        </li>
      ))}
    </ul>
  );
}

/** The ways to play the chosen mode with others. A mode for one is played as a race. */
function TogetherPanel({ view: { game }, chosen: { mode, options } }: { view: View; chosen: Chosen }): VNode {
  const { words, server } = useShell();
  const isRace = partOf(game, mode).players === 1;
  return (
    <Panel title={words.together.title}>
      <p class="note">{isRace ? words.together.race : words.together.shared}</p>
      <div class="row">
        <Link class="button small" to={hashOf('together', game.id, { mode, ...options })}>
          {words.together.oneScreen}
        </Link>
        {server !== undefined && (
          <Link class="button small" to={hashOf('room', '', { 'new.game': game.id, mode, ...options })}>
            {words.together.makeRoom}
          </Link>
        )}
      </div>
    </Panel>
  );
}

/** A board beside the ordinary one, with medals of its own. */
function OtherBoard({ view, title, runs }: { view: View; title: string; runs: readonly SavedRun[] }): VNode | null {
  const [best] = runs;
  if (!best) return null;
  return (
    <Panel title={title}>
      <RunList view={view} runs={runs.slice(0, BOARD_LENGTH)} isRanked />
      <MedalTable view={view} best={best.claim} />
    </Panel>
  );
}

/** A game's modes and choices, its daily course, medals, top ten and recent runs. */
export function GamePage({ view, query }: { view: View; query: URLSearchParams }): VNode {
  const shell = useShell();
  const { words, saves, language } = shell;
  const { game } = view;
  const today = useToday();
  const [conditions, setConditions] = useState(() => chosenIn(shell, view, query));
  const { mode, options } = conditions;
  const choose = (name: string, picked: Chosen['options']): void => {
    history.replaceState(null, '', hashOf('game', game.id, { mode: name, ...picked }));
    setConditions({ mode: name, options: picked });
  };

  const boards = boardsOf(game, saves.runs);
  const runsOn = (speed: number, revision?: number): SavedRun[] =>
    boards.get(boardOf(game, { conditions: { ...conditions, revision }, speed }) ?? '') ?? [];
  const board = runsOn(100);
  const [best] = board;
  const dailyBest = dailyBestsOf(board).get(today);
  const dailyRuns = [...dailyBestsOf(board), ...dailyBestsOf(runsOn(0))].sort(([a], [b]) => b.localeCompare(a));
  const isForOne = partOf(game, mode).players === 1;
  const hasBoards = !game.modes[mode]?.isVersus;
  const seed = dailySeed(game.id, new Date(today));
  return (
    <Page title={shell.title(game.id)} colour={view.colour}>
      <Panel title={words.play}>
        <div class="game-summary">
          <Emblem view={view} />
          <p>{view.text?.[language].tagline}</p>
        </div>
        <RunChoices view={view} mode={mode} options={options} onChoose={choose} />
        <Link
          class="button primary"
          to={hashOf(isForOne ? 'play' : 'together', game.id, { mode, ...options })}
          intent="start"
          first
        >
          {words.play}
        </Link>
        <div class="row">
          <Link class="button small" to={hashOf('play', game.id, { mode, ...options, seed })} intent="start">
            {words.daily}
          </Link>
          {best && (
            <Link class="button small" to={hashOf('run', best.id)} intent="race">
              {words.raceBest}
            </Link>
          )}
          {shell.options.workshop && (
            <Link class="button small" to={hashOf('workshop', game.id, { mode, ...options })}>
              {words.workshop}
            </Link>
          )}
        </div>
        {shell.options.playground && (
          <div class="row">
            <Link class="button small" to={hashOf('learn', game.id)}>
              {words.buildThisGame}
            </Link>
            <Link class="button small" to={hashOf('code', '', { from: game.id })}>
              {words.changeThisGame}
            </Link>
          </div>
        )}
        {dailyBest && <p class="note">{words.dailyBest(scoreText(dailyBest.claim.result.score))}</p>}
        <MedalTable view={view} best={best?.claim ?? { conditions }} />
      </Panel>
      <SaveList view={view} />
      <UnfinishedRuns view={view} />
      <MissionsPanel view={viewOfMode(view, { mode })} />
      <div class="panel-stack">
        <TogetherPanel view={view} chosen={conditions} />
        {hasBoards && (
          <Panel title={words.topTen}>
            <RunList view={view} runs={board.slice(0, BOARD_LENGTH)} isRanked />
          </Panel>
        )}
      </div>
      {shell.server !== undefined && hasBoards && (
        <SharedBoard view={view} conditions={conditions} dailySeed={seed} hasSlowedRuns={runsOn(0).length > 0} />
      )}
      <OtherBoard view={view} title={words.slowedTopTen} runs={runsOn(0)} />
      {game.modes[mode]?.earlier?.flatMap(({ revision }) =>
        [100, 0].map((speed) => (
          <OtherBoard
            key={`${revision} ${speed}`}
            view={view}
            title={words.onEarlierRules(speed < 100 ? words.slowedTopTen : words.topTen, revision)}
            runs={runsOn(speed, revision)}
          />
        )),
      )}
      <Panel title={words.recent}>
        <RunList view={view} runs={verifiedRunsOf(game.id, saves.runs).slice(0, RECENT_LENGTH)} />
      </Panel>
      {dailyRuns.length > 0 && (
        <Panel title={words.dailyBests}>
          <RunList view={view} runs={dailyRuns.map(([, run]) => run)} />
        </Panel>
      )}
      <UnverifiedRuns view={view} />
    </Page>
  );
}
