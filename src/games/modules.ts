import type { Modules } from '../authoring/program.ts';
import * as kit from '../kit/index.ts';
import * as ludo from './ludo/public.ts';
import * as snake from './snake/public.ts';

/** What an author's code can import everywhere. They are copies, since a module's getters would slow every call. */
export const MODULES: Modules = {
  tickcade: Object.freeze({ ...kit }),
  'tickcade/ludo': Object.freeze({ ...ludo }),
  'tickcade/snake': Object.freeze({ ...snake }),
};
