import type { Modules } from '../authoring/program.ts';
import * as kit from '../kit/index.ts';
import * as ludo from './ludo/public.ts';
import * as snake from './snake/public.ts';

/**
 * The modules that an author's code can import. We copy their exports, because a module's getters would slow
 * every call.
 */
export const MODULES: Modules = {
  tickcade: Object.freeze({ ...kit }),
  'tickcade/ludo': Object.freeze({ ...ludo }),
  'tickcade/snake': Object.freeze({ ...snake }),
};
