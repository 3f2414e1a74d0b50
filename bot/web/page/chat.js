// The page builds every node from text, never from markup, so what users type stays text.
const $ = (id) => document.getElementById(id);
const language = new URLSearchParams(location.search).get("lang") ?? navigator.language;
const setup = await (await fetch(`api/setup?lang=${encodeURIComponent(language)}`)).json();
const { labels } = setup;
const messages = new Map();
const articles = new Map();
const unread = new Set();
const greeted = new Set();
let player = sessionStorage.player ?? setup.players[0].id;
let inGroup = false;
let toastTimer;

const room = () => (inGroup ? "group" : player);
const visible = (message) => message.room === room() && (message.onlyFor ?? player) === player;

function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function toast(text, lasting = false) {
  clearTimeout(toastTimer);
  $("toast").textContent = text;
  if (text && !lasting) toastTimer = setTimeout(() => toast(""), 2500 + 30 * text.length);
}

// A tap keeps its id when it is sent again, so it counts once.
async function tap(fields) {
  const body = JSON.stringify({ id: crypto.randomUUID(), player, language, group: inGroup, ...fields });
  for (let tries = 0; tries < 3; tries++) {
    try {
      const response = await fetch("api/tap", { method: "POST", headers: { "Content-Type": "application/json" }, body });
      const answer = response.ok ? await response.json() : { toast: await response.text() };
      toast(answer.toast ?? "");
      $("question").textContent = answer.question?.Title ?? "";
      $("line").placeholder = answer.question?.Hint || labels.type;
      if (answer.question) $("line").focus();
      return;
    } catch {
      toast(labels.offline);
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

function spanNode(span) {
  if (span.url) return element("a", { href: span.text, target: "_blank", rel: "noreferrer" }, span.text);
  if (span.command) return element("a", { href: "#", onclick: () => (tap({ text: span.text }), false) }, span.text);
  const node = element(span.mono ? "code" : span.typed ? "bdi" : "span", {}, span.text);
  return span.bold ? element("b", {}, node) : node;
}

function keyNode(message, key) {
  if (key.url) return element("a", { className: "key", href: key.url, target: "_blank", rel: "noreferrer" }, key.label);
  const onclick = () => tap({ message: message.id, button: key.data, hidden: Boolean(message.onlyFor) });
  return element("button", { type: "button", className: key.primary ? "primary" : "", onclick }, key.label);
}

const keysOf = (article) => [...article.querySelectorAll(".row")].map((row) => [...row.children]);

function focusedKey(article) {
  const rows = keysOf(article);
  const row = rows.findIndex((keys) => keys.includes(document.activeElement));
  return row < 0 ? null : [row, rows[row].indexOf(document.activeElement)];
}

function focusKey(article, row, column) {
  const within = (list, i) => list[Math.max(0, Math.min(i, list.length - 1))];
  within(within(keysOf(article), row) ?? [], column)?.focus();
}

const scrollDown = () => $("log").scrollTo(0, $("log").scrollHeight);

function draw(message) {
  const fresh = !articles.has(message.id);
  const article = articles.get(message.id) ?? $("log").appendChild(element("article"));
  articles.set(message.id, article);
  const focus = focusedKey(article);
  const follow = () => article === $("log").lastElementChild && scrollDown();
  const bubble = element("div", { className: "bubble" });
  if (message.picture) {
    // The old image stays until the new one has loaded, so nothing jumps.
    const image = article.querySelector("img") ?? element("img", { alt: labels.picture, onload: follow });
    image.src = `api/messages/${message.id}/picture?revision=${message.revision}`;
    bubble.append(image);
  }
  if (message.onlyFor) bubble.append(element("small", {}, labels.hidden));
  if (message.from && inGroup) bubble.append(element("small", {}, setup.players.find((p) => p.id === message.from).name));
  bubble.append(element("p", {}, ...message.text.map(spanNode)));
  if (message.file) bubble.append(element("p", {}, element("a", { href: `api/messages/${message.id}/file` }, `📎 ${message.file}`)));
  const rows = (message.rows ?? []).map((keys) => element("div", { className: "row" }, ...keys.map((key) => keyNode(message, key))));
  article.className = message.from ? "typed" : message.onlyFor ? "hidden" : "";
  article.replaceChildren(bubble, ...rows);
  if (focus) focusKey(article, ...focus);
  if (fresh || !focus) follow();
}

function markUnread() {
  unread.delete(room());
  $("group").classList.toggle("unread", unread.has("group"));
  $("private").classList.toggle("unread", unread.has(player));
  setup.players.forEach(({ id, name }, i) => ($("player").options[i].text = name + (unread.has(id) ? " ●" : "")));
}

function enter() {
  sessionStorage.player = $("player").value = player;
  $("private").ariaPressed = String(!inGroup);
  $("group").ariaPressed = String(inGroup);
  $("question").textContent = "";
  articles.clear();
  $("log").replaceChildren();
  [...messages.values()].filter(visible).forEach(draw);
  markUnread();
  if (!articles.size && !greeted.has(room())) tap({ text: "/start" });
  greeted.add(room());
}

function onKey(event) {
  const typing = event.target === $("line");
  const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  if (event.key === "/" && !typing) return $("line").focus();
  if (!step || event.target === $("player") || (typing && event.key !== "ArrowUp")) return;
  const article = event.target.closest("article") ?? [...articles.values()].findLast((node) => keysOf(node).length);
  if (!article) return;
  event.preventDefault();
  const focus = focusedKey(article);
  focusKey(article, ...(focus ? [focus[0] + step[0], focus[1] + step[1]] : [0, 0]));
}

document.documentElement.lang = setup.lang;
for (const id of ["private", "group", "keys"]) $(id).textContent = labels[id];
$("player").ariaLabel = labels.player;
$("send").ariaLabel = labels.send;
$("line").placeholder = $("line").ariaLabel = labels.type;
$("player").append(...setup.players.map(({ id, name }) => element("option", { value: id }, name)));
$("commands").append(...setup.commands.map(({ id, name }) => element("button", { type: "button", title: name, onclick: () => tap({ text: id }) }, id)));
$("player").onchange = () => ((player = $("player").value), enter());
$("private").onclick = () => ((inGroup = false), enter());
$("group").onclick = () => ((inGroup = true), enter());
$("composer").onsubmit = (event) => {
  event.preventDefault();
  if ($("line").value.trim()) tap({ text: $("line").value });
  $("line").value = "";
};
document.addEventListener("keydown", onKey);

const stream = new EventSource("api/events");
stream.onerror = () => toast(labels.offline, true);
stream.onopen = () => toast("");
stream.onmessage = (event) => {
  const first = !greeted.size;
  for (const message of JSON.parse(event.data)) {
    messages.set(message.id, message);
    if (first) continue;
    if (visible(message)) draw(message);
    else unread.add(message.room);
  }
  first ? enter() : markUnread();
};
