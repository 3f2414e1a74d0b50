import { element, rowNodes, setClock, textNodes } from "./card.js";

const $ = (id) => document.getElementById(id);
const language = new URLSearchParams(location.search).get("lang") ?? navigator.language;
const fetchSetup = async () => (await fetch(`api/setup?lang=${encodeURIComponent(language)}`)).json();
const setup = await fetchSetup();
setClock(setup);
const { labels } = setup;
const messages = new Map();
const articles = new Map();
const unread = new Set();
const greeted = new Set();
let player = sessionStorage.player ?? setup.players[0].id;
let inGroup = sessionStorage.inGroup === "true";
let toastTimer;

const room = () => (inGroup ? "group" : player);
// A seat is one player in one room. Each has its own draft and its own question.
const seat = () => `player=${player}&group=${inGroup}`;
const visible = (message) => message.room === room() && (message.onlyFor ?? player) === player;

function toast(text, lasting = false) {
  clearTimeout(toastTimer);
  $("toast").textContent = text;
  if (text && !lasting) toastTimer = setTimeout(() => toast(""), 2500 + 30 * text.length);
}

function showQuestion(question) {
  $("question").textContent = question ? `${question.Title}\n${question.Hint}`.trim() : "";
  $("line").placeholder = question?.Title ?? labels.type;
  $("cancel").hidden = !question;
  $("cancel").textContent = question?.Cancel.label ?? "";
  $("cancel").onclick = () => (keepDraft(seat(), ""), tap({ button: question.Cancel.data }));
}

// The draft is what the box holds, with the id of its last try. It outlasts a reload and a server that is down.
const draftOf = (at) => JSON.parse(sessionStorage[`draft ${at}`] ?? `{"text": ""}`);

function keepDraft(at, text, id = "") {
  sessionStorage[`draft ${at}`] = JSON.stringify({ text, id });
  if (at === seat() && $("line").value !== text) $("line").value = text;
}

// A tap keeps its id when it is sent again, so it counts once. It resolves to whether the bot took it.
async function tap(fields) {
  const from = seat();
  const body = JSON.stringify({ id: crypto.randomUUID(), player, language, group: inGroup, ...fields });
  for (let tries = 0; tries < 3; tries++) {
    try {
      const response = await fetch("api/tap", { method: "POST", headers: { "Content-Type": "application/json" }, body });
      const answer = response.ok ? await response.json() : { toast: await response.text(), failed: true };
      if (answer.ignored || from !== seat()) return !answer.failed;
      toast(answer.toast ?? "");
      if (answer.failed) return false;
      showQuestion(answer.question);
      if (answer.question) $("line").focus();
      return true;
    } catch {
      toast(labels.offline, true);
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
  return false;
}

async function submit() {
  const text = $("line").value;
  if (!text.trim()) return;
  const at = seat();
  const id = draftOf(at).id || crypto.randomUUID();
  keepDraft(at, text, id);
  if ((await tap({ id, text })) && draftOf(at).id === id) keepDraft(at, "");
}

const actions = { tap, copy: (text) => navigator.clipboard.writeText(text).then(() => toast(labels.copied), () => toast(text)) };

const keysOf = (article) => [...article.querySelectorAll(".row")].map((row) => [...row.children].filter((key) => !key.disabled)).filter((keys) => keys.length);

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
  const article = articles.get(message.id) ?? $("log").appendChild(element("article"));
  articles.set(message.id, article);
  const focus = focusedKey(article);
  const follow = () => article === $("log").lastElementChild && scrollDown();
  const bubble = element("div", { className: "bubble" });
  const picture = [];
  const colour = message.card?.colour;
  article.style.setProperty("--edge", colour ? `#${colour.toString(16).padStart(6, "0")}` : "transparent");
  if (message.picture) {
    // The old image stays until the new one has loaded, so nothing jumps.
    const image = article.querySelector("img") ?? element("img");
    image.onload = () => (image.classList.toggle("wide", image.naturalWidth > 2.3 * image.naturalHeight), follow());
    image.alt = message.alt ?? labels.picture;
    image.src = `api/messages/${message.id}/picture?revision=${message.revision}`;
    picture.push(image);
  }
  if (message.onlyFor) bubble.append(element("small", {}, labels.hidden));
  if (message.from && inGroup) bubble.append(element("small", {}, setup.players.find((p) => p.id === message.from).name));
  bubble.append(...textNodes(message, actions));
  if (message.file) bubble.append(element("p", {}, element("a", { href: `api/messages/${message.id}/file` }, `📎 ${message.file}`)));
  article.className = message.from ? "typed" : message.onlyFor ? "hidden" : "";
  article.replaceChildren(...picture, bubble, ...rowNodes(message, actions));
  if (focus) focusKey(article, ...focus);
  follow();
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
  sessionStorage.inGroup = inGroup;
  showQuestion(null);
  const asker = seat();
  $("line").value = draftOf(asker).text;
  fetch(`api/question?${asker}`).then((response) => response.json()).then((question) => question && asker === seat() && showQuestion(question), () => {});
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
  if (!step || event.target.matches("select") && (event.target === $("player") || step[0]) || (typing && event.key !== "ArrowUp")) return;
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
$("commands").append(...setup.commands.map(({ id, name }) => element("button", { type: "button", title: name, onclick: () => ($("commands").classList.remove("open"), tap({ text: id })) }, id)));
$("player").onchange = () => ((player = $("player").value), toast(""), enter());
$("private").onclick = () => ((inGroup = false), enter());
$("group").onclick = () => ((inGroup = true), enter());
$("composer").onsubmit = (event) => {
  event.preventDefault();
  submit();
};
$("line").value = draftOf(seat()).text;
$("line").oninput = () => keepDraft(seat(), $("line").value);
$("menu").ariaLabel = labels.commands;
$("menu").onclick = () => ($("menu").ariaExpanded = String($("commands").classList.toggle("open")));
document.addEventListener("keydown", onKey);

const stream = new EventSource("api/events");
stream.onerror = () => toast(labels.offline, true);
stream.onopen = () => (toast(""), fetchSetup().then(setClock, () => {})); // a restart may have shifted the clock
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
