import type { AssetFile } from 'oraksil/parts';
import type { Language } from '../view/text.ts';
import { LONGEST_SIDE } from './decode.ts';

/** Why a file did not load. For one that its kind names, the browser could not decode it. */
export type FileProblem = AssetFile['kind'] | 'missing' | 'unreachable' | 'tooLarge' | 'unusable';

interface FileWords {
  readonly loading: string;
  readonly retry: string;
  readonly skip: string;
  /** Each follows the file's name and a colon. */
  readonly problems: Readonly<Record<FileProblem, string>>;
  more(count: number): string;
}

export const FILE_WORDS: Readonly<Record<Language, FileWords>> = {
  en: {
    loading: 'Loading…',
    retry: 'Try again',
    skip: 'Play without it',
    problems: {
      missing: 'This file is missing.',
      unreachable: 'This file could not be fetched. Check the connection.',
      picture: 'This is not a picture that this browser can show.',
      font: 'This is not a font that this browser can read.',
      sound: 'This is not a sound that this browser can play.',
      tooLarge: `This picture is more than ${LONGEST_SIDE} pixels wide or high.`,
      unusable: 'The game cannot use this file.',
    },
    more: (count) => `${count} more did not load.`,
  },
  ko: {
    loading: '불러오는 중…',
    retry: '다시 시도',
    skip: '이 소리 없이 하기',
    problems: {
      missing: '이 파일이 없어요.',
      unreachable: '이 파일을 받지 못했어요. 연결을 확인해 주세요.',
      picture: '이 브라우저에서 열 수 없는 그림이에요.',
      font: '이 브라우저에서 열 수 없는 글꼴이에요.',
      sound: '이 브라우저에서 열 수 없는 소리예요.',
      tooLarge: `그림의 가로나 세로가 ${LONGEST_SIDE}픽셀을 넘어요.`,
      unusable: '게임에서 이 파일을 쓸 수 없어요.',
    },
    more: (count) => `그 밖에 파일 ${count}개를 불러오지 못했어요.`,
  },
};
