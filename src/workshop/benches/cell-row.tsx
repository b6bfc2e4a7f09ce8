import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { useWorkshopWords } from '../words.ts';
import { type CellRule, problemIn } from './cells.ts';

export interface Cell {
  /** Shown beside it. */
  readonly caption: string;
  /** Its full name, which begins any message about it. */
  readonly label: string;
  readonly typed: string;
  readonly rule: CellRule;
  onChange(typed: string): void;
}

interface CellRowProps {
  readonly cells: readonly Cell[];
  /** What is wrong with the cells together. */
  readonly problem?: string | undefined;
  /** Follows the cells. */
  readonly children?: ComponentChildren;
}

/** A row of numbers, with what is wrong with them underneath. A cell always keeps what was typed. */
export function CellRow({ cells, problem, children }: CellRowProps): VNode {
  const words = useWorkshopWords();
  const id = useId();
  const ownProblems = cells.map(({ label, typed, rule }) => {
    const kind = problemIn(typed, rule);
    return kind && `${label}: ${words.cellProblems[kind](rule)}`;
  });
  const messages = [...ownProblems, problem];
  return (
    <div class="cell-row">
      <div class="cells">
        {cells.map(({ caption, label, typed, rule, onChange }, index) => {
          const message = ownProblems[index] ? index : problem && cells.length;
          // A number field hides nonsense from the page, and a phone's number pad may have no minus sign.
          return (
            <label key={caption}>
              <span>{caption}</span>
              <input
                type="text"
                inputMode={rule.min >= 0 ? 'decimal' : 'text'}
                autocomplete="off"
                spellcheck={false}
                aria-label={label}
                aria-invalid={message !== undefined}
                aria-describedby={message === undefined ? undefined : `${id}-${message}`}
                value={typed}
                onInput={(event) => onChange(event.currentTarget.value)}
              />
            </label>
          );
        })}
        {children}
      </div>
      {messages.map(
        (message, index) =>
          message && (
            <pre key={index} id={`${id}-${index}`} role="alert">
              {message}
            </pre>
          ),
      )}
    </div>
  );
}
