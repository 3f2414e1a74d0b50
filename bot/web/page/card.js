// Draws the parts of a message. Every node is built from text, never from markup, so what users type stays text.
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const units = [["days", 86400, Infinity], ["hours", 3600, 24], ["minutes", 60, 60], ["seconds", 1, 60]];
let clock;

// Times are those of the games' clock, which may be shifted from the browser's.
export function setClock({ now, times }) {
  clock = { ahead: now - Date.now(), say: (id, value) => times[id].replace("{}", value) };
}

// A countdown has its two largest units, as the bot's own texts do.
function timeText(node) {
  const lang = document.documentElement.lang;
  const at = new Date(node.dateTime);
  if (!node.classList.contains("countdown")) return at.toLocaleString(lang, { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
  const seconds = Math.ceil((at - Date.now() - clock.ahead) / 1000);
  const parts = units.map(([unit, size, wrap]) => ({ unit, count: Math.floor(Math.abs(seconds) / size) % wrap }));
  while (parts.length > 1 && !parts[0].count) parts.shift();
  const span = parts.slice(0, parts[1]?.count ? 2 : 1).map(({ unit, count }) => clock.say(`span.${unit}`, count)).join(" ");
  return clock.say(seconds < 0 ? "time.ago" : "time.in", span);
}

setInterval(() => document.querySelectorAll("time.countdown").forEach((node) => (node.textContent = timeText(node))), 1000);

function timeNode(span) {
  const node = element("time", { dateTime: new Date(span.time * 1000).toISOString(), className: span.countdown ? "countdown" : "" });
  node.textContent = timeText(node);
  return node;
}

function barNode(span) {
  const cells = [...span.text];
  const node = element("meter", { max: cells.length, value: cells.filter((cell) => cell === "▰").length }, span.text);
  node.style.width = `${cells.length * 0.55}em`;
  return node;
}

// actions has tap(fields), copy(text) and the page's labels.
export function spanNode(span, actions) {
  if (span.url) return element("a", { href: span.text, target: "_blank", rel: "noreferrer" }, span.text);
  if (span.command) return element("a", { href: "#", onclick: () => (actions.tap({ text: span.text }), false) }, span.text);
  if (span.bar) return barNode(span);
  const node = span.time ? timeNode(span) : element(span.mono ? "code" : span.typed ? "bdi" : "span", {}, span.text);
  return span.bold ? element("b", {}, node) : node;
}

export function textNodes(message, actions) {
  const spans = (list) => (list ?? []).map((span) => spanNode(span, actions));
  const { title, body, fields } = message.card ?? { body: message.text };
  const field = ({ name, value }) => element("div", {}, element("dt", {}, name), element("dd", {}, ...spans(value)));
  return [
    ...(title ? [element("h2", {}, ...spans(title))] : []),
    ...(body ? [element("p", {}, ...spans(body))] : []),
    ...(fields ?? []).map((row) => element("dl", { className: row.length > 1 ? "several" : "" }, ...row.map(field))),
  ];
}

export function rowNodes(message, actions) {
  const press = (data) => actions.tap({ message: message.id, button: data, hidden: Boolean(message.onlyFor) });
  const keyNode = (key) => {
    if (key.url) return element("a", { className: "key", href: key.url, target: "_blank", rel: "noreferrer" }, key.label);
    const onclick = () => (key.copy ? actions.copy(key.copy) : press(key.data));
    return element("button", { type: "button", className: key.danger ? "danger" : key.primary ? "primary" : "", disabled: Boolean(key.disabled), onclick }, key.label);
  };
  const rows = (message.rows ?? []).map((keys) => keys.map(keyNode));
  if (message.choice) {
    const { prompt, options, from, to } = message.choice;
    const list = element("select", { ariaLabel: prompt }, element("option", { value: "", hidden: true }, prompt),
      ...options.map((key) => element("option", { value: key.data, disabled: Boolean(key.disabled) }, key.label)));
    list.onchange = () => (press(list.value), (list.value = ""));
    rows.splice(from, to - from, [list]);
  }
  return rows.map((keys) => element("div", { className: "row" }, ...keys));
}
