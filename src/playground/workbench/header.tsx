import type { ComponentChildren, VNode } from 'preact';
import { HOME } from '../../arcade/routes.ts';
import { useShell } from '../../arcade/shell.ts';
import { Button } from '../../arcade/widgets/buttons.tsx';
import { Link } from '../../arcade/widgets/link.tsx';
import { WORDS } from '../../arcade/words/phrases.ts';
import type { Draft } from '../projects/draft.ts';
import { usePlaygroundWords } from '../words/index.ts';
import type { Bench } from './use-bench.ts';

export function Header({ children }: { children: ComponentChildren }): VNode {
  const shell = useShell();
  const other = shell.language === 'ko' ? 'en' : 'ko';
  return (
    <header class="top">
      <Link class="button small" to={HOME}>
        ← {shell.words.home}
      </Link>
      {children}
      <Button onPress={() => shell.chooseLanguage(other)}>
        <span lang={other}>{WORDS[other].languageName}</span>
      </Button>
    </header>
  );
}

/** A page that scrolls, such as the list of lessons. */
export function ListPage({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <main class="playground listing">
      <Header>
        <h1>{title}</h1>
      </Header>
      <div class="list">{children}</div>
    </main>
  );
}

export function SaveStatus({ draft }: { draft: Draft }): VNode {
  const { saveState } = draft;
  return (
    <span class={saveState === 'failed' ? 'save-status warning' : 'save-status note'} data-state={saveState}>
      {usePlaygroundWords().saveStates[saveState]}
    </span>
  );
}

export function Notices({ bench }: { bench: Bench }): VNode {
  const { words } = useShell();
  return (
    <div class="notices" role="status">
      {bench.notices.map((notice, index) => {
        const act = (): void => {
          bench.dismiss(notice);
          notice.action?.run();
        };
        return (
          <p key={`${index} ${notice.text}`}>
            <span>{notice.text}</span>
            {notice.action && <Button onPress={act}>{notice.action.label}</Button>}
            <Button onPress={() => bench.dismiss(notice)}>{words.dismiss}</Button>
          </p>
        );
      })}
    </div>
  );
}
