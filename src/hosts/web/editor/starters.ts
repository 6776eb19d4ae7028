import tutorial from '../../../../docs/tutorial.md?raw';
import { type Starter, tutorialSteps } from '../../../authoring/tutorial.ts';

const examples = import.meta.glob<string>(['../../../../examples/*.ts', '!**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const TUTORIAL: readonly Starter[] = tutorialSteps(tutorial);

export const EXAMPLES: readonly Starter[] = Object.values(examples).map((code) => ({
  name: /title: '(.*)'/.exec(code)?.[1] ?? '',
  code,
}));
