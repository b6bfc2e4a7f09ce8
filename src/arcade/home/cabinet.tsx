import { boardOf, colours, medalCount, medalScores } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { hashOf } from '../routes.ts';
import { useShell } from '../shell.ts';
import { boardsOf, unfinishedRunsOf } from '../storage/boards.ts';
import { buttonArt, coinDoor, joystick } from '../widgets/icons.ts';
import { Link } from '../widgets/link.tsx';
import { Medals } from '../widgets/medals.tsx';
import { ResumeLink } from '../widgets/resume-link.tsx';
import { accentStyle, Sprite } from '../widgets/sprite.tsx';
import { caveatTags, choiceTags } from '../widgets/tags.tsx';
import { scoreText } from '../words/phrases.ts';

/** The record on the board that the cabinet plays or, failing that, on the one that was last played on. */
function BestScore({ view }: { view: View }): VNode {
  const shell = useShell();
  const { game } = view;
  const standard = { conditions: { mode: game.defaultMode } };
  const boards = boardsOf(game, shell.saves.runs);
  const own = boards.get(boardOf(game, standard) ?? '');
  const best = (own ?? [...boards.values()][0])?.[0]?.claim;
  const tags = best && !own ? [...choiceTags(shell, view, best.conditions), ...caveatTags(shell, view, best)] : [];
  return (
    <p class="score">
      <span class="figure">
        {best ? scoreText(best.result.score) : <span class="note">{shell.words.noRecord}</span>}
      </span>
      {medalScores(game, best ?? standard).length > 0 && <Medals count={medalCount(game, best ?? standard)} />}
      {tags.length > 0 && <span class="note board">{tags.join(' · ')}</span>}
    </p>
  );
}

export function Cabinet({ id, isFirst }: { id: string; isFirst: boolean }): VNode {
  const shell = useShell();
  const { words, saves, language } = shell;
  const view = shell.views.get(id);
  const title = shell.title(id);
  const other = language === 'ko' ? 'en' : 'ko';
  const [unfinished] = unfinishedRunsOf(id, saves.runs);
  return (
    <li class="cabinet" style={accentStyle(view?.colour ?? colours.dusk)}>
      <Link
        class="upper"
        to={hashOf('play', id)}
        intent="start"
        label={words.playGame(`${title} ${shell.title(id, other)}`)}
        first={isFirst}
      >
        <span class="marquee">
          <b>{title}</b> <span lang={other}>{shell.title(id, other)}</span>
        </span>
        <span class="bezel">
          <span class="monitor" data-game={id} />
          <span class="play-prompt" data-text={`▶ ${words.play}`} />
        </span>
        <span class="controls">
          {[joystick, ...buttonArt].map((art, index) => (
            <Sprite key={index} art={art} />
          ))}
        </span>
      </Link>
      <div class="lower">
        {view && shell.checker.progressOf(id) === undefined ? (
          <BestScore view={view} />
        ) : (
          <p class="score">
            <span class="note">{words.loading}</span>
          </p>
        )}
        <div class="row">
          {unfinished ? <ResumeLink run={unfinished} label={`${words.resume}: ${title}`} /> : <Sprite art={coinDoor} />}
          <Link class="button small" to={hashOf('game', id)} label={words.moreAbout(title)}>
            {words.more}
          </Link>
        </div>
      </div>
    </li>
  );
}
