import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isObject } from '../core/play/plain-data.ts';
import { useWorkshopWords } from './words.ts';

const MOST_SHOWN = 100;

function leafText(value: unknown): string {
  if (typeof value === 'number') return String(Math.round(value * 1000) / 1000);
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

function keysOf(value: object): { keys: string[]; count: number } {
  if (!Array.isArray(value) && !ArrayBuffer.isView(value))
    return { keys: Object.keys(value).slice(0, MOST_SHOWN), count: Object.keys(value).length };
  const count = (value as unknown[]).length;
  return { keys: Array.from({ length: Math.min(count, MOST_SHOWN) }, (_, index) => String(index)), count };
}

function Branch({ name, value }: { name: string; value: object }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {name} <span class="note">{'length' in value ? `[${value.length}]` : '{…}'}</span>
      </summary>
      {isOpen && <StateTree value={value} />}
    </details>
  );
}

/** Plain data as a tree. Only open branches are read, so a large state costs nothing until it is looked at. */
export function StateTree({ value }: { value: object }): VNode {
  const words = useWorkshopWords();
  const { keys, count } = keysOf(value);
  return (
    <ul class="tree">
      {keys.map((key) => {
        const field: unknown = Reflect.get(value, key);
        return (
          <li key={key}>
            {isObject(field) ? (
              <Branch name={key} value={field} />
            ) : (
              <>
                {key}: <span class="figure">{leafText(field)}</span>
              </>
            )}
          </li>
        );
      })}
      {count > keys.length && <li class="note">{words.andMore(count - keys.length)}</li>}
    </ul>
  );
}

export function StateInspector({ state }: { state: object }): VNode {
  return (
    <details class="state">
      <summary>{useWorkshopWords().state}</summary>
      <StateTree value={state} />
    </details>
  );
}
