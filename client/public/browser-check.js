/* global AbortSignal, CSS, document, matchMedia, navigator, window, XMLHttpRequest */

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

  /** The notice is in English until its words arrive in the browser's language. */
  function translate(notice) {
    var listed = document.querySelector('meta[name="languages"]');
    var offered = listed.content.split(' ');
    var wanted = (navigator.languages || [navigator.language]).map(function (tag) {
      return offered.indexOf(tag) < 0 ? tag.split('-')[0] : tag;
    });
    var language = wanted.filter(function (code) {
      return offered.indexOf(code) >= 0;
    })[0];
    if (!language) return;

    var request = new XMLHttpRequest();
    request.onload = function () {
      if (request.status !== 200) return;
      var words = JSON.parse(request.responseText);
      document.documentElement.lang = language;
      [].forEach.call(notice.querySelectorAll('[data-words]'), function (element) {
        element.textContent = words[element.getAttribute('data-words')];
      });
    };
    request.open('GET', listed.getAttribute('data-folder') + language + '/browser.json');
    request.send();
  }

  var notice = document.getElementById('old-browser');
  if (window.AbortSignal && window.CSS && isRecentEnough()) {
    document.body.removeChild(notice);
  } else {
    document.body.removeChild(document.getElementById('app'));
    notice.removeAttribute('hidden');
    translate(notice);
  }
})();
