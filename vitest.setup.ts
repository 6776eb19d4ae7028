import * as fc from 'fast-check';

// The same cases every run, so that a property test never fails by chance.
fc.configureGlobal({ seed: 8425 });
