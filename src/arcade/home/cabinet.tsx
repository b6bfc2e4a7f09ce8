import { colours } from 'oraksil';
import type { VNode } from 'preact';
import { boardOf, medalCount, medalsOf, recentOf } from '../keeping/boards.ts';
import { hashOf } from '../routes.ts';
import { useShell } from '../shell.ts';
import { buttonArt, coinDoor, joystick } from '../widgets/icons.ts';
import { Link } from '../widgets/link.tsx';
import { Medals } from '../widgets/medals.tsx';
import { Sprite, toneStyle } from '../widgets/sprite.tsx';
import { scoreText } from '../words/phrases.ts';

export function Cabinet({ id, isFirst }: { id: string; isFirst: boolean }): VNode {
  const shell = useShell();
  const { words, vault, language } = shell;
  const view = shell.views.get(id);
  const title = shell.title(id);
  const other = language === 'ko' ? 'en' : 'ko';
  const mode = view?.game.defaultMode ?? '';
  const entrant = { conditions: { mode, options: {}, tuning: {} } };
  const best = view && boardOf(view.game, vault.runs, entrant)[0]?.claim.result.score;
  const [last] = recentOf(id, vault.runs);
  const resumeAt = (): string =>
    hashOf('play', id, { mode: last?.claim.conditions.mode ?? mode, ...last?.claim.conditions.options });
  return (
    <li class="cabinet" style={toneStyle(view?.colour ?? colours.dusk)}>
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
          <canvas data-game={id} />
          <span class="insert" data-text={`▶ ${words.play}`} />
        </span>
        <span class="controls">
          {[joystick, ...buttonArt].map((art, index) => (
            <Sprite key={index} art={art} />
          ))}
        </span>
      </Link>
      <div class="lower">
        <p class="score">
          <span class="figure">
            {best === undefined ? <span class="note">{view ? words.noRecord : words.loading}</span> : scoreText(best)}
          </span>
          {view && medalsOf(view.game, entrant).length > 0 && <Medals count={medalCount(view.game, entrant, best)} />}
        </p>
        <div class="row">
          {last?.open ? (
            <Link
              class="button small lit"
              to={resumeAt()}
              intent={{ resume: last.id }}
              label={`${words.resume}: ${title}`}
            >
              {words.resume}
            </Link>
          ) : (
            <Sprite art={coinDoor} />
          )}
          <Link class="button small" to={hashOf('game', id)} label={words.moreAbout(title)}>
            {words.more}
          </Link>
        </div>
      </div>
    </li>
  );
}
