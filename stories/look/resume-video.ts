/** A video that has left the page is paused. Call this when what holds it comes back. */
export function resumeVideoIn(holder: Element): void {
  holder
    .querySelector('video')
    ?.play()
    .catch(() => {});
}
