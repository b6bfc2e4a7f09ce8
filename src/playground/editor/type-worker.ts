// The worker that holds TypeScript, which is large and slow to start.
import { expose } from 'comlink';
import { TypeChecker } from './type-checker.ts';

expose(TypeChecker);
