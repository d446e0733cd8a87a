// Tells the user of a browser below the floor why nothing will start. It is served as written, in
// ES5, because such a browser may not even parse the rest. build/browser-notices.ts adds the words.
;(function () {
  function isRecent() {
    return (
      // Each of these is the last thing that the page needs to have come to one of the engines.
      window.CSS &&
      CSS.supports('height', '1dvh') && // Chromium 108
      CSS.supports('container-type', 'size') && // Safari 16
      window.Intl &&
      Intl.Segmenter // Firefox 125
    )
  }
  if (isRecent()) return

  var notice
  var wanted = navigator.languages || [navigator.language]
  for (var index = 0; index < wanted.length && !notice; index++) {
    notice =
      document.getElementById('too-old-' + wanted[index]) ||
      document.getElementById('too-old-' + wanted[index].split('-')[0])
  }
  notice = notice || document.querySelector('[data-fallback]')
  notice.style.display = 'block'
  // With nothing to mount on, the page does not start.
  document.body.removeChild(document.getElementById('app'))
})()
