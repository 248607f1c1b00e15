"use strict";

const byId = (id) => document.getElementById(id);
const { scenes, moments } = JSON.parse(byId("data").textContent);
const steps = [...byId("story").children];
const seats = [...byId("seats").children];
const [secrets, scrub, story] = [byId("secrets"), byId("scrub"), document.querySelector("main")];
const percent = (p) => `${Math.round(100 * p)}%`;
const isPhase = (place) => steps[place].matches(".phase");

let stops = []; // the places in `steps` that the secrets switch lets through
let at = 0; // a place in `steps`
let timer = null;

function showTable() {
  const scene = scenes[steps[at].dataset.scene];
  const moment = moments[steps[at].dataset.moment];
  const votes = scene.votes_secret && !secrets.checked ? [] : scene.votes;
  const name = (seat) => seats[seat].querySelector(".name").textContent;
  seats.forEach((row, seat) => {
    const part = (selector) => row.querySelector(selector);
    const [, exit, role] = scene.out.find(([who]) => who === seat) ?? [];
    const choice = votes.find(([voter]) => voter === seat);
    const voters = votes.filter(([, target]) => target === seat).map(([voter]) => name(voter));
    row.classList.toggle("gone", Boolean(exit));
    part(".announced").textContent = role ?? "";
    part(".choice").textContent = choice ? name(choice[1]) : "";
    part(".tally").textContent = voters.length || "";
    part(".tally").title = `${part(".tally").dataset.label}: ${voters.join(", ")}`;
    part(".reading").textContent = exit ?? percent(moment.p[seat]);
    row.style.setProperty("--p", percent(moment.p[seat]));
    row.style.setProperty("--chance", percent(moment.chance));
  });
  byId("why").textContent = moment.why;
  byId("legend").textContent = moment.legend;
}

function go(place) {
  steps[at].removeAttribute("aria-current");
  for (let i = Math.min(at, place) + 1; i <= Math.max(at, place); i++) steps[i].hidden = i > place;
  at = place;
  steps[at].setAttribute("aria-current", "step");
  const phase = steps[stops.findLast((stop) => stop <= at && isPhase(stop))];
  byId("now").textContent = phase?.querySelector("h2").textContent ?? "";
  scrub.value = stops.indexOf(at);
  scrub.setAttribute("aria-valuetext", `${byId("now").textContent} ${steps[at].querySelector("time").textContent}`);
  showTable();
  // To the foot of the story, unless that would hide the start of a long step, or who won.
  const first = steps[steps[at].matches(".roles") ? at - 1 : at];
  story.scrollTop = story.scrollHeight;
  story.scrollTop -= Math.max(0, story.getBoundingClientRect().top - first.getBoundingClientRect().top);
}

function chooseStops() {
  const ended = at === stops.at(-1);
  stops = [...steps.keys()].filter((place) => secrets.checked || !steps[place].matches(".secret"));
  scrub.max = stops.length - 1;
  go(ended ? stops.at(-1) : (stops.findLast((stop) => stop <= at) ?? stops[0]));
}

const next = (wanted = () => true) => stops.find((stop) => stop > at && wanted(stop)) ?? stops.at(-1);
const previous = (wanted = () => true) => stops.findLast((stop) => stop < at && wanted(stop)) ?? stops[0];

function setPlaying(playing) {
  clearTimeout(timer);
  const reading = Math.min(4000, 600 + 25 * steps[at].firstElementChild.textContent.length);
  timer = playing ? setTimeout(advance, reading / byId("speed").value) : null;
  const [shown, hidden] = (playing ? ["pause", "play"] : ["play", "pause"]).map(byId);
  const focused = document.activeElement === hidden;
  [shown.hidden, hidden.hidden] = [false, true];
  if (focused) shown.focus();
}

function advance() {
  go(next());
  setPlaying(at !== stops.at(-1));
}

function jump(place) {
  setPlaying(false);
  go(place);
}

const actions = {
  earlier: () => jump(previous(isPhase)),
  back: () => jump(previous()),
  forward: () => jump(next()),
  later: () => jump(next(isPhase)),
  pause: () => setPlaying(false),
  play() {
    if (at === stops.at(-1)) go(stops[0]);
    advance();
  },
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
scrub.addEventListener("input", () => jump(stops[scrub.value]));
secrets.addEventListener("change", chooseStops);
document.addEventListener("keydown", (event) => {
  const usesKeyItself = event.target.matches(event.key === " " ? "button, input, select, summary" : "select");
  const action = { ArrowLeft: actions.back, ArrowRight: actions.forward, " ": timer ? actions.pause : actions.play }[event.key];
  if (action && !usesKeyItself && !(event.altKey || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    action();
  }
});

document.body.classList.add("live");
for (const step of steps.slice(1)) step.hidden = true;
setPlaying(false);
chooseStops();
