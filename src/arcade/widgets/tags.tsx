import { type Conditions, whyUnranked } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { type Shell, useShell } from '../shell.ts';
import { choicesOf } from '../storage/choices.ts';
import { dailyDateOf, dateOf } from '../storage/daily.ts';
import { dayText } from '../words/dates.ts';

interface TagsProps {
  readonly view: View;
  readonly run: { readonly conditions: Conditions; readonly speed?: number | undefined };
  /** Default: now. */
  readonly playedAt?: number | undefined;
}

/** The mode and the choices of a run. */
export function choiceTags(shell: Shell, view: View, { mode, options }: Conditions): string[] {
  const chosen = choicesOf(view.game, mode).filter(
    ([name, option]) => !option.practice || option.default !== (options[name] ?? option.default),
  );
  return [mode, ...chosen.map(([name, option]) => options[name] ?? option.default)].map((name) =>
    shell.label(view, String(name)),
  );
}

/** Whatever keeps a run off its mode's ordinary board. */
export function caveatTags({ words }: Shell, { game }: View, { conditions, speed = 100 }: TagsProps['run']): string[] {
  const reason = whyUnranked(game, { conditions });
  return [
    ...(conditions.revision < (game.modes[conditions.mode]?.revision ?? 0) ? [words.earlierRules] : []),
    ...(speed < 100 ? [words.slowed(speed)] : []),
    ...(reason ? [words.unranked[reason]] : []),
  ];
}

function dailyTags({ words, language }: Shell, { view, run, playedAt }: TagsProps): string[] {
  const date = dailyDateOf(view.game.id, run.conditions.seed, playedAt);
  if (!date) return [];
  return [date === dateOf() ? words.daily : words.dailyOf(dayText(Date.parse(date), language, 'UTC'))];
}

export function TagList({ tags, class: kind = '' }: { tags: readonly string[]; class?: string }): VNode {
  return (
    <span class={`tags ${kind}`}>
      {tags.map((tag) => (
        <span key={tag}>{tag}</span>
      ))}
    </span>
  );
}

/** What kind of run this is: its mode and choices, and whatever sets it apart. */
export function Tags(props: TagsProps): VNode {
  const shell = useShell();
  const { view, run } = props;
  const tags = [choiceTags(shell, view, run.conditions), dailyTags(shell, props), caveatTags(shell, view, run)];
  return <TagList tags={tags.flat()} />;
}
