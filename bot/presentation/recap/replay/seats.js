"use strict";

// The table, and the card of one seat. A place is an index into `steps`, and shares are in thousandths.

const LEAST_MOVE = 10;
const MOVES_SHOWN = 4;

const byId = (id) => document.getElementById(id);
const copyOf = (element) => [...element.cloneNode(true).childNodes];
const { moments, tracks } = JSON.parse(byId("data").textContent);
const steps = [...byId("story").children];
const seats = [...document.querySelectorAll(".seat")];
const [states, worded] = ["states", "worded"].map((id) => [...byId(id).content.children]);
const percents = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });
const percent = (share) => percents.format(share / 1000);

const phases = [...steps.keys()].filter((place) => steps[place].matches(".phase"));
const phaseAt = (place) => steps[phases.findLast((it) => it <= place)]?.firstElementChild.textContent ?? "";
const timeAt = (place) => `${phaseAt(place)} · ${steps[place].lastElementChild.textContent}`;
const stateAt = (place, seat) => states[tracks[seat].findLast(([step]) => step <= place)[1]];
const isOut = (place, seat) => stateAt(place, seat).hasAttribute("data-out");
const momentAt = (place) => Math.max(0, moments.findLastIndex((moment) => moment.step <= place));

function showTable(place, picked) {
  const number = momentAt(place);
  const [before, moment] = [moments[number - 1], moments[number]];
  seats.forEach((row, seat) => {
    const [notes, against] = stateAt(place, seat).children;
    const share = isOut(place, seat) ? undefined : moment.seats[seat]?.[0];
    const moved = moment.step === place ? share - before?.seats[seat]?.[0] : 0;
    row.querySelector(".state").replaceChildren(...copyOf(notes));
    row.querySelector(".against").replaceChildren(...copyOf(against));
    row.querySelector(".reading").textContent = share === undefined ? "" : percent(share);
    row.classList.toggle("gone", isOut(place, seat));
    row.classList.toggle("up", moved >= LEAST_MOVE);
    row.classList.toggle("down", moved <= -LEAST_MOVE);
    row.style.setProperty("--share", `${(share ?? 0) / 10}%`);
    row.style.setProperty("--chance", `${moment.chance / 10}%`);
    row.setAttribute("aria-pressed", seat === picked);
    row.tabIndex = seat === (picked ?? 0) ? 0 : -1; // one stop for Tab, and the arrows do the rest
  });
  showCard(place, picked ?? mostSuspected(place), picked !== null);
}

function mostSuspected(place) {
  const moment = moments[momentAt(place)];
  const share = (seat) => (isOut(place, seat) ? -1 : (moment.seats[seat]?.[0] ?? -1));
  return [...seats.keys()].reduce((best, seat) => (share(seat) > share(best) ? seat : best));
}

function showCard(place, seat, isPicked) {
  const card = byId("card");
  const readings = moments.slice(0, momentAt(place) + 1).filter((moment) => moment.seats[seat]);
  const { step, chance, thin, seats: shares } = readings.at(-1);
  const [share, ...given] = shares[seat];
  // A reason about someone who has gone out since the reading may no longer hold.
  const hasGone = ({ dataset }) => isOut(place, dataset.seat) && !isOut(step, dataset.seat);
  const isStale = (reason) => !isOut(place, seat) && [...worded[reason].querySelectorAll("[data-seat]")].some(hasGone);
  const reasons = given.filter((reason) => !isStale(reason));
  const lead = Math.round(share / 10) - Math.round(chance / 10);
  const standing = isOut(place, seat) ? "last_reading" : lead > 0 ? "above" : lead < 0 ? "below" : "level";
  card.className = `scripted ${seats[seat].parentElement.className}`;
  const stillLeads = shares.every((other) => !other || other[0] <= share);
  card.classList.toggle("idle", !isPicked && !(lead > 0 && stillLeads && (reasons.length || !thin)));
  document.body.classList.toggle("picked", isPicked);
  byId("card-name").textContent = seats[seat].querySelector(".name").textContent;
  byId("card-reading").textContent = percent(share);
  byId("card-state").replaceChildren(...copyOf(stateAt(place, seat).children[2]));
  byId("reasons").replaceChildren(...reasons.map((reason) => worded[reason].cloneNode(true)));
  byId("no-reason").hidden = reasons.length > 0;
  byId("thin").hidden = !thin || isOut(place, seat);
  for (const it of card.querySelectorAll("[data-standing]")) it.hidden = it.dataset.standing !== standing;
  for (const it of card.querySelectorAll("[data-about]")) it.hidden = Number(it.dataset.about) !== seat;
  showCurve(seat, readings);
  showMoves(seat, readings);
  for (const name of card.querySelectorAll("[data-seat]")) name.classList.toggle("struck", isOut(place, name.dataset.seat));
}

// It is scaled to what has been seen so far, so that it tells nothing of what is to come.
function showCurve(seat, readings) {
  const [area, chance, curve] = byId("curve").children;
  const drawn = readings.length > 1 ? readings : [...readings, ...readings];
  const top = 1.1 * Math.max(400, ...drawn.flatMap((moment) => [moment.seats[seat][0], moment.chance]));
  const points = (share) => drawn.map((it, n) => `${(1000 * n) / (drawn.length - 1)},${1000 - (1000 * share(it)) / top}`).join(" ");
  const line = points((moment) => moment.seats[seat][0]);
  curve.setAttribute("points", line);
  area.setAttribute("points", `0,1000 ${line} 1000,1000`);
  chance.setAttribute("points", points((moment) => moment.chance));
}

// The latest move and the largest, each with the line, vote or exit that made it.
function showMoves(seat, readings) {
  const moves = readings.slice(1).map((moment, n) => ({ moment, from: readings[n].seats[seat], to: moment.seats[seat] }));
  const size = (move) => Math.abs(move.to[0] - move.from[0]);
  const notable = moves.filter((move) => size(move) >= LEAST_MOVE);
  const largest = notable.slice(0, -1).sort((a, b) => size(b) - size(a)).slice(0, MOVES_SHOWN - 1);
  const shown = [...notable.slice(-1), ...largest.sort((a, b) => b.moment.step - a.moment.step)];
  const hadFocus = byId("moves").contains(document.activeElement);
  byId("moves").replaceChildren(...shown.map(moveRow));
  byId("no-moves").hidden = shown.length > 0;
  if (hadFocus) (byId("moves").querySelector("button") ?? byId("card")).focus();
}

function moveRow({ moment, from, to }) {
  const row = byId("move").content.firstElementChild.cloneNode(true);
  const part = (selector) => row.querySelector(selector);
  const rose = to[0] > from[0];
  // Reasons tell why a seat is on its side of chance, so a new one explains only a move away from chance.
  const fresh = rose === to[0] > moment.chance ? to.slice(1).find((it) => !from.slice(1).includes(it)) : undefined;
  part(rose ? ".fell" : ".rose").remove();
  part("button").dataset.place = moment.step;
  part(".span").textContent = `${percent(from[0])} → ${percent(to[0])}`;
  part(".when").textContent = timeAt(moment.step);
  part(".several").hidden = moment.causes.length > 0;
  part(".cause").append(...moment.causes.flatMap((place) => [...copyOf(steps[place].firstElementChild), " "]));
  if (fresh !== undefined) part(".fresh").append(...copyOf(worded[fresh]));
  return row;
}

