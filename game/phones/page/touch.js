// Turns fingers into buttons. Nobody is looking, so every part of a zone does something.

const PUSHED = 16;
const RELEASED = 9;
// Pixels. The stick's centre trails the thumb at this distance, so that turning back is quick.
const TETHER = 28;
const TAP_MS = 250;
// Degrees each side of a direction. Down stops a runner, so it is the hardest to slip into.
const ARCS = { right: [0, 58], down: [90, 52], left: [180, 58], up: [-90, 58] };
// An arc that is held is this much wider, so that its edge does not flicker.
const STICKY_DEGREES = 10;

const base = document.getElementById("base");
const knob = document.getElementById("knob");
const faceButtons = [...document.querySelectorAll("#face button")];
const fingers = new Map();
let changed = () => {};
let lastHeld = [];

export function heldButtons() {
  return [...new Set([...fingers.values()].flatMap((finger) => finger.buttons))];
}

export function watchFingers(onChange) {
  changed = onChange;
  addEventListener("pointerdown", land);
  addEventListener("pointermove", slide);
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  addEventListener("touchend", (event) => event.touches.length || liftAll());
  addEventListener("blur", liftAll);
  document.addEventListener("visibilitychange", liftAll);
  // iPhones zoom, scroll and select whatever the styles say.
  for (const kind of ["touchstart", "touchmove", "gesturestart", "contextmenu", "dblclick"]) {
    addEventListener(kind, keepStill, { passive: false });
  }
}

function keepStill(event) {
  if (!event.target.closest?.("input:enabled")) event.preventDefault();
}

function land(event) {
  if (event.target.closest("input")) return;
  // Touching the pad finishes a name, and is not also a press.
  if (document.activeElement.matches("input")) return document.activeElement.blur();
  const at = pointOf(event);
  const key = event.target.closest("button[data-buttons]");
  if (event.target.closest("#stick")) {
    fingers.set(event.pointerId, { buttons: [], centre: at, tapAt: event.timeStamp });
  } else if (event.target.closest("#face")) {
    fingers.set(event.pointerId, { buttons: nearestFaceButton(at) });
  } else if (key) {
    fingers.set(event.pointerId, { buttons: key.dataset.buttons.split(" ") });
  }
  report();
}

// Only the stick follows a finger. A thumb that rolls must not press a second button.
function slide(event) {
  const finger = fingers.get(event.pointerId);
  if (!finger?.centre) return;
  const at = pointOf(event);
  let push = between(finger.centre, at);
  const share = Math.min(1, TETHER / lengthOf(push));
  push = { x: push.x * share, y: push.y * share };
  finger.centre = { x: at.x - push.x, y: at.y - push.y };
  const isPushed = lengthOf(push) >= (finger.buttons.length ? RELEASED : PUSHED);
  finger.buttons = isPushed ? directionsOf(push, finger.buttons) : [];
  if (isPushed) finger.tapAt = -Infinity;
  knob.style.translate = `${push.x}px ${push.y}px`;
  report();
}

function lift(event) {
  const finger = fingers.get(event.pointerId);
  if (finger?.centre) {
    knob.style.translate = "";
    if (event.type === "pointerup" && event.timeStamp - finger.tapAt < TAP_MS) tapArrow(finger);
  }
  fingers.delete(event.pointerId);
  report();
}

// A quick tap beside the middle of the stick is a push that way.
function tapArrow(finger) {
  const push = between(middleOf(base), finger.centre);
  if (lengthOf(push) < PUSHED) return;
  if (Math.abs(push.x) > Math.abs(push.y)) finger.buttons = [push.x > 0 ? "right" : "left"];
  else finger.buttons = [push.y > 0 ? "down" : "up"];
  report();
}

function liftAll() {
  fingers.clear();
  knob.style.translate = "";
  report();
}

function report() {
  const [before, held] = [lastHeld, heldButtons()];
  lastHeld = held;
  if (held.join() !== before.join()) changed(held.some((button) => !before.includes(button)));
}

function directionsOf(push, held) {
  const angle = (Math.atan2(push.y, push.x) * 180) / Math.PI;
  return Object.keys(ARCS).filter((direction) => {
    const [centre, reach] = ARCS[direction];
    const off = Math.abs(((angle - centre + 540) % 360) - 180);
    return off <= reach + (held.includes(direction) ? STICKY_DEGREES : 0);
  });
}

function nearestFaceButton(at) {
  const distance = (button) => lengthOf(between(middleOf(button), at));
  const nearest = faceButtons.reduce((one, other) => (distance(other) < distance(one) ? other : one));
  return [nearest.dataset.buttons];
}

function pointOf(event) {
  return { x: event.clientX, y: event.clientY };
}

function middleOf(element) {
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

function between(from, to) {
  return { x: to.x - from.x, y: to.y - from.y };
}

function lengthOf(vector) {
  return Math.hypot(vector.x, vector.y);
}
