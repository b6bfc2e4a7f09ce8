import type { Conditions } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { unranked } from '../keeping/boards.ts';
import { choicesOf } from '../keeping/choices.ts';
import { dailySeed } from '../keeping/seeds.ts';
import { useShell } from '../shell.ts';

/** What kind of run this is: its mode and choices, and whatever sets it apart. */
export function Tags({
  view,
  conditions,
  speed = 100,
}: {
  view: View;
  conditions: Conditions;
  speed?: number | undefined;
}): VNode {
  const shell = useShell();
  const { words } = shell;
  const { game } = view;
  const reason = unranked(game, { conditions });
  const chosen = choicesOf(game, conditions.mode).filter(
    ([name, option]) => !option.practice || option.default !== conditions.options[name],
  );
  const tags = [
    shell.label(view, conditions.mode),
    ...chosen.map(([name]) => shell.label(view, String(conditions.options[name]))),
    conditions.seed === dailySeed(game.id) && words.daily,
    speed < 100 && words.slowed(speed),
    reason && words.unranked[reason],
  ];
  return <span class="tags">{tags.map((tag) => tag && <span key={tag}>{tag}</span>)}</span>;
}

/** Only the tags that keep a run off the ordinary board. */
export function Caveats({ view, conditions, speed }: { view: View; conditions: Conditions; speed: number }): VNode {
  const { words } = useShell();
  const reason = unranked(view.game, { conditions });
  const tags = [speed < 100 && words.slowed(speed), reason && words.unranked[reason]];
  return <span class="tags caveats">{tags.map((tag) => tag && <span key={tag}>{tag}</span>)}</span>;
}
