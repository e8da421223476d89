// The operator's page. Text from the server is only ever assigned to textContent.

const POLL_MS = 500;
const REQUEST_TIMEOUT_MS = 3000;
const STALE_VERDICT_MS = 10_000; // an older verdict shows its age
const CHART_MINUTES = 60;
const DRIFT_ROW_COUNT = 6;
// A card that moves under a finger would get a wrong label, so the list changes seldom, and not while it is in use.
const LIST_UPDATE_MS = 3000;
const LIST_HOLD_MS = 5000;
const BUTTON_DELAY_MS = 700;
const VERDICT_TEXT = { pass: "PASS", fail: "FAIL", error: "ERROR" };

const getElement = (id) => document.getElementById(id);
const cloneTemplate = (id) => getElement(id).content.firstElementChild.cloneNode(true);
const formatPercent = (fraction) => `${(100 * fraction).toFixed(1)}%`;
const formatTime = (time) => new Date(time).toLocaleTimeString();
const formatDefects = (record) => record.defects.map((defect) => `${defect.class} ${defect.score.toFixed(2)}`).join(", ");
const getRejectKey = (record) => record.label ?? `${record.time} ${record.source}`;

let cardsByKey = new Map();
let nextListUpdateTime = 0;
let reviewError = null;

function createElement(className, text = "") {
  return Object.assign(document.createElement("div"), { className, textContent: text });
}

async function requestJson(path, method = "GET") {
  // fetch refuses a URL with credentials, which a kiosk's start address may have.
  const url = new URL(path, location.origin + location.pathname);
  const response = await fetch(url, { method, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

function renderVerdict(className, verdict, part, detail) {
  getElement("latest").className = className;
  for (const [id, text] of Object.entries({ verdict, part, detail })) {
    if (getElement(id).textContent !== text) getElement(id).textContent = text;
  }
}

function renderLatest({ latest, time }) {
  if (!latest) return renderVerdict("waiting", "NO PARTS YET", "", "");
  const ageMs = Date.parse(time) - Date.parse(latest.time);
  const age = ageMs < 120_000 ? `${Math.floor(ageMs / 10_000) * 10} s` : `${Math.floor(ageMs / 60_000)} min`;
  const part = [latest.part_id, formatTime(latest.time), ageMs > STALE_VERDICT_MS && `${age} ago`].filter(Boolean);
  renderVerdict(latest.verdict, VERDICT_TEXT[latest.verdict], part.join(" · "), latest.error ?? formatDefects(latest));
}

function renderCounts({ verdicts }) {
  for (const [verdict, count] of Object.entries(verdicts)) {
    getElement(`${verdict}-count`).textContent = count.toLocaleString();
  }
  const judgedCount = verdicts.pass + verdicts.fail;
  getElement("reject-rate").textContent = judgedCount ? formatPercent(verdicts.fail / judgedCount) : "–";
}

function renderChart({ minutes, time }) {
  const points = Array.from({ length: CHART_MINUTES }, (_, index) => {
    const date = new Date(Date.parse(time) - (CHART_MINUTES - 1 - index) * 60_000);
    const { pass = 0, fail = 0, error = 0 } = minutes[date.toISOString().slice(0, 16)] ?? {};
    const total = pass + fail + error;
    return { date, total, fail: fail / (total || 1), error: error / (total || 1) };
  });
  const highestRate = Math.max(...points.map((point) => point.fail + point.error));
  const axisTop = [0.02, 0.05, 0.1, 0.25, 0.5].find((limit) => highestRate <= limit) ?? 1;
  const columns = points.map((point) => {
    const column = createElement(point.total ? "active" : "");
    column.title = `${formatPercent(point.fail)} of ${point.total} rejected`;
    for (const verdict of ["fail", "error"]) {
      column.appendChild(createElement(verdict)).style.height = formatPercent(point[verdict] / axisTop);
    }
    return column;
  });
  getElement("chart").replaceChildren(...columns);
  getElement("chart-top").textContent = `${Math.round(100 * axisTop)}%`;
  getElement("chart-start").textContent = `${CHART_MINUTES} minutes ago`;
}

// 0 in the middle of the training range, and 1 at a limit. A lower limit of 0 is no limit.
function computeDriftSeverity({ value, observed, allowed }) {
  const middle = (observed[0] + observed[1]) / 2;
  if (value >= middle) return (value - middle) / (allowed[1] - middle) || 0;
  return allowed[0] > 0 ? (middle - value) / (middle - allowed[0]) : 0;
}

function renderDrift({ drift }) {
  const worst = [...drift].sort((a, b) => computeDriftSeverity(b) - computeDriftSeverity(a)).slice(0, DRIFT_ROW_COUNT);
  getElement("drift").replaceChildren(...drift.filter((entry) => worst.includes(entry)).map(createDriftRow));
  getElement("drift-empty").hidden = drift.length > 0;
}

function createDriftRow({ label, value, observed, allowed }) {
  const row = cloneTemplate("drift-row");
  const span = Math.max(observed[1] - observed[0], 0.2 * Math.abs(observed[1]), 0.01);
  // A statistic without a limit on one side has an allowed range that leaves the gauge.
  const axisStart = Math.max(allowed[0] - 0.2 * span, observed[0] - 2 * span, Math.min(allowed[0], 0));
  const axisEnd = Math.min(allowed[1] + 0.2 * span, observed[1] + 2 * span);
  const toFraction = (number) => Math.min(Math.max((number - axisStart) / (axisEnd - axisStart), 0), 1);
  for (const [name, [low, high]] of Object.entries({ allowed, observed })) {
    const { style } = row.querySelector(`.${name}`);
    style.left = formatPercent(toFraction(low));
    style.width = formatPercent(toFraction(high) - toFraction(low));
  }
  row.querySelector(".marker").style.left = formatPercent(toFraction(value));
  row.querySelector(".label").textContent = label;
  row.querySelector(".value").textContent = value.toFixed(Math.abs(value) < 10 ? 2 : 0);
  row.classList.toggle("drifting", value < observed[0] || value > observed[1]);
  row.classList.toggle("refused", value < allowed[0] || value > allowed[1]);
  return row;
}

function renderDecision(card, decision) {
  for (const button of card.querySelectorAll("button")) button.ariaPressed = button.value === decision;
}

async function sendReview(card, framePath, decision) {
  try {
    await requestJson(`${framePath}/review?decision=${decision}`, "POST");
    renderDecision(card, decision);
    reviewError = null;
  } catch (error) {
    reviewError = `The review was not saved: ${error.message}`;
  }
}

function createRejectCard(record) {
  const card = cloneTemplate("reject-card");
  card.querySelector(".part").textContent = [record.part_id, formatTime(record.time)].filter(Boolean).join(" · ");
  card.querySelector(".defects").textContent = formatDefects(record);
  if (!record.name) {
    card.querySelector("img").alt = "The image is not stored";
    card.querySelector(".buttons").remove();
    return card;
  }
  const framePath = `v1/frames/${encodeURIComponent(record.name)}`;
  card.querySelector("a").href = framePath;
  card.querySelector("img").src = `${framePath}?thumbnail`;
  for (const button of card.querySelectorAll("button")) {
    button.addEventListener("click", () => sendReview(card, framePath, button.value));
  }
  return card;
}

function renderRejects({ rejects }) {
  const hasChanged = rejects.some((record) => !cardsByKey.has(getRejectKey(record)));
  if (hasChanged && performance.now() >= nextListUpdateTime) {
    const getCard = (record) => cardsByKey.get(getRejectKey(record)) ?? createRejectCard(record);
    cardsByKey = new Map(rejects.map((record) => [getRejectKey(record), getCard(record)]));
    getElement("rejects").replaceChildren(...cardsByKey.values());
    nextListUpdateTime = performance.now() + LIST_UPDATE_MS;
    const buttons = getElement("rejects").querySelectorAll("button");
    for (const button of buttons) button.disabled = true;
    setTimeout(() => buttons.forEach((button) => (button.disabled = false)), BUTTON_DELAY_MS);
  }
  for (const record of rejects) {
    const card = cardsByKey.get(getRejectKey(record));
    if (card) renderDecision(card, record.decision);
  }
}

function renderStatus(status) {
  const { name, sha256, threshold } = status.model;
  getElement("model").textContent = `${name} · ${sha256.slice(0, 12)} · threshold ${threshold.toFixed(3)}`;
  const alerts = [...status.alerts, reviewError].filter(Boolean);
  getElement("alerts").replaceChildren(...alerts.map((text) => createElement("", text)));
  renderLatest(status);
  renderCounts(status);
  renderChart(status);
  renderDrift(status);
  renderRejects(status);
}

async function pollStatus() {
  try {
    renderStatus(await requestJson("v1/status"));
  } catch (error) {
    renderVerdict("waiting", "OFFLINE", "The server does not answer", error.message);
  }
  setTimeout(pollStatus, POLL_MS);
}

for (const eventName of ["pointermove", "pointerdown", "keydown"]) {
  getElement("rejects").addEventListener(eventName, () => (nextListUpdateTime = performance.now() + LIST_HOLD_MS));
}
pollStatus();
