// Moving through the story. It follows seats.js, in one script.

const [secrets, scrub, speed, story] = [byId("secrets"), byId("scrub"), byId("speed"), document.querySelector("main")];
const days = [...document.querySelectorAll("nav li")];
const placeOf = (link) => Number(link.hash.slice(1));
const isPhase = (place) => phases.includes(place);
const memory = `tipoff ${location.pathname} ${seats.length} ${steps.length}`;
const SCROLL_SLACK = 24;
const PAGE = 300; // steps. Only the last page or two are laid out, or each step of a long game would take a second.

let stops = []; // the places that the secrets switch lets through
let at = 0;
let first = 0; // of those that are laid out
let picked = null; // a seat
let timer = null;
let scrolledTo = 0; // by us

function go(place, follows = true) {
  steps[at].removeAttribute("aria-current");
  at = place;
  showStory(follows ? Math.max(0, Math.floor(at / PAGE) - 1) * PAGE : first);
  steps[at].setAttribute("aria-current", "step");
  byId("now").textContent = phaseAt(at);
  scrub.value = stops.indexOf(at);
  scrub.setAttribute("aria-valuetext", timeAt(at));
  showDay();
  showTable(at, picked);
  if (follows) follow();
  remember();
}

function showStory(from) {
  const list = byId("story");
  if (from !== first) list.replaceChildren();
  first = from;
  for (let extra = list.children.length - (at + 1 - first); extra > 0; extra--) list.lastElementChild.remove();
  list.append(...steps.slice(first + list.children.length, at + 1));
  byId("more").hidden = first === 0;
}

function showDay() {
  const today = days.findLast((day) => placeOf(day.firstElementChild) <= at);
  if (today?.hasAttribute("aria-current")) return;
  for (const day of days) day.removeAttribute("aria-current");
  today?.setAttribute("aria-current", "true");
  // Not scrollIntoView, which would move the point from which Tab starts.
  const list = days[0].parentElement;
  if (today?.offsetWidth) list.scrollLeft = today.offsetLeft - (list.clientWidth - today.offsetWidth) / 2;
}

// To the foot of the story, unless that would hide the start of a long step, or who won.
function follow() {
  const start = steps[steps[at].matches(".roles") ? at - 1 : at];
  story.scrollTop = story.scrollHeight;
  story.scrollTop -= Math.max(0, story.getBoundingClientRect().top - start.getBoundingClientRect().top);
  scrolledTo = story.scrollTop;
  byId("follow").hidden = true;
}

function isReadingBack() {
  const foot = story.scrollHeight - story.clientHeight;
  return story.scrollTop < (byId("follow").hidden ? Math.min(scrolledTo, foot) : foot) - SCROLL_SLACK;
}

function chooseStops() {
  const ended = at === stops.at(-1);
  stops = [...steps.keys()].filter((place) => secrets.checked || !steps[place].matches(".secret"));
  scrub.max = stops.length - 1;
  go(ended ? stops.at(-1) : (stops.findLast((stop) => stop <= at) ?? stops[0]));
}

function pick(seat) {
  const follows = !isReadingBack();
  picked = seat;
  for (const step of steps) step.classList.toggle("theirs", step.dataset.by === `${seat}`);
  byId("card").scrollTop = 0;
  go(at, follows);
  seats[seat]?.scrollIntoView({ block: "nearest" }); // the card may have taken its room
}

function setFolded(folded) {
  document.body.classList.toggle("folded", folded);
  byId("fold").setAttribute("aria-pressed", !folded);
}

function letGo() {
  if (byId("card").contains(document.activeElement)) seats[picked]?.focus();
  pick(null);
}

const next = (wanted = () => true) => stops.find((stop) => stop > at && wanted(stop)) ?? stops.at(-1);
const previous = (wanted = () => true) => stops.findLast((stop) => stop < at && wanted(stop)) ?? stops[0];

function setPlaying(playing) {
  clearTimeout(timer);
  const reading = Math.min(4000, 600 + 25 * steps[at].firstElementChild.innerText.length);
  timer = playing ? setTimeout(advance, reading / speed.value) : null;
  const [shown, hidden] = (playing ? ["pause", "play"] : ["play", "pause"]).map(byId);
  const focused = document.activeElement === hidden;
  [shown.hidden, hidden.hidden] = [false, true];
  if (focused) shown.focus();
}

function advance() {
  go(next(), !isReadingBack());
  setPlaying(at !== stops.at(-1));
}

function jump(place) {
  setPlaying(false);
  go(place);
}

// For this tab only, so that whoever opens the file next finds the secrets off. A viewer may deny storage.
function remember() {
  const folded = document.body.matches(".folded");
  try {
    sessionStorage.setItem(memory, JSON.stringify({ at, picked, folded, secrets: secrets.checked, speed: speed.value }));
  } catch {}
}

function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(memory));
  } catch {
    return null;
  }
}

const actions = {
  earlier: () => jump(previous(isPhase)),
  back: () => jump(previous()),
  forward: () => jump(next()),
  later: () => jump(next(isPhase)),
  pause: () => setPlaying(false),
  play() {
    go(at === stops.at(-1) ? stops[0] : at);
    advance();
  },
  close: letGo,
  fold() {
    setFolded(!document.body.matches(".folded"));
    go(at);
  },
  follow() {
    story.focus();
    follow();
  },
  more() {
    const fromFoot = story.scrollHeight - story.scrollTop;
    if (first <= PAGE) story.focus();
    showStory(first - PAGE);
    story.scrollTop = story.scrollHeight - fromFoot;
    scrolledTo = story.scrollHeight;
  },
  unveil() {
    story.focus();
    secrets.click();
  },
};

function moveAmongSeats(by) {
  const seat = picked === null ? Math.max(0, seats.indexOf(document.activeElement)) : (picked + by + seats.length) % seats.length;
  pick(seat);
  seats[seat].focus();
}

// A key is left to the element that has a use of its own for it.
function actionFor({ key, shiftKey, target }) {
  const unless = (selector, action) => (target.matches(selector) ? null : action);
  return {
    ArrowLeft: unless("select", shiftKey ? actions.earlier : actions.back),
    ArrowRight: unless("select", shiftKey ? actions.later : actions.forward),
    ArrowUp: unless("select, #scrub, main, main *, #card, #card *", () => moveAmongSeats(-1)),
    ArrowDown: unless("select, #scrub, main, main *, #card, #card *", () => moveAmongSeats(1)),
    Home: unless("select", () => jump(stops[0])),
    End: unless("select", () => jump(stops.at(-1))),
    Escape: unless("select", letGo),
    " ": unless("button, #secrets, select, summary", timer ? actions.pause : actions.play),
  }[key];
}

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
seats.forEach((row, seat) => row.addEventListener("click", () => pick(seat === picked ? null : seat)));
for (const link of document.querySelectorAll("nav a")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    jump(placeOf(link));
  });
}
byId("moves").addEventListener("click", ({ target }) => {
  const move = target.closest("button");
  if (!move) return;
  pick(picked ?? mostSuspected(at));
  jump(Number(move.dataset.place));
});
scrub.addEventListener("input", () => jump(stops[scrub.value]));
secrets.addEventListener("change", chooseStops);
speed.addEventListener("change", remember);
story.addEventListener("scroll", () => (byId("follow").hidden = !isReadingBack()));
const keepFollowing = () => byId("follow").hidden && follow();
addEventListener("resize", keepFollowing);
document.querySelector("img").addEventListener("load", keepFollowing); // the chart has no height until then
document.addEventListener("keydown", (event) => {
  const action = actionFor(event);
  if (action && !(event.altKey || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    action();
  }
});

const saved = recall();
document.body.classList.add("live");
if (saved) [secrets.checked, speed.value] = [saved.secrets, saved.speed];
setFolded(saved?.folded ?? false);
setPlaying(false);
chooseStops();
if (saved) {
  go(saved.at);
  pick(saved.picked);
}
