/* global AbortSignal, CSS, document, matchMedia, window */

// Tells a browser that is too old so, in place of the app. It is not bundled and is written in ES5, because the
// browsers that it is for may be unable to parse the bundle.
(function () {
  function isRecentEnough() {
    return (
      typeof AbortSignal.timeout === 'function' &&
      typeof [].toSorted === 'function' &&
      // The last of our needs that each engine met: Chrome in 111, Firefox in 121, Safari in 16.4.
      CSS.supports('color', 'color-mix(in srgb, red, blue)') &&
      CSS.supports('selector(:has(a))') &&
      matchMedia('(width >= 0px)').matches
    );
  }

  var notice = document.getElementById('old-browser');
  if (window.AbortSignal && window.CSS && isRecentEnough()) {
    document.body.removeChild(notice);
  } else {
    document.body.removeChild(document.getElementById('app'));
    notice.removeAttribute('hidden');
  }
})();
