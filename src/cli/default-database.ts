import { join } from 'node:path';
import envPaths from 'env-paths';

const { XDG_DATA_HOME } = process.env;
/** The user's data folder outlives a new clone or install. `XDG_DATA_HOME` names another, on any system. */
const FOLDER = XDG_DATA_HOME ? join(XDG_DATA_HOME, 'oraksil') : envPaths('oraksil', { suffix: '' }).data;

export const DEFAULT_DATABASE: string = join(FOLDER, 'boards.sqlite');
