import { MODULES } from '../../../games/modules.ts';
import { playExport } from './export-runtime.ts';

playExport(MODULES);
