// Draws a `PrivateView` (game/input/private_view.py). Words only ever go in as text.

const part = (id) => document.getElementById(id);
let shown = "";
let spokesBuilt = "";

export function showTrouble(words) {
  part("trouble").textContent = words;
  part("trouble").hidden = !words;
}

export function showHeld(buttons) {
  for (const key of document.querySelectorAll("[data-buttons]")) {
    const isHeld = key.dataset.buttons.split(" ").every((button) => buttons.includes(button));
    key.classList.toggle("held", isHeld);
  }
}

export function showView(view) {
  // Even if nothing has changed, since the game may have refused the name that was typed.
  showName(view);
  if (JSON.stringify(view) === shown) return;
  shown = JSON.stringify(view);
  document.body.style.setProperty("--own", view.colour || null);
  document.body.classList.toggle("in-round", view.most_hp > 0);
  document.body.classList.toggle("ordering", Boolean(view.orders));
  part("status").textContent = view.status;
  part("portrait").hidden = !view.face || Boolean(view.orders);
  if (view.face) part("portrait").src = view.face;
  showHearts(view);
  showOrders(view.orders);
  showWheel(view.wheel);
}

function showName({ name, takes_name }) {
  const field = part("name");
  field.disabled = !takes_name;
  if (name && (document.activeElement !== field || !takes_name)) field.value = name;
}

function showHearts({ hp, most_hp }) {
  const hearts = Array.from({ length: most_hp }, (_, number) =>
    made("span", number < hp ? "full" : "lost", "♥\uFE0E"),
  );
  part("hearts").replaceChildren(...hearts);
  part("hearts").ariaLabel = `${hp} HP`;
}

function showOrders(orders) {
  part("preview").hidden = part("orders").hidden = !orders;
  part("preview").replaceChildren(...(orders?.rows.flat().map(squareFor) ?? []));
  part("orders").textContent = orders?.words ?? "";
  if (!orders) return;
  part("orders").className = orders.is_in ? "in" : "";
  part("preview").style.setProperty("--columns", orders.rows[0].length);
  part("preview").style.setProperty("--rows", orders.rows.length);
}

function squareFor({ ground, runner, step }) {
  const square = made("div", ground);
  if (runner) {
    square.append(made("i", "runner"));
    square.style.setProperty("--runner", runner);
  }
  if (step) square.append(made("b", step.length > 1 ? "step long" : "step", step));
  return square;
}

// It is built only once, since an iPhone loses a finger whose button is taken from under it.
function showWheel(wheel) {
  part("wheel").hidden = !wheel;
  part("picked").textContent = wheel?.picked ?? "";
  if (!wheel) return;
  if (JSON.stringify(wheel.spokes) !== spokesBuilt) {
    spokesBuilt = JSON.stringify(wheel.spokes);
    part("spokes").replaceChildren(...wheel.spokes.map(spokeFor));
  }
  for (const spoke of part("spokes").children) {
    const weapons = [...spoke.children];
    for (const weapon of weapons) weapon.className = weapon.textContent === wheel.picked ? "own" : "";
    spoke.classList.toggle("picked", weapons.some((weapon) => weapon.className));
  }
}

function spokeFor({ kind, weapons, buttons, across, up }) {
  const spoke = made("button", "", kind);
  spoke.append(...weapons.map((weapon) => made("small", "", weapon)));
  spoke.dataset.buttons = buttons.join(" ");
  spoke.style.gridArea = `${2 - up} / ${2 + across}`;
  return spoke;
}

function made(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}
