function propertiesOf(animation: Animation): string[] {
  const keyframes = (animation.effect as KeyframeEffect).getKeyframes();
  const properties = [
    (animation as CSSTransition).transitionProperty ?? '',
    ...keyframes.flatMap((keyframe) => Object.keys(keyframe)),
  ].filter((key) => !/^(offset|computedOffset|easing|composite|)$/.test(key));
  // Chromium leaves custom properties out of a CSS animation's keyframes.
  return properties.length ? properties : ['--'];
}

/** The properties that an element's running animations and transitions change. */
export const animatedProperties = (element: Element): string[] =>
  element
    .getAnimations()
    .filter(({ playState }) => playState === 'running')
    .flatMap(propertiesOf);
