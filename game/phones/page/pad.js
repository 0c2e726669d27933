// Joins the three parts: the link to the game, the fingers, and the private screen.

import { openLink, remembered, remember } from "./link.js";
import { showTrouble, showView, showHeld } from "./screen.js";
import { heldButtons, watchFingers } from "./touch.js";

const HEARTBEAT_MS = 100;
const TICK_MS = 8;

const nameField = document.getElementById("name");
let hasSeenAView = false;

const send = openLink({ opened: sendButtons, heard, troubled: showTrouble });

function sendButtons() {
  send({ buttons: heldButtons() });
}

function heard(message) {
  if (message.buzz) buzz(message.buzz);
  if (!message.view) return;
  showView(message.view);
  // Someone who has played before need not type it again, but a seated player keeps their name.
  if (!hasSeenAView && !message.view.name && nameField.value) send({ name: nameField.value });
  hasSeenAView = true;
}

function buzz(milliseconds) {
  // iPhones cannot, and the others refuse until the page has been touched.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(milliseconds);
}

watchFingers((isNewPress) => {
  sendButtons();
  showHeld(heldButtons());
  if (isNewPress) buzz(TICK_MS);
});
setInterval(sendButtons, HEARTBEAT_MS);

nameField.value = remembered("name");
nameField.addEventListener("focus", () => nameField.select());
nameField.addEventListener("change", () => {
  remember("name", nameField.value);
  send({ name: nameField.value });
});
nameField.form.addEventListener("submit", (event) => {
  event.preventDefault();
  nameField.blur();
});
