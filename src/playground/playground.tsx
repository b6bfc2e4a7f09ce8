import './style/index.css';
import type { VNode } from 'preact';
import type { Route } from '../arcade/routes.ts';
import { useShell } from '../arcade/shell.ts';
import { Waiting } from '../arcade/widgets/waiting.tsx';
import { openPage } from './routes.tsx';

/** The lessons, at `#/learn`, and the playground, at `#/code`. */
export function Playground({ route }: { route: Route }): VNode {
  const shell = useShell();
  return <Waiting work={() => openPage(shell, route)}>{(page) => page(shell.language)}</Waiting>;
}
