// The socket to the game. It mends itself, unless the game has said goodbye for good.

const RETRY_MS = 250;
const SLOW_RETRY_MS = 2000;
const SILENCE_MS = 2000;
const QUICK_TRIES = 12;
const LOST =
  "The game does not answer. Are you still on its Wi-Fi? If it was restarted, scan its new code.";

// A browser that keeps no data throws. The pad then merely forgets things.
export function remembered(what) {
  try {
    return localStorage.getItem(what) ?? "";
  } catch {
    return "";
  }
}

export function remember(what, value) {
  try {
    localStorage.setItem(what, value);
  } catch {}
}

export function openLink({ opened, heard, troubled }) {
  let socket = null;
  let timer = 0;
  let failures = 0;
  let isFinished = false;

  function connect() {
    socket = new WebSocket(`ws://${location.host}${location.pathname}socket?${remembered("key")}`);
    socket.onopen = opened;
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = lose;
    wait(SILENCE_MS, lose);
  }

  function receive(message) {
    if (message.goodbye) {
      isFinished = true;
      hangUp();
      return troubled(message.goodbye);
    }
    failures = 0;
    wait(SILENCE_MS, lose);
    troubled("");
    if (message.key) {
      // With its own key in its address, a reloaded page is the same phone.
      history.replaceState(null, "", `/${message.key}/`);
      remember("key", message.key);
    }
    heard(message);
  }

  function lose() {
    hangUp();
    failures += 1;
    const isLong = failures > QUICK_TRIES;
    troubled(isLong ? LOST : "Connecting…");
    wait(isLong ? SLOW_RETRY_MS : RETRY_MS, connect);
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function wait(milliseconds, then) {
    clearTimeout(timer);
    timer = setTimeout(then, milliseconds);
  }

  // A hidden page's timers crawl, so it would keep coming and going.
  document.addEventListener("visibilitychange", () => {
    hangUp();
    if (!document.hidden && !isFinished) connect();
  });
  connect();

  return (message) => {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  };
}
