import type { Language } from 'oraksil/browser';

/** A day, with its year unless that is this one. Given `UTC`, it is the day of a daily course. */
export function dayText(time: number, language: Language, timeZone?: 'UTC'): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(language, { year, month: 'short', day: 'numeric', timeZone });
}

export function momentText(time: number, language: Language): string {
  return new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
}
