export interface Route {
  /** Empty for the home page. */
  readonly page: string;
  /** What follows the page: a game, a run's id or a replay. */
  readonly subject: string;
  readonly query: URLSearchParams;
}

export function routeOf(hash: string): Route {
  const [, page = '', subject = '', query = ''] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { page, subject: subject.replace(/\/$/, ''), query: new URLSearchParams(query) };
}

export function hashOf(page: string, subject = '', query: Readonly<Record<string, string | number>> = {}): string {
  const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)])).toString();
  return `#/${page}${subject && `/${subject}`}${search && `?${search}`}`;
}

export const HOME: string = hashOf('');
