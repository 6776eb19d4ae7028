import * as kit from '../../../kit/index.ts';
import { playExport } from './export-runtime.ts';

playExport({ tickcade: Object.freeze({ ...kit }) });
