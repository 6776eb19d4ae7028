let context: AudioContext | undefined;

function wake(): void {
  if (!context && navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  // If it is refused, the next gesture tries again.
  if (context.state !== 'running') context.resume().catch(() => {});
}

/** Browsers start sound, or restart it after a phone call, only when the user acts. A touch counts when it lifts. */
export function wakeSoundAtGestures(): void {
  for (const gesture of ['pointerdown', 'pointerup', 'keydown']) addEventListener(gesture, wake, true);
}

/** Undefined while the browser holds sound back. */
export function runningContext(): AudioContext | undefined {
  return context?.state === 'running' ? context : undefined;
}
