// Only the settings page needs these, so the home page does not fetch them.
import type { Language } from 'oraksil/browser';

const en = {
  exportBackup: 'Export',
  importBackup: 'Import',
  imported: (runs: number): string =>
    `Imported, with ${runs} ${runs === 1 ? 'run' : 'runs'}. What was here is still here.`,
  importedFailed: (runs: number): string =>
    `${runs} ${runs === 1 ? 'run does' : 'runs do'} not verify, and will not be ranked.`,
  importedUnplayable: (runs: number): string =>
    `${runs} cannot be checked, because their game or its rules are not here. They are saved, but not ranked.`,
  importedSaves: (count: number): string => `Saved games: ${count}.`,
  importedDocuments: (count: number): string => `Projects and lessons: ${count}.`,
  exportedInParts: (files: number): string => `The backup is in ${files} files. Keep them all, and import each.`,
  exportedFromMemory: 'Storage could not be read, so this backup holds only what this page has open, and no projects.',
  checkingRuns: 'Checking the runs…',
  notImported: 'Nothing was imported, because this browser cannot save.',
  persistence: {
    granted: 'This browser has promised to keep your records.',
    refused: 'This browser may clear your records when it needs space. Export a backup now and then.',
    unasked: 'After your first record, the browser is asked to keep it.',
  },
};

const ko: typeof en = {
  exportBackup: '내보내기',
  importBackup: '가져오기',
  imported: (runs) => `플레이 ${runs}개를 가져왔어요. 원래 있던 기록도 그대로 있습니다.`,
  importedFailed: (runs) => `그중 ${runs}개는 기록대로 재생되지 않아 순위에서 제외합니다.`,
  importedUnplayable: (runs) =>
    `${runs}개는 해당 게임이나 규칙이 여기에 없어 확인할 수 없어요. 순위에서는 빼고 보관합니다.`,
  importedSaves: (count) => `저장된 게임: ${count}개.`,
  importedDocuments: (count) => `프로젝트와 강좌: ${count}개.`,
  exportedInParts: (files) => `백업이 파일 ${files}개로 나뉘었어요. 모두 보관하고, 하나씩 가져오세요.`,
  exportedFromMemory:
    '저장소를 읽을 수 없어서, 이 백업에는 지금 이 페이지에 있는 기록만 담겼어요. 프로젝트는 빠져 있습니다.',
  checkingRuns: '플레이를 확인하는 중…',
  notImported: '이 브라우저에는 저장할 수 없어서 아무것도 가져오지 않았어요.',
  persistence: {
    granted: '이 브라우저가 기록을 계속 보관합니다.',
    refused: '공간이 부족하면 브라우저가 기록을 지울 수 있어요. 가끔 백업을 내보내 두세요.',
    unasked: '첫 기록이 생기면 브라우저에 보관을 요청합니다.',
  },
};

export const BACKUP_WORDS: Readonly<Record<Language, typeof en>> = { en, ko };
